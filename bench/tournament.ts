/**
 * Measures what a tournament game of users' bots costs, through the built command. Given numbers of
 * games, it shows instead how time and memory grow with them.
 * Usage: npm run bench:tournament -- [ts | globalThis | py | GAMES]...
 */
import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { starterPath } from "../src/catalogue/bot-kit.js";
import { packagePath } from "../src/files/package-path.js";
import { withWorkFolder } from "../src/runner/process/cleanup.js";
import { cpuSecondsOf } from "./speed/command.js";
import { against, median, medianRatio, show, spell } from "./speed/figures.js";

const BUILT_INS = ["greedy", "greedy", "random3", "random4", "random4"];
const PAIRS = 10;
/** Small, so that the tournament's own work is not lost among the bots'. No turn may be missed. */
const BOARDS = "--size 7x7 --cheese 5 --start corners --seed 1 --turn-time 10000".split(" ");
const USERS_GAMES = 200;
const BARE_STARTS = 40;
const ROUNDS = 5;
/** Each is a starter, with more at its foot. Goals are in bare starts of Node. */
const KINDS = {
  ts: { language: "ts", foot: "", goal: 2 },
  globalThis: { language: "ts", foot: "globalThis.games ??= 0;", goal: 2 },
  py: { language: "py", foot: "", goal: 1 },
} as const;
type Kind = keyof typeof KINDS;

/** Loaded before the command, to note its peak memory in kilobytes. */
const NOTE_MEMORY = `process.on("exit", () =>
  require("node:fs").writeFileSync("peak", String(process.resourceUsage().maxRSS)));`;

interface Cost {
  /** CPU time, the bots' included. */
  readonly seconds: number;
  /** Of the command's own process. */
  readonly peakMb: number;
}

function measure(folder: string, args: readonly string[]): Cost {
  const command = [
    process.execPath,
    "--require",
    "./note.cjs",
    packagePath("dist/cli.js"),
    ...args,
  ];
  return {
    seconds: cpuSecondsOf(folder, command),
    peakMb: Number(readFileSync(join(folder, "peak"), "utf8")) / 1024,
  };
}

function measureSize(folder: string, bots: readonly string[], games: number): object {
  const database = `${bots[0]}-${games}.db`;
  const tournament = ["tournament", "pyrat", ...bots, ...BOARDS, "--db", database, "--json"];
  const play = measure(folder, [...tournament, "--games", String(games / PAIRS)]);
  const played = JSON.parse(readFileSync(join(folder, "output"), "utf8")).games;
  if (played !== games) throw new Error(`${played} games were played, not ${games}`);
  const resume = measure(folder, tournament);
  const site = measure(folder, ["report", database, "--html", `${database}-site`]);
  const tenths = (value: number): number => Number(value.toFixed(1));
  return {
    games,
    "CPU s": tenths(play.seconds),
    "ms a game": tenths((1000 * play.seconds) / games),
    "peak MB": tenths(play.peakMb),
    "database MB": tenths(statSync(join(folder, database)).size / 2 ** 20),
    "resume s": tenths(resume.seconds),
    "site s": tenths(site.seconds),
    "site peak MB": tenths(site.peakMb),
  };
}

function bareStartSeconds(folder: string): number {
  const start = ["env", "-i", process.execPath, "-e", "0"];
  return cpuSecondsOf(folder, start, BARE_STARTS) / BARE_STARTS;
}

/** The whole command counts, its own start included. */
function secondsPerGame(folder: string, files: readonly string[]): number {
  const flags = `--games ${USERS_GAMES / PAIRS} --db users.db --sandbox --json`.split(" ");
  const { seconds } = measure(folder, ["tournament", "pyrat", ...files, ...BOARDS, ...flags]);
  rmSync(join(folder, "users.db"));
  const report = JSON.parse(readFileSync(join(folder, "output"), "utf8"));
  const forfeited = report.standings.some(({ forfeits }: { forfeits: number }) => forfeits > 0);
  if (report.games !== USERS_GAMES || forfeited) throw new Error("Not every game was played out");
  return seconds / USERS_GAMES;
}

function measureUsersBots(folder: string, kind: Kind): void {
  const { language, foot, goal } = KINDS[kind];
  const starter = readFileSync(packagePath(starterPath("pyrat", language)), "utf8");
  const files = BUILT_INS.map((_, index) => `Bot${index}.${language}`);
  for (const file of files) writeFileSync(join(folder, file), starter + foot);
  const [bare, games]: number[][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    bare.push(bareStartSeconds(folder));
    games.push(secondsPerGame(folder, files));
  }
  const starts = medianRatio(games, bare);
  const figure = `${spell(1000 * median(games))} ms, ${spell(starts)} starts of ${spell(1000 * median(bare))} ms`;
  show(kind, `${figure} ${against(starts, "at most", goal)}`);
}

const words = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(KINDS);
const kinds = words.filter((word): word is Kind => word in KINDS);
const sizes = words.filter((word) => !(word in KINDS)).map(Number);
if (!sizes.every((games) => games > 0 && games % PAIRS === 0)) {
  throw new Error(`Give ts, globalThis, py, or a number of games that is a multiple of ${PAIRS}`);
}

await withWorkFolder(async (folder) => {
  writeFileSync(join(folder, "note.cjs"), NOTE_MEMORY);
  if (sizes.length > 0) {
    console.log("Built-in bots:");
    console.table(sizes.map((games) => measureSize(folder, BUILT_INS, games)));
  }
  if (kinds.length > 0) {
    console.log(`CPU time of a game in the sandbox, over ${USERS_GAMES}, in bare starts of Node`);
    for (const kind of kinds) measureUsersBots(folder, kind);
  }
});
