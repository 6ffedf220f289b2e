import type { GameTypes, SeatActions, SeatOutcome } from "./game.js";

export interface SoloStats {
  readonly turns: number;
  /** By the rules alone: the match can still overrule it with a forfeit. */
  readonly won: boolean;
  readonly score: number;
}

/** The part of a State that all one-seat games share: the seat, the turn count and its limit. */
export abstract class SoloState<T extends GameTypes> {
  readonly #maxTurns: number;
  #turn: number;
  /** A turn asks many times, so the answer is kept until the next move. */
  #over?: boolean;

  constructor(maxTurns: number, turn = 0) {
    this.#maxTurns = maxTurns;
    this.#turn = turn;
  }

  abstract readonly won: boolean;
  /** Lost by the game's own rules, rather than by running out of turns. */
  abstract readonly lost: boolean;
  abstract readonly score: number;
  abstract checkAction(value: unknown): T["action"];
  /** Plays a checked action. `turn` already counts it. */
  protected abstract play(action: T["action"]): void;

  get turn(): number {
    return this.#turn;
  }

  get over(): boolean {
    this.#over ??= this.won || this.lost || this.#turn >= this.#maxTurns;
    return this.#over;
  }

  seatsToMove(): number[] {
    return this.over ? [] : [0];
  }

  isToMove(seat: number): boolean {
    return seat === 0 && !this.over;
  }

  step(actions: SeatActions<T>): void {
    if (this.over) throw new Error("The game is over");
    const action = this.checkAction(actions[0]);
    this.#turn++;
    this.play(action);
    this.#over = undefined;
  }

  outcome(forfeited?: ReadonlySet<number>): SeatOutcome[] {
    return [{ result: this.won && !forfeited?.has(0) ? "win" : "loss", score: this.score }];
  }

  stats(): SoloStats {
    return { turns: this.#turn, won: this.won, score: this.score };
  }
}
