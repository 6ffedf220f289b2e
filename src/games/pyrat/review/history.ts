/** Where each rat was on every turn of a replay, and who ate what. */
import type { Spot } from "../../../catalogue/full-screen.js";
import type { Replay } from "../../../core/replay.js";
import { NONE, rowAndColumn } from "../graph/geometry.js";
import { passagesOf } from "../graph/layout.js";
import type { Passages } from "../graph/passages.js";
import { pyrat } from "../rules/game.js";
import type { PyRatState, PyRatTypes } from "../rules/state.js";
import type { Ruler } from "./ruler.js";

export interface History {
  readonly replay: Replay<PyRatTypes>;
  readonly maze: Passages;
  /** By seat. */
  readonly tracks: readonly Track[];
  /** By turn, in order. */
  readonly meals: ReadonlyMap<number, readonly Meal[]>;
}

export interface Meal {
  readonly turn: number;
  readonly cell: number;
  readonly eaters: readonly number[];
}

/** One rat's places. Both lists are indexed by the turns played. */
export class Track {
  /** Its cell or, in mud, the cell where it will come out. */
  readonly cells: number[] = [];
  /** The turns that it has still to wade. */
  readonly waits: number[] = [];

  /** The turns that it needs to reach the ruler's origin, after `played` turns. */
  distance(goal: Ruler, played: number, limit?: number): number {
    return this.waits[played] + goal.to(this.cells[played], limit);
  }

  /** How many turns in a row, up to turn `last` and after turn `since`, took it nearer to `goal`. */
  approach(goal: Ruler, last: number, since: number): number {
    let first = last;
    while (first > since && this.#getsNearer(goal, first)) first--;
    return last - first;
  }

  /** The cells that it went through, from the board of turn `first` to the end of turn `last`. */
  way(first: number, last: number): number[] {
    return this.cells.slice(first - 1, last + 1).filter((cell, at, all) => cell !== all[at - 1]);
  }

  #getsNearer(goal: Ruler, turn: number): boolean {
    const { cells, waits } = this;
    return waits[turn - 1] > 0 || goal.to(cells[turn]) < goal.to(cells[turn - 1]);
  }
}

/** The replay must have been checked. */
export function historyOf(replay: Replay<PyRatTypes>): History {
  const tracks = replay.players.map(() => new Track());
  const meals = new Map<number, Meal[]>();
  const cheese = new Set(replay.board.cheese);

  // A view would copy all the cheese on every turn, so this reads the state itself.
  function note({ rats, turn, cheese: left }: PyRatState): void {
    rats.forEach(({ cell, target, mudCount }, seat) => {
      tracks[seat].cells.push(target === NONE ? cell : target);
      tracks[seat].waits.push(mudCount);
    });
    if (left.length === cheese.size) return;
    const eatersOf = (cell: number): number[] =>
      [...rats.keys()].filter((seat) => rats[seat].cell === cell);
    const eaten = rats.filter(({ cell }) => cheese.delete(cell));
    meals.set(
      turn,
      eaten.map(({ cell }) => ({ turn, cell, eaters: eatersOf(cell) })),
    );
  }

  const state = pyrat.start(replay.board);
  note(state);
  for (const move of replay.moves) {
    state.step(move);
    note(state);
  }
  return { replay, maze: passagesOf(replay.board), tracks, meals };
}

/** The seats of the other teams. */
export function opponentsOf({ replay: { board } }: History, seat: number): number[] {
  const { players } = board;
  return [...players.keys()].filter((other) => players[other].team !== players[seat].team);
}

export function spotsOf({ maze }: History, cells: readonly number[]): Spot[] {
  return cells.map((cell) => rowAndColumn(maze, cell)).map(([y, x]) => ({ x, y }));
}
