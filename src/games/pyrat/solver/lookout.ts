import type { GameState } from "../rules/game-state.js";
import type { Atlas, Eaten } from "./atlas.js";
import { Belief } from "./belief.js";
import { NONE } from "./region.js";
import type { Position } from "./styles.js";

/** Each rat that is watched adds to the work of every race. */
const MOST_WATCHED = 3;
/** A rat that has stood still for so many turns is stuck or out, and is no threat. */
const IDLE_TURNS = 5;

/** Keeps a belief about each of the nearest rats that are on the move. */
export class Lookout {
  /** By name. */
  beliefs: ReadonlyMap<string, Belief> = new Map();
  readonly #atlas: Atlas;
  readonly #name: string;
  /** By name: where the rat is, and when it was first seen there. */
  readonly #arrivals = new Map<string, Position>();

  constructor(atlas: Atlas, championsName: string) {
    this.#atlas = atlas;
    this.#name = championsName;
  }

  /** Its place is NONE if the rat is off the atlas. */
  positionOf(name: string, gameState: GameState): Position {
    const { target, count } = gameState.muds[name];
    const place = this.#atlas.region.placeOf(target ?? gameState.playerLocations[name]);
    return { place, time: Math.max(gameState.turn - 1, 0) + count };
  }

  observe(gameState: GameState, eaten: Eaten): void {
    const atlas = this.#atlas;
    const champion = this.positionOf(this.#name, gameState);
    const others = gameState
      .getPlayers()
      .map((name) => ({ name, position: this.positionOf(name, gameState) }))
      .filter(({ name, position }) => name !== this.#name && position.place !== NONE);
    for (const { name, position } of others) {
      if (this.#arrivals.get(name)?.place !== position.place) this.#arrivals.set(name, position);
    }

    // The atlas has distances only to cheese, so the nearest cheese stands in for the champion.
    const landmark = atlas.nearest(champion.place, eaten);
    const watched = others
      .filter(
        ({ name }) => champion.time - (this.#arrivals.get(name) as Position).time < IDLE_TURNS,
      )
      .sort(
        (a, b) =>
          atlas.distance(a.position.place, landmark) - atlas.distance(b.position.place, landmark),
      )
      .slice(0, MOST_WATCHED);
    const beliefs = new Map<string, Belief>();
    for (const { name, position } of watched) {
      const belief = this.beliefs.get(name);
      belief?.observe(eaten, position, champion);
      beliefs.set(name, belief ?? new Belief(atlas, eaten, position, champion));
    }
    this.beliefs = beliefs;
  }
}
