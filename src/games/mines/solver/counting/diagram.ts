/**
 * Counts the layouts of one region without listing them. The groups are filled one after another.
 * Two part layouts are in the same state if they hold as many mines, and have given as many to each
 * half-counted clue: they can then be finished in the same ways, so they merge into one node. Every
 * path from the first node to an end is a way to meet all the clues.
 */
import { Layer } from "./layer.js";
import type { Region } from "./regions.js";
import type { Work } from "./work.js";

/** As a clue's `mines`: any number will do, and the ends tell which it was. One a region at most. */
export const ANY_NUMBER = -1;

export interface End {
  readonly node: number;
  readonly mines: number;
  /** What the ANY_NUMBER clue counted, or 0 if there is none. */
  readonly number: number;
}

/** `CHOOSE[n][k]`: the ways to put k mines on n cells. */
const CHOOSE: number[][] = [[1]];
for (let n = 1; n <= 8; n++) {
  const above = CHOOSE[n - 1];
  CHOOSE.push([...above, 0].map((ways, k) => ways + (above[k - 1] ?? 0)));
}

/** Past this, products of counts could leave the range of a float. */
const MOST_LAYOUTS = 1e90;
/** A state is the mines so far in its first word, then four bits for each half-counted clue. */
const SLOTS_A_WORD = 8;
const wordOf = (slot: number): number => 1 + (slot >> 3);
const shiftOf = (slot: number): number => 4 * (slot & 7);

const LAYERS = [new Layer(), new Layer()];
let onward = new Float64Array(1024);

export class Diagram {
  readonly region: Region;
  /** By node: the part layouts that lead to it. */
  readonly ways: number[] = [1];
  /** Three numbers an edge: the node it leaves, the node it enters, the mines it puts in its group. */
  readonly edges: number[] = [];
  /** Where each group's edges start, and last where they all end. */
  readonly edgeStarts: number[] = [0];
  /** Empty if the clues conflict. */
  readonly ends: End[] = [];

  constructor(region: Region, work: Work) {
    this.region = region;
    const { clues, groups } = region;
    if (groups.length === 0 && clues[0].mines > 0) return;
    const { slots, words } = assignSlots(region);
    const room = clues.map(({ cells }) => cells.length);
    let layer = LAYERS[0];
    layer.reset(words, 1);
    layer.keys.fill(0, 0, words);
    layer.add();
    for (let index = 0; index < groups.length; index++) {
      const { cells, clues: touched } = groups[index];
      const next = LAYERS[(index + 1) % 2];
      const most = layer.size * (cells.length + 1);
      work.spend(most * words + touched.length);
      next.reset(words, most);
      for (const clue of touched) room[clue] -= cells.length;
      this.#fillGroup(index, layer, next, words, slots, room);
      layer = next;
    }
    for (const ways of this.ways) if (ways > MOST_LAYOUTS) work.giveUp();
    const open = clues.findIndex(({ mines }) => mines === ANY_NUMBER);
    for (let state = 0; state < layer.size; state++) {
      const node = this.ways.length - layer.size + state;
      const number = open < 0 ? 0 : slotValue(layer, state * words, slots[open]);
      this.ends.push({ node, mines: layer.keys[state * words], number });
    }
  }

  /** By group: the chance of a mine on each of its cells, if a layout weighs what its end does. */
  risks(weightOf: (end: End) => number): number[] {
    const { edges, edgeStarts, ways, region } = this;
    if (onward.length < ways.length) onward = new Float64Array(2 * ways.length);
    const after = onward.fill(0, 0, ways.length);
    for (const end of this.ends) after[end.node] = weightOf(end);
    const risks = region.groups.map(() => 0.5);
    for (let index = risks.length - 1; index >= 0; index--) {
      const size = region.groups[index].cells.length;
      const choose = CHOOSE[size];
      let mined = 0;
      let clear = 0;
      for (let edge = edgeStarts[index]; edge < edgeStarts[index + 1]; edge += 3) {
        const mines = edges[edge + 2];
        const weight = after[edges[edge + 1]] * choose[mines];
        after[edges[edge]] += weight;
        const through = weight * ways[edges[edge]];
        mined += through * mines;
        clear += through * (size - mines);
      }
      risks[index] = share(mined, clear);
    }
    return risks;
  }

  /** Leads each state of `layer` on to `next`, with each number of mines that the clues allow. */
  #fillGroup(
    index: number,
    layer: Layer,
    next: Layer,
    words: number,
    slots: readonly number[],
    room: readonly number[],
  ): void {
    const { ways, edges } = this;
    const { clues } = this.region;
    const { cells, clues: touched } = this.region.groups[index];
    const firstNew = ways.length;
    for (let state = 0; state < layer.size; state++) {
      const from = firstNew - layer.size + state;
      let least = 0;
      let most = cells.length;
      for (const clue of touched) {
        if (clues[clue].mines === ANY_NUMBER) continue;
        const needed = clues[clue].mines - slotValue(layer, state * words, slots[clue]);
        least = Math.max(least, needed - room[clue]);
        most = Math.min(most, needed);
      }
      for (let mines = least; mines <= most; mines++) {
        const key = next.size * words;
        for (let word = 0; word < words; word++) {
          next.keys[key + word] = layer.keys[state * words + word];
        }
        next.keys[key] += mines;
        for (const clue of touched) {
          // A finished clue leaves its slot empty for another.
          const change = room[clue] === 0 ? mines - Math.max(0, clues[clue].mines) : mines;
          next.keys[key + wordOf(slots[clue])] += change << shiftOf(slots[clue]);
        }
        const to = firstNew + next.add();
        if (to === ways.length) ways.push(0);
        ways[to] += ways[from] * CHOOSE[cells.length][mines];
        edges.push(from, to, mines);
      }
    }
    this.edgeStarts.push(edges.length);
  }
}

/** `part / (part + rest)`, which is 0 or 1 only if it is exactly so. */
export function share(part: number, rest: number): number {
  if (part === 0) return 0;
  if (rest === 0) return 1;
  return Math.min(Math.max(part / (part + rest), Number.MIN_VALUE), 1 - Number.EPSILON);
}

function slotValue(layer: Layer, key: number, slot: number): number {
  return (layer.keys[key + wordOf(slot)] >>> shiftOf(slot)) & 15;
}

/** Gives each clue a place in the state, from its first group to its last. */
function assignSlots({ clues, groups }: Region): { slots: number[]; words: number } {
  const slots = clues.map(() => -1);
  const cellsLeft = clues.map(({ cells }) => cells.length);
  const free: number[] = [];
  let used = 0;
  for (const group of groups) {
    for (const clue of group.clues) if (slots[clue] < 0) slots[clue] = free.pop() ?? used++;
    for (const clue of group.clues) {
      cellsLeft[clue] -= group.cells.length;
      if (cellsLeft[clue] === 0 && clues[clue].mines !== ANY_NUMBER) free.push(slots[clue]);
    }
  }
  return { slots, words: 1 + Math.ceil(used / SLOTS_A_WORD) };
}
