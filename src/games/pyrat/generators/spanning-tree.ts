import { allCells } from "../../../core/cells.js";
import type { Size } from "../../../core/checks.js";
import type { Random } from "../../../core/random.js";
import { cellBeyond, cellsBeside, NONE, SIDE_COUNT } from "../geometry.js";
import { type Passages, PLAIN } from "../passages.js";

const NEVER = Infinity;

/**
 * Opens PyRat's spanning tree. The cells queue in random order, and the first is the root. At the
 * front of the queue, a cell joins a random neighbour in the tree, or goes to the back if it has none.
 */
export function openSpanningTree(
  passages: Passages,
  exists: readonly boolean[],
  random: Random,
): void {
  const queue = random.shuffled(allCells(exists.length).filter((cell) => exists[cell]));
  const joinTime = joinTimes(passages, queue);
  for (const cell of queue.slice(1)) {
    const sides: number[] = [];
    for (let side = 0; side < SIDE_COUNT; side++) {
      const beyond = cellBeyond(passages, cell, side);
      if (beyond !== NONE && joinTime[beyond] < joinTime[cell]) sides.push(side);
    }
    passages.setWeight(cell, random.choice(sides), PLAIN);
  }
}

/**
 * When each cell joins, as (laps of the queue) * (its length) + (place in it). Running the queue
 * would visit a far cell on every lap. Instead: a cell joins on its first neighbour's lap if it
 * queues behind that neighbour, and otherwise on the next.
 */
function joinTimes(size: Size, queue: readonly number[]): number[] {
  const placeOf = new Array<number>(size.width * size.height).fill(NONE);
  for (let place = 0; place < queue.length; place++) placeOf[queue[place]] = place;
  const times = placeOf.map(() => NEVER);

  let thisLap = [queue[0]];
  for (let lapStart = 0; thisLap.length > 0; lapStart += queue.length) {
    const nextLap: number[] = [];
    for (const cell of thisLap) {
      if (times[cell] !== NEVER) continue;
      times[cell] = lapStart + placeOf[cell];
      for (const other of cellsBeside(size, cell)) {
        if (placeOf[other] === NONE || times[other] !== NEVER) continue;
        (placeOf[other] > placeOf[cell] ? thisLap : nextLap).push(other);
      }
    }
    thisLap = nextLap;
  }
  return times;
}
