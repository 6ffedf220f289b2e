import type { Conduct, GameTypes, SeatActions, SeatOutcome, State } from "../../../core/game.js";
import { mapSteadily } from "../../../core/values/lists.js";
import type { Maze } from "../graph/maze.js";
import type { Passages } from "../graph/passages.js";
import { ACTIONS, type Action, checkAction } from "./actions.js";
import type { GameState } from "./game-state.js";
import { Rat } from "./rat.js";
import type { Scoreboard } from "./scoreboard.js";
import { playerStats, type Stats } from "./stats.js";
import type { Board, Options } from "./types.js";
import { ViewWriter } from "./view-writer.js";

/** What a state starts from. It takes these over, and changes all but the passages. */
export interface Position {
  readonly passages: Passages;
  readonly rats: readonly Rat[];
  readonly cheese: number[];
  readonly scoreboard: Scoreboard;
  readonly turn: number;
  readonly maxTurns: number;
}

export interface PyRatTypes extends GameTypes {
  options: Options;
  board: Board;
  setting: Maze;
  view: GameState;
  action: Action;
  stats: Stats;
  state: PyRatState;
}

export class PyRatState implements State<PyRatTypes> {
  readonly #passages: Passages;
  readonly #rats: readonly Rat[];
  readonly #cheese: number[];
  /** By cell, so that a turn on which nothing is eaten searches nothing. */
  readonly #hasCheese: Uint8Array;
  readonly #scoreboard: Scoreboard;
  readonly #maxTurns: number;
  readonly #views: ViewWriter[] = [];
  #turn = 0;
  #over = false;

  constructor(position: Position) {
    this.#passages = position.passages;
    this.#rats = position.rats;
    this.#cheese = position.cheese;
    this.#hasCheese = new Uint8Array(position.passages.cellCount);
    for (const cell of this.#cheese) this.#hasCheese[cell] = 1;
    this.#scoreboard = position.scoreboard;
    this.#maxTurns = position.maxTurns;
    this.#turn = position.turn;
    this.#over = this.#turn >= this.#maxTurns || this.#scoreboard.isDecided(this.#cheese.length);
  }

  get turn(): number {
    return this.#turn;
  }

  get over(): boolean {
    return this.#over;
  }

  /** @internal With `cheese` and `scores`, a quicker way than `view` to follow the play. */
  get rats(): readonly Readonly<Rat>[] {
    return this.#rats;
  }

  /** @internal */
  get cheese(): readonly number[] {
    return this.#cheese;
  }

  /** @internal By seat. */
  get scores(): readonly number[] {
    return this.#scoreboard.scores;
  }

  /** A player in mud is not asked. */
  isToMove(seat: number): boolean {
    return !this.#over && !this.#rats[seat].inMud;
  }

  seatsToMove(): number[] {
    const seats: number[] = [];
    for (let seat = 0; seat < this.#rats.length; seat++) {
      if (this.isToMove(seat)) seats.push(seat);
    }
    return seats;
  }

  /** Walking into a wall is legal, and costs only the turn. */
  legalActions(seat: number): Action[] {
    return this.isToMove(seat) ? [...ACTIONS] : [];
  }

  checkAction(value: unknown): Action {
    return checkAction(value);
  }

  step(actions: SeatActions<PyRatTypes>): void {
    if (this.#over) throw new Error("The game is over");
    const rats = this.#rats;
    // Every action is checked before anyone moves, so a bad one leaves the state as it was.
    if (rats.length === 2) {
      // The usual case is written out, because the loops below would add a tenth to its time.
      const first = rats[0];
      const second = rats[1];
      const firstSide = first.sideFor(actions[0]);
      const secondSide = second.sideFor(actions[1]);
      first.move(firstSide, this.#passages);
      second.move(secondSide, this.#passages);
      if (this.#hasCheese[first.cell] | this.#hasCheese[second.cell]) this.#eatCheese();
    } else {
      this.#moveAll(actions);
    }
    if (++this.#turn === this.#maxTurns) this.#over = true;
  }

  /** One object a seat, written afresh on each call. */
  view(seat: number): GameState {
    this.#views[seat] ??= new ViewWriter(this.#rats, this.#maxTurns);
    return this.#views[seat].write(this.#turn + 1, this.#cheese, this.#scoreboard.scores);
  }

  /** PyRat counts preprocessing as turn 0. */
  preprocessingView(seat: number): GameState {
    const { name, team, target, inMud } = this.#rats[seat];
    // Bots plan their route here, so one that takes over in mud is shown where it will come out.
    const rats = inMud ? this.#rats.with(seat, new Rat(name, team, target)) : this.#rats;
    const cheese = inMud ? this.#cheese.filter((cell) => cell !== target) : this.#cheese;
    return new ViewWriter(rats, this.#maxTurns).write(0, cheese, this.#scoreboard.scores);
  }

  clone(): PyRatState {
    return new PyRatState({
      passages: this.#passages,
      rats: mapSteadily(this.#rats, (rat) => rat.clone()),
      cheese: this.#cheese.slice(),
      scoreboard: this.#scoreboard.clone(),
      turn: this.#turn,
      maxTurns: this.#maxTurns,
    });
  }

  /** The result is the team's; the score is the player's own. */
  outcome(forfeited?: ReadonlySet<number>): SeatOutcome[] {
    const results = this.#scoreboard.results(this.#cheese.length, forfeited);
    return mapSteadily(results, (result, seat) => ({
      result,
      score: this.#scoreboard.scores[seat],
    }));
  }

  stats(conduct?: readonly Conduct[]): Stats {
    const { scores } = this.#scoreboard;
    const players = this.#rats.map((rat, seat) => [
      rat.name,
      playerStats(rat, scores[seat], this.#turn, conduct?.[seat]),
    ]);
    return { turns: this.#turn, players: Object.fromEntries(players) };
  }

  #moveAll(actions: SeatActions<PyRatTypes>): void {
    const rats = this.#rats;
    for (let seat = 0; seat < rats.length; seat++) rats[seat].sideFor(actions[seat]);
    let onCheese = 0;
    for (let seat = 0; seat < rats.length; seat++) {
      const rat = rats[seat];
      rat.move(rat.sideFor(actions[seat]), this.#passages);
      onCheese += this.#hasCheese[rat.cell];
    }
    if (onCheese > 0) this.#eatCheese();
  }

  #eatCheese(): void {
    const rats = this.#rats;
    for (let first = 0; first < rats.length; first++) {
      const { cell } = rats[first];
      if (!this.#hasCheese[cell]) continue;
      const eaters = [first];
      for (let seat = first + 1; seat < rats.length; seat++) {
        if (rats[seat].cell === cell) eaters.push(seat);
      }
      this.#scoreboard.shareCheese(eaters);
      this.#hasCheese[cell] = 0;
      remove(this.#cheese, cell);
    }
    this.#over = this.#scoreboard.isDecided(this.#cheese.length);
  }
}

/** Keeps the order of the rest. It is far quicker than `splice`, which makes a list to return. */
function remove(cells: number[], cell: number): void {
  for (let index = cells.indexOf(cell) + 1; index < cells.length; index++) {
    cells[index - 1] = cells[index];
  }
  cells.pop();
}
