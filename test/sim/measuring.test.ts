import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { PairTally } from "../../src/arena/measure/comparison.js";
import { Sprt } from "../../src/arena/measure/sprt.js";
import { studentFactor } from "../../src/arena/measure/student.js";
import { createRandom } from "../../src/core/randomness/random.js";
import { wanderer } from "../runner/bots.js";
import { folderWith, gridarena, json, start } from "../support/command.js";

const SMALL = "--size 7x5 --cheese 3 --seed 5";
const read = (cwd, path) => readFileSync(join(cwd, path), "utf8");

test("one seed gives the same games for any --jobs and either hosting", () => {
  const cwd = folderWith({ "a/bot.ts": wanderer(), "b/bot.ts": wanderer("this.random.float();") });
  const runs = ["--jobs 1", "--jobs 4", "--jobs 2 --isolate"].map((flags, run) => {
    const line = `sim pyrat --bot a/bot.ts --bot b/bot.ts ${SMALL} --games 12 ${flags}`;
    const report = json(`${line} --save-worst ${run} --worst 12 --csv ${run}.csv`, { cwd });
    const replays = readdirSync(join(cwd, `${run}`)).map((file) => read(cwd, `${run}/${file}`));
    return { report, replays, csv: read(cwd, `${run}.csv`) };
  });
  expect(runs[0].report.players.map(({ name }) => name)).toEqual(["bot", "bot-2"]);
  expect(new Set(runs[0].replays).size).toBe(12);
  expect(runs[1]).toEqual(runs[0]);
  expect(runs[2]).toEqual(runs[0]);

  json(`sim pyrat --bot greedy --bot random1 ${SMALL} --games 12 --save-worst other --worst 12`, {
    cwd,
  });
  const others = readdirSync(join(cwd, "other")).map((file) => read(cwd, `other/${file}`));
  const boards = (replays) =>
    replays.map((text) => JSON.stringify({ ...JSON.parse(text).board, players: 0 })).sort();
  expect(boards(others)).toEqual(boards(runs[0].replays));
});

describe("the sequential test", () => {
  const after = (counts, bounds = [0, 5]) => {
    const sprt = new Sprt(bounds);
    for (const [index, count] of counts.entries()) {
      for (let board = 0; board < count; board++) sprt.add(index / (counts.length - 1));
    }
    return sprt.report();
  };

  test.each([
    [[144, 3, 1, 0, 0], "second"],
    [[0, 0, 0, 0, 100], "first"],
    [[0, 0, 500, 0, 0], "neither"],
    [[0, 0, 0, 0, 1], null],
  ])("pair counts %j give finite figures, and %s", (counts, outcome) => {
    const report = after(counts);
    expect([report.elo, report.llr].every(Number.isFinite)).toBe(true);
    expect(report.outcome).toBe(outcome);
  });

  test("it names its model, and agrees with the published figures", () => {
    const { model, elo, llr } = after([759, 1863, 880]);
    expect([model, elo.toFixed(1), llr.toFixed(2)]).toEqual(["logistic Elo", "12.0", "2.95"]);
  });

  test("it stops sim early, at the same game for any --jobs", () => {
    const line = `sim pyrat --bot random2 --bot random3 ${SMALL} --sprt`;
    const report = json(`${line} --jobs 1`);
    expect(report.games).toBeLessThan(2000);
    expect(report.verdict).toMatch(
      /^random3 is better than random2 \(SPRT, logistic Elo bounds 0 and 20/,
    );
    expect(json(`${line} --jobs 3`)).toEqual(report);
  });
});

describe("the verdict", () => {
  test("says which bot finishes sooner, and by how much", () => {
    const { stdout } = gridarena(
      `sim pyrat --solo --bot random2 --bot random3 ${SMALL} --games 200`,
    );
    expect(stdout).toMatch(
      /\nrandom3 is better than random2: .* which is [\d.]+ fewer \(95% interval [\d.]+ to [\d.]+\)\.\n$/,
    );
    expect(stdout).toMatch(/Turns +random2 +random3\n.*#/);
  });

  test("is none between equals, and draws from a shared start bring advice", () => {
    const { stdout } = gridarena(`sim pyrat --bot greedy --bot greedy ${SMALL} --games 20`);
    expect(stdout).toContain("No clear difference between greedy and greedy-2");
    expect(stdout).toContain("--start corners");
  });

  test("does not take a quick forfeit for a quick finish", () => {
    const cwd = folderWith({ "quit.ts": wanderer("return 0;") });
    const { comparisons } = json(
      `sim pyrat --solo --bot quit.ts --bot random2 ${SMALL} --games 20`,
      { cwd },
    );
    expect(comparisons).toMatchObject([
      { measure: "points", better: "random2", interval: [-1, expect.any(Number)] },
    ]);
  });

  test("is wrong about equal bots at most one time in twenty", () => {
    const random = createRandom(1);
    const game = () => [{ result: random.choice(["win", "loss"]), turns: 1 }];
    for (const boards of [5, 20, 100]) {
      const verdicts = Array.from({ length: 1000 }, () => {
        const pair = new PairTally(["a", "b"], false);
        for (let board = 0; board < boards; board++) pair.add(game(), game());
        return pair.report().better;
      });
      expect(verdicts.filter(Boolean).length).toBeLessThan(65);
    }
  });

  test.each([
    [1, 12.706],
    [4, 2.776],
    [9, 2.262],
    [99, 1.984],
  ])("uses Student's t for %i degrees", (degrees, factor) => {
    expect(studentFactor(degrees)).toBeCloseTo(factor, 1);
  });
});

test("the table of games matches the report, and a bot's name stays text in it", () => {
  const cwd = folderWith({ "=1+1.ts": wanderer(), "keep.txt": "mine" });
  const line = `sim pyrat --bot =1+1.ts --bot random3 ${SMALL} --games 6`;
  const { players, histogram } = json(`${line} --csv games.csv --times`, { cwd });
  const rows = read(cwd, "games.csv")
    .trim()
    .split("\n")
    .map((row) => row.split(","));
  expect(rows[0]).toEqual(["game", "bot", "seat", "result", "score", "turns", "misses", "forfeit"]);
  const own = rows.filter(([, bot]) => bot === "'=1+1");
  expect(own.map(([, , seat]) => seat).join("")).toBe("121212");
  expect(own.reduce((sum, row) => sum + Number(row[5]), 0)).toBe(players[0].turns.total);
  expect(histogram.counts.map((bins) => bins.reduce((sum, count) => sum + count))).toEqual([6, 6]);
  expect(players[0].thinkTime.longestMs).toBeGreaterThan(0);

  expect(gridarena(`${line} --csv keep.txt`, { cwd }).status).toBe(2);
  expect(read(cwd, "keep.txt")).toBe("mine");
});

test("the worst games are saved, worst first", () => {
  const cwd = folderWith();
  json(`sim pyrat --bot random3 ${SMALL} --games 30 --save-worst worst --worst 2 --csv games.csv`, {
    cwd,
  });
  const turns = read(cwd, "games.csv")
    .trim()
    .split("\n")
    .slice(1)
    .map((row) => Number(row.split(",")[5]));
  expect([1, 2].map((place) => json(`replay worst/worst-${place}.json`, { cwd }).turns)).toEqual(
    turns.sort((a, b) => b - a).slice(0, 2),
  );
});

test("a bot that is quicker, but fails more, is never called better", () => {
  const cwd = folderWith({
    "flaky.ts": `import { Greedy } from "gridarena/pyrat";
      export default class extends Greedy {
        preprocessing() { if (++games % 5 === 0) throw new Error("oops"); }
      }
      let games = 0;`,
  });
  for (const flags of ["--keep-memory --games 15", "--keep-memory --sprt"]) {
    const { verdict } = json(`sim pyrat --solo --bot flaky.ts --bot random2 ${SMALL} ${flags}`, {
      cwd,
    });
    expect(verdict).not.toContain("flaky is better");
    expect(verdict).toContain("But flaky finished only");
  }
});

test("a verdict names teams", () => {
  const bots = "--bot greedy --bot greedy --bot random1 --teams red,red,blue";
  expect(json(`sim pyrat ${bots} ${SMALL} --games 30`).verdict).toMatch(/^red is better than blue/);
});

test.each([
  ["SIGTERM", ["games.txt"]],
  ["SIGKILL", []],
])("after %s, no draft is left", async (signal, files) => {
  const cwd = folderWith();
  const { child, ended, shows } = start(
    "sim pyrat --bot random1 --games 1000000 --jobs 1 --csv games.txt",
    cwd,
  );
  await shows("games");
  child.kill(signal);
  await ended;
  await expect.poll(() => readdirSync(cwd), { timeout: 10_000 }).toEqual(files);
});
