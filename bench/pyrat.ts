/**
 * Measures PyRat's champion at the settings of the course's contest.
 * Usage: npm run bench:pyrat -- [--games N] [--seed S] [--only OPPONENT|solo]
 */
import { parseArgs } from "node:util";
import { type Bot, simulate } from "gridarena";
import { Champion, Greedy, type PyRatTypes, pyrat } from "gridarena/pyrat";
import Lookahead from "../examples/lookahead.js";
import Planner from "../examples/planner.js";
import Thief from "../examples/thief.js";

const CONTEST = { size: { width: 25, height: 20 }, cheese: 41 };
const OPPONENTS: Record<string, { bot: Bot<PyRatTypes>; goal: number }> = {
  greedy: { bot: Greedy, goal: 0.97 },
  lookahead: { bot: Lookahead, goal: 0.75 },
  planner: { bot: Planner, goal: 0.75 },
  thief: { bot: Thief, goal: 0.75 },
};

const { values } = parseArgs({
  options: {
    games: { type: "string", default: "1000" },
    seed: { type: "string", default: "contest" },
    only: { type: "string" },
  },
});
const { seed, only } = values;
const games = Number(values.games);
const parts = [...Object.keys(OPPONENTS), "solo"];
if (!(Number.isInteger(games) && games > 0)) refuse("--games must be a whole number above 0");
if (only !== undefined && !parts.includes(only))
  refuse(`--only must be one of ${parts.join(", ")}`);

if (only !== "solo") {
  printRow("Opponent", "Start", "Won", "Drawn", "Lost", "Score", "Goal", "CPU s a game");
  printRow(...new Array<string>(8).fill("---"));
}
for (const part of only === undefined ? parts : [only]) {
  if (part === "solo") await solo();
  else for (const start of ["center", "corners"] as const) await duel(part, start);
}

/** Each board is played from both seats. A score short of its goal fails the run. */
async function duel(opponent: string, start: "center" | "corners"): Promise<void> {
  const { bot, goal } = OPPONENTS[opponent];
  const options = { ...CONTEST, start };
  const before = process.cpuUsage();
  const { players } = await simulate({ game: pyrat, bots: [Champion, bot], options, games, seed });
  const { user, system } = process.cpuUsage(before);
  for (const { name, firstFault } of players) {
    if (firstFault) throw new Error(`${name} failed: ${firstFault.detail}`);
  }
  const { wins, draws, losses } = players[0];
  const score = (wins + draws / 2) / games;
  const seconds = ((user + system) / 1e6 / games).toFixed(2);
  printRow(opponent, start, wins, draws, losses, percent(score), percent(goal), seconds);
  if (score < goal) process.exitCode = 1;
}

/** Tours vary less than duels do, so a tenth as many games is enough. */
async function solo(): Promise<void> {
  const { players } = await simulate({
    game: pyrat,
    bots: [Champion, Greedy],
    options: CONTEST,
    games: Math.ceil(games / 10),
    solo: true,
    seed,
  });
  const tours = players.map(({ name, turns }) => `${name} ${turns.mean.toFixed(1)}`);
  console.log(`\nMean turns to eat all the cheese alone: ${tours.join(", ")}`);
}

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

function printRow(...cells: (string | number)[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}
