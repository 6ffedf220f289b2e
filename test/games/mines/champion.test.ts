import { expect, test } from "vitest";
import { createRandom, playGame, simulate } from "../../../src/api/gridarena.js";
import { ChampionBot, findHint, mines, parseLayout, SimpleBot } from "../../../src/api/mines.js";
import { generate } from "./support.js";

const run = async (options, games, bots = [ChampionBot]) =>
  (await simulate({ game: mines, options, bots, games, seed: "champion" })).players;

test("champion wins about nine beginner games in ten, far more than simple", async () => {
  const [champion, simple] = await run({ preset: "beginner" }, 200, [ChampionBot, SimpleBot]);
  expect(champion.winRate).toBeGreaterThan(0.85);
  expect(champion.wins - simple.wins).toBeGreaterThan(20);
});

test.each([
  { preset: "small" },
  { preset: "small", win: "open", first: "any" },
  { preset: "beginner", win: "marks", first: "opening" },
  { size: { width: 7, height: 1 }, mines: { min: 0, max: 6 } },
  { size: { width: 4, height: 4 }, mines: 12 },
])("champion finishes every game of %j by winning or on a mine", async (options) => {
  const [{ wins, forfeits, turns }] = await run(options, 30);
  expect(forfeits).toBe(0);
  expect(wins).toBeGreaterThan(0);
  expect(turns.total).toBeLessThan(30 * 81);
});

test("champion never loses while a hint knows a safe move", () => {
  let guesses = 0;
  for (let seed = 0; seed < 10; seed++) {
    const board = generate({ preset: "beginner", mines: 18 }, seed);
    const [field, state, bot] = [mines.setting(board), mines.start(board), new ChampionBot()];
    bot.preprocessing(field, state.view());
    while (!state.over) {
      const hint = findHint(field, state.view());
      state.step([bot.turn(field, state.view())]);
      if (hint.kind === "guess") guesses++;
      else expect(state.lost).toBe(false);
    }
  }
  expect(guesses).toBeGreaterThan(10);
});

test("with a secret count, marking what is left finds out whether it is all mines", async () => {
  for (const row of ["..**", "..*."]) {
    const options = { layout: parseLayout(row), mines: { min: 1, max: 2 } };
    const { players } = await playGame({ game: mines, bots: [ChampionBot], options, seed: 1 });
    expect(players[0].result, row).toBe("win");
  }
});

test("the moves depend on the view alone, not on the bot's randomness or earlier games", () => {
  const board = generate({ preset: "expert", first: "opening" });
  const bot = new ChampionBot();
  const [first, second] = [1, 2].map((seed) => {
    const [field, state, moves] = [mines.setting(board), mines.start(board), []];
    bot.random = createRandom(seed);
    bot.preprocessing(field, state.view());
    while (!state.over) {
      moves.push(bot.turn(field, state.view().copy()));
      state.step(moves.slice(-1));
    }
    return moves;
  });
  expect(second).toEqual(first);
});
