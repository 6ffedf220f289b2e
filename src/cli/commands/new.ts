import { existsSync, readFileSync } from "node:fs";
import {
  LANGUAGES,
  type Language,
  renameStarter,
  starterPath,
  starterUses,
} from "../../catalogue/bot-kit.js";
import type { CatalogueEntry } from "../../catalogue/entry.js";
import type { Flags } from "../../catalogue/flags.js";
import { InputError, quote } from "../../core/errors.js";
import { checkName } from "../../core/values/checks.js";
import { printable, shellCommand } from "../../core/values/text.js";
import { saveNewFile } from "../../files/files.js";
import { packagePath } from "../../files/package-path.js";
import { findEntry } from "../../games/index.js";
import type { Command } from "../command.js";
import { JSON_FLAG, printJson } from "../common-flags.js";

/** Safe in a shell without quotes, and never a path or an option. */
const PLAIN_NAME = /^[\p{L}\d][\p{L}\p{M}\d_-]*$/u;

/** Python's only keywords with a capital. */
const KEYWORDS = ["None", "True", "False"];

/** The command that pip installs sets this to py. */
const DEFAULT_LANGUAGE = LANGUAGES.find((each) => each === process.env.GRIDARENA_LANG) ?? "ts";

export const newBot: Command = {
  usage: "new <game> <name>",
  summary: "write a working bot; or with lab or course for the game, the lab's kit or a course",
  flags: {
    "--lang <language>": `ts, js or py (default: ${DEFAULT_LANGUAGE}); for the lab, py (the default) or ts`,
    "--game <game>": "for a course: its game (default: pyrat)",
    ...JSON_FLAG,
  },

  async run({ operands: [gameId, given], flags }) {
    if (gameId.toLowerCase() === "course") return newCourse(given, flags);
    if (flags.has("game")) throw new InputError("--game is only for gridarena new course");
    if (gameId.toLowerCase() === "lab") return newLab(given, flags);
    const entry = findEntry(gameId);
    const { name, language } = readName(given, flags.choice("lang", LANGUAGES));
    const file = `${name}.${language}`;
    const starter = readStarter(entry.game.id, language);
    if (language === "py") refuseModuleName(name, starter);
    saveNewFile(file, renameStarter(starter, className(name, starter)));

    const { watch, sim } = nextCommands(entry, file);
    if (flags.has("json")) printJson({ file, watch, sim });
    else console.log(`Wrote ${file}.\n\nWatch it:\n  ${watch}\nMeasure it:\n  ${sim}`);
  },
};

async function newCourse(folder: string, flags: Flags): Promise<void> {
  const { writeCourse } = await import("../../server/course/new-course.js");
  const files = writeCourse(folder, findEntry(flags.text("game") ?? "pyrat"));
  const serve = shellCommand(["gridarena", "serve", folder]);
  if (flags.has("json")) return printJson({ folder, files, serve });
  console.log(printable(`Wrote ${files.join(", ")} in ${folder}. Put your class in roster.csv.`));
  console.log(`\nRun it:\n  ${printable(serve)}`);
}

async function newLab(folder: string, flags: Flags): Promise<void> {
  const { LAB_LANGUAGES, RUN_COMMANDS, writeKit } = await import("../../classroom/lab/kit.js");
  const language = flags.choice("lang", LAB_LANGUAGES) ?? "py";
  const files = writeKit(folder, language);
  const [run, check] = [RUN_COMMANDS[language], "gridarena grade lab ."];
  if (flags.has("json")) return printJson({ folder, files, run, check });
  console.log(`Wrote ${files.join(", ")} in ${printable(folder)}. Start with README.md.`);
  console.log(`\nIn that folder, play your game:\n  ${run}\nCheck your work:\n  ${check}`);
}

/** "Greedy.py" says as much as "Greedy --lang py". */
function readName(given: string, asked?: Language): { name: string; language: Language } {
  const implied = LANGUAGES.find((language) => given.toLowerCase().endsWith(`.${language}`));
  if (implied && asked && implied !== asked) {
    throw new InputError(`${quote(given)} and --lang ${asked} disagree; give one of them`);
  }
  const name = implied ? given.slice(0, given.lastIndexOf(".")) : given;
  if (!PLAIN_NAME.test(name)) {
    throw new InputError(
      `${quote(given)} cannot name a bot; use letters, digits, - and _, with no folder: MyBot, say`,
    );
  }
  return { name: checkName(name), language: implied ?? asked ?? DEFAULT_LANGUAGE };
}

function readStarter(gameId: string, language: Language): string {
  const path = starterPath(gameId, language);
  if (existsSync(packagePath(path))) return readFileSync(packagePath(path), "utf8");
  throw new InputError(`this game has no ${language} starter (${path}); try another --lang`);
}

/** Every script in the folder would import the bot in place of that module. */
function refuseModuleName(name: string, starter: string): void {
  if (!new RegExp(`^(import|from) ${name}[\\s.]`, "m").test(starter)) return;
  throw new InputError(`${name}.py would hide Python's module ${name}; call it ${name}_bot, say`);
}

/** "my-bot" gives MyBot. A name that the starter needs for something else, such as Maze, gains Bot. */
function className(name: string, starter: string): string {
  const joined = name.replace(/(?:^|[-_]+)(.?)/gu, (_, first: string) => first.toUpperCase());
  if (/^\d/.test(joined)) return `Bot${joined}`;
  return KEYWORDS.includes(joined) || starterUses(starter, joined) ? `${joined}Bot` : joined;
}

function nextCommands(entry: CatalogueEntry, file: string): { watch: string; sim: string } {
  const alone = `${entry.game.id} --bot ${file}`;
  const withOpponent = `${alone} --bot ${entry.botKit.opponent}`;
  return {
    watch: `gridarena watch ${entry.game.contest ? withOpponent : alone}`,
    sim: `gridarena sim ${withOpponent} --games 100`,
  };
}
