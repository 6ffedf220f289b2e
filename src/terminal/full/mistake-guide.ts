/** The mistakes of the game on show, for stepping through on the whole screen. */
import { type CatalogueEntry, reviewerOf } from "../../catalogue/entry.js";
import {
  type Mistake,
  neighboringMistake,
  onTurn,
  type Review,
  seatsToStudy,
} from "../../catalogue/review.js";
import { playerAt } from "../../catalogue/story.js";
import { InputError } from "../../core/errors.js";
import type { Replay } from "../../core/replay.js";
import { capitalized, printable } from "../../core/values/text.js";

export class MistakeGuide {
  readonly #entry: CatalogueEntry;
  readonly #replay: Replay;
  readonly #review: Review;
  readonly #refused: boolean = false;

  /** It does the solver's work, which takes seconds in the largest mazes. */
  constructor(entry: CatalogueEntry, replay: Replay) {
    this.#entry = entry;
    this.#replay = replay;
    try {
      const { mistakes, notes } = reviewerOf(entry).review(replay);
      const seats = seatsToStudy(replay, entry.bots);
      const bySeat = mistakes.toSorted((a, b) => seats.indexOf(a.seat) - seats.indexOf(b.seat));
      this.#review = { mistakes: bySeat, notes };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#review = { mistakes: [], notes: [`${capitalized(error.message)}.`] };
      this.#refused = true;
    }
  }

  /** One player's after another's, each worst first. */
  get mistakes(): readonly Mistake[] {
    return this.#review.mistakes;
  }

  /** What to say to someone who asks for a mistake, if there is none. */
  get whyNone(): string {
    return [...(this.#refused ? [] : ["No mistake was found."]), ...this.#review.notes].join(" ");
  }

  /** The worst that is made on `turn`. */
  on(turn: number): Mistake | undefined {
    return this.mistakes.find((mistake) => mistake.turn === turn);
  }

  /** The worst; or from a mistake, the worst of those on the other turns that are left. */
  nextWorst(turn: number, isTouring: boolean): Mistake | undefined {
    const turns = [...new Set(this.mistakes.map((mistake) => mistake.turn))];
    return this.on(turns[isTouring ? (turns.indexOf(turn) + 1) % turns.length : 0]);
  }

  neighbor(turn: number, step: 1 | -1): Mistake | undefined {
    return neighboringMistake(this.mistakes, turn, step);
  }

  describe({ turn, actionTurn, seat, better, cost, reason }: Mistake): string {
    const { describeCost, describeAction } = reviewerOf(this.#entry);
    const { players, takeOvers } = this.#replay;
    const who =
      players.length > 1 || takeOvers ? ` by ${printable(playerAt(this.#replay, seat, turn))}` : "";
    return `Mistake${who} on turn ${turn}: ${describeCost(cost)}. A better move was ${describeAction(better)}${onTurn(actionTurn)}.\n${reason}`;
  }
}
