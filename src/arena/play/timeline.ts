import type { State } from "../../core/game.js";
import type { Match } from "../../core/match.js";
import { ReplayingChance } from "../../core/randomness/chance.js";

const MAX_BOOKMARKS = 32;

/** Any turn of a match, which may still be in play, found by replaying its record. */
export class Timeline {
  state: State;
  readonly #match: Match;
  #moves: readonly (readonly unknown[])[] = [];
  /** Grows in place, because every bookmark reads its chance from here. */
  readonly #draws: number[] = [];
  /** States at even intervals from turn 0, so that a step back is a short way forward. */
  #bookmarks: State[];
  #interval = 32;

  constructor(match: Match) {
    this.#match = match;
    this.#catchUp();
    this.state = match.game.start(match.board, new ReplayingChance(this.#draws));
    this.#bookmarks = [this.state.clone()];
  }

  get turn(): number {
    return this.state.turn;
  }

  /** The turns that have been played so far. */
  get length(): number {
    return this.#match.state.turn;
  }

  /** What each seat plays next. There must be a next turn. */
  get nextMove(): readonly unknown[] {
    if (this.turn >= this.#moves.length) this.#catchUp();
    return this.#moves[this.turn];
  }

  /** Goes to `turn`, or as near to it as the match has come. */
  seek(turn: number): void {
    const target = Math.max(0, Math.min(turn, this.length));
    const nearest = Math.min(Math.floor(target / this.#interval), this.#bookmarks.length - 1);
    const bookmark = this.#bookmarks[nearest];
    if (target < this.turn || bookmark.turn > this.turn) this.state = bookmark.clone();
    while (this.turn < target) {
      this.state.step(this.nextMove);
      if (this.turn === this.#bookmarks.length * this.#interval) this.#addBookmark();
    }
  }

  #addBookmark(): void {
    this.#bookmarks.push(this.state.clone());
    if (this.#bookmarks.length <= MAX_BOOKMARKS) return;
    this.#bookmarks = this.#bookmarks.filter((_, index) => index % 2 === 0);
    this.#interval *= 2;
  }

  #catchUp(): void {
    const { moves, chance } = this.#match.replay();
    this.#moves = moves;
    for (const draw of chance.slice(this.#draws.length)) this.#draws.push(draw);
  }
}
