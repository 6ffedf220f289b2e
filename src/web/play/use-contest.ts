import { useLayoutEffect, useMemo } from "preact/hooks";
import { Table } from "../../arena/play/table.js";
import type { GameTypes } from "../../core/game.js";
import type { Seat } from "../../core/seat.js";
import { playLane } from "../background/client.js";
import { toast } from "../ui/toast.js";
import { HUMAN_SEAT, type Session } from "./session.js";

/** How long a turn lasts when the human has no move to make in it. */
const IDLE_TURN_MS = 130;

/** The human's moves, from when they are made until their turns are played. */
class MoveQueue<T extends GameTypes> implements Seat<T> {
  readonly #waiting: T["action"][] = [];
  #wake?: () => void;

  get empty(): boolean {
    return this.#waiting.length === 0;
  }

  add(action: T["action"]): void {
    this.#waiting.push(action);
    this.#wake?.();
  }

  think(): Promise<void> {
    return new Promise((resolve) => {
      this.#wake = resolve;
      if (!this.empty) resolve();
    });
  }

  act(): T["action"] | undefined {
    return this.#waiting.shift();
  }
}

/**
 * Runs a game against bots, which think while the human does. Returns the way to make a move.
 * `held` marks the repeats of a key that is held down, which never pile up.
 */
export function useContest<T extends GameTypes>(
  session: Session<T>,
): (action: T["action"], held?: boolean) => void {
  const queue = useMemo(() => new MoveQueue<T>(), [session]);
  useLayoutEffect(() => {
    const shown = new AbortController();
    playContest(session, queue, shown.signal).catch((error) => toast.complain(error));
    return () => shown.abort();
  }, [session]);
  return (action, held) => {
    if (humanIsToMove(session) && (queue.empty || !held)) queue.add(action);
  };
}

async function playContest<T extends GameTypes>(
  session: Session<T>,
  queue: MoveQueue<T>,
  signal: AbortSignal,
): Promise<void> {
  const { match } = session;
  const firstTurn = match.state.turn;
  const observer = (): Promise<unknown> | undefined => {
    if (match.state.turn > firstTurn) session.noteTurn();
    if (match.over || humanIsToMove(session)) return undefined;
    return new Promise((resolve) => setTimeout(resolve, IDLE_TURN_MS));
  };
  const bots = session.bots.map((_, index) => backgroundSeat(session, index + 1, signal));
  await new Table(match, [queue, ...bots]).play({ observer, signal });
}

/** A bot that plays in the worker's copy of the game. */
function backgroundSeat(session: Session, seat: number, signal: AbortSignal): Seat {
  const { match, key, seed, bots } = session;
  let action: unknown;
  return {
    async think() {
      const request = { key, seed, bots, replay: match.replay() };
      action = (await playLane.run("botActions", request, signal))[seat];
    },
    act: () => action,
  };
}

function humanIsToMove({ match }: Session): boolean {
  return match.seatsToMove().includes(HUMAN_SEAT);
}
