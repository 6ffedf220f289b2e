/** Splits clues into regions that share no cell, and their cells into groups that act as one. */
import type { Clue } from "./knowledge.js";

/** Cells that touch the same clues. Only the number of mines among them can matter. */
export interface Group {
  readonly cells: number[];
  /** Indexes into the region's clues. */
  readonly clues: number[];
}

export interface Region {
  readonly clues: readonly Clue[];
  /** In an order that leaves few clues half counted at any point. */
  readonly groups: readonly Group[];
}

/** By cell, while grouping: 1 + its place in the list of cells. All 0 between calls. */
let places = new Int32Array(1024);

export function findRegions(clues: readonly Clue[]): Region[] {
  const walk = new Walk(clues, groupCells(clues));
  const regions: Region[] = [];
  for (let clue = 0; clue < clues.length; clue++) {
    if (!walk.reached(clue)) regions.push(walk.from(clue));
  }
  return regions;
}

/** The same region, walked from its far end, which is often the narrower way through. */
export function reversed({ clues }: Region): Region {
  return findRegions(clues.toReversed())[0];
}

/** The groups of each clue. */
function groupCells(clues: readonly Clue[]): Group[][] {
  const singles: Group[] = [];
  for (let clue = 0; clue < clues.length; clue++) {
    for (const cell of clues[clue].cells) {
      if (cell >= places.length) growPlaces(cell);
      if (places[cell] === 0) places[cell] = singles.push({ cells: [cell], clues: [clue] });
      else singles[places[cell] - 1].clues.push(clue);
    }
  }
  const groupsOf = clues.map((): Group[] => []);
  for (const single of singles) {
    places[single.cells[0]] = 0;
    const twin = withSameClues(groupsOf[single.clues[0]], single.clues);
    if (twin) twin.cells.push(single.cells[0]);
    else for (const clue of single.clues) groupsOf[clue].push(single);
  }
  return groupsOf;
}

function growPlaces(cell: number): void {
  const larger = new Int32Array(2 * cell);
  larger.set(places);
  places = larger;
}

function withSameClues(groups: readonly Group[], clues: readonly number[]): Group | undefined {
  for (const group of groups) {
    if (group.clues.length !== clues.length) continue;
    let same = 0;
    while (same < clues.length && group.clues[same] === clues[same]) same++;
    if (same === clues.length) return group;
  }
  return undefined;
}

const UNREACHED = -1;
/** How many of the longest waiting clues are considered, which keeps a huge region's walk linear. */
const CHOICES = 24;

/** Goes from clue to linked clue, always finishing the one that has the fewest groups left. */
class Walk {
  readonly #clues: readonly Clue[];
  /** By clue: its groups that are not yet in a region. */
  readonly #groupsLeft: Group[][];
  /** By clue: its index in its region. */
  readonly #indexes: number[];

  constructor(clues: readonly Clue[], groupsOf: Group[][]) {
    this.#clues = clues;
    this.#groupsLeft = groupsOf;
    this.#indexes = clues.map(() => UNREACHED);
  }

  reached(clue: number): boolean {
    return this.#indexes[clue] !== UNREACHED;
  }

  from(first: number): Region {
    const clues = [this.#clues[first]];
    const groups: Group[] = [];
    const queue = [first];
    this.#indexes[first] = 0;
    for (let done = 0; done < queue.length; done++) {
      const left = this.#groupsLeft[this.#bringForward(queue, done)];
      while (left.length > 0) {
        const group = left[0];
        groups.push(group);
        for (let index = 0; index < group.clues.length; index++) {
          const clue = group.clues[index];
          remove(this.#groupsLeft[clue], group);
          if (!this.reached(clue)) {
            this.#indexes[clue] = clues.push(this.#clues[clue]) - 1;
            queue.push(clue);
          }
          group.clues[index] = this.#indexes[clue];
        }
      }
    }
    return { clues, groups };
  }

  /** Moves the best waiting clue to `queue[next]`, and returns it. */
  #bringForward(queue: number[], next: number): number {
    let best = next;
    for (let place = next + 1; place < Math.min(queue.length, next + CHOICES); place++) {
      if (this.#groupsLeft[queue[place]].length < this.#groupsLeft[queue[best]].length)
        best = place;
    }
    const clue = queue[best];
    for (; best > next; best--) queue[best] = queue[best - 1];
    queue[next] = clue;
    return clue;
  }
}

function remove<T>(items: T[], item: T): void {
  const last = items.pop() as T;
  if (last !== item) items[items.indexOf(item)] = last;
}
