/** What a bot's error costs it, wherever the bot runs. */
import { InputError, quote } from "./errors.js";
import type { GameTypes } from "./game.js";
import type { Match } from "./match.js";

export type Phase = "start-up" | "preprocessing" | "turn" | "postprocessing";

/** An error of a bot's, for its author. Unlike a replay, it may name the author's files. */
export interface Fault {
  readonly turn: number;
  /** One line, as a replay holds it. */
  readonly reason: string;
  /** The stack trace if the bot threw, and otherwise the reason again. */
  readonly detail: string;
}

export interface Offence {
  readonly seat: number;
  readonly phase: Phase;
  readonly problem: string;
  readonly detail?: string;
  /** In a contest, a turn that failed is then only missed. */
  readonly forgiven?: boolean;
}

export function penalize<T extends GameTypes>(match: Match<T>, offence: Offence): Fault {
  const { seat, phase, problem, detail, forgiven } = offence;
  const turn = turnOf(phase, match);
  const reason = `${phase} failed: ${problem}`;
  if (!(forgiven && phase === "turn" && match.game.contest)) match.forfeit({ turn, seat, reason });
  else if (!match.over) match.miss({ turn, seat, cause: "error" });
  return { turn, reason, detail: detail || reason };
}

/** The turn that is about to be played: 0 before play, and one past the last afterwards. */
export function turnOf<T extends GameTypes>(phase: Phase, { state }: Match<T>): number {
  const beforePlay = state.turn === 0 && (phase === "start-up" || phase === "preprocessing");
  return beforePlay ? 0 : state.turn + 1;
}

/** In characters, of an error's message. */
export const MAX_REASON_LENGTH = 300;

export function describeError(error: unknown): { problem: string; detail?: string } {
  if (!(error instanceof Error)) return { problem: quote(error) };
  const problem = String(error.message).slice(0, MAX_REASON_LENGTH);
  return { problem, detail: error instanceof InputError ? undefined : error.stack };
}

export function refusePromise(answer: unknown): void {
  if (!(answer instanceof Promise)) return;
  // Left alone, its rejection would end the whole process.
  answer.catch(() => {});
  throw new InputError("a bot's methods cannot be async");
}
