/** Plays only certain moves, found by plain backtracking. It shares no code with the solver. */
import { around } from "./support.js";

/** Each gives the cells that are certain to a player of that grade, when no single number tells. */
const REASONING = {
  easy: () => [],
  medium: (clues) =>
    clues.flatMap((one, index) =>
      clues
        .slice(0, index)
        .filter(({ cells }) => cells.some((cell) => one.cells.includes(cell)))
        .flatMap((other) => certainWithoutCount([one, other])),
    ),
  hard: certainWithoutCount,
  evil: certainCells,
};

export function clearsWithoutGuessing(board, grade = "evil") {
  const cells = [...Array(board.width * board.height).keys()];
  const neighbors = cells.map((cell) => around(board, cell));
  const mined = new Set(board.mines);
  /** 1 for a proved mine, 0 for an open cell. */
  const values = cells.map(() => undefined);
  const unknownAround = (cell) => neighbors[cell].filter((other) => values[other] === undefined);
  const needs = (cell) => unknownAround(cell).filter((other) => mined.has(other)).length;

  values[board.start.y * board.width + board.start.x] = 0;
  for (;;) {
    const unknown = cells.filter((cell) => values[cell] === undefined);
    if (unknown.every((cell) => mined.has(cell))) return true;
    const clues = cells
      .filter((cell) => values[cell] === 0 && unknownAround(cell).length > 0)
      .map((cell) => ({ cells: unknownAround(cell), mines: needs(cell) }));
    const plain = clues.filter(({ cells, mines }) => mines === 0 || mines === cells.length);
    const left = unknown.filter((cell) => mined.has(cell)).length;
    const proved =
      plain.length > 0
        ? plain.flatMap(({ cells, mines }) => cells.map((cell) => [cell, Math.sign(mines)]))
        : REASONING[grade](clues, unknown, left);
    if (proved.length === 0) return false;
    for (const [cell, value] of proved) {
      if (mined.has(cell) !== (value === 1)) throw new Error("This solver is wrong");
      values[cell] = value;
    }
  }
}

/** Cells that have one value in every layout of `left` mines that meets the clues. */
function certainCells(clues, unknown, left) {
  const regions = linked(clues).map((cells) => ({ cells, seen: enumerate(cells, clues) }));
  const outside = unknown.filter((cell) => !regions.some(({ cells }) => cells.includes(cell)));
  const sums = (some) =>
    some.reduce(
      (totals, { seen }) => [...new Set(totals.flatMap((t) => [...seen.keys()].map((k) => t + k)))],
      [0],
    );
  const fits = (inside) => inside <= left && left - inside <= outside.length;
  const proved = regions.flatMap((region) => {
    const others = sums(regions.filter((other) => other !== region));
    const possible = [...region.seen].filter(([count]) => others.some((sum) => fits(sum + count)));
    return region.cells.flatMap((cell, index) => {
      const bits = possible.reduce((all, [, seen]) => all | seen[index], 0);
      return bits === 3 ? [] : [[cell, bits - 1]];
    });
  });
  const noneOutside = sums(regions)
    .filter(fits)
    .every((inside) => inside === left);
  return noneOutside ? proved.concat(outside.map((cell) => [cell, 0])) : proved;
}

function certainWithoutCount(clues) {
  return linked(clues).flatMap((cells) => {
    const seen = [...enumerate(cells, clues).values()];
    return cells.flatMap((cell, index) => {
      const bits = seen.reduce((all, values) => all | values[index], 0);
      return bits === 3 ? [] : [[cell, bits - 1]];
    });
  });
}

function linked(clues) {
  const regions = [];
  for (const clue of clues) {
    if (regions.some((region) => region.includes(clue.cells[0]))) continue;
    const region = new Set(clue.cells);
    for (const cell of region) {
      for (const { cells } of clues) if (cells.includes(cell)) for (const c of cells) region.add(c);
    }
    regions.push([...region]);
  }
  return regions;
}

/** By mine count, the values that each cell takes: bit 0 for safe, bit 1 for a mine. */
function enumerate(cells, clues) {
  const tallies = clues.map(({ cells, mines }) => ({ cells, mines, room: cells.length }));
  const talliesOf = cells.map((cell) => tallies.filter((tally) => tally.cells.includes(cell)));
  const seen = new Map();
  const values = [];
  const fill = (index, count) => {
    if (index === cells.length) {
      if (!seen.has(count)) seen.set(count, new Uint8Array(cells.length));
      const bits = seen.get(count);
      for (let place = 0; place < index; place++) bits[place] |= 1 << values[place];
      return;
    }
    for (let value = 0; value <= 1; value++) {
      if (talliesOf[index].some(({ mines, room }) => mines < value || mines - value >= room))
        continue;
      values[index] = value;
      for (const tally of talliesOf[index])
        [tally.mines, tally.room] = [tally.mines - value, tally.room - 1];
      fill(index + 1, count + value);
      for (const tally of talliesOf[index])
        [tally.mines, tally.room] = [tally.mines + value, tally.room + 1];
    }
  };
  fill(0, 0);
  return seen;
}
