/**
 * PyRat's spanning tree. The cells queue in random order, and the first is the root. At the front
 * of the queue, a cell joins a random neighbor in the tree, or goes to the back if it has none.
 *
 * The loops here count with `Number(condition)` where an `if` would be plainer. The conditions are
 * coin tosses, and a processor loses much time on each branch that it guesses wrong.
 */
import type { Random } from "../../../core/randomness/random.js";
import { NONE, PLAIN, SIDE_COUNT } from "../graph/geometry.js";
import { type Grid, SIDES_IN } from "../graph/grid.js";
import type { Passages } from "../graph/passages.js";
import { Scratch } from "./scratch.js";

const NEVER = 2 ** 31 - 1;
const [PLACES, LAPS, THIS_LAP, NEXT_LAP, CHOICES] = [1, 2, 3, 4, 5].map(() => new Scratch());

export function openSpanningTree(passages: Passages, cells: number[], random: Random): void {
  const { grid } = passages;
  const queue = random.shuffled(cells);
  // These two are indexed by cell + 1, so that NONE, beyond the border, reads as a hole does.
  const placeOf = PLACES.take(grid.cellCount + 1, NONE);
  for (let place = 0; place < queue.length; place++) placeOf[queue[place] + 1] = place;
  const lapOf = joiningLaps(grid, queue[0], placeOf);

  // Only the draws go in the queue's order. On a large maze, jumping about in memory is slow.
  const choices = CHOICES.take(grid.cellCount);
  for (const cell of cells) choices[cell] = sidesInTree(grid, cell, placeOf, lapOf);
  for (let place = 1; place < queue.length; place++) {
    const sides = SIDES_IN[choices[queue[place]]];
    choices[queue[place]] = sides[random.int(sides.length)];
  }
  for (const cell of cells) {
    if (cell !== queue[0]) passages.setWeight(cell, choices[cell], PLAIN);
  }
}

/** The sides beyond which the tree already stands when `cell` joins it, with a bit for each. */
function sidesInTree(grid: Grid, cell: number, placeOf: Int32Array, lapOf: Int32Array): number {
  let sides = 0;
  for (let side = 0; side < SIDE_COUNT; side++) {
    const other = grid.beyond(cell, side) + 1;
    // It joined on an earlier lap, or on this one from further forward.
    const ahead = Number(placeOf[other] < placeOf[cell + 1]);
    sides |= Number(lapOf[other] < lapOf[cell + 1] + ahead) << side;
  }
  return sides;
}

/**
 * On which lap of the queue each cell joins. Running the queue would visit a far cell on every lap.
 * Instead: a cell joins on its first neighbor's lap if it queues behind it, or else on the next.
 */
function joiningLaps(grid: Grid, root: number, placeOf: Int32Array): Int32Array {
  const lapOf = LAPS.take(grid.cellCount + 1, NEVER);
  let thisLap = THIS_LAP.take(grid.cellCount + 1);
  let nextLap = NEXT_LAP.take(grid.cellCount + 1);
  thisLap[0] = root;
  lapOf[root + 1] = 0;
  for (let lap = 0, count = 1; count > 0; lap++) {
    let nextCount = 0;
    for (let index = 0; index < count; index++) {
      const cell = thisLap[index];
      // It was listed for this lap, and then found a way in on the last.
      if (lapOf[cell + 1] !== lap) continue;
      for (let side = 0; side < SIDE_COUNT; side++) {
        const other = grid.beyond(cell, side);
        const waits = Number(placeOf[other + 1] < placeOf[cell + 1]);
        const sooner = Number(placeOf[other + 1] !== NONE) & Number(lap + waits < lapOf[other + 1]);
        lapOf[other + 1] += sooner * (lap + waits - lapOf[other + 1]);
        thisLap[count] = other;
        nextLap[nextCount] = other;
        count += sooner & (1 - waits);
        nextCount += sooner & waits;
      }
    }
    [thisLap, nextLap] = [nextLap, thisLap];
    count = nextCount;
  }
  return lapOf;
}
