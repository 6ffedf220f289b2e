import { useLayoutEffect, useMemo } from "preact/hooks";
import type { GameTypes } from "../../core/game.js";
import { inBackground } from "../background/client.js";
import { toast } from "../ui/toast.js";
import { HUMAN_SEAT, type Session } from "./session.js";

/** How long a turn lasts when the human has no move to make in it. */
const IDLE_TURN_MS = 130;

/** The human's moves, from when they are made until their turns are played. */
class MoveQueue<Action> {
  readonly #waiting: Action[] = [];
  #wake?: () => void;

  get empty(): boolean {
    return this.#waiting.length === 0;
  }

  add(action: Action): void {
    this.#waiting.push(action);
    this.#wake?.();
  }

  async next(): Promise<Action | undefined> {
    if (this.empty) {
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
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
  const queue = useMemo(() => new MoveQueue<T["action"]>(), [session]);
  useLayoutEffect(() => {
    const shown = new AbortController();
    playTurns(session, queue, shown.signal).catch((error) => toast.complain(error));
    return () => shown.abort();
  }, [session]);
  return (action, held) => {
    if (humanIsToMove(session) && (queue.empty || !held)) queue.add(action);
  };
}

async function playTurns<T extends GameTypes>(
  session: Session<T>,
  queue: MoveQueue<T["action"]>,
  signal: AbortSignal,
): Promise<void> {
  const { match, key, seed, bots } = session;
  while (!match.over) {
    const actions = await inBackground(
      "botActions",
      { key, seed, bots, replay: match.replay() },
      signal,
    );
    if (humanIsToMove(session)) actions[HUMAN_SEAT] = await queue.next();
    else await new Promise((resolve) => setTimeout(resolve, IDLE_TURN_MS));
    signal.throwIfAborted();
    session.play(actions);
  }
}

function humanIsToMove({ match }: Session): boolean {
  return match.seatsToMove().includes(HUMAN_SEAT);
}
