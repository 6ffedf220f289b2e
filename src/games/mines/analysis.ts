import { allCells } from "../../core/cells.js";
import type { Analysis } from "../../core/entry.js";
import { Field } from "./field.js";
import { parseLayout } from "./files.js";
import type { Layout } from "./types.js";

export function analyzeLayout(text: string): Analysis {
  const layout = parseLayout(text);
  const { width, height } = layout;
  const data = { width, height, mines: layout.mines.length, bbbv: fewestClicks(layout) };
  return {
    data,
    text: `Size: ${width}x${height}\nMines: ${data.mines}\n3BV: ${data.bbbv} (the fewest clicks that clear it without chording)\n`,
  };
}

/** 3BV: one click for each flood, then one for each safe tile that no flood reaches. */
function fewestClicks(layout: Layout): number {
  const field = new Field(layout);
  field.layMines(layout.mines);
  const safe = allCells(layout.width * layout.height).filter((cell) => !field.hasMine(cell));
  let floods = 0;
  for (const cell of safe) {
    if (field.minesAround(cell) === 0 && field.open([cell]).length > 0) floods++;
  }
  return floods + safe.length - field.openCount;
}
