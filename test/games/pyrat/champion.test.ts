import { describe, expect, test } from "vitest";
import Lookahead from "../../../examples/lookahead.js";
import Planner from "../../../examples/planner.js";
import Thief from "../../../examples/thief.js";
import { playGame, simulate } from "../../../src/api/gridarena.js";
import { Champion, DistanceTable, Greedy, Player, pyrat, Random3 } from "../../../src/api/pyrat.js";
import { createRandom } from "../../../src/core/randomness/random.js";
import { Atlas } from "../../../src/games/pyrat/solver/atlas.js";
import { Lookout } from "../../../src/games/pyrat/solver/lookout.js";
import { GREEDY } from "../../../src/games/pyrat/solver/styles.js";
import { shortestTour, shortTour } from "../../../src/games/pyrat/solver/tour.js";
import { json } from "../../support/command.js";

const CONTEST = { size: { width: 25, height: 20 }, cheese: 41 };
const NO_LIMITS = { cheese: 100, cells: 1000, entries: 100_000 };
const PARTNERS = [Lookahead, Planner, Thief];

class Idle extends Player {
  turn() {
    return "nothing";
  }
}

async function play(bots, options, seed = 1) {
  const game = await playGame({ game: pyrat, bots, options, seed });
  expect(game.faults.filter(Boolean)).toEqual([]);
  return game;
}

async function scoreOf(bots, options, games) {
  const { players } = await simulate({ game: pyrat, bots, options, games, seed: 1 });
  expect(players.map(({ firstFault }) => firstFault).filter(Boolean)).toEqual([]);
  return (players[0].wins + players[0].draws / 2) / games;
}

/** One row of cells, with walls after those in `walls`. */
function corridor(width, { walls = [] } = {}) {
  const maze = Object.fromEntries(Array.from({ length: width }, (_, cell) => [cell, {}]));
  for (let cell = 1; cell < width; cell++) {
    if (!walls.includes(cell - 1)) maze[cell][cell - 1] = maze[cell - 1][cell] = 1;
  }
  return { width, height: 1, maze };
}

describe("alone", () => {
  /** Tries every order. */
  const leastTurns = (table, from, cheese) =>
    cheese.length === 0
      ? 0
      : Math.min(
          ...cheese.map(
            (cell, i) =>
              table.between(from, cell) + leastTurns(table, cell, cheese.toSpliced(i, 1)),
          ),
        );

  test.each([1, 2, 3, 5, 7, 8])(
    "it takes the fewest turns possible for %i cheeses",
    async (cheese) => {
      const { turns, replay } = await play([Champion], { cheese }, cheese);
      const { board } = replay;
      const table = new DistanceTable(pyrat.setting(board));
      expect(turns).toBe(leastTurns(table, board.players[0].start, board.cheese));
    },
  );

  test("the local search comes within 1% of the exact tours", () => {
    const totals = [0, 0];
    for (let seed = 0; seed < 8; seed++) {
      const random = createRandom(seed);
      const board = pyrat.generate({ cheese: 14 }, random);
      const atlas = new Atlas(
        pyrat.setting(board),
        board.players[0].start,
        board.cheese,
        NO_LIMITS,
      );
      for (const [index, tour] of [
        shortestTour(atlas, 0),
        shortTour(atlas, 0, 200, random),
      ].entries()) {
        expect(tour.toSorted((a, b) => a - b)).toEqual([...board.cheese.keys()]);
        const legs = tour.map((cheese, i) =>
          atlas.distance(atlas.places[tour[i - 1]] ?? 0, cheese),
        );
        totals[index] += legs.reduce((sum, leg) => sum + leg);
      }
    }
    expect(totals[1]).toBeGreaterThanOrEqual(totals[0]);
    expect(totals[1]).toBeLessThan(1.01 * totals[0]);
  });

  test.each([
    ["the contest's board", CONTEST],
    ["more cheese than one atlas holds", { size: { width: 40, height: 30 }, cheese: 450 }],
  ])("it is quicker than greedy on %s", async (_, options) => {
    const [champion, greedy] = [await play([Champion], options), await play([Greedy], options)];
    expect(champion.players[0].result).toBe("win");
    expect(champion.turns).toBeLessThan(greedy.turns);
  });

  test("it finds a cheese beyond its atlas, reading only a part of the maze on each turn", async () => {
    let most = 0;
    class Counted extends Champion {
      turn(maze, gameState) {
        let reads = 0;
        maze.getNeighbors = (cell) => {
          most = Math.max(most, ++reads);
          return Object.getPrototypeOf(maze).getNeighbors.call(maze, cell);
        };
        return super.turn(maze, gameState);
      }
    }
    // So much cheese leaves room in the atlas for only a part of the corridor.
    const fixedCheese = [...Array.from({ length: 400 }, (_, index) => index + 1), 9999];
    const options = { fixedMaze: corridor(10_000), start: 0, fixedCheese };
    const { players, turns } = await play([Counted], options);
    expect(players[0].result).toBe("win");
    expect(turns).toBeLessThan(10_010);
    expect(most).toBeGreaterThan(0);
    expect(most).toBeLessThan(7000);
  });
});

describe("in a contest", () => {
  test("it beats greedy", async () => {
    expect(await scoreOf([Champion, Greedy], CONTEST, 6)).toBeGreaterThanOrEqual(0.8);
  });

  test("it beats the sparring partners", async () => {
    let total = 0;
    for (const Partner of PARTNERS) total += await scoreOf([Champion, Partner], CONTEST, 4);
    expect(total / PARTNERS.length).toBeGreaterThan(0.6);
  });

  test("it takes the contested cheese first, and its own later", async () => {
    // Greedy would go west for the nearest, and lose both of the others.
    const options = { fixedMaze: corridor(12), start: [2, 11], fixedCheese: [1, 6, 7] };
    expect((await play([Champion, Greedy], options)).players[0].result).toBe("win");
  });

  test("a seed repeats its game, whatever the opponent is called", async () => {
    const movesAgainst = async (name) =>
      (await play([Champion, { name, create: () => new Greedy() }], {})).replay.moves;
    expect(await movesAgainst("greedy")).toEqual(await movesAgainst("planner"));
  });

  test("its belief tells a greedy rat from others by their moves", async () => {
    async function chanceOfGreedy(Opponent, seed) {
      let chance = 0;
      class Watcher extends Random3 {
        turn(maze, gameState) {
          const here = gameState.playerLocations[this.name];
          this.atlas ??= new Atlas(maze, here, gameState.cheese, NO_LIMITS);
          this.lookout ??= new Lookout(this.atlas, this.name);
          this.lookout.observe(gameState, this.atlas.eatenBut(gameState.cheese));
          chance = this.lookout.beliefs.get(Opponent.name).chanceOf(GREEDY);
          return super.turn(maze, gameState);
        }
      }
      await play([Watcher, Opponent], CONTEST, seed);
      return chance;
    }
    const meanChance = async (Opponent) =>
      (await Promise.all([1, 2, 3, 4].map((seed) => chanceOfGreedy(Opponent, seed)))).reduce(
        (a, b) => a + b,
      ) / 4;
    expect(await meanChance(Greedy)).toBeGreaterThan(0.7);
    expect(await meanChance(Planner)).toBeLessThan(0.3);
  });

  test("it eats the cheese beside an opponent that never moves", async () => {
    const options = { fixedMaze: corridor(12), start: [0, 10], fixedCheese: [9, 11], maxTurns: 30 };
    expect((await play([Champion, Idle], options)).players[0].score).toBe(2);
  });

  test("two of them in a team share the work", async () => {
    const mate = { name: "champion", team: "us", create: () => new Champion() };
    expect((await play([mate, mate], {})).turns).toBeLessThan(
      0.85 * (await play([Champion], {})).turns,
    );
  });

  test("it plays on after turns that it missed", async () => {
    class Absent extends Champion {
      turn(maze, gameState) {
        return gameState.turn % 7 < 2 ? "nothing" : super.turn(maze, gameState);
      }
    }
    expect((await play([Absent, Random3], {})).players[0].result).toBe("win");
  });

  test.each([
    ["a crowd", [Greedy, Greedy, Random3, Idle, Champion, Thief], { start: "random" }],
    ["cheese on every cell", [Greedy], { size: { width: 8, height: 8 }, cheese: 50 }],
    ["more cheese than one atlas holds", [Idle], { size: { width: 30, height: 20 }, cheese: 410 }],
    ["deep mud", [Greedy], { cheese: 5, mudRange: { min: 200, max: 900 } }],
  ])("it scores, and the game ends, with %s", async (_, others, options) => {
    const { players, turns } = await play([Champion, ...others], { ...options, maxTurns: 20_000 });
    expect(players[0].score).toBeGreaterThan(0);
    expect(turns).toBeLessThan(20_000);
  });
});

describe.each([Champion, ...PARTNERS])("%o", (Bot) => {
  const split = { fixedMaze: corridor(9, { walls: [4] }), maxTurns: 12 };

  test.each([
    ["alone", [], [2], [0, 4, 7], 2],
    ["with an opponent behind the wall", [Greedy], [2, 5], [0, 4, 7, 8], 2],
    ["when there is none", [Greedy], [2, 5], [7], 0],
  ])("eats the cheese that is in reach, %s", async (_, others, start, fixedCheese, score) => {
    const { players } = await play([Bot, ...others], { ...split, start, fixedCheese });
    expect(players[0].score).toBe(score);
  });
});

test.each(PARTNERS)("%o is more than a match for greedy", async (Partner) => {
  expect(await scoreOf([Partner, Greedy], CONTEST, 24)).toBeGreaterThan(0.5);
});

test("the champion and an example play from the command line, hosted apart", () => {
  const { players } = json(
    "sim pyrat --bot champion --bot examples/thief.ts --games 1 --isolate --seed 1",
  );
  expect(players).toMatchObject([
    { name: "champion", forfeits: 0 },
    { name: "thief", forfeits: 0 },
  ]);
});
