/** Whole batches, through the real command: start-up, mazes, bots and statistics all count. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Run, runCommand } from "./command.js";
import { against, median, medianRatio, peerRate, show, spell } from "./figures.js";

/** PyRat 6.2.14 as it was once measured, for when no command for it is given. */
const STATED_ORIGINAL_RATE = 4495;
/** Few enough that five rounds take about a minute. */
const [PYTHON_GAMES, BUILT_IN_GAMES] = [100, 8000];
/** Two runs of one build differ by this much. */
const AS_QUICK = 0.97;

export interface Peers {
  /** A command that plays Random3 against Random3 in PyRat itself. */
  readonly original?: string;
  /** The dist/cli.js of an earlier build. */
  readonly earlier?: string;
}

interface Duel extends Run {
  /** Turns a CPU-second. */
  readonly rate: number;
}

async function duel(
  bot: string,
  games: number,
  seed: number,
  more: string,
  cli?: string,
): Promise<Duel> {
  const flags = `--games ${games} --seed ${seed} --json ${more}`.split(" ");
  const run = await runCommand(["sim", "pyrat", "--bot", bot, "--bot", bot, ...flags], { cli });
  const { players } = JSON.parse(run.output);
  if (players[0].forfeits + players[1].forfeits > 0) throw new Error(`${bot} forfeited`);
  return { ...run, rate: players[0].turns.total / run.cpuSeconds };
}

/** The built-in's own source, importing from the package as a user's file does. */
function writeUsersRandom3(folder: string): string {
  const builtIn = new URL("../../src/games/pyrat/bots/random3.ts", import.meta.url);
  const path = join(folder, "MyRandom3.ts");
  writeFileSync(path, readFileSync(builtIn, "utf8").replace(/"\.\.\/.*"/g, '"gridarena/pyrat"'));
  return path;
}

const rates = (duels: readonly Duel[]): number[] => duels.map(({ rate }) => rate);

function originalRate({ original }: Peers): number {
  return original ? peerRate(original) : STATED_ORIGINAL_RATE;
}

function showOriginal({ original }: Peers, rates: readonly number[]): void {
  show("the original PyRat", spell(median(rates)) + (original ? "" : ", as stated"));
}

function showRatio(
  label: string,
  duels: readonly Duel[],
  others: readonly number[],
  whose: string,
  goal?: number,
): void {
  const ratio = medianRatio(rates(duels), others);
  const figure = `${spell(median(rates(duels)))}, ${spell(ratio)} times ${whose}`;
  show(label, goal ? `${figure} ${against(ratio, "at least", goal)}` : figure);
}

/** `bot` is PyRat's own Random3.py. */
export async function measurePython(rounds: number, peers: Peers, bot?: string): Promise<void> {
  console.log(`Random3.py against itself, ${PYTHON_GAMES} games: turns a CPU-second`);
  if (!bot) return show("in Python", "left out; give --python-bot");
  const original: number[] = [];
  const ours: Duel[] = [];
  for (let seed = 1; seed <= rounds; seed++) {
    original.push(originalRate(peers));
    ours.push(await duel(bot, PYTHON_GAMES, seed, "--jobs 1"));
  }
  showOriginal(peers, original);
  showRatio("in Python", ours, original, "the original", 5);
}

export async function measureBuiltIn(rounds: number, peers: Peers): Promise<void> {
  console.log(`random3 against itself, ${BUILT_IN_GAMES} games: turns a CPU-second`);
  const original: number[] = [];
  const [ours, earlier]: Duel[][] = [[], []];
  for (let seed = 1; seed <= rounds; seed++) {
    original.push(originalRate(peers));
    ours.push(await duel("random3", BUILT_IN_GAMES, seed, "--jobs 1"));
    if (peers.earlier)
      earlier.push(await duel("random3", BUILT_IN_GAMES, seed, "--jobs 1", peers.earlier));
  }
  showOriginal(peers, original);
  showRatio("built in", ours, original, "the original");
  if (peers.earlier) showRatio("built in", ours, rates(earlier), "the earlier build", AS_QUICK);
}

/** Batches so long that start-up and compiling hardly count. */
export async function measureSim(rounds: number, games: number, peers: Peers): Promise<void> {
  console.log(`Random3 against Random3, ${games} games: turns a CPU-second`);
  const original: number[] = [];
  const [builtIn, script, twoJobs]: Duel[][] = [[], [], []];
  const folder = mkdtempSync(join(tmpdir(), "gridarena-bench-"));
  try {
    const usersBot = writeUsersRandom3(folder);
    for (let seed = 1; seed <= rounds; seed++) {
      original.push(originalRate(peers));
      builtIn.push(await duel("random3", games, seed, "--jobs 1"));
      twoJobs.push(await duel("random3", games, seed, "--jobs 2"));
      script.push(await duel(usersBot, games, seed, "--jobs 1"));
    }
  } finally {
    rmSync(folder, { recursive: true });
  }

  const walls = (duels: Duel[]): number[] => duels.map(({ wallSeconds }) => wallSeconds);
  showOriginal(peers, original);
  showRatio("built in", builtIn, original, "the original", 500);
  showRatio("as a user's .ts file", script, rates(builtIn), "the built-in", 0.4);
  const gain = medianRatio(walls(builtIn), walls(twoJobs));
  show("--jobs 2, by wall time", `${spell(gain)} times --jobs 1 ${against(gain, "at least", 1.7)}`);
}

export async function measureMemory(): Promise<void> {
  console.log("Peak memory of sim and its worker, on a 4x3 maze with one cheese");
  const cheapBoard = "--jobs 1 --size 4x3 --cheese 1";
  const { megabytes: few } = await duel("random3", 100_000, 1, cheapBoard);
  show("100,000 games", `${spell(few)} MB`);
  const { megabytes: many } = await duel("random3", 1_000_000, 1, cheapBoard);
  const growth = many / few;
  show(
    "1,000,000 games",
    `${spell(many)} MB, ${spell(growth)} times ${against(growth, "at most", 1.2)}`,
  );
}

export async function measureReplayMemory(): Promise<void> {
  console.log("Peak memory of replay --verify");
  const turns = 5_000_000;
  const folder = mkdtempSync(join(tmpdir(), "gridarena-bench-"));
  try {
    const path = join(folder, "long.json");
    const flags = `--size 4x3 --cheese 1 --max-turns ${turns} --seed 1 --json --save`.split(" ");
    await runCommand(["watch", "pyrat", "--bot", "greedy", ...flags, path]);
    // The same board, on which a player stands still to the end.
    const moves = new Array(turns).fill(["nothing"]);
    const outcome = [{ result: "loss", score: 0 }];
    writeFileSync(
      path,
      JSON.stringify({ ...JSON.parse(readFileSync(path, "utf8")), moves, outcome }),
    );
    const { megabytes } = await runCommand(["replay", path, "--verify"]);
    show(`${spell(turns)} turns`, `${spell(megabytes)} MB ${against(megabytes, "at most", 400)}`);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
