/** One environment: episode after episode, each a game at a table where learners have seats. */
import { type Participant, setTable } from "../../arena/play/deal.js";
import type { Table } from "../../arena/play/table.js";
import { InputError } from "../../core/errors.js";
import type { CommonOptions, Game } from "../../core/game.js";
import type { Match } from "../../core/match.js";
import type { Seed } from "../../core/randomness/random.js";
import type { ManualSeat } from "../../core/seat.js";
import type { Lens, Watcher } from "./lens.js";
import { type Row, TERMINATED, TRUNCATED, WON } from "./rows.js";

/** A no-guess board can be cleared by its own opening, and is then no episode. */
const MOST_BOARDS_PASSED_OVER = 100;

export interface Terms {
  readonly game: Game;
  readonly options: CommonOptions;
  readonly lens: Lens;
  readonly actions: readonly unknown[];
  /** Two players change seats on every other episode. */
  readonly swapSeats: boolean;
  readonly maxSteps: number;
}

interface Learner {
  readonly seat: number;
  readonly row: Row;
  readonly watcher: Watcher;
  points: number;
}

export class Environment {
  /** Whether the episode has ended. */
  done = false;
  readonly #terms: Terms;
  /** The learners, and then any rival. */
  readonly #players: readonly Participant[];
  /** By learner. */
  readonly #rows: readonly Row[];
  #seed: Seed = 0;
  #boardNumber = 0;
  #table!: Table;
  #previous?: Match;
  #learners: Learner[] = [];
  #steps = 0;

  constructor(terms: Terms, players: readonly Participant[], rows: readonly Row[]) {
    this.#terms = terms;
    this.#players = players;
    this.#rows = rows;
  }

  get match(): Match {
    return this.#table.match;
  }

  /** The game under way or, if that has had no move yet, the one before. */
  get lastPlayed(): Match {
    return this.#steps === 0 && this.#previous ? this.#previous : this.match;
  }

  /** Deals the first board of `seed` or, without one, the next board. */
  async reset(seed?: Seed | null): Promise<void> {
    if (this.#steps > 0) this.#previous = this.match;
    if (seed !== undefined && seed !== null) {
      this.#seed = seed;
      this.#boardNumber = 0;
    }
    const isSwapped = this.#deal();
    const { match } = this;
    const setting = match.game.setting(match.board);
    this.#learners = this.#rows.map((row, index) => {
      const seat = isSwapped ? 1 - index : index;
      const watcher = this.#terms.lens.watch(setting, seat, row);
      return { seat, row, watcher, points: watcher.look(match.state.view(seat)) };
    });
    this.#steps = 0;
    this.done = false;
    await this.#table.prepare();
  }

  /** Plays until a learner must choose again. `actions` holds each one's number, from `first` on. */
  async step(actions: Int32Array, first: number): Promise<void> {
    const table = this.#table;
    const { match, seats } = table;
    for (const { seat } of this.#learners) {
      const action = this.#terms.actions[actions[first++]];
      if (match.isToMove(seat)) (seats[seat] as ManualSeat).give(action);
    }
    await table.play();
    this.done = ++this.#steps >= this.#terms.maxSteps || match.over;
    for (const learner of this.#learners) this.#report(learner);
    if (match.over) await table.finish();
  }

  /** A win by forfeit would teach a learner nothing, and hide the rival's fault. */
  checkRival(): void {
    const { forfeits, names } = this.match;
    if (forfeits.length === 0) return;
    const [{ seat, turn, reason }] = forfeits;
    throw new InputError(`the rival ${names[seat]} forfeits on turn ${turn}: ${reason}`);
  }

  /** Says whether the players have changed seats. */
  #deal(): boolean {
    const { game, options, swapSeats } = this.#terms;
    for (let tries = 0; tries < MOST_BOARDS_PASSED_OVER; tries++) {
      const boardNumber = this.#boardNumber++;
      const isSwapped = swapSeats && boardNumber % 2 === 1;
      const seated = isSwapped ? this.#players.toReversed() : this.#players;
      this.#table = setTable({ game, options, seed: this.#seed, boardNumber }, seated);
      if (!this.match.over) return isSwapped;
    }
    throw new InputError("these boards are over before the first move; choose harder ones");
  }

  #report(learner: Learner): void {
    const { match } = this;
    const { lens } = this.#terms;
    const points = learner.watcher.look(match.state.view(learner.seat));
    let reward = points - learner.points;
    let status = this.done ? TRUNCATED : 0;
    learner.points = points;
    if (match.over) {
      const won = match.outcome()[learner.seat].result === "win";
      if (!lens.ranOutOfTurns(match.state)) {
        status = TERMINATED;
        reward += won ? lens.stake : -lens.stake;
      }
      if (won) status |= WON;
    }
    learner.row.reward[0] = reward;
    learner.row.status[0] = status;
  }
}
