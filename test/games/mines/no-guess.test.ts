import { expect, test } from "vitest";
import { playGame, simulate, verifyReplay } from "../../../src/api/gridarena.js";
import {
  ChampionBot,
  formatLayout,
  mines,
  parseLayout,
  SimpleBot,
} from "../../../src/api/mines.js";
import { generate } from "./support.js";
import { clearsWithoutGuessing } from "./sure-player.js";

test("a separate solver clears no-guess expert boards with certain moves, unlike ordinary ones", () => {
  for (let seed = 0; seed < 25; seed++) {
    const board = generate({ preset: "expert", noGuess: true }, seed);
    expect(new Set(board.mines).size).toBe(99);
    expect(clearsWithoutGuessing(board), `seed ${seed}`).toBe(true);
  }
  const ordinary = [1, 2, 3, 4, 5, 6].map((seed) => generate({ preset: "expert" }, seed));
  const cleared = ordinary.map((board) =>
    clearsWithoutGuessing({
      ...board,
      start: { x: board.spares[0] % 30, y: Math.floor(board.spares[0] / 30) },
    }),
  );
  expect(cleared).toContain(false);
});

test.each([
  { preset: "small" },
  { preset: "beginner" },
  { preset: "expert", mines: 130 },
  { size: { width: 12, height: 1 }, mines: 2 },
])("champion never loses a no-guess board of %j", async (options) => {
  const request = { game: mines, bots: [ChampionBot], games: 10, seed: 1 };
  const { players } = await simulate({ ...request, options: { ...options, noGuess: true } });
  expect(players[0].wins).toBe(10);
});

test("the start is open before the first move, for bots and replays alike", async () => {
  const options = { preset: "beginner", noGuess: true };
  const board = generate(options);
  const { tiles, changed } = mines.start(board).view();
  expect(tiles[board.start.y][board.start.x]).toBe(0);
  expect(changed.length).toBe(tiles.flat().filter((tile) => tile !== "hidden").length);
  expect(mines.setting(board).start).toEqual(board.start);

  const { replay, forfeits } = await playGame({ game: mines, bots: [SimpleBot], options, seed: 1 });
  expect(forfeits).toEqual([]);
  expect(() => verifyReplay(JSON.stringify(replay))).not.toThrow();
});

test("a format with no room for the start gets one back from noGuess", () => {
  const layout = parseLayout(formatLayout(generate({ preset: "expert", noGuess: true }), "mbf"));
  expect(layout.start).toBeUndefined();
  expect(clearsWithoutGuessing(generate({ layout, noGuess: true }))).toBe(true);
});

test.each([
  [{ size: { width: 2, height: 3 }, mines: 1, first: "safe" }, "`first` cannot go with `noGuess`"],
  [{ size: { width: 2, height: 4 }, mines: 0 }, "needs at least one mine"],
  [{ size: { width: 2, height: 30 }, mines: 41 }, "found no 2x30 board with 41 mines"],
  [{ size: { width: 500, height: 500 } }, "limited to 40000 cells"],
  [{ layout: parseLayout("*...\n....") }, "this board needs a guess"],
])("no ordinary board stands in for %j", (options, message) => {
  expect(() => generate({ ...options, noGuess: true })).toThrow(message);
});
