import {
  describeError,
  type Fault,
  type Phase,
  penalize,
  refusePromise,
  turnOf,
} from "./faults.js";
import type { GameTypes } from "./game.js";
import type { Match } from "./match.js";
import { type Canvas, drawOn } from "./notes/draw.js";
import { createPlayer, Player } from "./player.js";
import type { Random } from "./randomness/random.js";
import type { Seat } from "./seat.js";

export interface SeatOptions {
  /** Seconds since any fixed moment. Without a clock, thinking is not timed. */
  readonly clock?: () => number;
  /** In a contest, a bot that fails a turn stands still and is asked again, rather than forfeit. */
  readonly continueOnError?: boolean;
}

export interface BotRecipe<T extends GameTypes> {
  readonly create: () => Player<T>;
  readonly random: Random;
  /** It is given none, since it stands for a bot whose views are made in another realm. */
  readonly makesOwnViews?: boolean;
}

/** The seat of the bot whose code is running, since the console is shared by all. */
let running: BotSeat | undefined;

/** Puts `text` in the log of the bot that is running. */
export function printForBot(text: string): void {
  running?.print(text);
}

const runningBotsCanvas: Canvas = { draw: (request) => running?.draw(request) };

/** A bot in this process: runs its three phases, and answers to the match for its faults. */
export class BotSeat<T extends GameTypes = GameTypes> implements Seat<T> {
  firstFault: Fault | null = null;
  readonly #match: Match<T>;
  readonly #seat: number;
  readonly #recipe: BotRecipe<T>;
  readonly #setting: T["setting"];
  readonly #clock?: () => number;
  readonly #forgiven?: boolean;
  /** Absent if its constructor threw. */
  #bot?: Player<T>;
  #phase: Phase = "preprocessing";

  constructor(match: Match<T>, seat: number, recipe: BotRecipe<T>, options: SeatOptions) {
    this.#match = match;
    this.#seat = seat;
    this.#recipe = recipe;
    this.#setting = match.game.setting(match.board);
    this.#clock = options.clock;
    this.#forgiven = options.continueOnError;
  }

  prepare(): void {
    const { create, random } = this.#recipe;
    const { state, names, conduct } = this.#match;
    const clock = this.#clock;
    drawOn(runningBotsCanvas);
    this.#enter("preprocessing");
    try {
      const started = clock?.() ?? 0;
      this.#bot = createPlayer(create, { name: names[this.#seat], random });
      const view = state.preprocessingView?.(this.#seat) ?? this.#view();
      refusePromise(this.#bot.preprocessing(this.#setting, view));
      if (clock) conduct[this.#seat].preprocessingDuration = clock() - started;
    } catch (error) {
      this.#fail(error);
    }
  }

  act(): T["action"] | undefined {
    const { state, conduct } = this.#match;
    const clock = this.#clock;
    this.#enter("turn");
    try {
      const started = clock?.() ?? 0;
      const answer = this.#bot?.turn(this.#setting, this.#view());
      if (clock) conduct[this.#seat].turnDurations.push(clock() - started);
      refusePromise(answer);
      return state.checkAction(answer);
    } catch (error) {
      this.#fail(error);
      return undefined;
    }
  }

  finish(): void {
    if (this.#match.hasForfeited(this.#seat)) return;
    // Most bots have no use for the statistics.
    if (this.#bot?.postprocessing === Player.prototype.postprocessing) return;
    const { state, conduct } = this.#match;
    this.#enter("postprocessing");
    try {
      refusePromise(this.#bot?.postprocessing(this.#setting, this.#view(), state.stats(conduct)));
    } catch (error) {
      this.#fail(error);
    }
  }

  print(text: string): void {
    this.#match.notes.print(this.#seat, turnOf(this.#phase, this.#match), text);
  }

  draw(request: unknown): void {
    const match = this.#match;
    if (match.recorded) match.notes.draw(this.#seat, turnOf(this.#phase, match), request);
  }

  #view(): T["view"] {
    return this.#recipe.makesOwnViews ? undefined : this.#match.state.view(this.#seat);
  }

  #enter(phase: Phase): void {
    this.#phase = phase;
    running = this;
  }

  #fail(error: unknown): void {
    const fault = penalize(this.#match, {
      seat: this.#seat,
      phase: this.#phase,
      forgiven: this.#forgiven,
      ...describeError(error),
    });
    this.firstFault ??= fault;
  }
}
