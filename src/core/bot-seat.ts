import { InputError, quote } from "./errors.js";
import type { GameTypes } from "./game.js";
import type { Match } from "./match.js";
import { createPlayer, type Player } from "./player.js";
import type { Random } from "./random.js";

export interface SeatOptions {
  /** Seconds since any fixed moment. Without a clock, thinking is not timed. */
  readonly clock?: () => number;
  /** In a contest, a bot that fails a turn stands still and is asked again, rather than forfeit. */
  readonly continueOnError?: boolean;
}

/** An error of a bot's, for its author. Unlike a replay, it may name the author's files. */
export interface Fault {
  readonly turn: number;
  /** The message, with the stack trace if the bot threw. */
  readonly detail: string;
}

type Phase = "preprocessing" | "turn" | "postprocessing";

/** A bot in its seat: runs its three phases, and answers to the match for its faults. */
export class BotSeat<T extends GameTypes = GameTypes> {
  firstFault: Fault | null = null;
  readonly #match: Match<T>;
  readonly #seat: number;
  readonly #setting: T["setting"];
  readonly #options: SeatOptions;
  /** Absent if its constructor threw. */
  #bot?: Player<T>;

  constructor(match: Match<T>, seat: number, options: SeatOptions = {}) {
    this.#match = match;
    this.#seat = seat;
    this.#setting = match.game.setting(match.board);
    this.#options = options;
  }

  prepare(create: () => Player<T>, random: Random): void {
    const { state, names, conduct } = this.#match;
    const { clock } = this.#options;
    try {
      const started = clock?.() ?? 0;
      this.#bot = createPlayer(create, { name: names[this.#seat], random });
      const view = state.preprocessingView?.(this.#seat) ?? state.view(this.#seat);
      refusePromise(this.#bot.preprocessing(this.#setting, view));
      if (clock) conduct[this.#seat].preprocessingDuration = clock() - started;
    } catch (error) {
      this.#fail("preprocessing", error);
    }
  }

  /** The bot's action, or nothing if it failed to give one. */
  ask(): T["action"] | undefined {
    const { state, conduct } = this.#match;
    const { clock } = this.#options;
    try {
      const started = clock?.() ?? 0;
      const answer = this.#bot?.turn(this.#setting, state.view(this.#seat));
      if (clock) conduct[this.#seat].turnDurations.push(clock() - started);
      refusePromise(answer);
      return state.checkAction(answer);
    } catch (error) {
      this.#fail("turn", error);
      return undefined;
    }
  }

  finish(): void {
    if (this.#match.hasForfeited(this.#seat)) return;
    const { state, conduct } = this.#match;
    try {
      refusePromise(
        this.#bot?.postprocessing(this.#setting, state.view(this.#seat), state.stats(conduct)),
      );
    } catch (error) {
      this.#fail("postprocessing", error);
    }
  }

  #fail(phase: Phase, error: unknown): void {
    const match = this.#match;
    const seat = this.#seat;
    const turn = phase === "preprocessing" ? 0 : match.state.turn + 1;
    const reason = `${phase} failed: ${error instanceof Error ? error.message : quote(error)}`;
    const stack =
      error instanceof Error && !(error instanceof InputError) ? error.stack : undefined;
    this.firstFault ??= { turn, detail: stack ?? reason };
    if (phase === "turn" && this.#options.continueOnError && match.game.contest) {
      match.miss({ turn, seat, cause: "error" });
    } else {
      match.forfeit({ turn, seat, reason });
    }
  }
}

function refusePromise(answer: unknown): void {
  if (!(answer instanceof Promise)) return;
  // Left alone, its rejection would end the whole process.
  answer.catch(() => {});
  throw new InputError("a bot's methods cannot be async");
}

/** Asks the bots that are to move, and plays the turn. `actions` holds any human's, by seat. */
export function playTurn<T extends GameTypes>(
  match: Match<T>,
  bots: readonly (BotSeat<T> | undefined)[],
  actions: (T["action"] | undefined)[] = [],
): void {
  for (const seat of match.seatsToMove()) actions[seat] ??= bots[seat]?.ask();
  // A forfeit may have ended the game.
  if (!match.over) match.step(actions);
}
