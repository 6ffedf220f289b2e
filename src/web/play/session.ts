import { resumeMatch } from "../../arena/play/resume-match.js";
import type { GameTypes, SeatActions } from "../../core/game.js";
import type { Match } from "../../core/match.js";
import { Playback } from "../../core/playback.js";
import { formatReplay, parseReplay, type Replay } from "../../core/replay.js";
import { checkChoice } from "../../core/values/checks.js";
import { checkDrawable, type Scene, type WebGame } from "../games/web-game.js";
import type { Level, SavedGame, StoreData } from "../store/format.js";
import { countGame, unrank } from "../store/records.js";
import { loseShelved, sameGame } from "../store/shelf.js";
import { store } from "../store/store.js";
import { Observable } from "../ui/observable.js";
import { Stopwatch } from "./stopwatch.js";

/** The human always takes the first seat. */
export const HUMAN_SEAT = 0;

/** A human's game: the match, and all that is kept about it. Every change is saved at once. */
export class Session<T extends GameTypes = GameTypes> extends Observable {
  /** Tells this game from others, to the page and to the worker that runs its bots. */
  readonly key = Math.random();
  readonly webGame: WebGame<T>;
  readonly seed: string;
  readonly bots: string[];
  readonly level: Level;
  readonly stopwatch: Stopwatch;
  match: Match<T>;
  standing: SavedGame["standing"];
  clicks: number;
  pencilled: number[];
  /** The feats in which this game has just set a record. */
  newBests: readonly string[] = [];
  /** Whether its winning move was made here, rather than before a reload or in another tab. */
  justWon = false;
  /** What the store holds, for as long as this is the game in progress. */
  #saved: SavedGame;

  /** Throws an InputError if the saved game could not have been played. */
  constructor(webGame: WebGame<T>, saved: SavedGame) {
    super();
    const { game, bots } = webGame.entry;
    const playback = new Playback(game, parseReplay(saved.replay));
    checkDrawable(webGame, webGame.sizeOf(playback.match.board));
    this.match = resumeMatch(game, playback.verify().replay(), saved.seed);
    this.webGame = webGame;
    this.seed = saved.seed;
    this.bots = saved.bots.map((id) => checkChoice("a bot", id, Object.keys(bots)));
    this.level = saved.level;
    this.stopwatch = new Stopwatch(saved.milliseconds);
    this.standing = saved.standing;
    this.clicks = saved.clicks;
    this.pencilled = [...saved.pencilled];
    this.#saved = saved;
  }

  /** Whether another game has taken its place, or another tab has played on. It then saves nothing. */
  get superseded(): boolean {
    return !sameGame(store.data.games[this.match.game.id], this.#saved);
  }

  get underWay(): boolean {
    return this.match.state.turn > 0 && !this.match.over;
  }

  /** Whether its board came from a file or a link. The dealer cannot make that board again. */
  get brought(): boolean {
    return this.level.id === "file" || this.level.id === "link";
  }

  /** Whether the player would lose something if it were dropped. */
  get worthKeeping(): boolean {
    return this.underWay || (this.brought && !this.match.over);
  }

  get scene(): Scene<T> {
    const { board, state } = this.match;
    return { board, state, moves: this.match.replay().moves };
  }

  get won(): boolean {
    return this.match.over && this.match.outcome()[HUMAN_SEAT].result === "win";
  }

  /** The board to share, or to play again. */
  get boardAsPlayed(): T["board"] {
    return this.webGame.boardAsPlayed?.(this.match.replay()) ?? this.match.board;
  }

  replay(): Replay<T> {
    const seconds = this.stopwatch.milliseconds / 1000;
    return { ...this.match.replay(), seconds: seconds || undefined };
  }

  /** A turn of a game for one. */
  play([action]: SeatActions<T>): void {
    this.match.step([this.match.state.checkAction(action)]);
    this.noteTurn();
  }

  /** Call it after each turn. */
  noteTurn(): void {
    if (this.match.over) this.stopwatch.stop();
    this.justWon = this.won;
    this.save();
  }

  /** Takes a move back, even one that lost. A loss that has been counted stays counted. */
  undo(): void {
    const { game, state } = this.match;
    if (state.turn === 0) return;
    this.match = resumeMatch(game, this.match.replay(), this.seed, state.turn - 1);
    this.standing = "practice";
    this.newBests = [];
    this.justWon = false;
    this.save();
  }

  /** A game in which the player had help sets no record. */
  acceptHelp(): void {
    if (this.standing !== "open") return;
    this.standing = "practice";
    this.save();
  }

  toSaved(): SavedGame {
    const { seed, bots, level, standing, clicks } = this;
    const replay = formatReplay(this.match.replay());
    const { milliseconds } = this.stopwatch;
    const pencilled = [...this.pencilled];
    return { replay, seed, bots, level, standing, milliseconds, clicks, pencilled };
  }

  /** A game and its place in the records are one write, so two tabs cannot count it twice. */
  save(): void {
    store.update((data) => {
      if (this.superseded) return;
      if (this.standing === "open") this.#rank(data);
      if (this.#saved.standing === "open" && this.standing === "practice")
        unrank(data, this.match.game.id, [this.seed]);
      this.#saved = this.toSaved();
      data.games[this.match.game.id] = this.#saved;
    });
    this.announceChange();
  }

  #rank(data: StoreData): void {
    const { game, state } = this.match;
    if (state.turn > 0) loseShelved(data, game.id);
    if (!state.over) return;
    // A board that one click clears, such as one with no mines, says nothing of its player.
    if (this.won && state.turn === 1) {
      this.standing = "practice";
      return;
    }
    this.standing = "counted";
    const feats = this.won
      ? (this.webGame.feats?.(this.scene, this.stopwatch.milliseconds) ?? { turns: state.turn })
      : undefined;
    this.newBests = countGame(data, game.id, this, this.won ? "won" : "lost", feats);
  }
}
