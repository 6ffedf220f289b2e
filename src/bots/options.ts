/** The options after a bot's name, as in `Bot.py:depth=3:greedy=true`. */

import type { BotOptions } from "../arena/play/user-bot.js";
import { InputError, quote } from "../core/errors.js";
import { checkDistinct } from "../core/values/checks.js";

const MAX_SWEEP = 100;
/** Only a colon before `name=` starts an option, so a Windows path keeps its own. */
const BEFORE_OPTION = /:(?=[\p{L}_][\p{L}\p{N}_]*=)/u;

/** The bot, and each `name=value` as it was typed. */
export function splitOptions(spec: string): [bot: string, settings: string[]] {
  const [bot, ...settings] = spec.split(BEFORE_OPTION);
  return [bot, settings];
}

/** `depth=1,2` stands for two lists of settings. Several such lists give every combination. */
export function sweep(settings: readonly string[]): string[][] {
  let combinations: string[][] = [[]];
  for (const [name, list] of settings.map(splitSetting)) {
    const values = list.split(",").map((value) => value.trim());
    if (values.includes("")) throw new InputError(`a value of the option ${name} is missing`);
    checkDistinct(`the option ${name}`, values);
    if (combinations.length * values.length > MAX_SWEEP) {
      throw new InputError(`these options stand for more than the limit of ${MAX_SWEEP} bots`);
    }
    combinations = combinations.flatMap((earlier) =>
      values.map((value) => [...earlier, `${name}=${value}`]),
    );
  }
  return combinations;
}

export function parseOptions(settings: readonly string[]): BotOptions {
  const pairs = settings.map(splitSetting);
  checkDistinct(
    "the list of options",
    pairs.map(([name]) => name),
  );
  return Object.fromEntries(pairs.map(([name, text]) => [name, typed(text)]));
}

function splitSetting(setting: string): [name: string, value: string] {
  const equals = setting.indexOf("=");
  return [setting.slice(0, equals), setting.slice(equals + 1)];
}

function typed(text: string): BotOptions[string] {
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === "true";
  if (!/^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text)) return text;
  if (Math.abs(Number(text)) <= Number.MAX_SAFE_INTEGER) return Number(text);
  throw new InputError(`${quote(text)} is too large to be kept exactly as a number`);
}
