import type { Conduct, Game, GameTypes, Miss, SeatActions, SeatOutcome } from "./game.js";
import { Notes } from "./notes/notes.js";
import { RecordingChance } from "./randomness/chance.js";
import type { Chance } from "./randomness/random.js";
import {
  type Forfeit,
  REPLAY_FORMAT,
  REPLAY_VERSION,
  type Replay,
  type TakeOver,
} from "./replay.js";
import { mapSteadily } from "./values/lists.js";

export interface MatchOptions {
  readonly chance: Chance;
  /** Names the player of a game for one. A contest's board names its own. */
  readonly soloName: string;
  /** Keeps no moves, and so gives no replay: a batch has no use for them. */
  readonly unrecorded?: boolean;
}

/** All that a turn needs of a `Seat`. */
export interface Mover<T extends GameTypes = GameTypes> {
  /** An action that the state has checked, or nothing if it has none for this turn. */
  act(): T["action"] | undefined;
}

/**
 * The referee of one game. Humans, bots and replays all play through it, so forfeits, misses and
 * the record of play are handled once.
 */
export class Match<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly board: T["board"];
  readonly state: T["state"];
  /** By seat. */
  readonly names: readonly string[];
  readonly conduct: readonly Conduct[];
  readonly forfeits: Forfeit[] = [];
  takeOvers?: readonly TakeOver[];
  readonly notes: Notes;
  readonly #teams: readonly string[];
  readonly #chance: RecordingChance;
  readonly #moves?: (T["action"] | null)[][];
  /** The turn being played, by seat. One list serves every turn. */
  readonly #move: (T["action"] | null)[];
  readonly #forfeited = new Set<number>();
  readonly #idleAction: T["action"] | undefined;
  #settled = false;

  constructor(game: Game<T>, board: T["board"], { chance, soloName, unrecorded }: MatchOptions) {
    const entrants = game.contest?.entrants(board) ?? [{ name: soloName, team: soloName }];
    this.game = game;
    this.board = board;
    this.notes = new Notes(game, board);
    this.names = mapSteadily(entrants, ({ name }) => name);
    this.conduct = mapSteadily(entrants, () => ({
      misses: [],
      turnDurations: [],
      preprocessingDuration: null,
    }));
    this.#teams = mapSteadily(entrants, ({ team }) => team);
    this.#moves = unrecorded ? undefined : [];
    this.#move = mapSteadily(entrants, () => null);
    this.#idleAction = game.contest?.idleAction;
    this.#chance = new RecordingChance(chance);
    this.state = game.start(board, this.#chance);
  }

  get over(): boolean {
    return this.state.over || this.#settled;
  }

  hasForfeited(seat: number): boolean {
    return this.forfeits.length > 0 && this.#forfeited.has(seat);
  }

  /** Whether to ask `seat` for an action. */
  isToMove(seat: number): boolean {
    return this.state.isToMove(seat) && !this.hasForfeited(seat);
  }

  /** The seats to ask for an action. */
  seatsToMove(): number[] {
    const seats = this.state.seatsToMove();
    return this.#forfeited.size === 0 ? seats : seats.filter((seat) => !this.hasForfeited(seat));
  }

  /** Asks each seat that is to move, and plays the turn. In a contest, one with no action stands still. */
  playTurn(seats: readonly Mover<T>[]): void {
    const { state } = this;
    const move = this.#move;
    for (let seat = 0; seat < move.length; seat++) {
      if (!state.isToMove(seat)) move[seat] = null;
      else if (this.hasForfeited(seat)) move[seat] = this.#idleAction;
      else move[seat] = seats[seat].act() ?? this.#idleAction;
    }
    // A seat may have forfeited when it was asked, and so have ended the game.
    if (this.#settled) return;
    state.step(move);
    this.#moves?.push(move.slice());
  }

  /** A turn whose actions are known already, and checked. */
  step(actions: SeatActions<T>): void {
    this.playTurn(this.names.map((_, seat) => ({ act: () => actions[seat] })));
  }

  get recorded(): boolean {
    return this.#moves !== undefined;
  }

  miss(miss: Miss): void {
    this.conduct[miss.seat].misses.push(miss);
  }

  forfeit(forfeit: Forfeit): void {
    this.forfeits.push(forfeit);
    this.#forfeited.add(forfeit.seat);
    this.#settled = this.#settledByForfeits();
  }

  outcome(): SeatOutcome[] {
    return this.state.outcome(this.#forfeited);
  }

  /** The game so far. */
  replay(): Replay<T> {
    if (!this.#moves) throw new Error("This match was not recorded");
    const { logs, drawings } = this.notes.all();
    return {
      format: REPLAY_FORMAT,
      version: REPLAY_VERSION,
      game: this.game.id,
      rulesVersion: this.game.rulesVersion,
      players: [...this.names],
      board: this.board,
      moves: [...this.#moves],
      chance: [...this.#chance.draws],
      misses: this.conduct.flatMap(({ misses }) => misses),
      forfeits: [...this.forfeits],
      outcome: this.over ? this.outcome() : null,
      ...(this.takeOvers?.length && { takeOvers: this.takeOvers }),
      ...(logs.length > 0 && { logs }),
      ...(drawings.length > 0 && { drawings }),
    };
  }

  /** Nobody is left to play, or only one of several teams is. */
  #settledByForfeits(): boolean {
    const teamsLeft = new Set(this.#teams.filter((_, seat) => !this.hasForfeited(seat))).size;
    return teamsLeft < Math.min(2, new Set(this.#teams).size);
  }
}
