import { quote } from "./errors.js";
import type { GameTypes } from "./game.js";
import type { Match } from "./match.js";
import type { Player, PlayerClass } from "./player.js";
import type { Random } from "./random.js";

export interface SeatOptions {
  /** Seconds since any fixed moment. Without a clock, thinking is not timed. */
  readonly clock?: () => number;
  /** In a contest, a bot that fails a turn stands still and is asked again, rather than forfeit. */
  readonly continueOnError?: boolean;
}

/** A bot in its seat: runs its three phases, and answers to the match for its faults. */
export class BotSeat<T extends GameTypes = GameTypes> {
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

  prepare(Bot: PlayerClass<T>, random: Random): void {
    const { state, names, conduct } = this.#match;
    const { clock } = this.#options;
    try {
      const started = clock?.() ?? 0;
      this.#bot = Object.assign(new Bot(), { name: names[this.#seat], random });
      const view = state.preprocessingView?.(this.#seat) ?? state.view(this.#seat);
      this.#bot.preprocessing(this.#setting, view);
      if (clock) conduct[this.#seat].preprocessingDuration = clock() - started;
    } catch (error) {
      this.#forfeit(0, "preprocessing", error);
    }
  }

  /** The bot's action, or nothing if it failed to give one. */
  ask(): T["action"] | undefined {
    const { state, conduct, game } = this.#match;
    const { clock, continueOnError } = this.#options;
    try {
      const started = clock?.() ?? 0;
      const answer = this.#bot?.turn(this.#setting, state.view(this.#seat));
      if (clock) conduct[this.#seat].turnDurations.push(clock() - started);
      return state.checkAction(answer);
    } catch (error) {
      const turn = state.turn + 1;
      if (continueOnError && game.contest)
        this.#match.miss({ turn, seat: this.#seat, cause: "error" });
      else this.#forfeit(turn, "turn", error);
      return undefined;
    }
  }

  finish(): void {
    if (this.#match.hasForfeited(this.#seat)) return;
    const { state, conduct } = this.#match;
    try {
      this.#bot?.postprocessing(this.#setting, state.view(this.#seat), state.stats(conduct));
    } catch (error) {
      this.#forfeit(state.turn + 1, "postprocessing", error);
    }
  }

  #forfeit(turn: number, phase: string, error: unknown): void {
    const cause = error instanceof Error ? error.message : quote(error);
    this.#match.forfeit({ turn, seat: this.#seat, reason: `${phase} failed: ${cause}` });
  }
}

/** Plays a match of bots, one a seat, to its end. */
export function playToEnd<T extends GameTypes>(
  match: Match<T>,
  seats: readonly BotSeat<T>[],
): void {
  const actions: (T["action"] | undefined)[] = seats.map(() => undefined);
  while (!match.over) {
    for (const seat of match.seatsToMove()) actions[seat] = seats[seat].ask();
    if (!match.over) match.step(actions);
  }
  for (const seat of seats) seat.finish();
}
