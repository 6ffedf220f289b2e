import { createRandom } from "../../../src/api/gridarena.js";
import { mines, parsePosition } from "../../../src/api/mines.js";

/** A position from rows such as ".1./...", and a mine count or range. */
export function position(rows, count) {
  const lines = rows.split("/");
  return parsePosition([`${lines[0].length}x${lines.length}x${count}`, ...lines].join("\n"));
}

export const generate = (options, seed = 1) => mines.generate(options, createRandom(seed));

/** Written apart from the engine's, so that the checks here share nothing with what they check. */
export function around({ width, height }, cell) {
  const [x, y] = [cell % width, Math.floor(cell / width)];
  const cells = [];
  for (let row = y - 1; row <= y + 1; row++) {
    for (let col = x - 1; col <= x + 1; col++) {
      const inside = row >= 0 && row < height && col >= 0 && col < width;
      if (inside && (row !== y || col !== x)) cells.push(row * width + col);
    }
  }
  return cells;
}

/** `board` with other mines, and perhaps fewer, on the tiles that no number in `view` touches. */
export function lookAlike(board, view, random) {
  const tiles = view.tiles.flat();
  const isOpen = (cell) => typeof tiles[cell] === "number";
  const unseen = [...tiles.keys()].filter((cell) => ![cell, ...around(board, cell)].some(isOpen));
  const shuffled = random.shuffled(unseen);
  const moved = (cell) => shuffled[unseen.indexOf(cell)] ?? cell;
  const dropped =
    board.mines.length > board.mineCount.min && board.mines.find((cell) => unseen.includes(cell));
  const kept = board.mines.filter((cell) => cell !== dropped);
  return { ...board, mines: kept.map(moved), spares: board.spares.map(moved) };
}

const choose = (n, k) => (k === 0 ? 1 : (choose(n, k - 1) * (n - k + 1)) / k);

/** Every layout that fits, found by trying them all, as a set of mines and a weight. */
export function allLayouts(field, clues = undefined) {
  const tiles = field.tiles.flat();
  const hidden = [...tiles.keys()].filter((cell) => typeof tiles[cell] !== "number");
  const numbers = clues ?? [...tiles.keys()].filter((cell) => !hidden.includes(cell));
  const bitsOf = (cells) => hidden.reduce((bits, c, i) => bits | (cells.includes(c) << i), 0);
  const masks = numbers.map((cell) => [bitsOf(around(field, cell)), tiles[cell]]);
  const ones = (bits) => (bits === 0 ? 0 : 1 + ones(bits & (bits - 1)));
  const layouts = [];
  for (let bits = 0; bits < 2 ** hidden.length; bits++) {
    const count = ones(bits);
    if (count < field.mineCount.min || count > field.mineCount.max) continue;
    if (!masks.every(([mask, number]) => ones(bits & mask) === number)) continue;
    const mined = new Set(hidden.filter((_, index) => bits & (1 << index)));
    layouts.push({ mined, weight: 1 / choose(tiles.length, count) });
  }
  return layouts;
}

export const weightOf = (layouts) => layouts.reduce((sum, { weight }) => sum + weight, 0);

/** A small position with at most `mostHidden` hidden tiles, cut from a real layout. */
export function smallPosition(seed, mostHidden = 11) {
  const random = createRandom(seed);
  const size = { width: 1 + random.int(6), height: 2 + random.int(4) };
  const cells = random.shuffled([...Array(size.width * size.height).keys()]);
  const hidden = cells.slice(0, 1 + random.int(Math.min(mostHidden, cells.length)));
  const mined = hidden.filter(() => random.int(5) < 2);
  const tileAt = (cell) => {
    if (hidden.includes(cell)) return random.int(8) === 0 ? "marked" : "hidden";
    return around(size, cell).filter((other) => mined.includes(other)).length;
  };
  const tiles = Array.from({ length: size.height }, (_, y) =>
    Array.from({ length: size.width }, (_, x) => tileAt(y * size.width + x)),
  );
  const slack = () => random.int(2) * random.int(3);
  const min = Math.max(0, mined.length - slack());
  return {
    ...size,
    mineCount: { min, max: Math.min(cells.length, mined.length + slack()) },
    tiles,
  };
}

/** Clues on every other tile of every other row: one region, far too wide to count. */
export function lattice(side) {
  const size = { width: side, height: side };
  const random = createRandom("lattice");
  const isClue = (cell) => (cell % side) % 2 === 1 && Math.floor(cell / side) % 2 === 1;
  const cells = [...Array(side * side).keys()];
  const mined = new Set(cells.filter((cell) => !isClue(cell) && random.int(5) < 2));
  const tileAt = (cell) =>
    isClue(cell) ? around(size, cell).filter((other) => mined.has(other)).length : "hidden";
  const tiles = cells.slice(0, side).map((y) => cells.slice(y * side, (y + 1) * side).map(tileAt));
  return { ...size, mineCount: { min: mined.size, max: mined.size }, tiles, mined };
}
