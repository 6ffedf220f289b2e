/** Lists layouts one by one, for positions that have few. A layout is a list of mined cells. */
import type { Census } from "./census.js";
import type { Diagram } from "./diagram.js";
import type { Work } from "./work.js";

export type Mines = readonly number[];

/** Every layout of the unknown cells. It gives up past `most` of them. */
export function listLayouts(census: Census, most: number, work: Work): Mines[] {
  const { known, parts } = census;
  const { min, max } = known.bounds.mineCount;
  const choices = parts.map(({ diagram }, part) =>
    regionLayouts(diagram, (mines) => census.allows(part, mines), most, work),
  );
  const outside = census.outsideCells();
  const layouts: Mines[] = [];
  const chosen: number[] = [];
  const add = (): void => {
    if (layouts.push(chosen.slice()) > most) work.giveUp();
  };
  const choose = (part: number): void => {
    work.spend(1);
    const placed = known.mines.length + chosen.length;
    if (placed > max) return;
    if (part === parts.length) {
      const last = Math.min(outside.length, max - placed);
      for (let count = Math.max(0, min - placed); count <= last; count++) {
        forEachChoice(outside, count, chosen, add);
      }
      return;
    }
    for (const mines of choices[part]) {
      chosen.push(...mines);
      choose(part + 1);
      chosen.length -= mines.length;
    }
  };
  choose(0);
  return layouts;
}

/** The layouts of one region with a number of mines that is `allowed`: its paths, walked back. */
export function regionLayouts(
  diagram: Diagram,
  allowed: (mines: number) => boolean,
  most: number,
  work: Work,
): Mines[] {
  const { edges, edgeStarts, region, ways } = diagram;
  const ends = diagram.ends.filter(({ mines }) => allowed(mines));
  if (ends.reduce((sum, { node }) => sum + ways[node], 0) > most) work.giveUp();
  const layouts: Mines[] = [];
  const chosen: number[] = [];
  const walkBack = (group: number, node: number): void => {
    if (group < 0) {
      layouts.push(chosen.slice());
      return;
    }
    work.spend(edgeStarts[group + 1] - edgeStarts[group]);
    for (let edge = edgeStarts[group]; edge < edgeStarts[group + 1]; edge += 3) {
      if (edges[edge + 1] !== node) continue;
      const { cells } = region.groups[group];
      forEachChoice(cells, edges[edge + 2], chosen, () => walkBack(group - 1, edges[edge]));
    }
  };
  for (const { node } of ends) walkBack(region.groups.length - 1, node);
  return layouts;
}

/** Calls `visit` with each choice of `count` of `cells` added to `chosen` in turn. */
function forEachChoice(
  cells: readonly number[],
  count: number,
  chosen: number[],
  visit: () => void,
  from = 0,
): void {
  if (count === 0) {
    visit();
    return;
  }
  for (let index = from; index <= cells.length - count; index++) {
    chosen.push(cells[index]);
    forEachChoice(cells, count - 1, chosen, visit, index + 1);
    chosen.pop();
  }
}
