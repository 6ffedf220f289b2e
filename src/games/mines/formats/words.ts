/** Phrases that hints, reviews and errors share. */
import type { Range } from "../../../core/values/checks.js";
import type { Point } from "../rules/geometry.js";

/** How a tile is called in words. */
export type TileNamer = (point: Point) => string;

/** Column, then row, from 1. */
export const columnAndRow: TileNamer = ({ x, y }) => `${x + 1},${y + 1}`;

const LONGEST_LIST = 8;

/** "a", "a and b", "a, b and c"; a long list ends "and 5 more". */
export function listed<T>(items: readonly T[], name: (item: T) => string): string {
  const shown = items.length > LONGEST_LIST ? LONGEST_LIST - 1 : items.length;
  const names = items.slice(0, shown).map((item) => name(item));
  if (shown < items.length) names.push(`${items.length - shown} more`);
  const last = names.pop() ?? "";
  return names.length === 0 ? last : `${names.join(", ")} and ${last}`;
}

export function describeRange({ min, max }: Range): string {
  return min === max ? String(min) : `${min}-${max}`;
}

/** Breaks lines between words, where a terminal would break them inside one. */
export function fitted(text: string, columns: number): string {
  if (!Number.isFinite(columns)) return text;
  const line = new RegExp(`(?=.{${columns + 1}})(.{1,${columns}}) `, "g");
  return text.replace(line, "$1\n");
}
