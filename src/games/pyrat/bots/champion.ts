import type { Maze } from "../graph/maze.js";
import type { Action } from "../rules/actions.js";
import type { GameState } from "../rules/game-state.js";
import { Player } from "../rules/player.js";
import { Atlas, type AtlasLimits, countLeft, type Eaten } from "../solver/atlas.js";
import { Contest } from "../solver/contest.js";
import { LongWalk } from "../solver/long-walk.js";
import { NONE, START } from "../solver/region.js";
import { shortestTour, shortTour } from "../solver/tour.js";

/** Work is counted, never timed, so that a seed gives the same game on any machine. */
interface Budget extends AtlasLimits {
  /** The most cheeses for which a lone rat's tour is exact. */
  readonly exactTour: number;
  readonly tourRounds: number;
}

const BEFORE_PLAY: Budget = {
  cheese: 400,
  cells: 50_000,
  entries: 1_000_000,
  exactTour: 15,
  tourRounds: 2000,
};

/** For a board so large that it must be charted piece by piece. */
const DURING_PLAY: Budget = {
  cheese: 40,
  cells: 1000,
  entries: 24_000,
  exactTour: 9,
  tourRounds: 100,
};

/** Names the cheese to head for. At least one is left. */
interface Strategy {
  target(gameState: GameState, eaten: Eaten): number;
}

/** A part of the maze, or all of it, and how the champion means to play there. */
interface Campaign {
  readonly atlas: Atlas;
  readonly strategy: Strategy;
}

/** Alone, it walks the shortest tour. In company, it predicts the others and plans round them. */
export class Champion extends Player {
  #campaign?: Campaign;
  #longWalk?: LongWalk;

  preprocessing(maze: Maze, gameState: GameState): void {
    this.#longWalk = undefined;
    this.#campaign = this.#newCampaign(maze, gameState, BEFORE_PLAY);
    // Choosing a first step now plans the opening while there is time to spare.
    this.#stepIn(this.#campaign, gameState);
  }

  turn(maze: Maze, gameState: GameState): Action {
    const here = gameState.playerLocations[this.name];
    const next = this.#longWalk?.next(here, gameState.cheese) ?? this.#nextCell(maze, gameState);
    return maze.locationsToAction(here, next);
  }

  #nextCell(maze: Maze, gameState: GameState): number {
    const here = gameState.playerLocations[this.name];
    if (!this.#campaign || this.#isSpent(this.#campaign.atlas, gameState)) {
      this.#campaign = this.#newCampaign(maze, gameState, DURING_PLAY);
    }
    const next = this.#stepIn(this.#campaign, gameState);
    this.#longWalk = next === undefined ? new LongWalk(maze, here) : undefined;
    return next ?? this.#longWalk?.next(here, gameState.cheese) ?? here;
  }

  /** The next cell, or undefined if the atlas has no cheese left. */
  #stepIn({ atlas, strategy }: Campaign, gameState: GameState): number | undefined {
    const eaten = atlas.eatenBut(gameState.cheese);
    if (countLeft(eaten) === 0) return undefined;
    const place = atlas.region.placeOf(gameState.playerLocations[this.name]);
    return atlas.region.cells[atlas.step(place, strategy.target(gameState, eaten))];
  }

  /** A lone rat clears its part of a large board. In a contest it moves on to richer ground. */
  #isSpent(atlas: Atlas, gameState: GameState): boolean {
    if (atlas.region.placeOf(gameState.playerLocations[this.name]) === NONE) return true;
    if (!atlas.isPartial) return false;
    const leavings = isAlone(gameState) ? 0 : atlas.cheeseCount / 2;
    return countLeft(atlas.eatenBut(gameState.cheese)) <= leavings;
  }

  #newCampaign(maze: Maze, gameState: GameState, budget: Budget): Campaign {
    const atlas = new Atlas(maze, gameState.playerLocations[this.name], gameState.cheese, budget);
    if (!isAlone(gameState)) return { atlas, strategy: new Contest(atlas, this.name, this.random) };
    const tour =
      atlas.cheeseCount <= budget.exactTour
        ? shortestTour(atlas, START)
        : shortTour(atlas, START, budget.tourRounds, this.random);
    const target = (_: GameState, eaten: Eaten): number =>
      tour.find((cheese) => !eaten[cheese]) ?? NONE;
    return { atlas, strategy: { target } };
  }
}

function isAlone(gameState: GameState): boolean {
  return gameState.getPlayers().length === 1;
}
