/** Reads a goal's `sim`: flags, as that command takes them. */
import { parseArgsStringToArgv } from "string-argv";
import type { CatalogueEntry } from "../../catalogue/entry.js";
import { type FileReader, type FlagHelp, Flags } from "../../catalogue/flags.js";
import { InputError, quote } from "../../core/errors.js";
import type { Seed } from "../../core/randomness/random.js";
import type { Rules } from "../fixtures/types.js";
import { readBoards, readSeed } from "../flags/board-flags.js";
import { GAME_TIME_FLAG, limitFlags, readGameTime, readLimits } from "../flags/limit-flags.js";
import { DEFAULT_GAMES } from "../flags/sim-defaults.js";
import type { WrittenGoal } from "./read-scheme.js";

const MAX_GAMES = 100_000;

export interface Sim {
  readonly games: number;
  /** The opponents, as `--against` names them. */
  readonly against: readonly string[];
  /** The goal's own, which comes before the class's. */
  readonly seed?: Seed;
  readonly rules: Omit<Rules, "seed" | "firstBoard">;
}

/** `readFile` reads a board's file, if the flags name one. */
export function readSim(entry: CatalogueEntry, goal: WrittenGoal, readFile: FileReader): Sim {
  const flags = new Flags(parseFlags(goal.sim, simFlags(entry)), readFile);
  const against = flags.all("against");
  const isRace = goal.threshold.measure === "turnsWithin";
  if (against.length > 0 && (flags.has("solo") || isRace)) {
    throw new InputError(
      `${isRace ? "turnsWithin" : "--solo"} is for a bot alone, so it cannot go with --against`,
    );
  }
  const [options, ...moreOptions] = readBoards(entry, flags);
  return {
    games: flags.count("games", MAX_GAMES) ?? DEFAULT_GAMES,
    against,
    seed: flags.has("seed") ? readSeed(flags) : undefined,
    rules: {
      game: entry.game.id,
      rulesVersion: entry.game.rulesVersion,
      options,
      moreOptions,
      limits: readLimits(flags),
      continueOnError: flags.has("continue-on-error"),
      gameMs: readGameTime(flags),
    },
  };
}

/** The student's bot is the one bot, and has no team. */
function simFlags(entry: CatalogueEntry): FlagHelp {
  const own = ["--games <count>", "--seed <seed>", "--max-turns <count>", "--solo", "--isolate"];
  if (entry.game.contest) own.push("--against <bot...>");
  return {
    ...Object.fromEntries(own.map((usage) => [usage, ""])),
    ...{ ...entry.boardFlags, ...limitFlags(entry), ...GAME_TIME_FLAG },
  };
}

/** The command's own parser needs Node, and a browser reads schemes too. */
export function parseFlags(line: string, help: FlagHelp): Map<string, true | string[]> {
  const words = parseArgsStringToArgv(line);
  const given = new Map<string, true | string[]>();
  while (words.length > 0) {
    const [word, ...values] = words.splice(0, 1)[0].split(/(?<=^--[^=]+)=/);
    while (words.length > 0 && !words[0].startsWith("--")) values.push(...words.splice(0, 1));
    const usage = Object.keys(help).find((each) => each.split(" ")[0] === word);
    if (!usage && word.startsWith("-")) throw new InputError(`unknown option '${word}'`);
    const most = usage?.includes("...") ? values.length : Number(usage?.includes("<"));
    if (!usage || values.length > most) {
      throw new InputError(
        `too many arguments: no flag takes ${quote(usage ? values[most] : word)}`,
      );
    }
    if (usage !== word && values.length === 0) throw new InputError(`${usage} needs a value`);
    const earlier = given.get(word.slice(2));
    given.set(
      word.slice(2),
      usage === word || [...(Array.isArray(earlier) ? earlier : []), ...values],
    );
  }
  return given;
}
