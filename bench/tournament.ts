/**
 * Shows how a tournament's time and memory grow with its games, through the built command.
 * Usage: npm run bench:tournament -- [GAMES...]
 */
import { spawnSync } from "node:child_process";
import { copyFileSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../src/arena/files/package-path.js";
import { withWorkFolder } from "../src/arena/hosting/process/cleanup.js";
import { starterPath } from "../src/catalogue/bot-kit.js";

const BUILT_INS = ["greedy", "greedy", "random3", "random4", "random4"];
const PAIRS = 10;
/** Small, so that the tournament's own work is not lost among the bots'. No turn may be missed. */
const BOARDS = "--size 7x7 --cheese 5 --start corners --seed 1 --turn-time 10000".split(" ");
const FRESH_GAMES = 100;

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
  const script = '"$@" > output && times';
  const run = spawnSync("sh", ["-c", script, "sh", ...command], { cwd: folder, encoding: "utf8" });
  if (run.status !== 0) throw new Error(run.stderr);
  const times = [...run.stdout.matchAll(/(\d+)m([\d.]+)s/g)];
  return {
    seconds: times.reduce((sum, [, minutes, rest]) => sum + Number(minutes) * 60 + Number(rest), 0),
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

const asked = process.argv.slice(2).map(Number);
const sizes = asked.length > 0 ? asked : [1000, 3000, 10_000];
if (!sizes.every((games) => games > 0 && games % PAIRS === 0)) {
  throw new Error(`Each number of games must be a multiple of ${PAIRS}`);
}

await withWorkFolder(async (folder) => {
  writeFileSync(join(folder, "note.cjs"), NOTE_MEMORY);
  console.log("Built-in bots, whose processes are reused:");
  console.table(sizes.map((games) => measureSize(folder, BUILT_INS, games)));

  const files = BUILT_INS.map((_, index) => `Bot${index}.ts`);
  for (const file of files) {
    copyFileSync(packagePath(starterPath("pyrat", "ts")), join(folder, file));
  }
  console.log("Users' bots, with new processes for each game:");
  console.table([measureSize(folder, files, FRESH_GAMES)]);
});
