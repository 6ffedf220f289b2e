/** What `--bot` names: a built-in, a file or a command. */

import { statSync } from "node:fs";
import { basename, extname, resolve } from "node:path";
import type { BotOptions } from "../arena/play/guest.js";
import type { CatalogueEntry } from "../catalogue/entry.js";
import { InputError, quote, within } from "../core/errors.js";
import { parseOptions, splitOptions, sweep } from "./bot-options.js";

export type BotSource = { readonly options?: BotOptions } & (
  | { readonly kind: "built-in"; readonly name: string; readonly id: string }
  | { readonly kind: "script" | "python"; readonly name: string; readonly path: string }
  | { readonly kind: "command"; readonly name: string; readonly argv: readonly string[] }
);

const COMMAND_PREFIX = "cmd:";
const WORDS = /(?:"[^"]*"|'[^']*'|[^\s"'])+/g;

const KINDS_OF_FILE: Readonly<Record<string, "script" | "python">> = {
  ".ts": "script",
  ".mts": "script",
  ".js": "script",
  ".mjs": "script",
  ".py": "python",
};

export function kindOfFile(path: string): "script" | "python" | undefined {
  return KINDS_OF_FILE[extname(path).toLowerCase()];
}

/** The bots that one `--bot` stands for, each with a `spec` that names it alone. */
export function expandBot(
  entry: CatalogueEntry,
  spec: string,
): { spec: string; source: BotSource }[] {
  const [bot, settings] = splitOptions(spec);
  if (settings.length === 0 || !takesOptions(bot) || isFile(spec)) {
    return [{ spec, source: findBot(entry, spec) }];
  }
  const source = findBot(entry, bot);
  return within(spec, () => {
    if (source.kind === "built-in") throw new InputError("a built-in bot takes no options");
    return sweep(settings).map((chosen) => ({
      spec: [bot, ...chosen].join(":"),
      source: {
        ...source,
        name: [source.name, ...chosen].join(":"),
        options: parseOptions(chosen),
      },
    }));
  });
}

/** In a command, options follow its program or a file. Any other word may hold `:a=b` of its own. */
function takesOptions(bot: string): boolean {
  if (!bot.startsWith(COMMAND_PREFIX)) return bot !== "cmd";
  const words = bot.slice(COMMAND_PREFIX.length).match(WORDS) ?? [];
  return words.length === 1 || isFile(unquoted(words.at(-1) ?? ""));
}

export function findBot(entry: CatalogueEntry, spec: string): BotSource {
  if (spec.startsWith(COMMAND_PREFIX)) return commandBot(spec.slice(COMMAND_PREFIX.length));
  const id = spec.toLowerCase();
  if (Object.hasOwn(entry.bots, id)) return { kind: "built-in", name: id, id };

  const kind = kindOfFile(spec);
  if (!kind) {
    const file = spec.slice(0, spec.lastIndexOf(":"));
    if (spec.includes(":") && kindOfFile(file)) {
      throw new InputError(`${spec}: an option is a name, = and a value, as in ${file}:depth=3`);
    }
    throw new InputError(
      `--bot must be one of ${Object.keys(entry.bots).join(", ")}, a .ts, .js, .mjs or .py file, or cmd:PROGRAM, not ${quote(spec)}`,
    );
  }
  if (!isFile(spec)) {
    throw new InputError(`${spec}: no such file; check the path, or make a bot with gridarena new`);
  }
  return { kind, name: stem(spec), path: resolve(spec) };
}

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** `cmd:python3 bots/Ada.py` plays as Ada: the last word that is a file says most. */
function commandBot(line: string): BotSource {
  const argv = splitWords(line);
  if (argv.length === 0) throw new InputError("cmd: needs a program, as in cmd:./my-bot");
  return { kind: "command", name: stem(argv.findLast(isFile) ?? argv[0]), argv };
}

/** Spaces part the words, and quotes join them. No shell is involved, so nothing is expanded. */
function splitWords(line: string): string[] {
  if (line.replace(WORDS, "").trim() !== "") {
    throw new InputError(`cmd:${line} has a quote that is never closed`);
  }
  return (line.match(WORDS) ?? []).map(unquoted);
}

function unquoted(word: string): string {
  return word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2");
}

function stem(path: string): string {
  return basename(path, extname(path));
}
