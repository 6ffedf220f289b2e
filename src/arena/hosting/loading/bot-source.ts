/** What `--bot` names: a built-in, a file or a command. */
import { statSync } from "node:fs";
import { basename, extname, resolve } from "node:path";
import type { CatalogueEntry } from "../../../catalogue/entry.js";
import { InputError, quote } from "../../../core/errors.js";

export type BotSource =
  | { readonly kind: "built-in"; readonly name: string; readonly id: string }
  | { readonly kind: "script" | "python"; readonly name: string; readonly path: string }
  | { readonly kind: "command"; readonly name: string; readonly argv: readonly string[] };

const COMMAND_PREFIX = "cmd:";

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

export function findBot(entry: CatalogueEntry, spec: string): BotSource {
  if (spec.startsWith(COMMAND_PREFIX)) return commandBot(spec.slice(COMMAND_PREFIX.length));
  const id = spec.toLowerCase();
  if (Object.hasOwn(entry.bots, id)) return { kind: "built-in", name: id, id };

  const kind = kindOfFile(spec);
  if (!kind) {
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
  const words = /(?:"[^"]*"|'[^']*'|[^\s"'])+/g;
  if (line.replace(words, "").trim() !== "") {
    throw new InputError(`cmd:${line} has a quote that is never closed`);
  }
  return (line.match(words) ?? []).map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
}

function stem(path: string): string {
  return basename(path, extname(path));
}
