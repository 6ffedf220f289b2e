import type { Action } from "../actions.js";
import { Atlas, type AtlasLimits, type Eaten } from "../champion/atlas.js";
import { Contest } from "../champion/contest.js";
import { LongWalk } from "../champion/long-walk.js";
import { NONE } from "../champion/region.js";
import { shortestTour, shortTour } from "../champion/tour.js";
import type { GameState } from "../game-state.js";
import type { Maze } from "../maze.js";
import { Player } from "../player.js";

/** Work is counted, never timed, so that a seed gives the same game on any machine. */
interface Budget extends AtlasLimits {
  /** The most cheeses for which a lone rat's tour is exact. */
  readonly exactTour: number;
  readonly tourRoundsPerCheese: number;
}

const BEFORE_PLAY: Budget = {
  cheese: 400,
  cells: 50_000,
  entries: 1_000_000,
  exactTour: 15,
  tourRoundsPerCheese: 40,
};

/** For a board so large that it must be charted piece by piece. */
const DURING_PLAY: Budget = {
  cheese: 40,
  cells: 1000,
  entries: 24_000,
  exactTour: 9,
  tourRoundsPerCheese: 3,
};

/** Names the cheese to head for. At least one is left. */
interface Strategy {
  target(gameState: GameState, eaten: Eaten): number;
}

/** Alone, it walks the shortest tour. In company, it predicts the others and plans round them. */
export class Champion extends Player {
  #atlas?: Atlas;
  #strategy?: Strategy;
  #longWalk?: LongWalk;

  preprocessing(maze: Maze, gameState: GameState): void {
    this.#longWalk = undefined;
    this.#nextCell(this.#chart(maze, gameState, BEFORE_PLAY), gameState);
  }

  turn(maze: Maze, gameState: GameState): Action {
    const here = gameState.playerLocations[this.name];
    let next = this.#longWalk?.next(here, gameState.cheese);
    if (next === undefined) {
      this.#longWalk = undefined;
      next = this.#nextCell(this.#currentAtlas(maze, gameState), gameState);
    }
    if (next === undefined) this.#longWalk = new LongWalk(maze, here);
    return maze.locationsToAction(
      here,
      next ?? this.#longWalk?.next(here, gameState.cheese) ?? here,
    );
  }

  /** Undefined if the atlas has no cheese left. */
  #nextCell(atlas: Atlas, gameState: GameState): number | undefined {
    const eaten = atlas.eatenBut(gameState.cheese);
    if (!this.#strategy || !eaten.includes(0)) return undefined;
    const place = atlas.region.placeOf(gameState.playerLocations[this.name]);
    return atlas.region.cells[atlas.step(place, this.#strategy.target(gameState, eaten))];
  }

  #currentAtlas(maze: Maze, gameState: GameState): Atlas {
    const atlas = this.#atlas;
    const isUseful =
      atlas &&
      atlas.region.placeOf(gameState.playerLocations[this.name]) !== NONE &&
      (!atlas.isPartial || atlas.eatenBut(gameState.cheese).includes(0));
    return isUseful ? atlas : this.#chart(maze, gameState, DURING_PLAY);
  }

  #chart(maze: Maze, gameState: GameState, budget: Budget): Atlas {
    const atlas = new Atlas(maze, gameState.playerLocations[this.name], gameState.cheese, budget);
    this.#atlas = atlas;
    this.#strategy =
      gameState.getPlayers().length > 1
        ? new Contest(atlas, this.name, this.random)
        : this.#touring(atlas, budget);
    return atlas;
  }

  #touring(atlas: Atlas, budget: Budget): Strategy {
    const tour =
      atlas.cheeseCount <= budget.exactTour
        ? shortestTour(atlas, 0)
        : shortTour(atlas, 0, budget.tourRoundsPerCheese * atlas.cheeseCount, this.random);
    return { target: (_, eaten) => tour.find((cheese) => !eaten[cheese]) ?? NONE };
  }
}
