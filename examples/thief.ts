import { type Action, DistanceTable, type GameState, type Maze, Player } from "gridarena/pyrat";

/** How many of the opponent's meals it foresees. */
const FORESIGHT = 6;

/**
 * Expects its opponent to be greedy, and works out when that opponent will reach each cheese. It passes
 * over what it would reach too late, and counts double what it can snatch from the opponent.
 */
export default class Thief extends Player {
  private table!: DistanceTable;
  private target = -1;
  private cheeseLeft = 0;

  preprocessing(maze: Maze): void {
    this.table = new DistanceTable(maze);
  }

  turn(_maze: Maze, gameState: GameState): Action {
    const here = gameState.playerLocations[this.name];
    if (gameState.cheese.length !== this.cheeseLeft) {
      this.cheeseLeft = gameState.cheese.length;
      const timetable = this.rivalsTimetable(gameState);
      const cost = (cell: number): number => {
        const turns = this.table.between(here, cell);
        const rivalsTurns = timetable.get(cell);
        if (rivalsTurns === undefined || rivalsTurns === turns) return turns;
        return turns < rivalsTurns ? turns / 2 : turns + 1000;
      };
      this.target = cheapest(gameState.cheese, cost);
    }
    return this.table.actionTowards(here, this.target);
  }

  /** In how many turns a greedy opponent eats each of its next cheeses. */
  private rivalsTimetable({
    players,
    teams,
    muds,
    playerLocations,
    cheese,
  }: GameState): Map<number, number> {
    const timetable = new Map<number, number>();
    const myTeam = Object.values(teams).find((names) => names.includes(this.name));
    const rival = players.find((name) => !myTeam?.includes(name));
    if (rival === undefined) return timetable;
    let cell = muds[rival].target ?? playerLocations[rival];
    let turns = muds[rival].count;
    while (timetable.size < Math.min(FORESIGHT, cheese.length)) {
      const left = cheese.filter((other) => !timetable.has(other));
      const next = cheapest(left, (other) => this.table.between(cell, other));
      turns += this.table.between(cell, next);
      timetable.set(next, turns);
      cell = next;
    }
    return timetable;
  }
}

function cheapest(cells: number[], cost: (cell: number) => number): number {
  return cells.reduce((best, cell) => (cost(cell) < cost(best) ? cell : best));
}
