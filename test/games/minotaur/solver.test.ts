import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createRandom } from "../../../src/api/gridarena.js";
import { ChampionBot, minotaur, ShortestBot, solveMaze } from "../../../src/api/minotaur.js";
import { checkGrid } from "../../../src/games/minotaur/formats/files.js";
import { DEFAULT_MAZE } from "../../../src/games/minotaur/rules/default-maze.js";
import { generateMaze } from "../../../src/games/minotaur/rules/generator.js";
import { DIRECTIONS, findAll } from "../../../src/games/minotaur/rules/grid.js";
import { headingChoices, LEVELS, minotaurStarts } from "../../../src/games/minotaur/rules/steps.js";
import { floorCells } from "../../../src/games/minotaur/solver/model.js";
import { BoundedSearch } from "../../../src/games/minotaur/solver/search.js";
import { SOLVER_LIMIT } from "../../../src/games/minotaur/solver/solution.js";

/** A corridor with two niches, where waiting helps and nothing is certain. */
const NICHES = ["s       f", "** *** **", "** ******"];

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const mazeOf = (grid, level) => minotaur.setting({ grid, level, maxTurns: 1e5 } as never);

/** By the minotaur's start: the situations in which a game can open. */
function openings({ grid, level, start }) {
  return minotaurStarts(grid, start).map((at) => {
    const choices = headingChoices(grid, level, at, start);
    const headings = choices.length > 0 ? choices : [null];
    return headings.map((heading) => ({ hero: start, minotaur: at, heading, turn: 0 }));
  });
}

/**
 * Plain value iteration over single turns of the real State. It shares nothing with the solver.
 * With `movesOf`, the hero has only those moves.
 */
function slowOdds(maze, movesOf = (_view): readonly string[] => DIRECTIONS) {
  const nodes = new Map();
  const outcomes = (view, move, draw = 0) => {
    let choices = 1;
    const int = (count) => {
      choices = count;
      return draw;
    };
    const chance = { int, clone: () => chance };
    const state = minotaur.stateFrom(maze, view, chance);
    state.step([move]);
    const next = state.over ? { odds: state.score } : nodeOf(state.view());
    return draw + 1 < choices ? [next, ...outcomes(view, move, draw + 1)] : [next];
  };
  const nodeOf = (view) => {
    const key = JSON.stringify([view.hero, view.minotaur, view.heading, view.turn % 3]);
    if (!nodes.has(key)) nodes.set(key, { view: { ...view, turn: view.turn % 3 }, odds: 0 });
    return nodes.get(key);
  };
  const starts = openings(maze).map((views) => views.map(nodeOf));
  for (const node of nodes.values()) {
    node.moves = movesOf(node.view).map((move) => outcomes(node.view, move));
  }
  const oddsOf = (ends) => mean(ends.map(({ odds }) => odds));
  for (let change = 1; change > 1e-12; ) {
    change = 0;
    for (const node of nodes.values()) {
      const odds = Math.max(...node.moves.map(oddsOf));
      change = Math.max(change, odds - node.odds);
      node.odds = odds;
    }
  }
  const situations = [...nodes.values()].map(({ view, moves }) => [view, moves.map(oddsOf)]);
  return { overall: mean(starts.map(oddsOf)), situations };
}

function agreesWithSlowOdds(grid, level) {
  const maze = mazeOf(grid, level);
  const solution = solveMaze(maze);
  const best = slowOdds(maze);
  expect(solution.exact).toBe(true);
  expect(solution.escapeProbability).toBeCloseTo(best.overall, 8);
  const errors = best.situations.flatMap(([view, odds]) =>
    DIRECTIONS.map((move, way) => Math.abs(solution.moveOdds(view)[move] - odds[way])),
  );
  expect(Math.max(...errors)).toBeLessThan(1e-8);
  // Safe moves alone are not enough: a champion that dawdled would score 0 here.
  expect(slowOdds(maze, (view) => [solution.bestMove(view)]).overall).toBeCloseTo(best.overall, 6);

  const walker = new ShortestBot();
  walker.preprocessing(maze);
  const blind = slowOdds(maze, (view) => [walker.turn(maze, view)]);
  expect(solution.blindEscapeProbability).toBeCloseTo(blind.overall, 8);
}

function playOut(maze, view, choose, seed = 1) {
  const state = minotaur.stateFrom({ ...maze, maxTurns: 2000 }, view, createRandom(seed));
  while (!state.over) state.step([choose(state.view())]);
  return state;
}

describe("the exact solver", () => {
  test.each(LEVELS)("agrees with plain value iteration against a %s", (level) => {
    agreesWithSlowOdds(NICHES, level);
    const { escapeProbability } = solveMaze({ grid: NICHES, level });
    expect(escapeProbability > 0 && escapeProbability < 1).toBe(true);
  });

  test("agrees on random small mazes", () => {
    const mazes = fc.tuple(fc.nat(), fc.constantFrom(...LEVELS));
    fc.assert(
      fc.property(mazes, ([seed, level]) => {
        const tiles = createRandom(seed)
          .shuffled([..."sf****         "])
          .join("");
        const grid = tiles.match(/.{5}/g);
        try {
          checkGrid(grid);
        } catch {
          fc.pre(false);
        }
        agreesWithSlowOdds(grid, level);
      }),
      { numRuns: 15, seed: 1 },
    );
  });

  test("a minotaur beyond the exit is harmless, and one in a corridor cannot be passed", () => {
    expect(solveMaze({ grid: ["sf  "], level: "hunter" }).escapeProbability).toBe(1);
    expect(solveMaze({ grid: ["s  f"], level: "wanderer" }).escapeProbability).toBe(0);
    expect(solveMaze({ grid: ["s f "], level: "tracker" }).escapeProbability).toBe(0.5);
  });

  test("takes mazes up to its limit, counted in connected floor", () => {
    const corridor = (cells) => [`s${" ".repeat(cells - 2)}f*   `];
    expect(solveMaze({ grid: corridor(SOLVER_LIMIT), level: "tracker" })).not.toBeNull();
    expect(solveMaze({ grid: corridor(SOLVER_LIMIT + 1), level: "tracker" })).toBeNull();
  });
});

describe("champion", () => {
  test.each(LEVELS)("escapes the default maze from every start of a %s", (level) => {
    const maze = mazeOf(DEFAULT_MAZE, level);
    const solution = solveMaze(maze);
    for (const view of openings(maze).flat()) {
      expect(solution.moveOdds(view)[solution.bestMove(view)]).toBe(1);
      const bot = new ChampionBot();
      bot.preprocessing(maze, view as never);
      expect(playOut(maze, view, (now) => bot.turn(maze, now)).won).toBe(true);
    }
  });

  test("takes the shortest way when every way is safe", () => {
    const maze = mazeOf(["s    **", "     **", "     f "], "hunter");
    const view = { hero: maze.start, minotaur: { row: 2, col: 6 }, heading: null, turn: 0 };
    const solution = solveMaze(maze);
    expect(playOut(maze, view, (now) => solution.bestMove(now)).turn).toBe(7);
  });

  test("plays a maze alike, whatever it solved before", () => {
    const turnsOf = (grid, level) => {
      const maze = mazeOf(grid, level);
      return openings(maze).map(([view]) => {
        const bot = new ChampionBot();
        bot.preprocessing(maze, view as never);
        const solution = solveMaze(maze);
        const fresh = playOut(maze, view, (now) => solution.bestMove(now));
        expect(playOut(maze, view, (now) => bot.turn(maze, now)).view()).toEqual(fresh.view());
        return fresh.turn;
      });
    };
    const wanderer = turnsOf(NICHES, "wanderer");
    expect(turnsOf(NICHES, "hunter")).not.toEqual(wanderer);
    turnsOf(NICHES.toReversed(), "hunter");
  });

  test("past the limit, it dodges a minotaur that catches a blind walk", () => {
    const grid = generateMaze({ width: 61, height: 61 }, createRandom(1));
    const maze = mazeOf(grid, "hunter");
    expect(solveMaze(maze)).toBeNull();
    const walker = new ShortestBot();
    walker.preprocessing(maze);
    const deadly = findAll(grid, " ")
      .filter(({ row, col }) => row + col < 14)
      .map((at) => ({ hero: maze.start, minotaur: at, heading: null, turn: 0 }))
      .filter((view) => playOut(maze, view, (now) => walker.turn(maze, now)).lost)
      .slice(-4);
    const escapes = deadly.map((view) => {
      const bot = new ChampionBot();
      bot.preprocessing(maze, view as never);
      return playOut(maze, view, (now) => bot.turn(maze, now)).won;
    });
    expect(escapes).toEqual([true, true, true, true]);
  });

  test("the bounded search ends a game that it cannot win", () => {
    // The minotaur stands in the only corridor, and there is no room to pass.
    const maze = mazeOf(["s*f", " * ", " * ", " * ", " * ", " * ", "   "], "tracker");
    const view = { hero: maze.start, minotaur: { row: 1, col: 2 }, heading: "down", turn: 0 };
    const search = new BoundedSearch(maze);
    expect(playOut(maze, view, (now) => search.bestMove(now)).lost).toBe(true);
  });
});

describe("--difficulty", () => {
  test.each(LEVELS)("orders mazes by their odds against a %s, and keeps them fair", (level) => {
    const random = createRandom(1);
    const size = { width: 13, height: 11 };
    const [easy, normal, hard] = (["easy", "normal", "hard"] as const).map((difficulty) =>
      [1, 2].map(() => solveMaze(minotaur.generate({ size, difficulty, minotaur: level }, random))),
    );
    const blind = (solutions) => mean(solutions.map((each) => each.blindEscapeProbability));
    expect(blind(easy)).toBeGreaterThan(blind(normal));
    expect(blind(normal)).toBeGreaterThan(blind(hard));
    for (const solution of [...easy, ...normal]) expect(solution.escapeProbability).toBe(1);
    for (const solution of hard) expect(solution.escapeProbability).toBeGreaterThanOrEqual(0.9);
  });

  test("its largest mazes are within the solver's limit, even with every door open", () => {
    const grid = generateMaze({ width: 45, height: 45 }, createRandom(1), {
      atDeadEnd: 1,
      elsewhere: 1,
    });
    expect(findAll(grid, " ").length).toBeGreaterThan(1300);
    expect(floorCells(grid).length).toBeLessThanOrEqual(SOLVER_LIMIT);
  });

  test.each([
    [{ difficulty: "hard", size: { width: 46, height: 45 } }, "up to 2025 cells"],
    [{ difficulty: "hard", maze: "s f" }, "`difficulty` cannot go with `maze`"],
    [{ difficulty: "brutal" }, "must be one of easy, normal, hard"],
  ])("refuses %j", (options, message) => {
    expect(() => minotaur.generate(options as never, createRandom(1))).toThrow(message);
  });
});
