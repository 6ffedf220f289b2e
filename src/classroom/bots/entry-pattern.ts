/** `--entry`: which file of a student's workspace is the one to play. */
import { basename, dirname } from "node:path";
import picomatch from "picomatch";
import { isProgram, mayBeBot, withoutImported } from "../../bots/folders.js";
import { readSource } from "../../bots/imports.js";
import { pathFrom } from "../../bots/parcel.js";
import { InputError, quote } from "../../core/errors.js";
import { listNames } from "../../core/values/text.js";
import { isBotsRoom } from "./workspace.js";

const GLOB = { nocase: true, nonegate: true };
/** Where a workspace keeps scripts, which are often named after the bot that they try. */
const SCRIPTS_ROOM = /^(games|tests?)$/;
/** A comma that is not between braces. */
const BETWEEN_CHOICES = /,(?![^{]*\})/;

export interface Choice {
  readonly main: string;
  /** Says so, if there were others to choose from. */
  readonly note?: string;
}

export class EntryPattern {
  readonly #text: string;
  /** In order of preference. */
  readonly #globs: readonly string[];

  constructor(text: string) {
    this.#text = text;
    this.#globs = text
      .normalize()
      .replaceAll("\\", "/")
      .split(BETWEEN_CHOICES)
      .map((glob) => glob.trim().replace(/^\.\//, ""));
    if (this.#globs.some((glob) => glob === "" || /^\/|(^|\/)\.\.\//.test(glob))) {
      throw new InputError(
        `--entry takes a file in each student's folder, such as 'Greedy*.py', not ${quote(text)}`,
      );
    }
  }

  matchesAny(files: readonly string[]): boolean {
    return this.#globs.some((glob) => matching(glob, files).length > 0);
  }

  async choose(folder: string, files: readonly string[]): Promise<Choice> {
    const glob = this.#globs.find((each) => matching(each, files).length > 0);
    const list = (paths: readonly string[]): string =>
      listNames(paths.map((path) => pathFrom(folder, path)).sort());
    if (glob === undefined) {
      const sources = files.filter(mayBeBot).filter(mayPlay);
      const found = sources.length > 0 ? ` (there is ${list(sources)})` : "";
      throw new InputError(`no file is named ${this.#text}${found}; give the bot's file that name`);
    }
    const matches = matching(glob, files);
    const left = await narrow(glob, matches, folder);
    if (left.length > 1) {
      throw new InputError(`several files match ${glob} (${list(left)}); keep that name for one`);
    }
    const note = `of the ${matches.length} files that match ${glob}, ${list(left)} is played`;
    return { main: left[0], note: matches.length > 1 ? note : undefined };
  }
}

/** At any depth, in any letter case, and with or without the ending. */
function matching(glob: string, files: readonly string[]): string[] {
  const isMatch = picomatch([`**/${glob}`, `**/${glob}.{py,ts,js,mjs,mts}`], GLOB);
  // Only so much of the path as the glob has parts: a folder above may be hidden, or oddly named.
  const parts = glob.includes("**") ? undefined : -glob.split("/").length;
  return files
    .filter((file) =>
      isMatch(file.normalize().split(/[\\/]/).filter(isPlain).slice(parts).join("/")),
    )
    .filter((file) => mayBeBot(file) || basename(file) === "run" || isProgram(file))
    .filter((file) => !SCRIPTS_ROOM.test(basename(dirname(file))) || mayPlay(file));
}

function isPlain(name: string): boolean {
  return name !== "" && !name.startsWith(".");
}

/** Each test counts only if some file passes it. */
async function narrow(glob: string, matches: string[], folder: string): Promise<string[]> {
  const plainest = matching(glob.replace(/(?<!\*)\*(?!\*)/g, "") || glob, matches);
  const tests = [
    mayPlay,
    (file: string) => plainest.includes(file),
    (file: string) => isBotsRoom(dirname(file)),
    (file: string) => !matches.includes(file.replace(/js$/, "ts")) || !file.endsWith("js"),
  ];
  const left = tests.reduce(
    (files, test) => (files.some(test) ? files.filter(test) : files),
    matches,
  );
  const unused = await withoutImported(left, folder);
  return unused.length > 0 ? unused : left;
}

/** A script that only starts a game has neither a class nor a turn. */
function mayPlay(file: string): boolean {
  return /\bclass\s|\bdef\s+turn\b|\bexport\s+default\b/.test(readSource(file));
}
