import { expect, test } from "vitest";
import { playGame, simulate, verifyReplay } from "../../../src/api/gridarena.js";
import {
  ChampionBot,
  findHint,
  formatLayout,
  mines,
  parseLayout,
  parsePosition,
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

const GRADES = ["easy", "medium", "hard", "evil"];

test.each(GRADES)(
  "a separate solver of grade %s clears its boards, and a weaker one cannot",
  (difficulty) => {
    const below = GRADES[GRADES.indexOf(difficulty) - 1];
    for (let seed = 0; seed < 200; seed++) {
      const preset =
        seed < 3 ? "expert" : seed < 20 ? "intermediate" : seed < 150 ? "beginner" : "small";
      const board = generate({ preset, difficulty }, seed);
      expect(clearsWithoutGuessing(board, difficulty), `seed ${seed}`).toBe(true);
      if (below) expect(clearsWithoutGuessing(board, below), `seed ${seed}`).toBe(false);
    }
  },
);

test.each([
  ["3x2x2\n121\nHHH", "1-2-1", "This is the 1-2-1 pattern."],
  ["4x2x2\n1221\nHHHH", "1-2-2-1", "This is the 1-2-2-1 pattern."],
  ["2x4x2\n1H\n2H\n2H\n1H", "1-2-2-1", "This is the 1-2-2-1 pattern."],
  ["4x2x2\n11HH\nHHHH", "1-1", "This is the 1-1 pattern."],
  ["3x3x3\nF10\n231\nHHH", "1-2-1", "Less the known mines, this is"],
])("a hint names the pattern in %j", (text, pattern, sentence) => {
  const position = parsePosition(text);
  const hint = findHint(position, position);
  expect(hint.pattern).toBe(pattern);
  expect(hint.text).toContain(sentence);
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
