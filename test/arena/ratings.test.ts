import fc from "fast-check";
import { expect, test } from "vitest";
import { fitRatings } from "../../src/arena/measure/ratings.js";
import { createRandom } from "../../src/core/randomness/random.js";
import { rankBots } from "../../src/tournament/standings.js";

const chanceOf = (lead) => 1 / (1 + 10 ** (-lead / 400));
const seat = (result) => ({ result, score: 0.1, misses: 0, seconds: 0, forfeit: null });
const OPPOSITE = { win: "loss", draw: "draw", loss: "win" };
const game = (first, second, result, other = OPPOSITE[result]) => ({
  board: 0,
  turns: 1,
  seats: [first, second],
  results: [seat(result), seat(other)],
});
const rank = (names, played) => rankBots(names, { played, knockout: [] });

test("winning ten games in eleven is a lead of 400, with the textbook's error", () => {
  const [strong, weak] = fitRatings(2, [{ bot: 0, opponent: 1, games: 11_000, points: 10_000 }]);
  expect(strong.rating).toBeCloseTo(1700, 0);
  expect(weak.rating).toBeCloseTo(1300, 0);
  const errorOfLead = (400 / Math.LN10) * Math.sqrt(1 / 10_000 + 1 / 1000);
  expect(strong.interval[1] - strong.rating).toBeCloseTo((1.96 * errorOfLead) / 2, 0);
});

test("a solo bot is rated against the game, whoever else plays", () => {
  const ratings = fitRatings(2, [
    { bot: 0, games: 100, points: 50 },
    { bot: 1, games: 100, points: 90 },
  ]);
  expect(ratings[0].rating).toBe(1500);
  expect(ratings[1].rating).toBeCloseTo(1500 + 400 * Math.log10(90.5 / 10.5), 1);
});

test("the order of the games never matters", () => {
  const names = ["a", "b", "c", "d", "e"];
  const games = fc.array(
    fc.tuple(
      fc.shuffledSubarray(names, { minLength: 2, maxLength: 2 }),
      fc.constantFrom("win", "draw", "loss"),
    ),
    { maxLength: 80, size: "max" },
  );
  fc.assert(
    fc.property(games, fc.nat(), (drawn, seed) => {
      const played = drawn.map(([[first, second], result]) => game(first, second, result));
      expect(rank(names, createRandom(seed).shuffled(played))).toEqual(rank(names, played));
    }),
  );
});

test.each([1, 1000, 100_000])(
  "a strict pecking order, %i games a pair, has finite ratings",
  (games) => {
    const count = 40;
    const encounters = Array.from({ length: count }, (_, bot) =>
      Array.from({ length: bot }, (_, opponent) => ({ bot, opponent, games, points: games })),
    ).flat();
    const ratings = fitRatings(count, encounters);
    expect(
      ratings.flatMap(({ rating, interval }) => [rating, ...interval]).every(Number.isFinite),
    ).toBe(true);
    for (let bot = 1; bot < count; bot++) {
      expect(ratings[bot].rating).toBeGreaterThan(ratings[bot - 1].rating);
      expect(ratings[bot].rating + ratings[count - 1 - bot].rating).toBeCloseTo(3000, 0);
    }
  },
);

test("bots that nothing separates share a rank, and a double forfeit favours neither", () => {
  const standings = rank(["a", "b"], [game("a", "b", "draw"), game("a", "b", "loss", "loss")]);
  const level = { rank: 1, rating: 1500, wins: 0, draws: 1, losses: 1 };
  expect(standings).toMatchObject([level, level]);
  expect(rank(["a", "b"], [])).toMatchObject([{ rating: 1500 }, { rating: 1500 }]);
});

test("the intervals hold the true rating about 95 times in 100", () => {
  const random = createRandom("coverage");
  const truth = Array.from({ length: 11 }, (_, bot) => 1250 + 50 * bot);
  const hits = Array.from({ length: 300 }, () => {
    const encounters = truth.flatMap((rating, bot) =>
      truth.slice(0, bot).map((other, opponent) => {
        const wins = [1, 2, 3, 4].filter(() => random.float() < chanceOf(rating - other));
        return { bot, opponent, games: 4, points: wins.length };
      }),
    );
    return fitRatings(truth.length, encounters).map(
      ({ interval: [low, high] }, bot) => low <= truth[bot] && truth[bot] <= high,
    );
  }).flat();
  const share = hits.filter(Boolean).length / hits.length;
  expect(share).toBeGreaterThan(0.93);
  expect(share).toBeLessThan(0.97);
});
