import { describe, expect, test } from "vitest";
import { solveMaze } from "../../src/api/minotaur.js";
import { Playback } from "../../src/core/playback.js";
import { Player } from "../../src/core/player.js";
import { findEntry } from "../../src/games/index.js";
import { played, scripted, seeds } from "../support/review.js";
import { allLayouts, around, weightOf } from "./mines/support.js";

describe("Minotaur's Maze", () => {
  test.each(["wanderer", "tracker", "hunter"])(
    "the champion makes no mistake against a %s",
    async (minotaur) => {
      for (const seed of seeds(12)) {
        const options = { minotaur, size: { width: 11, height: 9 } };
        expect((await played("minotaur", ["champion"], seed, options)).mistakes).toEqual([]);
      }
    },
  );

  test("walking into the minotaur throws away a sure escape, and the way round is better", () => {
    const grid = ["*******", "*s   f*", "* *** *", "*     *", "*******"];
    const board = { grid, level: "tracker", minotaurStart: { row: 1, col: 2 }, maxTurns: 100 };
    const [mistake] = scripted("minotaur", board, ["right"]).mistakes;
    expect(mistake).toMatchObject({ turn: 1, seat: 0, action: "right", better: "down", cost: 1 });
    expect(mistake.reason).toContain("walked into the minotaur");
  });

  test("on average, the chances thrown away are the wins that a bot lacks", async () => {
    const options = {
      maze: ["********", "*s     *", "* ** * *", "*     f*", "********"],
      minotaur: "wanderer",
    };
    const games = await Promise.all(
      seeds(300).map((seed) => played("minotaur", ["shortest"], seed, options)),
    );
    const winRate = games.filter(({ stats }) => stats.won).length / games.length;
    const costs = games.flatMap(({ mistakes }) => mistakes.map(({ cost }) => cost));
    const thrownAway = costs.reduce((sum, cost) => sum + cost, 0) / games.length;
    const best = solveMaze(games[0].replay.board).escapeProbability;
    expect(winRate).toBeLessThan(best - 0.15);
    expect(winRate + thrownAway).toBeCloseTo(best, 1);
  });

  test("a loss to the turn limit is not called bad luck", async () => {
    const { notes } = await played("minotaur", ["champion"], 1, { maxTurns: 3 });
    expect(notes.join()).toContain("the exit was too far for the turns that were left");
  });

  test("a maze past the solver's limit is refused, not passed as faultless", async () => {
    const game = played("minotaur", ["shortest"], 1, { size: { width: 81, height: 81 } });
    await expect(game).rejects.toThrow(/past its limit of 1500 floor cells/);
  });
});

describe("Mines", () => {
  /** Opens, marks and chords at random, so that it meets every kind of position. */
  class Clumsy extends Player {
    turn({ width, height }) {
      const type = this.random.choice(["open", "mark", "chord", "chord", "chord"]);
      return { type, x: this.random.int(width), y: this.random.int(height) };
    }
  }

  /** By trying every layout: each turn's risk, and the least that any hidden tile had. */
  function risksOf(replay) {
    const playback = new Playback(findEntry("mines").game, replay);
    const { state, board } = playback.match;
    return replay.moves.map(([action]) => {
      const { tiles } = state.view().copy();
      const opens = action.type !== "mark" && !state.obstacleTo(action);
      playback.step();
      if (!opens) return { extra: 0 };
      const layouts = allLayouts({ ...board, tiles });
      const riskOf = (cells) =>
        weightOf(layouts.filter(({ mined }) => cells.some((cell) => mined.has(cell)))) /
        weightOf(layouts);
      const flat = tiles.flat();
      const cell = action.y * board.width + action.x;
      const opened =
        action.type === "open" ? [cell] : around(board, cell).filter((c) => flat[c] === "hidden");
      const closed = [...flat.keys()].filter((c) => typeof flat[c] !== "number");
      const least = Math.min(...closed.map((c) => riskOf([c])));
      return {
        extra: riskOf(opened) - least,
        least,
        riskAt: ({ x, y }) => riskOf([y * board.width + x]),
      };
    });
  }

  test("costs are the extra risk that trying every layout gives, for chords too", async () => {
    const options = { size: { width: 4, height: 3 }, mines: 3, first: "any" };
    const kinds = new Set();
    for (const seed of seeds(60)) {
      const { replay, mistakes } = await played("mines", [Clumsy], seed, options);
      risksOf(replay).forEach(({ extra, least, riskAt }, index) => {
        const mistake = mistakes.find(({ turn }) => turn === index + 1);
        // A riskier guess may be excused as the better one, but never while a tile is safe.
        if (least === 0 && extra > 1e-9) expect(mistake).toBeDefined();
        if (!mistake) return;
        expect(mistake.cost).toBeCloseTo(extra, 9);
        expect(riskAt(mistake.better)).toBeCloseTo(least, 9);
        kinds.add(`${mistake.action.type} ${least === 0 ? "needless" : "riskier"}`);
      });
    }
    expect([...kinds]).toEqual(
      expect.arrayContaining(["open needless", "open riskier", "chord needless"]),
    );
  });

  test("a batch's quick verdict on a loss agrees with the review of its last move", async () => {
    const { game, reviewer } = findEntry("mines");
    const verdicts = new Set();
    for (const seed of seeds(80)) {
      const { replay, mistakes, notes } = await played("mines", ["simple"], seed, {
        preset: "beginner",
      });
      const { state } = new Playback(game, replay).verify();
      if (!state.lost) continue;
      const fatal = mistakes.find(({ turn }) => turn === state.turn);
      const cause = reviewer.judgeLoss(state);
      expect(cause === "avoidable").toBe(/no need to guess/.test(fatal?.reason));
      if (cause === "unlucky") expect(fatal).toBeUndefined();
      expect(notes[0]).toContain(fatal ? "bad play" : "bad luck");
      verdicts.add(cause);
    }
    expect(verdicts.size).toBe(3);
  });

  test("the champion's guesses are no mistakes, though some are not the safest", async () => {
    for (const seed of seeds(40)) {
      const options = { size: { width: 9, height: 9 }, mines: 18 };
      expect((await played("mines", ["champion"], seed, options)).mistakes).toEqual([]);
    }
  });

  test("a bot that repeats a move that changes nothing is told so", async () => {
    class Stuck extends Player {
      turn = () => ({ type: "open", x: 0, y: 0 });
    }
    const { notes } = await played("mines", [Stuck], 1, { preset: "expert", maxTurns: 50 });
    expect(notes).toEqual([
      "No mine went off: the turns ran out.",
      "49 moves changed nothing, the first on turn 2.",
    ]);
  });
});

describe("PyRat", () => {
  /** Two rows of three cells, 0 1 2 over 3 4 5, with a wall under 1 and mud to its east. */
  const maze = {
    0: { 1: 1, 3: 1 },
    1: { 0: 1, 2: 9 },
    2: { 1: 9, 5: 1 },
    3: { 0: 1, 4: 1 },
    4: { 3: 1, 5: 1 },
    5: { 2: 1, 4: 1 },
  };
  const boardWith = (cheese, ...starts) => ({
    ...{ width: 3, height: 2, maze, cheese },
    players: starts.map((start, seat) => ({ name: `rat${seat}`, team: `team${seat}`, start })),
  });

  test("a shortest path to a single cheese has no mistake, nor has greedy in a race", async () => {
    for (const seed of seeds(20)) {
      expect((await played("pyrat", ["greedy"], seed, { cheese: 1 })).mistakes).toEqual([]);
      const race = await played("pyrat", ["greedy", "greedy"], seed, { start: "corners" });
      expect(race.mistakes).toEqual([]);
    }
  });

  test("alone with one cheese, the costs add up to the turns lost to the shortest path", async () => {
    const options = { cheese: 1, size: { width: 6, height: 5 } };
    for (const seed of seeds(20)) {
      const { mistakes, stats } = await played("pyrat", ["random1"], seed, options);
      const best = await played("pyrat", ["greedy"], seed, options);
      const costs = mistakes.reduce((sum, { cost }) => sum + cost, 0);
      expect(costs).toBe(stats.turns - best.stats.turns);
      for (const { action, better } of mistakes) expect(better).not.toBe(action);
    }
  });

  test("a bump, a missed turn and a way through mud are each named, worst first", () => {
    const moves = ["north", "north", "nothing", "east", "east", ...Array(8).fill(null)];
    const { mistakes } = scripted("pyrat", boardWith([2], 0), moves, [
      { turn: 3, seat: 0, cause: "late" },
    ]);
    expect(mistakes).toMatchObject([
      {
        turn: 4,
        action: "east",
        better: "south",
        cost: 6,
        reason: expect.stringContaining("less mud"),
      },
      {
        turn: 1,
        action: "north",
        better: "south",
        cost: 2,
        reason: expect.stringContaining("wall"),
      },
      { turn: 3, action: "nothing", cost: 1, reason: expect.stringContaining("in time") },
    ]);
  });

  test("a walk to cheese that an opponent has eaten is named as that", () => {
    const { mistakes } = scripted("pyrat", boardWith([1, 4, 5], 3, 0), [
      ["nothing", "east"],
      ...["north", "east", "west", "south", "east"].map((move) => [move, "nothing"]),
    ]);
    expect(mistakes.find(({ seat }) => seat === 0)).toMatchObject({
      turn: 2,
      cost: 4,
      reason: expect.stringContaining("cell 1, but another rat had eaten that cheese on turn 1."),
    });
  });

  test("turning back because an opponent ate the cheese is no mistake, but dithering is", () => {
    const outrun = scripted("pyrat", boardWith([5, 1], 0, 2), [
      ["south", "nothing"],
      ["east", "south"],
      ["west", "nothing"],
      ["north", "nothing"],
      ["east", "nothing"],
    ]);
    expect(outrun.mistakes.filter(({ seat }) => seat === 0)).toEqual([]);
    const dithering = scripted(
      "pyrat",
      boardWith([5], 0, 2),
      ["south", "north", "south", "north"].map((move) => [move, "nothing"]),
    );
    expect(dithering.mistakes.filter(({ seat }) => seat === 0)).toMatchObject([
      { turn: 2, action: "north", better: "east", cost: 4 },
    ]);
  });
});
