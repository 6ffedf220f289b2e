import { expect, test } from "vitest";
import { mines } from "../../../src/api/mines.js";
import { MinesView } from "../../../src/games/mines/terminal/board-view.js";
import { glyphsFor } from "../../../src/games/mines/terminal/faces.js";
import { generate } from "./support.js";

const NAMES = { " ": "space", "\r": "enter", "<": "left", "~": "escape" };

/** The cursor starts on 22, which is a mine. */
function movesOf(keys, markKey = "m", layout = { width: 4, height: 3, mines: [0, 5, 11] }) {
  const board = generate({ layout });
  const state = mines.start(board);
  const view = new MinesView(mines.setting(board), glyphsFor({ unicode: false }), markKey);
  const played = [];
  for (const key of [...keys].map((sign) => NAMES[sign] ?? sign)) {
    const pressed = () => view.moves.find(({ keys }) => keys.includes(key))?.press(state) ?? [];
    for (const move of view.type(state, key) ?? [pressed()].flat()) {
      state.step([move]);
      played.push(`${move.type} ${move.x + 1}${move.y + 1}`);
    }
  }
  return played.join(", ");
}

test.each([
  ["m marks at the cursor at once", "m", "mark 22"],
  ["a command takes that mark back", "m 11\r", "mark 22, mark 22, mark 11"],
  ["so does one with no blank", "m11\r", "mark 22, mark 22, mark 11"],
  [
    "a command's blank never opens a tile that m unmarked",
    "fm 11\r",
    "mark 22, mark 22, mark 22, mark 11",
  ],
  ["nor one that c left alone", "c 31~", ""],
  ["a second blank does open", "mm  ", "mark 22, mark 22, open 22"],
  ["after a typed move, m waits for its tiles", "21\rm 11 22\r", "open 21, mark 11, mark 22"],
  ["and after an arrow it does not", "21\r<m", "open 21, mark 11"],
  ["Escape drops the line", "31~21\r", "open 21"],
  ["a stray letter spoils the line, and does not steer", "2w1\r", ""],
])("%s", (_, keys, moves) => {
  expect(movesOf(keys)).toBe(moves);
});

test("a chosen mark key starts a command too", () => {
  expect(movesOf("21\rx 11\r", "x")).toBe("open 21, mark 11");
});

test("on the original's 6x6 board, a tile can be typed as a hint spells it", () => {
  expect(movesOf("6,1\r", "m", { width: 6, height: 6, mines: [0, 4] })).toBe("open 61");
});

test("odds on narrow tiles are single letters, which cannot run together", () => {
  const board = generate({ preset: "expert", difficulty: "hard" });
  const view = new MinesView(mines.setting(board), glyphsFor({ unicode: false }), "m");
  view.aids.find(({ keys }) => keys.includes("o")).press();
  const { picture, note } = view.draw(mines.start(board), { width: 80, height: 19 }, true);
  const faces = Array.from({ length: 480 }, (_, cell) => {
    const { x, y } = picture.faceOf({ x: cell % 30, y: Math.floor(cell / 30) });
    return picture.at(x, y).text + picture.at(x + 1, y).text;
  });
  expect(faces.filter((face) => face.trim().length > 1)).toEqual([]);
  expect(faces.join("")).toMatch(/[a-j]/);
  expect(note).toContain("a is under 10%");
});
