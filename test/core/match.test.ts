import { describe, expect, test } from "vitest";
import { createRandom, playGame, simulate, verifyReplay } from "../../src/api/gridarena.js";
import { Player as MinesPlayer, mines } from "../../src/api/mines.js";
import { Greedy, Player, pyrat, Random3 } from "../../src/api/pyrat.js";
import { Match } from "../../src/core/match.js";
import { formatReplay } from "../../src/core/replay.js";

const options = { mudPercentage: 0, size: { width: 7, height: 5 }, cheese: 5 };
const play = (bots, more = {}) => playGame({ game: pyrat, bots, options, seed: 1, ...more });
const results = (report) => report.players.map(({ result }) => result);
const fail = () => {
  throw new Error("oops");
};

class Idle extends Player {
  turn() {
    return "nothing";
  }
}

class FailsOnTurn3 extends Greedy {
  turn(maze, gameState) {
    return gameState.turn === 3 ? fail() : super.turn(maze, gameState);
  }
}

test("a bot's phases come in order, with PyRat's turn numbers", async () => {
  const calls = [];
  class Recorder extends Idle {
    preprocessing(_, { turn }) {
      calls.push([this.name, turn]);
    }
    turn(_, { turn }) {
      calls.push(["turn", turn]);
      return "nothing";
    }
    postprocessing(_, gameState, stats) {
      calls.push([gameState.gameOver(), stats.turns, stats.players.Recorder.turnDurations.length]);
    }
  }
  expect(results(await play([Recorder], { options: { maxTurns: 2 } }))).toEqual(["loss"]);
  expect(calls).toEqual([
    ["Recorder", 0],
    ["turn", 1],
    ["turn", 2],
    [true, 2, 2],
  ]);
});

describe("a fault forfeits the game, and the replay says so", () => {
  const withMember = (member) =>
    class Faulty extends Greedy {
      constructor() {
        super();
        Object.assign(this, member());
      }
    };

  test.each([
    [FailsOnTurn3, 3, "turn failed: oops"],
    [withMember(fail), 0, "preprocessing failed: oops"],
    [withMember(() => ({ preprocessing: fail })), 0, "preprocessing failed: oops"],
    [withMember(() => ({ turn: () => "up" })), 1, 'not "up"'],
    [withMember(() => ({ turn: () => {} })), 1, "not undefined"],
    [withMember(() => ({ turn: async () => fail() })), 1, "cannot be async"],
    [
      withMember(() => ({ postprocessing: fail })),
      expect.any(Number),
      "postprocessing failed: oops",
    ],
  ])("case %#", async (Bot, turn, reason) => {
    const report = await play([Bot, Idle]);
    expect(report.forfeits).toEqual([{ seat: 0, turn, reason: expect.stringContaining(reason) }]);
    expect(results(report)).toEqual(["loss", "win"]);
    expect(results(verifyReplay(formatReplay(report.replay)))).toEqual(["loss", "win"]);
  });

  test("two who fail on one turn both lose", async () => {
    expect(results(await play([FailsOnTurn3, FailsOnTurn3]))).toEqual(["loss", "loss"]);
  });

  test("with three, the others play on", async () => {
    const report = await play([FailsOnTurn3, Greedy, Idle]);
    expect(report.turns).toBeGreaterThan(3);
    expect(results(verifyReplay(formatReplay(report.replay)))).toEqual(["loss", "win", "loss"]);
  });

  test("in a batch it is also a loss, and the batch goes on", async () => {
    class OffTheBoard extends MinesPlayer {
      turn() {
        return { type: "open", x: 6, y: 0 };
      }
    }
    const { players } = await simulate({ game: mines, bots: [OffTheBoard], games: 5 });
    expect(players[0]).toMatchObject({ losses: 5, forfeits: 5 });
  });
});

test("with continueOnError, a failed turn is spent standing still", async () => {
  const report = await play([FailsOnTurn3], { continueOnError: true });
  expect(results(report)).toEqual(["win"]);
  expect(report.replay.misses).toEqual([{ turn: 3, seat: 0, cause: "error" }]);
  const { stats } = verifyReplay(formatReplay(report.replay));
  expect(stats.players.FailsOnTurn3.actions).toMatchObject({ error: 1, nothing: 0 });
});

test("a late seat is counted a miss, in preprocessing too", () => {
  const match = new Match(pyrat, pyrat.generate(options, createRandom(1)), {
    chance: createRandom(1),
    soloName: "",
  });
  match.miss({ turn: 0, seat: 0, cause: "late" });
  match.miss({ turn: 1, seat: 0, cause: "late" });
  match.step([]);
  expect(match.state.stats(match.conduct).players.player.actions).toMatchObject({
    miss: 2,
    nothing: 0,
  });
});

test("changing a bot leaves the board alone", async () => {
  const board = async (Bot) => ({ ...(await play([Bot, Greedy])).replay.board, players: null });
  expect(await board(Random3)).toEqual(await board(Greedy));
});

test("a bot's first error comes back with its own file in the trace", async () => {
  const fault = {
    turn: 3,
    reason: "turn failed: oops",
    detail: expect.stringMatching(/oops\n.*match\.test\.ts:\d+/),
  };
  expect((await play([Greedy, FailsOnTurn3], { continueOnError: true })).faults).toEqual([
    null,
    fault,
  ]);
  const { players } = await simulate({
    game: pyrat,
    bots: [FailsOnTurn3],
    options,
    games: 2,
    seed: 1,
  });
  expect(players[0].firstFault).toEqual({ game: 1, ...fault });
});

test("a bot's name and randomness are its own from its constructor on", async () => {
  const seen = new Set();
  class Early extends Greedy {
    mark = seen.add(`${this.name} ${this.random.int(1e9)}`);
  }
  await simulate({ game: pyrat, bots: [Early, Early], options, games: 4, seed: 1 });
  expect(seen.size).toBe(8);
  expect([...seen].filter((mark) => mark.startsWith("Early-2 "))).toHaveLength(4);
});

test("an instance in place of a class is explained", async () => {
  await expect(play([new Greedy()])).rejects.toThrow("give its class");
});

test("a batch can be stopped in the middle of a long game", async () => {
  const controller = new AbortController();
  const request = { game: pyrat, bots: [Idle], options: { maxTurns: 20_000_000 }, games: 1 };
  const report = await simulate({
    ...request,
    signal: controller.signal,
    onProgress: () => controller.abort(),
  });
  expect(report.games).toBe(0);
});

test("a batch plays each board from every seat, and teams follow their bots", async () => {
  const seen = [];
  class Spy extends Greedy {
    preprocessing(_, gameState) {
      seen.push({
        seat: gameState.getPlayers().indexOf("spy"),
        cheese: gameState.cheese.join(),
        mates: gameState.teams.red.length,
      });
    }
  }
  const bots = [
    { name: "spy", team: "red", create: () => new Spy() },
    { name: "mate", team: "red", create: () => new Idle() },
    Idle,
  ];
  await simulate({ game: pyrat, bots, options, games: 6, seed: 1 });
  expect(seen.map(({ seat }) => seat)).toEqual([0, 2, 1, 0, 2, 1]);
  expect(seen.map(({ cheese }) => cheese === seen[0].cheese)).toEqual([
    true,
    true,
    true,
    false,
    false,
    false,
  ]);
  expect(seen.every(({ mates }) => mates === 2)).toBe(true);
});
