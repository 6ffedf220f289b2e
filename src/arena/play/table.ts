/** The game loop. Every game is played here, whoever sits at it and whoever looks on. */
import type { Fault, Phase } from "../../core/faults.js";
import type { GameTypes } from "../../core/game.js";
import type { Match } from "../../core/match.js";
import type { Seat } from "../../core/seat.js";

/** Told before the first turn and after each one. To hold the game up, it returns a promise. */
// biome-ignore lint/suspicious/noConfusingVoidType: most observers return nothing
export type Observer = (match: Match) => Promise<unknown> | void;

export interface Audience {
  readonly observer?: Observer;
  /** Stops the game where it is. */
  readonly signal?: AbortSignal;
}

/** A match, with someone in each of its seats. */
export class Table<T extends GameTypes = GameTypes> {
  readonly match: Match<T>;
  readonly seats: readonly Seat<T>[];
  /** Without a seat that thinks elsewhere, the loop never waits, and runs at full speed. */
  readonly #waits: boolean;

  constructor(match: Match<T>, seats: readonly Seat<T>[]) {
    this.match = match;
    this.seats = seats;
    this.#waits = seats.some((seat) => seat.think);
  }

  /** By seat: each bot's first error, if it made one. */
  get faults(): (Fault | null)[] {
    return this.seats.map((seat) => seat.firstFault ?? null);
  }

  /** All of a game that has no human in it. Says whether it reached its end. */
  async playOut(audience: Audience = {}): Promise<boolean> {
    await this.prepare();
    await this.play(audience);
    if (audience.signal?.aborted) return false;
    await this.finish();
    return true;
  }

  /** Starts the bots, and runs their preprocessing. */
  async prepare(): Promise<void> {
    if (this.#waits) await this.#think("start-up");
    if (this.#waits) await this.#think("preprocessing");
    for (const seat of this.seats) seat.prepare?.();
  }

  /** Plays until the match is over, the signal is aborted, or a seat must be given an action. */
  async play({ observer, signal }: Audience = {}): Promise<void> {
    const { match, seats } = this;
    const canPause = seats.some((seat) => seat.needsAction !== undefined);
    for (;;) {
      const holdUp = observer?.(match);
      if (holdUp) await holdUp;
      if (match.over || signal?.aborted || (canPause && this.needsAction)) return;
      const thinking = this.#waits && this.#think("turn");
      if (thinking) await thinking;
      if (thinking && signal?.aborted) return;
      match.playTurn(seats);
    }
  }

  /** `play` with no audience and no promise, for speed. No seat may think elsewhere. */
  playAtOnce(): void {
    while (!(this.match.over || this.needsAction)) this.match.playTurn(this.seats);
  }

  /** Whether the next turn waits for a seat to be given its action. */
  get needsAction(): boolean {
    for (let seat = 0; seat < this.seats.length; seat++) {
      if (this.seats[seat].needsAction && this.match.isToMove(seat)) return true;
    }
    return false;
  }

  /** Runs the bots' postprocessing. Call it once, when the match is over. */
  async finish(): Promise<void> {
    if (this.#waits) await this.#think("postprocessing");
    for (const seat of this.seats) seat.finish?.();
    this.match.notes.close();
  }

  /** Gives nothing if there is nobody to wait for. */
  #think(phase: Phase): Promise<unknown> | undefined {
    const { match, seats } = this;
    let all: Promise<unknown> | undefined;
    for (let seat = 0; seat < seats.length; seat++) {
      const isAsked = phase === "turn" ? match.isToMove(seat) : !match.hasForfeited(seat);
      const thinking = isAsked ? seats[seat].think?.(phase) : undefined;
      if (thinking) all = all ? Promise.all([all, thinking]) : thinking;
    }
    return all;
  }
}
