/** Cuts a game into trips: runs of one rat's turns during which it had no cause to change its aim. */
import { lookThrough } from "../../../catalogue/review.js";
import type { Miss } from "../../../core/game.js";
import type { Replay } from "../../../core/replay.js";
import type { Maze } from "../graph/maze.js";
import { explore } from "../graph/paths.js";
import type { Action } from "../rules/actions.js";
import { pyrat } from "../rules/game.js";
import type { GameState } from "../rules/game-state.js";
import type { PyRatTypes } from "../rules/state.js";

export interface Trip {
  readonly seat: number;
  readonly steps: Step[];
  endsOnCheese: boolean;
}

/** One action, and what came of it. */
export interface Step {
  readonly turn: number;
  readonly action: Action;
  readonly missed?: Miss["cause"];
  readonly from: number;
  readonly to: number;
  /** More than 1 through mud. */
  readonly turns: number;
  /** Present if another rat had already eaten a cheese on `to`: the turn on which it did. */
  readonly emptiedOn?: number;
  /** The cheese on the board when it was chosen. Steps share the list until a cheese is eaten. */
  readonly cheese: readonly number[];
}

/** A trip ends on a cheese, or when another rat eats one that this rat was getting nearer to. */
export function tripsOf(replay: Replay<PyRatTypes>, maze: Maze): Trip[] {
  const misses = new Map(replay.misses.map(({ turn, seat, cause }) => [`${turn} ${seat}`, cause]));
  const forfeitTurns = new Map(replay.forfeits.map(({ seat, turn }) => [seat, turn]));
  const finished: Trip[] = [];
  const current = replay.players.map((_, seat) => newTrip(seat));
  let cheese = replay.board.cheese;
  /** By seat, then by cell: the turn on which another rat ate the cheese there. */
  const lostCheese = replay.players.map(() => new Map<number, number>());
  /** The steps of the turn that is being played, by seat, until it shows where they lead. */
  let begun: (Omit<Step, "to" | "turns"> | undefined)[] = [];

  function noteTurn(view: GameState): void {
    const left = view.cheese.length < cheese.length && new Set(view.cheese);
    const eaten = left ? cheese.filter((cell) => !left.has(cell)) : [];
    if (left) cheese = [...left];
    replay.players.forEach((name, seat) => {
      const trip = current[seat];
      const to = view.muds[name].target ?? view.playerLocations[name];
      const step = begun[seat];
      const turns = !step || step.from === to ? 1 : maze.getWeight(step.from, to);
      if (step) trip.steps.push({ ...step, to, turns, emptiedOn: lostCheese[seat].get(to) });
      for (const cell of eaten) {
        if (cell !== view.playerLocations[name]) lostCheese[seat].set(cell, view.turn - 1);
      }
      if (trip.steps.length === 0) return;
      trip.endsOnCheese = eaten.includes(to) && !view.isInMud(name);
      const { from } = trip.steps[0];
      if (trip.endsOnCheese || eaten.some((cell) => isNearer(maze, cell, to, from))) {
        finished.push(trip);
        current[seat] = newTrip(seat);
      }
    });
  }

  const end = lookThrough(pyrat, replay, (state, actions) => {
    const view = state.view(0);
    const turn = state.turn + 1;
    noteTurn(view);
    begun = actions.map((action, seat) => {
      if (!action || !state.isToMove(seat)) return undefined;
      if (turn >= (forfeitTurns.get(seat) ?? Infinity)) return undefined;
      const from = view.playerLocations[replay.players[seat]];
      return { turn, action, from, cheese, missed: misses.get(`${turn} ${seat}`) };
    });
  });
  noteTurn(end.view(0));
  return [...finished, ...current];
}

function newTrip(seat: number): Trip {
  return { seat, steps: [], endsOnCheese: false };
}

/** Whether `now` is nearer to `goal` than `before` is. */
function isNearer(maze: Maze, goal: number, now: number, before: number): boolean {
  let nowDistance = Infinity;
  for (const { cell, distance } of explore(maze, goal)) {
    if (distance > nowDistance) return true;
    if (cell === before) return false;
    if (cell === now) nowDistance = distance;
  }
  return false;
}
