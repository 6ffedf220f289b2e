import { describeError, type Fault, type Phase, penalize, refusePromise } from "./faults.js";
import type { GameTypes } from "./game.js";
import type { Match } from "./match.js";
import { createPlayer, Player } from "./player.js";
import type { Random } from "./randomness/random.js";

export interface SeatOptions {
  /** Seconds since any fixed moment. Without a clock, thinking is not timed. */
  readonly clock?: () => number;
  /** In a contest, a bot that fails a turn stands still and is asked again, rather than forfeit. */
  readonly continueOnError?: boolean;
}

/** A bot in its seat: runs its three phases, and answers to the match for its faults. */
export class BotSeat<T extends GameTypes = GameTypes> {
  firstFault: Fault | null = null;
  readonly #match: Match<T>;
  readonly #seat: number;
  readonly #setting: T["setting"];
  readonly #clock?: () => number;
  readonly #forgiven?: boolean;
  /** Absent if its constructor threw. */
  #bot?: Player<T>;

  constructor(match: Match<T>, seat: number, options: SeatOptions = {}) {
    this.#match = match;
    this.#seat = seat;
    this.#setting = match.game.setting(match.board);
    this.#clock = options.clock;
    this.#forgiven = options.continueOnError;
  }

  prepare(create: () => Player<T>, random: Random): void {
    const { state, names, conduct } = this.#match;
    const clock = this.#clock;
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
    const clock = this.#clock;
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
    // Most bots have no use for the statistics.
    if (this.#bot?.postprocessing === Player.prototype.postprocessing) return;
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
    const fault = penalize(this.#match, {
      seat: this.#seat,
      phase,
      forgiven: this.#forgiven,
      ...describeError(error),
    });
    this.firstFault ??= fault;
  }
}

/** Asks the bots that are to move, and plays the turn. `actions` holds any human's, by seat. */
export function playTurn<T extends GameTypes>(
  match: Match<T>,
  bots: readonly (BotSeat<T> | undefined)[],
  actions: (T["action"] | undefined)[] = [],
): void {
  for (let seat = 0; seat < bots.length; seat++) {
    if (match.isToMove(seat)) actions[seat] ??= bots[seat]?.ask();
  }
  // A forfeit may have ended the game.
  if (!match.over) match.step(actions);
}

/** Plays `count` turns of a game with no human in it, or as many as it has left. */
export function playTurns<T extends GameTypes>(
  match: Match<T>,
  bots: readonly (BotSeat<T> | undefined)[],
  count: number,
): void {
  for (let turn = 0; turn < count && !match.over; turn++) match.askAndStep(bots);
}
