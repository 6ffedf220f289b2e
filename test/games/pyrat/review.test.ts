/** Blame and the story of a game. The kinds of mistake are in ../mistakes.test.ts. */
import { expect, test } from "vitest";
import { distancesFrom, Maze, Player, pathToNearest } from "../../../src/api/pyrat.js";
import { reviewReplay } from "../../../src/games/index.js";
import { played, scripted, seeds } from "../../support/review.js";

/** Plans only when it has reached the end of its last plan. */
class Stubborn extends Player {
  route = [];
  turn(maze, { playerLocations, cheese }) {
    const here = playerLocations[this.name];
    if (this.route.length === 0) this.route = pathToNearest(maze, here, cheese).slice(1);
    return maze.locationsToAction(here, this.route.shift());
  }
}

/** Cells 0 to `length - 1` in a row. */
function corridor(length, cheese, starts, teams = starts.keys()) {
  const cells = [...Array(length).keys()];
  const links = (cell) => cells.filter((other) => Math.abs(other - cell) === 1);
  return {
    ...{ width: length, height: 1, cheese },
    maze: Object.fromEntries(
      cells.map((c) => [c, Object.fromEntries(links(c).map((n) => [n, 1]))]),
    ),
    players: [...teams].map((team, seat) => ({
      name: `rat${seat}`,
      team: `t${team}`,
      start: starts[seat],
    })),
  };
}

/** A word for each seat, with a letter for each turn: east, west, or a dot for standing still. */
function movesOf(...words) {
  const action = (letter) => ({ e: "east", w: "west" })[letter] ?? "nothing";
  return [...words[0]].map((_, turn) => words.map((word) => action(word[turn])));
}

const ofSeat = (items, seat) => items.filter((item) => item.seat === seat);
const LINEUPS = [
  [Stubborn, "greedy"],
  ["random3", "random1"],
  ["random4", Stubborn, "greedy"],
];
const games = () =>
  Promise.all(
    LINEUPS.flatMap((bots) =>
      seeds(6).map((seed) => played("pyrat", bots, seed, { start: "corners", maxTurns: 90 })),
    ),
  );

test("whether a move is a mistake, and what was better, never depends on later turns", async () => {
  const verdicts = (mistakes, turns) =>
    mistakes
      .filter(({ turn, actionTurn = turn }) => actionTurn <= turns)
      .map(({ turn, actionTurn, seat, better }) => `${turn} ${actionTurn} ${seat} ${better}`)
      .sort();
  let compared = 0;
  for (const { replay, mistakes } of await games()) {
    for (let turns = 1; turns < replay.moves.length; turns += 7) {
      const cut = reviewReplay({ ...replay, moves: replay.moves.slice(0, turns), outcome: null });
      expect(verdicts(cut.mistakes, turns)).toEqual(verdicts(mistakes, turns));
      compared += cut.mistakes.length;
    }
    for (const { cost, action, better } of mistakes)
      expect(cost > 0 && better && better !== action).toBe(true);
  }
  expect(compared).toBeGreaterThan(100);
});

test("every turn has one use, and a lost race agrees with a search of the whole maze", async () => {
  let races = 0;
  for (const { replay, stories, stats } of await games()) {
    const maze = new Maze(replay.board);
    for (const [seat, { turnUse, lostRaces }] of stories.entries()) {
      expect(Object.values(turnUse).reduce((a, b) => a + b)).toBe(replay.moves.length);
      expect(turnUse.mud).toBe(stats.players[replay.players[seat]].actions.mud);
      for (const { cell, turn, behindBy, turnsSpent } of lostRaces) {
        const { state } = scripted("pyrat", replay.board, replay.moves.slice(0, turn - 1));
        const { playerLocations, muds, cheese } = state.view(0);
        const distances = distancesFrom(maze, cell);
        const away = replay.players.map(
          (name) => muds[name].count + distances.get(muds[name].target ?? playerLocations[name]),
        );
        expect(cheese).toContain(cell);
        expect(away[seat]).toBeGreaterThan(Math.min(...away));
        expect(Math.min(behindBy, turnsSpent)).toBeGreaterThan(0);
        races++;
      }
    }
  }
  expect(races).toBeGreaterThan(20);
});

test("the better path on the board ends at a cheese that the reason names", async () => {
  const ends = { goal: 0, other: 0 };
  for (const { replay, mistakes } of await games()) {
    for (const { reason, cells } of mistakes.filter(({ reason }) => /quickest/.test(reason))) {
      const named = [...reason.matchAll(/the cheese on cell (\d+)/g)].map(([, cell]) => +cell);
      const { x, y } = cells.better.at(-1);
      expect(y * replay.board.width + x).toBe(named.at(-1));
      ends[named.length === 1 ? "goal" : "other"]++;
    }
  }
  expect(Math.min(ends.goal, ends.other)).toBeGreaterThan(0);
});

test("a walk to eaten cheese is dated at its first step, and not where the rat turns back", () => {
  // The cheese on 10 goes on turn 2. Cell 19 is still ahead, but cell 0 is nearer.
  const board = corridor(20, [0, 10, 19], [6, 8]);
  const { mistakes } = scripted("pyrat", board, movesOf("eeeewwwwwwwwww", "ee"));
  expect(ofSeat(mistakes, 0)).toMatchObject([
    {
      turn: 3,
      action: "east",
      better: "west",
      reason: expect.stringContaining("that cheese on turn 2"),
    },
  ]);
});

test("a walk to eaten cheese that loses time only later is dated at its player's first step", async () => {
  const { replay, mistakes } = await played("pyrat", [Stubborn, "greedy"], 1, { start: "corners" });
  // The rat is in mud until turn 26.
  expect(mistakes[0]).toMatchObject({ turn: 27, actionTurn: 42, cost: 6 });
  expect(mistakes[0].reason).toContain("that cheese on turn 24");

  const datesIn = (changes) =>
    reviewReplay({ ...replay, ...changes })
      .mistakes.filter(({ reason }) => reason.includes("on turn 24"))
      .map(({ turn }) => turn);
  const takenOverOn = (turn) => ({ takeOvers: [{ turn, seat: 0, from: "old", afresh: false }] });
  expect(datesIn(takenOverOn(42))).toEqual([42]);
  expect(datesIn(takenOverOn(43)).sort()).toEqual([27, 43]);
  // So far, these are also the moves of a bot that goes to the nearest cheese.
  expect(datesIn({ moves: replay.moves.slice(0, 41), outcome: null })).toEqual([]);
});

test("a race is lost from the turn on which the opponent is nearer for good", () => {
  // Rat 0 is nearer to cell 5 at first, but rat 1 is let past it while it waits.
  const board = corridor(12, [5, 0, 11], [2, 9]);
  const { stories } = scripted("pyrat", board, movesOf("...e", "wwww"));
  expect(stories[0].lostRaces).toMatchObject([{ cell: 5, turn: 4, turnsSpent: 1, behindBy: 2 }]);
  expect(stories[0]).toMatchObject({ behindFrom: 4, lead: [{ lead: 0 }, { turn: 4, lead: -1 }] });
  expect(stories[1]).toMatchObject({ behindFrom: undefined, lostRaces: [] });
});

test("giving up a cheese that the opponent is nearer to is a lost race, and no mistake", () => {
  const { mistakes, stories } = scripted(
    "pyrat",
    corridor(14, [0, 10], [5, 13]),
    movesOf("eww", "www"),
  );
  expect(ofSeat(mistakes, 0)).toEqual([]);
  expect(stories[0].lostRaces).toMatchObject([{ cell: 10, turn: 1, turnsSpent: 1, behindBy: 2 }]);
});

test("cheese that is shared, or that a teammate eats, is no lost race", () => {
  const shared = scripted("pyrat", corridor(7, [2, 6], [0, 4]), movesOf("ee", "ww"));
  const team = scripted(
    "pyrat",
    corridor(9, [3, 7], [0, 5, 8], [0, 0, 1]),
    movesOf("ee", "ww", ""),
  );
  expect([...shared.stories, ...team.stories].flatMap(({ lostRaces }) => lostRaces)).toEqual([]);
});
