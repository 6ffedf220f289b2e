import type { Random } from "../../../core/random.js";
import type { GameState } from "../game-state.js";
import type { Atlas, Eaten } from "./atlas.js";
import { Belief } from "./belief.js";
import { Forecast } from "./forecast.js";
import type { Plan, Scenario } from "./race.js";
import { NONE } from "./region.js";
import { PlanSearch } from "./search.js";
import type { Position } from "./styles.js";
import { T } from "./tuning.js";

const MAX_WATCHED = 3;
const MAX_SEARCHES_PER_MEAL = 30;

/** Chooses the champion's targets while other rats are about. */
export class Contest {
  readonly #atlas: Atlas;
  readonly #name: string;
  readonly #random: Random;
  #beliefs = new Map<string, Belief>();
  #plan: Plan = [];
  #cheeseLeft = NONE;
  #searchesSinceMeal = 0;

  constructor(atlas: Atlas, name: string, random: Random) {
    this.#atlas = atlas;
    this.#name = name;
    this.#random = random;
  }

  target(gameState: GameState, eaten: Eaten): number {
    const champion = this.#positionOf(this.#name, gameState);
    this.#watch(gameState, eaten, champion);
    if (this.#plan.length > 0 && eaten[this.#plan[0]]) this.#searchesSinceMeal = 0;
    this.#plan = this.#plan.filter((cheese) => !eaten[cheese]);
    const hasNews = gameState.cheese.length !== this.#cheeseLeft;
    this.#cheeseLeft = gameState.cheese.length;
    const isWorthThought =
      hasNews || gameState.turn <= 1 || this.#atlas.region.isJunction(champion.place);
    if (isWorthThought && this.#searchesSinceMeal++ < MAX_SEARCHES_PER_MEAL) {
      this.#search(gameState, eaten, champion);
    }
    return this.#plan[0];
  }

  #search(gameState: GameState, eaten: Eaten, champion: Position): void {
    const team = Object.keys(gameState.teams).find((key) =>
      gameState.teams[key].includes(this.#name),
    ) as string;
    const { [team]: score, ...rivalScores } = gameState.getScorePerTeam();
    const others = [...this.#beliefs].map(([name, { position }]) => ({
      position,
      isRival: !gameState.teams[team].includes(name),
    }));
    const lead = score - Math.max(0, ...Object.values(rivalScores));
    const situation = {
      atlas: this.#atlas,
      eaten,
      champion,
      others,
      lead,
      deadline: gameState.maxTurns,
    };
    const search = new PlanSearch(situation, this.#scenarios(), this.#random);
    this.#plan = search.improve(this.#plan, T.work * (gameState.turn === 0 ? T.opening : 1));
  }

  #scenarios(): Scenario[] {
    const beliefs = [...this.#beliefs.values()];
    const sure = beliefs.every((belief) => belief.chanceOfGreedy > 0.93);
    const count = sure ? 1 : T.scenarios;
    const offset = sure ? 0.5 : this.#random.float();
    return Array.from({ length: count }, (_, index) =>
      beliefs.map(
        (belief) => new Forecast(this.#atlas, belief.guess((index + offset) / count), this.#random),
      ),
    );
  }

  #watch(gameState: GameState, eaten: Eaten, champion: Position): void {
    const beliefs = new Map<string, Belief>();
    for (const name of gameState.getPlayers()) {
      const position = this.#positionOf(name, gameState);
      if (name === this.#name || position.place === NONE || beliefs.size === MAX_WATCHED) continue;
      const belief = this.#beliefs.get(name);
      belief?.observe(eaten, position, champion);
      beliefs.set(name, belief ?? new Belief(this.#atlas, eaten, position, champion));
    }
    this.#beliefs = beliefs;
  }

  #positionOf(name: string, gameState: GameState): Position {
    const { target, count } = gameState.muds[name];
    const place = this.#atlas.region.placeOf(target ?? gameState.playerLocations[name]);
    return { place, time: Math.max(gameState.turn - 1, 0) + count };
  }
}
