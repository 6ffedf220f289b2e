import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createRandom } from "../../../src/api/gridarena.js";
import { minotaur } from "../../../src/api/minotaur.js";
import { checkGrid } from "../../../src/games/minotaur/formats/files.js";
import { DEFAULT_MAZE } from "../../../src/games/minotaur/rules/default-maze.js";
import { generateMaze } from "../../../src/games/minotaur/rules/generator.js";
import { DIRECTIONS, findAll, neighbor, tileAt } from "../../../src/games/minotaur/rules/grid.js";
import { headingChoices, minotaurStarts } from "../../../src/games/minotaur/rules/steps.js";

const at = (row, col) => ({ row, col });
const begin = (grid, minotaurStart, level = "tracker", maxTurns = 100) =>
  minotaur.start(minotaur.checkBoard({ grid, level, minotaurStart, maxTurns }), createRandom(1));

function play(state, ...actions) {
  for (const action of actions) state.step([action]);
  return state;
}

describe("a turn", () => {
  test("reaching the exit wins before the minotaur moves", () => {
    const state = play(begin(["fs "], at(0, 2)), "left");
    expect(state.outcome()).toEqual([{ result: "win", score: 1 }]);
    expect(state.view().minotaur).toEqual(at(0, 2));
  });

  test("stepping onto the minotaur loses: the two never swap", () => {
    expect(play(begin(["fs "], at(0, 2)), "right")).toMatchObject({ over: true, lost: true });
  });

  test("the edge is a wall, and bumping it lets the minotaur move", () => {
    const state = play(begin(["fs  "], at(0, 3)), "up");
    expect(state.view()).toMatchObject({ hero: at(0, 1), minotaur: at(0, 2) });
    expect(play(state, "up").outcome()).toEqual([{ result: "loss", score: 0 }]);
  });

  test("the minotaur keeps its heading, and aims again on turn 3 at where the hero then is", () => {
    const grid = ["s    ", "     ", "     ", "    f"];
    const state = play(begin(grid, at(0, 4)), "down", "down");
    expect(state.view()).toMatchObject({ heading: "left", minotaur: at(0, 2) });
    expect(play(state, "down").view()).toMatchObject({
      heading: "down",
      minotaur: at(1, 2),
      turn: 3,
    });
  });

  test("the minotaur stops short of the exit", () => {
    expect(play(begin(["sf  "], at(0, 3)), "up", "up").view().minotaur).toEqual(at(0, 2));
  });

  test("a minotaur that is shut in has no heading, and the turn limit loses", () => {
    const state = play(begin(["sf "], at(0, 2), "hunter", 4), "up", "up", "up", "up");
    expect(state.view().heading).toBeNull();
    expect(state).toMatchObject({ over: true, lost: false, won: false });
  });
});

test("the minotaur starts on connected floor, beyond the exit too", () => {
  expect(minotaurStarts(["s f * "], at(0, 0))).toEqual([at(0, 1), at(0, 3)]);
});

describe("aiming", () => {
  const grid = ["     ", " *   ", "    f"];
  test.each([
    ["wanderer", at(1, 2), at(0, 0), ["up", "down", "right"]],
    ["wanderer", at(2, 3), at(0, 0), ["up", "left"]],
    ["tracker", at(2, 2), at(0, 3), ["up"]],
    ["tracker", at(2, 2), at(0, 0), ["left"]],
    ["tracker", at(1, 2), at(1, 0), ["up", "down", "right"]],
    ["hunter", at(1, 2), at(1, 0), ["up", "down"]],
    ["hunter", at(1, 2), at(0, 0), ["up"]],
    ["hunter", at(2, 3), at(1, 4), ["up"]],
  ])("a %s at %j, for a hero at %j", (level, from, hero, choices) => {
    expect(headingChoices(grid, level, from, hero)).toEqual(choices);
  });

  test("a hunter with no walk to the hero wanders", () => {
    expect(headingChoices(["sf   "], "hunter", at(0, 3), at(0, 0))).toEqual(["left", "right"]);
  });
});

describe("mazes", () => {
  const deadEnds = (grid) =>
    findAll(grid, " ").filter(
      (cell) => DIRECTIONS.filter((way) => tileAt(grid, neighbor(cell, way)) !== "*").length < 2,
    );

  test("the default is 21x14, and has no dead end", () => {
    checkGrid(DEFAULT_MAZE);
    expect([DEFAULT_MAZE[0].length, DEFAULT_MAZE.length, deadEnds(DEFAULT_MAZE)]).toEqual([
      21,
      14,
      [],
    ]);
  });

  test("a generated one has its size, an outer wall, no dead end, and no floor cut off", () => {
    const side = fc.integer({ min: 5, max: 30 });
    fc.assert(
      fc.property(side, side, fc.nat(), (width, height, seed) => {
        const grid = generateMaze({ width, height }, createRandom(seed));
        checkGrid(grid);
        expect([grid[0].length, grid.length, deadEnds(grid)]).toEqual([width, height, []]);
        expect(grid[0] + grid.at(-1) + grid.map((row) => row[0] + row.at(-1)).join("")).toMatch(
          /^\*+$/,
        );
        expect(minotaurStarts(grid, findAll(grid, "s")[0])).toEqual(findAll(grid, " "));
      }),
    );
  });
});
