import type { Random } from "../../../core/randomness/random.js";
import type { GameState } from "../rules/game-state.js";
import { type Atlas, countLeft, type Eaten } from "./atlas.js";
import { Forecast } from "./forecast.js";
import { Lookout } from "./lookout.js";
import type { Plan, Scenario, Situation } from "./race.js";
import { PlanSearch, type Reach } from "./search.js";
import { GREEDY } from "./styles.js";

/** Races to a search. A game's time is in proportion to it. */
const WORK = 300;
const OPENING_WORK = 8 * WORK;
const SAFE_LEAD = 4;
const SCENARIOS = 10;
/** A rat is taken to be greedy once that is so likely. One scenario then tells all. */
const SURE = 0.93;
const WHEN_SURE: Reach = { raceLength: 41, planLength: 16, heat: 0.03, loyalty: 0 };
const WHEN_UNSURE: Reach = { raceLength: 18, planLength: 7, heat: 0.02, loyalty: 0.12 };
/** After so many searches the target stands until it is eaten, so the champion cannot dither. */
const SEARCHES_PER_TARGET = 30;

/** Chooses the champion's targets while other rats are about. */
export class Contest {
  readonly #atlas: Atlas;
  readonly #name: string;
  readonly #random: Random;
  readonly #lookout: Lookout;
  #plan: Plan = [];
  #cheeseLeft = 0;
  #searches = 0;

  constructor(atlas: Atlas, name: string, random: Random) {
    this.#atlas = atlas;
    this.#name = name;
    this.#random = random;
    this.#lookout = new Lookout(atlas, name);
  }

  target(gameState: GameState, eaten: Eaten): number {
    this.#lookout.observe(gameState, eaten);
    if (this.#plan.length > 0 && eaten[this.#plan[0]]) this.#searches = 0;
    this.#plan = this.#plan.filter((cheese) => !eaten[cheese]);
    if (this.#isTimeToThink(gameState) && this.#searches++ < SEARCHES_PER_TARGET) {
      this.#search(gameState, eaten);
    }
    this.#cheeseLeft = gameState.cheese.length;
    return this.#plan[0];
  }

  /** In a corridor there is little to decide, until a cheese is eaten. */
  #isTimeToThink(gameState: GameState): boolean {
    const { place } = this.#lookout.positionOf(this.#name, gameState);
    return gameState.cheese.length !== this.#cheeseLeft || this.#atlas.region.isJunction(place);
  }

  #search(gameState: GameState, eaten: Eaten): void {
    const situation = this.#situation(gameState, eaten);
    const beliefs = [...this.#lookout.beliefs.values()];
    const isSure = beliefs.every((belief) => belief.chanceOf(GREEDY) > SURE);
    const scenarios = isSure ? [this.#scenario(0)] : this.#spreadOfScenarios();
    const search = new PlanSearch(
      situation,
      scenarios,
      isSure ? WHEN_SURE : WHEN_UNSURE,
      this.#random,
    );
    this.#plan = search.improve(this.#plan, workFor(gameState.turn, situation));
  }

  #situation(gameState: GameState, eaten: Eaten): Situation {
    const { teams, maxTurns } = gameState;
    const scores = Object.entries(gameState.getScorePerTeam());
    const [team, score] = scores.find(([key]) => teams[key].includes(this.#name)) as [
      string,
      number,
    ];
    const opponentScores = scores.map(([key, points]) => (key === team ? 0 : points));
    return {
      atlas: this.#atlas,
      eaten,
      champion: this.#lookout.positionOf(this.#name, gameState),
      others: [...this.#lookout.beliefs].map(([name, { position }]) => ({
        position,
        isOpponent: !teams[team].includes(name),
      })),
      lead: score - Math.max(...opponentScores),
      deadline: maxTurns,
    };
  }

  /** Evenly spaced guesses cover a belief better than as many drawn at random. */
  #spreadOfScenarios(): Scenario[] {
    const offset = this.#random.float();
    const scenarios = Array.from({ length: SCENARIOS }, (_, index) =>
      this.#scenario((index + offset) / SCENARIOS),
    );
    return this.#random.shuffled(scenarios);
  }

  #scenario(fraction: number): Scenario {
    return [...this.#lookout.beliefs.values()].map(
      (belief) => new Forecast(this.#atlas, belief.guess(fraction), this.#random),
    );
  }
}

/** Most goes into the early game, which settles who gets which part of the maze. */
function workFor(turn: number, { eaten, lead }: Situation): number {
  if (turn === 0) return OPENING_WORK;
  if (lead >= SAFE_LEAD) return 0.4 * WORK;
  const isEarly = countLeft(eaten) > (2 / 3) * eaten.length;
  return (isEarly ? 1.5 : 0.8) * WORK;
}
