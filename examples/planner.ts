import { type Action, DistanceTable, type GameState, type Maze, Player } from "gridarena/pyrat";

const ROUTE_LENGTH = 12;
const TRIES = 300;
/** A cheese that is this many turns away counts half, as an opponent may well get there first. */
const PATIENCE = 40;

/** Keeps a long route through the cheese, and improves it by trial and error after every meal. */
export default class Planner extends Player {
  private table!: DistanceTable;
  private route: number[] = [];
  private cheeseLeft = 0;

  preprocessing(maze: Maze): void {
    this.table = new DistanceTable(maze);
  }

  turn(_maze: Maze, gameState: GameState): Action {
    const here = gameState.playerLocations[this.name];
    if (gameState.cheese.length !== this.cheeseLeft) {
      this.cheeseLeft = gameState.cheese.length;
      const kept = this.route.filter((cell) => gameState.cheese.includes(cell));
      this.route = this.improved(
        here,
        this.extended(here, kept, gameState.cheese),
        gameState.cheese,
      );
    }
    return this.table.actionTowards(here, this.route[0]);
  }

  /** Fills a route up by going to the nearest cheese each time. */
  private extended(here: number, start: number[], cheese: number[]): number[] {
    const route = [...start];
    const left = cheese.filter((cell) => !route.includes(cell));
    while (route.length < ROUTE_LENGTH && left.length > 0) {
      const distances = left.map((cell) => this.table.between(cell, route.at(-1) ?? here));
      route.push(...left.splice(distances.indexOf(Math.min(...distances)), 1));
    }
    return route;
  }

  /** Hill climbing: makes a random change, and keeps it if the route is then worth more. */
  private improved(here: number, route: number[], cheese: number[]): number[] {
    let best = { route, worth: this.worth(here, route) };
    for (let tries = 0; tries < TRIES; tries++) {
      const trial = this.changed(best.route, this.random.choice(cheese));
      const worth = this.worth(here, trial);
      if (worth > best.worth) best = { route: trial, worth };
    }
    return best.route;
  }

  /** Puts `cell` at a random point: by adding it, or by reversing the stretch up to it. */
  private changed(route: number[], cell: number): number[] {
    const at = this.random.int(route.length);
    const from = route.indexOf(cell);
    const trial = [...route];
    if (from < 0) trial.splice(at, 0, cell);
    else if (from > at) trial.splice(at, from - at + 1, ...route.slice(at, from + 1).reverse());
    else trial.splice(at, 0, ...trial.splice(from, 1));
    return trial.slice(0, ROUTE_LENGTH);
  }

  private worth(here: number, route: number[]): number {
    let turns = 0;
    let worth = 0;
    for (const [index, cell] of route.entries()) {
      turns += this.table.between(index === 0 ? here : route[index - 1], cell);
      worth += PATIENCE / (PATIENCE + turns);
    }
    return worth;
  }
}
