import { expect, test } from "vitest";
import { draw, playGame, verifyReplay } from "../../src/api/gridarena.js";
import { mines } from "../../src/api/mines.js";
import { minotaur } from "../../src/api/minotaur.js";
import { pyrat, Random2 } from "../../src/api/pyrat.js";
import { MAX_CELLS_DRAWN, MAX_LOG_LENGTH, Notes } from "../../src/core/notes/notes.js";
import { createRandom } from "../../src/core/randomness/random.js";
import { formatReplay } from "../../src/core/replay.js";

const notesOf = (game) =>
  new Notes(game, game.generate({ players: [{ name: "a" }] }, createRandom(1)));

test("printed pieces become lines, labelled with their turn", () => {
  const notes = notesOf(pyrat);
  for (const [turn, text] of [
    [0, "a"],
    [0, "b\r\nc"],
    [1, "d\n\ne"],
  ])
    notes.print(0, turn, text);
  expect(notes.all().logs.map(({ turn, text }) => `${turn}:${text}`)).toEqual([
    "0:ab",
    "0:c",
    "1:d",
    "1:",
    "1:e",
  ]);
});

test("a long log keeps its start and its end, and costs a rival nothing", () => {
  const notes = notesOf(pyrat);
  for (let turn = 1; turn <= 100_000; turn++) notes.print(0, turn, `line ${turn}\n`);
  notes.print(1, 50_000, "mine\n");
  notes.print(0, 100_000, `${"x".repeat(30_000)}the end`);
  notes.close();
  const texts = notes.logs.map(({ text }) => text);
  expect(texts).toEqual(expect.arrayContaining(["line 1", "line 100000", "mine"]));
  expect(texts.at(-1)).toMatch(/the end$/);
  const gaps = texts.filter((text) => text.includes("left out"));
  expect(gaps.map((gap) => Number.parseInt(gap.slice(1), 10))).toEqual([
    100_000 - (texts.length - 4),
  ]);
  expect(texts.join("\n").length).toBeLessThan(MAX_LOG_LENGTH + 100);
});

test("many drawings keep their start and their end", () => {
  const notes = notesOf(pyrat);
  for (let turn = 1; turn <= 3000; turn++) notes.draw(0, turn, { cells: new Array(100).fill(0) });
  const { drawings, logs } = notes.all();
  expect([drawings[0].turn, drawings.at(-1).turn]).toEqual([1, 3000]);
  expect(drawings.length * 100).toBeLessThan(MAX_CELLS_DRAWN);
  expect(logs[0].text).toContain(`${3000 - drawings.length} drawings left out`);
});

test.each([
  [pyrat, 3, [3]],
  [pyrat, [1, 2], [1, 2]],
  [mines, { type: "open", x: 1, y: 2 }, [{ x: 1, y: 2 }]],
  [mines, [1, 2], [{ x: 1, y: 2 }]],
  [
    minotaur,
    [{ row: 1, col: 2 }, [3, 4]],
    [
      { row: 1, col: 2 },
      { row: 3, col: 4 },
    ],
  ],
])("cells are kept as the game spells them (%#)", (game, cells, kept) => {
  const notes = notesOf(game);
  notes.draw(0, 1, { cells, text: 7 });
  expect(notes.drawings).toEqual([
    { turn: 1, seat: 0, cells: kept, color: "orange", text: "7", path: false },
  ]);
});

test.each([
  [{ cells: [99999] }, "99999 is not a cell"],
  [{ cells: [1], color: "url(x)" }, "color should be a CSS name"],
  [{ cells: [1], color: "blu" }, "color should be a CSS name"],
  [{ cells: [1], path: [1, 2] }, "path should be boolean"],
])("the log explains the bad drawing %j", (request, message) => {
  const notes = notesOf(pyrat);
  notes.draw(0, 1, request);
  expect(notes.all()).toMatchObject({
    drawings: [],
    logs: [{ text: expect.stringContaining(message) }],
  });
});

test("a misspelt option of draw is an error, as it is in Python", () => {
  expect(() => draw(1, { colour: "red" })).toThrow('one of color, text, path, not "colour"');
});

test("a replay keeps what each bot drew on each turn, and refuses a drawing off its board", async () => {
  class Artist extends Random2 {
    preprocessing() {
      draw(0);
    }
    turn(maze, state) {
      draw(new Set([state.turn]), { color: "red", path: true });
      return super.turn(maze, state);
    }
  }
  const options = { maxTurns: 2, mudPercentage: 0 };
  const { replay } = await playGame({ game: pyrat, bots: [Random2, Artist], seed: 1, options });
  const { drawings } = verifyReplay(formatReplay(replay)).replay;
  expect(drawings).toMatchObject([0, 1, 2].map((turn) => ({ turn, seat: 1, cells: [turn] })));
  const stray = { ...replay, drawings: [{ ...drawings[0], cells: [-1] }] };
  expect(() => verifyReplay(formatReplay(stray))).toThrow("-1 is not a cell");
});
