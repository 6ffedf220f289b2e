/**
 * Sets the solver's odds beside what the bots score, and times it.
 * Usage: npm run bench:minotaur -- [--games N] [--seed S] [MAZE_FILE...]
 * With --no-loops [--peer CLONE], it times the command instead, on the slowest kind of maze.
 */
import { basename } from "node:path";
import { parseArgs } from "node:util";
import type { PlayerClass } from "../src/core/player.js";
import { createRandom } from "../src/core/randomness/random.js";
import { checkInteger } from "../src/core/values/checks.js";
import { readTextFile } from "../src/files/files.js";
import { ChampionBot } from "../src/games/minotaur/bots/champion.js";
import { ShortestBot } from "../src/games/minotaur/bots/shortest.js";
import { parseMaze } from "../src/games/minotaur/formats/files.js";
import { DEFAULT_MAZE } from "../src/games/minotaur/rules/default-maze.js";
import { minotaur } from "../src/games/minotaur/rules/game.js";
import { generateMaze } from "../src/games/minotaur/rules/generator.js";
import type { MinotaurTypes } from "../src/games/minotaur/rules/state.js";
import { LEVELS } from "../src/games/minotaur/rules/steps.js";
import { floorCells, type Puzzle } from "../src/games/minotaur/solver/model.js";
import { solveMaze } from "../src/games/minotaur/solver/solution.js";
import { timeAnalyses } from "./minotaur/no-loops.js";

/** A rate further than this many standard errors from its odds fails the run. */
const ALLOWED_ERRORS = 4;

const { values, positionals } = parseArgs({
  options: {
    games: { type: "string", default: "10000" },
    seed: { type: "string", default: "1" },
    "no-loops": { type: "boolean" },
    peer: { type: "string" },
  },
  allowPositionals: true,
});
const games = checkInteger("--games", Number(values.games), 0, 1e9);

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function escapeRate(Bot: PlayerClass<MinotaurTypes>, { grid, level }: Puzzle): number {
  const random = createRandom(values.seed);
  let escapes = 0;
  for (let game = 0; game < games; game++) {
    const board = minotaur.generate({ maze: grid, minotaur: level }, random);
    const [maze, state, bot] = [minotaur.setting(board), minotaur.start(board, random), new Bot()];
    bot.preprocessing(maze, state.view());
    while (!state.over) state.step([bot.turn(maze, state.view())]);
    if (state.won) escapes++;
  }
  return escapes / games;
}

function compare(odds: number | undefined, rate: number): string {
  if (games === 0) return odds?.toFixed(6) ?? "no odds";
  if (odds === undefined) return `no odds, played ${rate.toFixed(4)}`;
  const agrees = Math.abs(rate - odds) <= ALLOWED_ERRORS * Math.sqrt((odds * (1 - odds)) / games);
  if (!agrees) process.exitCode = 1;
  return `${odds.toFixed(6)}, played ${rate.toFixed(4)}${agrees ? "" : " (DISAGREES)"}`;
}

function measure(name: string, grid: readonly string[]): void {
  console.log(`${name}: ${floorCells(grid).length} floor cells, ${games} games a bot`);
  for (const level of LEVELS) {
    const puzzle = { grid, level };
    const started = cpuSeconds();
    const solution = solveMaze(puzzle);
    const odds = solution?.escapeProbability;
    const time = `${(cpuSeconds() - started).toFixed(2)} s${solution?.exact === false ? ", cut short" : ""}`;
    const best = compare(odds, escapeRate(ChampionBot, puzzle));
    const blind = compare(solution?.blindEscapeProbability, escapeRate(ShortestBot, puzzle));
    console.log(`  ${level.padEnd(8)}  ${time}  best ${best}  blind ${blind}`);
  }
}

if (values["no-loops"]) {
  timeAnalyses(values.seed, values.peer);
} else if (positionals.length > 0) {
  for (const path of positionals) measure(basename(path), readTextFile(path, parseMaze));
} else {
  measure("the default maze", DEFAULT_MAZE);
  measure("a generated 45x45", generateMaze({ width: 45, height: 45 }, createRandom(values.seed)));
}
