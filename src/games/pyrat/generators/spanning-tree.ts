import type { Random } from "../../../core/random.js";
import { NONE, SIDE_COUNT } from "../geometry.js";
import type { Grid } from "../grid.js";
import { type Passages, PLAIN } from "../passages.js";

const NEVER = Infinity;

/**
 * Opens PyRat's spanning tree. The cells queue in random order, and the first is the root. At the
 * front of the queue, a cell joins a random neighbour in the tree, or goes to the back if it has none.
 */
export function openSpanningTree(passages: Passages, exists: Uint8Array, random: Random): void {
  const { grid } = passages;
  const cells: number[] = [];
  for (let cell = 0; cell < exists.length; cell++) {
    if (exists[cell]) cells.push(cell);
  }
  const queue = random.shuffled(cells);
  const joinTime = joinTimes(grid, queue);
  const sides = [NONE, NONE, NONE, NONE];
  for (let place = 1; place < queue.length; place++) {
    const cell = queue[place];
    let count = 0;
    for (let side = 0; side < SIDE_COUNT; side++) {
      const beyond = grid.beyond(cell, side);
      if (beyond !== NONE && joinTime[beyond] < joinTime[cell]) sides[count++] = side;
    }
    passages.setWeight(cell, sides[random.int(count)], PLAIN);
  }
}

/**
 * When each cell joins, as (laps of the queue) * (its length) + (place in it). Running the queue
 * would visit a far cell on every lap. Instead: a cell joins on its first neighbour's lap if it
 * queues behind that neighbour, and otherwise on the next.
 */
function joinTimes(grid: Grid, queue: readonly number[]): Float64Array {
  const placeOf = new Int32Array(grid.cellCount).fill(NONE);
  for (let place = 0; place < queue.length; place++) placeOf[queue[place]] = place;
  const times = new Float64Array(grid.cellCount).fill(NEVER);

  let thisLap = [queue[0]];
  for (let lapStart = 0; thisLap.length > 0; lapStart += queue.length) {
    const nextLap: number[] = [];
    for (const cell of thisLap) {
      if (times[cell] !== NEVER) continue;
      times[cell] = lapStart + placeOf[cell];
      for (let side = 0; side < SIDE_COUNT; side++) {
        const other = grid.beyond(cell, side);
        if (other === NONE || placeOf[other] === NONE || times[other] !== NEVER) continue;
        (placeOf[other] > placeOf[cell] ? thisLap : nextLap).push(other);
      }
    }
    thisLap = nextLap;
  }
  return times;
}
