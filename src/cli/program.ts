/** Turns the commands into a parser for one command line. */
import { Command as Commander } from "commander";
import manifest from "../../package.json" with { type: "json" };
import type { CatalogueEntry } from "../catalogue/entry.js";
import { printable } from "../core/values/text.js";
import { CATALOGUE, findEntry, GAME_IDS } from "../games/index.js";
import type { Command } from "./command.js";
import { analyze } from "./commands/analyze.js";
import { generate } from "./commands/generate.js";
import { grade } from "./commands/grade.js";
import { lab } from "./commands/lab.js";
import { newBot } from "./commands/new.js";
import { play } from "./commands/play.js";
import { replay } from "./commands/replay.js";
import { report } from "./commands/report.js";
import { serve } from "./commands/serve.js";
import { sim } from "./commands/sim.js";
import { submit } from "./commands/submit.js";
import { tournament } from "./commands/tournament.js";
import { watch } from "./commands/watch.js";
import { web } from "./commands/web.js";
import { worker } from "./commands/worker.js";
import { addFlags, invocationOf } from "./parser.js";

const COMMANDS: readonly Command[] = [
  play,
  watch,
  replay,
  web,
  newBot,
  sim,
  tournament,
  report,
  grade,
  serve,
  submit,
  worker,
  generate,
  analyze,
  lab,
];

const EXAMPLES = `
Games: ${GAME_IDS.join(", ")}

Examples:
  gridarena play mines
  gridarena watch pyrat --bot greedy --bot random3
  gridarena new pyrat MyBot --lang py
  gridarena sim pyrat --bot MyBot.py --bot random3
  gridarena tournament pyrat bots/ --db class.db
  gridarena grade pyrat class.zip --scheme shortest-path --csv marks.csv
  gridarena play pyrat --help`;

export function buildProgram(args: readonly string[]): Commander {
  const program = new Commander("gridarena")
    .description(manifest.description)
    .version(manifest.version)
    .addHelpText("after", EXAMPLES)
    .configureOutput({
      outputError: (text, write) => write(text.split("\n").map(printable).join("\n")),
    })
    .exitOverride();
  for (const command of COMMANDS) addCommand(program, command, args);
  return program;
}

function addCommand(program: Commander, command: Command, args: readonly string[]): void {
  const parser = program.command(command.usage).description(command.summary);
  const entry =
    command.gameFlags && args[0] === parser.name() ? namedGame(args.slice(1)) : undefined;
  const flags = { ...(entry && command.gameFlags?.(entry)), ...command.flags };
  addFlags(parser, flags);
  if (command.gameFlags && !entry) {
    parser.addHelpText(
      "after",
      `\nGames: ${GAME_IDS.join(", ")}. Name one before --help to see its own options.`,
    );
  }
  parser.action(() => command.run(invocationOf(parser)));
}

/** Moves a game that follows `--bot greedy` to the front, where it is not taken for one more bot. */
export function gameFirst(args: readonly string[]): string[] {
  const [command, ...words] = args;
  const place = words.findIndex(
    (word, at) => GAME_IDS.includes(word) && ["--bot", "--against"].includes(words[at - 2]),
  );
  if (place < 0 || !words[0].startsWith("-")) return [...args];
  return [command, words[place], ...words.toSpliced(place, 1)];
}

/** The game decides which flags there are, so it is found before they are parsed. */
function namedGame(words: readonly string[]): CatalogueEntry | undefined {
  if (words.length > 0 && !words[0].startsWith("-")) return findEntry(words[0]);
  return CATALOGUE.find(({ game }) => words.includes(game.id));
}
