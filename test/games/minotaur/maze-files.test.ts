import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createRandom } from "../../../src/api/gridarena.js";
import { minotaur } from "../../../src/api/minotaur.js";
import { checkGrid, formatMaze, parseMaze } from "../../../src/games/minotaur/formats/files.js";

const forAnySeed = (check) => fc.assert(fc.property(fc.nat(), check), { seed: 1, numRuns: 40 });

/** Walls close it, and its posts, walls and rooms alternate. */
function roomMaze(seed) {
  const random = createRandom(seed);
  const [rows, cols] = [2 + random.int(5), 2 + random.int(5)];
  const tiles = Array.from({ length: 2 * rows + 1 }, () => Array(2 * cols + 1).fill("*"));
  const rooms = [];
  for (let row = 1; row < 2 * rows; row += 2) {
    for (let col = 1; col < 2 * cols; col += 2) {
      rooms.push([row, col]);
      tiles[row][col] = " ";
      const ways = [...(row > 1 ? [[row - 1, col]] : []), ...(col > 1 ? [[row, col - 1]] : [])];
      for (const [r, c] of random.shuffled(ways).slice(0, 1 + random.int(2))) tiles[r][c] = " ";
    }
  }
  for (const [index, [r, c]] of random.sample(rooms, 2).entries()) tiles[r][c] = "sf"[index];
  return tiles.map((row) => row.join(""));
}

/** Walls at random, often sparse enough to leave whole rows and columns open. */
function openMaze(seed) {
  for (const random = createRandom(seed); ; ) {
    const [rows, cols, sparseness] = [1 + random.int(6), 3 + random.int(5), 2 + random.int(12)];
    const tiles = Array.from({ length: rows * cols }, () => (random.int(sparseness) ? " " : "*"));
    const [start, exit] = random.sample([...tiles.keys()], 2);
    [tiles[start], tiles[exit]] = "sf";
    const grid = tiles.join("").match(new RegExp(`.{${cols}}`, "g"));
    try {
      checkGrid(grid);
      return grid;
    } catch {}
  }
}

/** `signs` are for wall, floor, start and exit. */
const drawn =
  (signs, separator = "") =>
  (grid) =>
    grid
      .map((row) => [...row].map((tile) => signs["* sf".indexOf(tile)]).join(separator))
      .join("\n");

const inLines =
  (width, height, [post, across, down] = "+-|") =>
  (grid) => {
    const wide = (tile, col, fill) => {
      if (col % 2 === 0) return tile === "*" ? fill.post : " ";
      return tile === "*" ? across.repeat(width) : tile.padStart((width + 1) >> 1).padEnd(width);
    };
    const lines = grid.flatMap((row, r) => {
      const line = [...row]
        .map((tile, col) => wide(tile, col, { post: r % 2 ? down : post }))
        .join("");
      return r % 2 ? [line, ...Array(height - 1).fill(line.replace(/[sf]/g, " "))] : [line];
    });
    return lines.join("\n");
  };

const sized = (size, draw) => (grid) => `${size(grid.length, grid[0].length)}\n${draw(grid)}`;

const ANY_MAZE = {
  "our own": formatMaze,
  "# with dots, S and G": drawn("#.SG"),
  "tiles parted by blanks": drawn("#.SE", " "),
  "tiles parted by two blanks": drawn("*.ab", "  "),
  "tiles parted by tabs": drawn("#.SE", "\t"),
  "# with dashes, P and T": drawn("#-PT"),
  "a list of strings": (grid) => JSON.stringify(drawn("#.SE")(grid).split("\n")),
  "a Python list of strings": (grid) =>
    `maze = [\n${drawn("#.SE")(grid).replace(/.+/g, "    '$&',")}\n]`,
  "a fence of Markdown": (grid) => `\`\`\`text\n${drawn("#.SE")(grid)}\n\`\`\``,
  "an underlined title": (grid) => `Exercise\n========\n${drawn("#.SE")(grid)}`,
  "rows above columns": sized((rows, cols) => `${rows}\n${cols}`, drawn("#.SE")),
  "rows and columns above": sized((rows, cols) => `${rows} ${cols}`, drawn("#.SE")),
  "width by height above": sized((rows, cols) => `${cols}x${rows}`, drawn("#.SE", " ")),
};

const WALLED_MAZE = {
  ...ANY_MAZE,
  "# with blanks": drawn("# SE"),
  "X for a wall": drawn("X SG"),
  "X and O": drawn("XOSE"),
  "W for a wall, spaced": drawn("W.SE", " "),
  "blocks, and X for the exit": drawn("█ SX"),
  "a Java array": (grid) =>
    `char[][] maze = {\n${drawn(["'#'", "' '", "'S'", "'E'"], ",")(grid).replace(/.+/g, "  {$&},")}\n};`,
  "the game's screen": drawn("* Hf", " "),
  "a spreadsheet with empty cells": drawn(["#", "", "S", "E"], ";"),
  "Pac-Man with a ghost": (grid) => drawn("% P.")(grid).replace(" ", "G"),
  "Pac-Man with a capsule": (grid) => drawn("% P.")(grid).replace(" ", "o"),
  "1 for a wall": drawn("10SE"),
  "0 for a wall, with commas": drawn("01SG", ", "),
  "floats, as NumPy saves them": drawn(["1.000000e+00", "0.0", "S", "E"], " "),
  "digits under a size": sized((rows, cols) => `${rows} ${cols}`, drawn("10se", " ")),
  "a Python matrix": (grid) =>
    `maze = [[${drawn([1, 0, "'S'", "'E'"], ", ")(grid).replaceAll("\n", "],\n  [")}]]`,
  "lines, one wide": inLines(1, 1),
  "lines, two wide": inLines(2, 1),
  "lines, three wide, under their rooms": sized((r, c) => `${r >> 1} ${c >> 1}`, inLines(3, 1)),
  "lines around tall rooms": inLines(5, 2),
  "micromouse lines": inLines(3, 1, "o-|"),
  "double lines": inLines(3, 1, "+=|"),
  "box-drawing lines": inLines(3, 1, "┼─│"),
};

describe.each([
  ["a walled maze", roomMaze, WALLED_MAZE],
  ["a maze with open edges", openMaze, ANY_MAZE],
])("%s is read back", (_, make, notations) => {
  test.each(Object.keys(notations))("from %s", (name) => {
    forAnySeed((seed) => {
      const grid = make(seed);
      expect(parseMaze(notations[name](grid))).toEqual(grid);
      expect(parseMaze(`Maze for week 3\n\n${notations[name](grid)}\n`)).toEqual(grid);
    });
  });
});

test("a walled maze is saved with blanks, and one with an open last row and column with dots", () => {
  const { grid } = minotaur.generate({}, createRandom(1));
  expect(formatMaze(grid)).toBe(`${grid.join("\n")}\n`);
  expect(formatMaze(["s* ", "*f ", "   "])).toBe("s*.\n*f.\n...\n");
});

test("a maze that a web page has squeezed is refused, in any notation", () => {
  const grid = ["*******", "*s    *", "*** * *", "*    f*", "*******"];
  for (const draw of [drawn("# SE"), drawn("* sf", " "), drawn("% P."), inLines(3, 1)]) {
    expect(() => parseMaze(draw(grid).replace(/ +/g, " "))).toThrow("squeezed");
  }
});

test("a way in and a way out of a maze of lines may hold the start and the exit", () => {
  expect(parseMaze("+ S +---+\n|       E\n+---+---+")).toEqual(["*s***", "*   f", "*****"]);
});

test.each([
  ["s   #\n  #   f", "may be floor, or a gap between tiles"],
  ["#######\n#S# #\n# # # #\n# # #E#\n#######", "squeezed"],
  ["1,1,1,1\n1,S,NaN,E\n1,1,1,1", 'line 2, column 5: a cell of a maze holds one sign, not "NaN"'],
  ["S010\n0010\n100E", "the walls may be the 1s or the 0s"],
  ["11111\n1S0E\n11111", "rows of one length"],
  ["3 9\n#####\n#S.E#\n#####", "line 1: the size is given as 3 by 9, but the grid is 3 tall"],
  ["#####\n#SEG#\n#####", "a second exit"],
  ["%%%%%\n%P G%\n%%%%%", 'no exit; mark one with "."'],
  ["+---+---+\n|S E|   |\n+---+---+", "line 2, column 2: this room has more than one sign"],
  ["  +---+---+\nS         | E\n  +---+---+", "line 2, column 1: this lies outside the walls"],
])("%j is refused", (text, message) => {
  expect(() => parseMaze(text)).toThrow(message);
});

describe("a Moving AI map", () => {
  const map = (rows) => `type octile\nheight 3\nwidth 6\nmap\n${rows.replaceAll("/", "\n")}\n`;
  const grid = ["******", "*s  f*", "******"];

  test.each([
    map("TTTTTT/Ts..fT/TTTTTT"),
    map("@@@@@@/@sSGf@/@TTWO@"),
    map("@@@@@@/@S..G@/@@@@@@"),
    "@@@@@@\n@s..f@\n@@@@@@\n",
  ])("is read: %j", (text) => expect(parseMaze(text)).toEqual(grid));

  test.each([
    ["@@@@@@/@....@/@@@@@@", "has no start marked"],
    ["@@@@@@/@s...@/@@@@@@", "has no exit"],
    ["@@@@@@/@s..f@", "the size is given as 6 by 3"],
  ])("is refused with its cause: %s", (rows, cause) => {
    expect(() => parseMaze(map(rows))).toThrow(cause);
  });
});
