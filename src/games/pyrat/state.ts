import { checkChoice } from "../../core/checks.js";
import type { Conduct, SeatActions, SeatOutcome, State } from "../../core/game.js";
import { ACTIONS, type Action } from "./actions.js";
import { GameState } from "./game-state.js";
import type { Passages } from "./passages.js";
import type { Rat } from "./rat.js";
import type { Scoreboard } from "./scoreboard.js";
import { playerStats, type Stats } from "./stats.js";
import type { PyRatTypes } from "./types.js";

/** What a state starts from. It takes these over, and changes all but the passages. */
export interface Position {
  readonly passages: Passages;
  readonly rats: readonly Rat[];
  readonly cheese: number[];
  readonly scoreboard: Scoreboard;
  readonly turn: number;
  readonly maxTurns: number;
}

export class PyRatState implements State<PyRatTypes> {
  readonly #passages: Passages;
  readonly #rats: readonly Rat[];
  readonly #cheese: number[];
  /** By cell, so that a turn on which nothing is eaten searches nothing. */
  readonly #hasCheese: Uint8Array;
  readonly #scoreboard: Scoreboard;
  readonly #maxTurns: number;
  readonly #views: GameState[] = [];
  #turn: number;
  #decided: boolean;

  constructor(position: Position) {
    this.#passages = position.passages;
    this.#rats = position.rats;
    this.#cheese = position.cheese;
    this.#hasCheese = new Uint8Array(position.passages.cellCount);
    for (const cell of this.#cheese) this.#hasCheese[cell] = 1;
    this.#scoreboard = position.scoreboard;
    this.#maxTurns = position.maxTurns;
    this.#turn = position.turn;
    this.#decided = this.#scoreboard.isDecided(this.#cheese.length);
  }

  get turn(): number {
    return this.#turn;
  }

  get over(): boolean {
    return this.#decided || this.#turn >= this.#maxTurns;
  }

  /** A player in mud is not asked. */
  seatsToMove(): number[] {
    const seats: number[] = [];
    for (let seat = 0; seat < this.#rats.length; seat++) {
      if (this.#isToMove(seat)) seats.push(seat);
    }
    return seats;
  }

  /** Walking into a wall is legal, and costs only the turn. */
  legalActions(seat: number): Action[] {
    return this.#isToMove(seat) ? [...ACTIONS] : [];
  }

  checkAction(value: unknown): Action {
    return checkChoice("an action", value, ACTIONS);
  }

  step(actions: SeatActions<PyRatTypes>): void {
    if (this.over) throw new Error("The game is over");
    const rats = this.#rats;
    // Every action is checked before anyone moves, so a bad one leaves the state as it was.
    for (let seat = 0; seat < rats.length; seat++) {
      if (!rats[seat].inMud) this.checkAction(actions[seat]);
    }
    for (let seat = 0; seat < rats.length; seat++) rats[seat].move(actions[seat], this.#passages);
    for (const { cell } of rats) {
      if (this.#hasCheese[cell]) this.#eatCheese(cell);
    }
    this.#turn++;
  }

  /** One object a seat, written afresh on each call. */
  view(seat: number): GameState {
    this.#views[seat] ??= this.#blankView();
    const view = this.#views[seat];
    for (let index = 0; index < this.#rats.length; index++) {
      const { name, cell, inMud, target, mudCount } = this.#rats[index];
      view.playerLocations[name] = cell;
      view.scorePerPlayer[name] = this.#scoreboard.scores[index];
      view.muds[name] = { target: inMud ? target : null, count: mudCount };
    }
    view.cheese = this.#cheese.slice();
    view.turn = this.#turn + 1;
    return view;
  }

  /** PyRat counts preprocessing as turn 0. */
  preprocessingView(seat: number): GameState {
    return Object.assign(this.view(seat).copy(), { turn: 0 });
  }

  clone(): PyRatState {
    return new PyRatState({
      passages: this.#passages,
      rats: this.#rats.map((rat) => rat.clone()),
      cheese: [...this.#cheese],
      scoreboard: this.#scoreboard.clone(),
      turn: this.#turn,
      maxTurns: this.#maxTurns,
    });
  }

  /** The result is the team's; the score is the player's own. */
  outcome(forfeited?: ReadonlySet<number>): SeatOutcome[] {
    const results = this.#scoreboard.results(this.#cheese.length, forfeited);
    return results.map((result, seat) => ({ result, score: this.#scoreboard.scores[seat] }));
  }

  stats(conduct?: readonly Conduct[]): Stats {
    const { scores } = this.#scoreboard;
    const players = this.#rats.map((rat, seat) => [
      rat.name,
      playerStats(rat, scores[seat], this.#turn, conduct?.[seat]),
    ]);
    return { turns: this.#turn, players: Object.fromEntries(players) };
  }

  #isToMove(seat: number): boolean {
    return !this.over && !this.#rats[seat].inMud;
  }

  #eatCheese(cell: number): void {
    this.#scoreboard.shareCheese(
      this.#rats.flatMap((rat, seat) => (rat.cell === cell ? [seat] : [])),
    );
    this.#hasCheese[cell] = 0;
    this.#cheese.splice(this.#cheese.indexOf(cell), 1);
    this.#decided = this.#scoreboard.isDecided(this.#cheese.length);
  }

  #blankView(): GameState {
    const view = new GameState();
    const teams = new Set(this.#rats.map(({ team }) => team));
    const namesIn = (team: string): string[] =>
      this.#rats.filter((rat) => rat.team === team).map(({ name }) => name);
    // Object.fromEntries makes any name a plain key, even "__proto__".
    const byName = <Value>(value: Value): Record<string, Value> =>
      Object.fromEntries(this.#rats.map(({ name }) => [name, value]));
    view.players = this.#rats.map(({ name }) => name);
    view.teams = Object.fromEntries([...teams].map((team) => [team, namesIn(team)]));
    view.playerLocations = byName(0);
    view.scorePerPlayer = byName(0);
    view.muds = byName({ target: null, count: 0 });
    view.maxTurns = this.#maxTurns;
    return view;
  }
}
