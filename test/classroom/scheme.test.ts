import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { isOutOfReach, judge } from "../../src/arena/scheme/judge.js";
import { readGoals } from "../../src/classroom/scheme/read-goals.js";
import { findEntry } from "../../src/games/index.js";
import { folderWith, ROOT } from "../support/command.js";

const GOAL = { name: "Wins", points: 2, sim: "--against random3 --games 4", winRate: 0.5 };

function read(scheme) {
  const text = typeof scheme === "string" ? scheme : JSON.stringify(scheme);
  return readGoals(findEntry("pyrat"), join(folderWith({ "s.json": text }), "s.json"));
}

test.each([
  [{ winRate: 80 }, "goal 1: winRate is a share, such as 0.8 for 80%"],
  [{ winRate: [50, 80] }, "winRate is a share"],
  [{ winRate: [0.8, 0.5] }, "the first should be the lower"],
  [{ winRate: [0.5] }, "a number or a pair"],
  [{ winRate: undefined, turnsWithin: [1, 2] }, "the first should be the higher"],
  [{ winRate: undefined }, "exactly one threshold"],
  [{ meanScore: 3 }, "exactly one threshold"],
  [{ winrate: 1 }, '"winrate" is not a field'],
  [{ points: -1 }, "points should be 0 or more"],
  [{ points: "2" }, 'points should be number, not "2"'],
  [{ of: "greedy" }, '"of" goes with turnsWithin'],
  [{ winRate: undefined, turnsWithin: 1 }, "needs a bot to compare with"],
  [{ winRate: undefined, turnsWithin: 1, of: "greedy" }, "cannot go with --against"],
  [{ sim: "--chese 1" }, "the goal \"Wins\": unknown option '--chese'"],
  [{ sim: "--bot greedy" }, "unknown option '--bot'"],
  [{ sim: "pyrat --solo" }, "too many arguments"],
  [{ sim: "--against nobody" }, "nobody: no such file"],
  [{ sim: "--solo --games 0" }, "--games"],
  [{ sim: "--size 3x3 --cheese 500" }, "cheese"],
  [{ sim: "--maze absent.json" }, "absent.json: no such file"],
])("a goal with %j is refused, with the cause", async (change, cause) => {
  await expect(read({ goals: [{ ...GOAL, ...change }] })).rejects.toThrow(cause);
});

test.each([
  ["{", "not valid JSON"],
  ['{"title": ",]",\n "goals": [{},\n]}', "line 2, column 14: not valid JSON; remove this comma"],
  [[GOAL], "it should be an object"],
  [{ goals: [] }, "from 1 to 50 goals"],
  [{ goals: [GOAL, GOAL] }, 'two goals are named "Wins"'],
  [{ game: "mines", goals: [GOAL] }, 'this scheme is for "mines"'],
])("the scheme %j is refused, with the cause", async (scheme, cause) => {
  await expect(read(scheme)).rejects.toThrow(cause);
});

const shipped = readdirSync(join(ROOT, "examples/schemes")).filter((it) => it.endsWith(".json"));

test.each(shipped)("%s is found by its name", async (file) => {
  const [, game, name] = /^(\w+)-(.+)\.json$/.exec(file);
  expect((await readGoals(findEntry(game), name)).points).toBe(10);
});

const games = (wins, losses) =>
  [...Array(wins).fill("win"), ...Array(losses).fill("loss")].map((result) => ({
    result,
    score: 0,
    turns: 9,
  }));
const races = (...turns) =>
  turns.map((each) => ({ result: each ? "win" : "loss", score: 1, turns: each }));
const goal = (measure, value, count) => ({
  name: "g",
  games: count,
  threshold: { measure, value },
  reference: { name: "greedy" },
});

test.each([
  [0.8, 39, 1, true, false],
  [0.8, 32, 8, true, true],
  [0.8, 31, 9, false, true],
  [0.8, 20, 20, false, false],
  [0.07, 7, 93, true, true],
  [1, 40, 0, true, false],
])(
  "against a win rate of %d, %d wins and %d losses pass: %s, closely: %s",
  (rate, wins, losses, passed, close) => {
    const check = judge(goal("winRate", rate, wins + losses), games(wins, losses), []);
    expect(check).toMatchObject({ passed, close });
    expect(check.reason.includes("too close")).toBe(close);
  },
);

test("turns are compared on the boards that the other bot finished, and a short game lost is no gain", () => {
  const reference = races(10, 20, 0, 30);
  const verdict = (factor, ...turns) =>
    judge(goal("turnsWithin", factor, 4), races(...turns), reference);
  expect(verdict(1, 10, 20, 999, 30)).toMatchObject({ passed: true, close: false });
  expect(verdict(1, 10, 21, 0, 30)).toMatchObject({ passed: false, close: true });
  expect(verdict(1.1, 11, 22, 0, 33).passed).toBe(true);
  expect(verdict(1, 1, 1, 1, 0)).toMatchObject({
    passed: false,
    reason: "Did not finish 1 of 3 boards that greedy finished.",
  });
});

test("a pair of thresholds gives points along a straight line", () => {
  const between = (measure, from, value, count) => ({
    ...goal(measure, value, count),
    threshold: { measure, from, value },
  });
  const earned = ({ passed, share = 0 }) => Number((passed ? 1 : share).toFixed(6));
  const wins = between("winRate", 0.5, 0.8, 20);
  expect([9, 10, 13, 16, 20].map((won) => earned(judge(wins, games(won, 20 - won), [])))).toEqual([
    0, 0, 0.5, 1, 1,
  ]);
  expect([9, 10].map((lost) => isOutOfReach(wins, games(0, lost), []))).toEqual([false, true]);
  const race = between("turnsWithin", 2, 1, 1);
  expect([90, 125, 200, 0].map((turns) => earned(judge(race, races(turns), races(100))))).toEqual([
    1, 0.75, 0, 0,
  ]);
});

test("a goal is out of reach only once winning all the rest would not do", () => {
  const reach = (losses) => isOutOfReach(goal("winRate", 0.8, 40), games(0, losses), []);
  expect([reach(8), reach(9)]).toEqual([false, true]);
});
