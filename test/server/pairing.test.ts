import { expect, test } from "vitest";
import { chooseRound, ENOUGH_GAMES } from "../../src/server/work/pairing.js";

const bot = (rating, games, met = []) => ({
  rating,
  games,
  interval: [rating - 200, rating + 200],
  met: new Map(met),
});

test("a new version plays before any other", () => {
  const round = chooseRound([bot(1500, 20), bot(1500, 20), bot(1500, 0), bot(1500, 20)], {
    fewest: 3,
  });
  expect(round.map(([first]) => first)).toEqual([2, 2, 2]);
  expect(new Set(round.map(([, second]) => second)).size).toBe(3);
});

test("bots meet their equals, and then someone new", () => {
  expect(chooseRound([bot(1000, 10), bot(2000, 11), bot(1050, 12), bot(1950, 13)])).toEqual([
    [0, 2],
    [1, 3],
  ]);
  expect(chooseRound([bot(1500, 10, [[1, 5]]), bot(1500, 11, [[0, 5]]), bot(1600, 12)])[0]).toEqual(
    [0, 2],
  );
});

test("it rests when all are settled, or if frozen, once all are placed", () => {
  expect(
    chooseRound([bot(1500, ENOUGH_GAMES), { ...bot(1500, 9), interval: [1450, 1550] }]),
  ).toEqual([]);
  expect(chooseRound([bot(1500, 9), bot(1500, 9)], { onlyNew: true })).toEqual([]);
  expect(chooseRound([bot(1500, 0)])).toEqual([]);
  expect(chooseRound([bot(1500, 0)], { isSolo: true })).toEqual([[0]]);
});
