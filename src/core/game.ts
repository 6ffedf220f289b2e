/** The contract that every game keeps. docs/architecture.md gives the reasons behind it. */
import type { Chance, Random } from "./randomness/random.js";

/** The types that one game is made of, gathered so that generic code takes one parameter. */
export interface GameTypes {
  options: CommonOptions;
  /** Plain JSON: all that is fixed before play, secrets included. */
  board: unknown;
  /** The board's public part. */
  setting: unknown;
  view: unknown;
  action: unknown;
  stats: unknown;
  state: State<GameTypes>;
}

export interface CommonOptions {
  /** Reaching it loses a solo game, and ends a contest on the scores. */
  maxTurns?: number;
  /** Who sits in each seat. A game for one ignores it. */
  players?: readonly Entrant[];
}

export interface Entrant {
  readonly name: string;
  /** By default a player is a team of its own. */
  readonly team?: string;
}

export interface Game<T extends GameTypes = GameTypes> {
  readonly id: string;
  /** Rises if the same board and moves would play out differently; the old rules must then stay. */
  readonly rulesVersion: number;
  /** Present if several players can share a board. */
  readonly contest?: Contest<T>;

  generate(options: T["options"], random: Random): T["board"];
  /** Turns JSON from outside into a legal board, or throws an InputError. */
  checkBoard(data: unknown): T["board"];
  /** A fresh copy on each call, so that each bot owns its own. */
  setting(board: T["board"]): T["setting"];
  start(board: T["board"], chance?: Chance): T["state"];
  /** Present where nothing is hidden: lets a searching bot use the real rules. */
  stateFrom?(setting: T["setting"], view: T["view"], chance?: Chance): T["state"];
  /** Present if bots can `draw`: the cell that an unchecked value names, if the board has it. */
  findCell?(board: T["board"], value: unknown): FoundCell | undefined;
}

export interface FoundCell {
  /** As the game's bots spell it. */
  readonly cell: unknown;
  /** Its column and row, from 0 at the top left. */
  readonly x: number;
  readonly y: number;
}

export interface Contest<T extends GameTypes> {
  /** What is played for a seat that missed its turn or has forfeited. */
  readonly idleAction: T["action"];
  entrants(board: T["board"]): readonly Required<Entrant>[];
  /** The same board for other players, by seat, who keep its teams. */
  renamed(board: T["board"], names: readonly string[]): T["board"];
}

export interface State<T extends GameTypes = GameTypes> {
  readonly over: boolean;
  /** How many turns have been played. */
  readonly turn: number;

  seatsToMove(): number[];
  /** Whether `seatsToMove` holds `seat`, without making the list. */
  isToMove(seat: number): boolean;
  legalActions(seat: number): T["action"][];
  /** Returns `value` as an action that the caller may keep, or throws an InputError. */
  checkAction(value: unknown): T["action"];
  /** Only what that player may see. The object may be reused on later turns: `copy()` keeps it. */
  view(seat: number): T["view"];
  /** Present if `preprocessing` sees something other than the first turn's view. */
  preprocessingView?(seat: number): T["view"];
  /** Present if views tell only what has changed: the next tells all, for a player who joins now. */
  startAfresh?(): void;
  /** Plays one turn in place. An entry for a seat that is not to move is ignored. */
  step(actions: SeatActions<T>): void;
  /** Without `chance`, the clone will draw what this state will. */
  clone(chance?: Chance): T["state"];
  /** Per seat. Seats that have forfeited lose, and the others are ranked without them. */
  outcome(forfeited?: ReadonlySet<number>): SeatOutcome[];
  /** What `postprocessing` is told about the game. */
  stats(conduct?: readonly Conduct[]): T["stats"];
}

export type SeatActions<T extends GameTypes> = readonly (T["action"] | null | undefined)[];

export const RESULTS = ["win", "draw", "loss"] as const;
export type Result = (typeof RESULTS)[number];

export interface SeatOutcome {
  readonly result: Result;
  readonly score: number;
}

export const MISS_CAUSES = ["late", "error"] as const;

/** A turn on which a seat gave no action, and stood still. Turn 0 is preprocessing. */
export interface Miss {
  readonly turn: number;
  readonly seat: number;
  readonly cause: (typeof MISS_CAUSES)[number];
}

/** What the match driver, unlike the rules, knows about a seat. Times are in seconds. */
export interface Conduct {
  readonly misses: Miss[];
  readonly turnDurations: number[];
  preprocessingDuration: number | null;
}
