import type { GameTypes, State } from "../../../core/game.js";
import type { Chance } from "../../../core/randomness/random.js";
import type { SoloStats } from "../../../core/solo-state.js";
import { SoloState } from "../../../core/solo-state.js";
import { checkChoice } from "../../../core/values/checks.js";
import { DIRECTIONS, type Direction, type Position, samePosition } from "./grid.js";
import { aim, aimsOnTurn, heroStep, minotaurStep } from "./steps.js";
import type { Action, Board, Maze, Options, Situation, View } from "./types.js";

export interface MinotaurTypes extends GameTypes {
  options: Options;
  board: Board;
  setting: Maze;
  view: View;
  action: Action;
  stats: SoloStats;
  state: MinotaurState;
}

export class MinotaurState extends SoloState<MinotaurTypes> implements State<MinotaurTypes> {
  readonly #maze: Maze;
  readonly #chance: Chance;
  #hero: Position;
  #minotaur: Position;
  #heading: Direction | null;

  constructor(maze: Maze, situation: Situation, chance: Chance) {
    super(maze.maxTurns, situation.turn);
    this.#maze = maze;
    this.#chance = chance;
    this.#hero = { ...situation.hero };
    this.#minotaur = { ...situation.minotaur };
    this.#heading = situation.heading;
  }

  /** @internal With `minotaur` and `heading`, a quicker way than `view` to follow the play. */
  get hero(): Position {
    return this.#hero;
  }

  /** @internal */
  get minotaur(): Position {
    return this.#minotaur;
  }

  /** @internal */
  get heading(): Direction | null {
    return this.#heading;
  }

  get won(): boolean {
    return samePosition(this.#hero, this.#maze.exit);
  }

  get lost(): boolean {
    return samePosition(this.#hero, this.#minotaur);
  }

  get score(): number {
    return this.won ? 1 : 0;
  }

  /** Walking into a wall is legal: it is how the hero waits. */
  legalActions(_seat = 0): Action[] {
    return this.over ? [] : [...DIRECTIONS];
  }

  checkAction(value: unknown): Action {
    return checkChoice("an action", value, DIRECTIONS);
  }

  view(_seat = 0): View {
    return new Snapshot(this.#hero, this.#minotaur, this.#heading, this.turn);
  }

  clone(chance: Chance = this.#chance.clone()): MinotaurState {
    return new MinotaurState(this.#maze, this.view(), chance);
  }

  protected play(action: Action): void {
    const { grid, level } = this.#maze;
    this.#hero = heroStep(grid, this.#hero, action);
    if (this.won || this.lost) return;
    if (aimsOnTurn(this.turn)) {
      this.#heading = aim(grid, level, this.#minotaur, this.#hero, this.#chance);
    }
    this.#minotaur = minotaurStep(grid, this.#minotaur, this.#heading);
  }
}

export class Snapshot implements View {
  readonly hero: Position;
  readonly minotaur: Position;
  readonly heading: Direction | null;
  readonly turn: number;

  constructor(hero: Position, minotaur: Position, heading: Direction | null, turn: number) {
    this.hero = { ...hero };
    this.minotaur = { ...minotaur };
    this.heading = heading;
    this.turn = turn;
  }

  copy(): View {
    return new Snapshot(this.hero, this.minotaur, this.heading, this.turn);
  }
}
