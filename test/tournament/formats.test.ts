import fc from "fast-check";
import { expect, test } from "vitest";
import { fixtureKey } from "../../src/store/games.js";
import { fixtureListOf } from "../../src/tournament/formats/fixture-list.js";
import { drawPools } from "../../src/tournament/formats/pools.js";
import { reportOf } from "../../src/tournament/report.js";

const bot = (name) => ({ name, status: "entered", problem: null, pool: null });
const numbered = (count) => Array.from({ length: count }, (_, bot) => String(100 + bot));

function tournamentOf(names, settings) {
  const all = { game: "pyrat", seed: 1, tieBreak: "score", ...settings };
  const bots = names.map(bot);
  return {
    settings: all,
    bots: all.format === "pools" ? drawPools(all, bots) : bots,
    games: new Map(),
  };
}

const higherWins = (own, other) => ({ result: own > other ? "win" : "loss" });

/** Plays to the end, with results from `judge`, and returns the games that it took. */
function playOut(tournament, judge = higherWins, pick = (pending) => pending) {
  const played = [];
  for (
    let { pending } = fixtureListOf(tournament);
    pending.length > 0;
    { pending } = fixtureListOf(tournament)
  ) {
    for (const fixture of pick(pending)) {
      const results = fixture.seats.map((name, seat) => ({
        ...{ score: 0, misses: 0, seconds: 0, forfeit: null },
        ...judge(name, fixture.seats[1 - seat], seat),
      }));
      expect(tournament.games.has(fixtureKey(fixture))).toBe(false);
      tournament.games.set(fixtureKey(fixture), {
        ...fixture,
        results,
        turns: 1,
        id: tournament.games.size,
      });
      played.push(fixture);
    }
  }
  return played;
}

test("in a round robin, every pair plays the same boards from both seats", () => {
  const games = playOut(tournamentOf(["a", "b", "c"], { format: "round-robin", games: 4 }));
  const seatings = ["ab", "ac", "ba", "bc", "ca", "cb"];
  expect(games.map(({ board, seats }) => board + seats.join("")).sort()).toEqual(
    [0, 1].flatMap((board) => seatings.map((seats) => board + seats)),
  );
});

test("an odd game's first seat goes by lot, not by name", () => {
  const games = playOut(tournamentOf(numbered(30), { format: "round-robin", games: 1 }));
  const inOrder = games.filter(({ seats }) => seats[0] < seats[1]).length;
  expect(games.length).toBe(435);
  expect(Math.abs(inOrder - 435 / 2)).toBeLessThan(45);
});

test("solo bots all get the same boards", () => {
  const games = playOut(tournamentOf(["a", "b"], { format: "solo", games: 2 }));
  expect(games.map(({ board, seats }) => board + seats.join(""))).toEqual(["0a", "0b", "1a", "1b"]);
});

test("150 bots make 16 pools, whose winners play a knockout", () => {
  const tournament = tournamentOf(numbered(150), { format: "pools", games: 5 });
  playOut(tournament);
  const { pools, knockout, standings, games } = reportOf(tournament);
  expect(pools.map(({ table }) => table.length)).toEqual([
    ...Array(6).fill(10),
    ...Array(10).fill(9),
  ]);
  expect(knockout.map(({ name, ties }) => [name, ties.length])).toEqual([
    ["Round of 16", 8],
    ["Quarter-finals", 4],
    ["Semi-finals", 2],
    ["Final", 1],
  ]);
  const winners = pools.map(({ table }) => table[0].name).sort();
  expect(knockout[0].ties.flatMap(({ bots }) => bots).sort()).toEqual(winners);
  expect(
    standings
      .slice(0, 16)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(winners);
  expect(standings[0]).toMatchObject({ name: "249", rank: 1, losses: 0 });
  expect(games).toBe(2 * (6 * 45 + 10 * 36 + 15));
});

test("any class and any number of pools give one champion, in whatever order games end", () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 12 }), fc.nat(), (count, seed) => {
      const settings = { format: "pools", games: 5, seed, pools: (seed % count) + 1 };
      const [together, oneByOne] = [0, 1].map(() => tournamentOf(numbered(count), settings));
      playOut(together);
      playOut(oneByOne, higherWins, (pending) => pending.slice(-1));
      expect(reportOf(oneByOne)).toEqual(reportOf(together));
      expect(reportOf(together).standings[0].name).toBe(String(99 + count));
    }),
    { numRuns: 25 },
  );
});

test("a series goes to a third game at one all, on a new board", () => {
  const tournament = tournamentOf(["a", "b"], { format: "pools", games: 5 });
  const games = playOut(tournament, (_own, _other, seat) => ({
    result: seat === 0 ? "win" : "loss",
  }));
  expect(games.map(({ board }) => board)).toEqual([0, 0, 1]);
  expect(reportOf(tournament).pools[0].table.map(({ points }) => points)).toEqual([1, 0]);
});

test.each([
  ["score", "greedy"],
  ["time", "quick"],
])("a drawn series is half a point each, and the tie-break on %s picks %s", (tieBreak, winner) => {
  const judge = (name) => ({ result: "draw", ...(name === "greedy" && { score: 1, seconds: 1 }) });
  const [pool, final] = [1, 2].map((pools) =>
    tournamentOf(["greedy", "quick"], { format: "pools", games: 5, tieBreak, pools }),
  );
  expect(playOut(pool, judge)).toHaveLength(5);
  expect(reportOf(pool).pools[0].table[0]).toEqual({ name: winner, points: 0.5 });
  playOut(final, judge);
  expect(reportOf(final).knockout[0].ties[0]).toMatchObject({ wins: [0, 0], winner });
});

test.each(["score", "time"])("a forfeit gains nothing in the tie-break on %s", (tieBreak) => {
  // Each wins one game. The quitter leaves the other early, and far ahead.
  const judge = (name, _other, seat) => {
    const quits = name === "quitter" && seat === 1;
    return {
      result: seat === 0 ? "win" : "loss",
      ...(quits ? { score: 9, forfeit: { turn: 1 } } : { score: 1 - seat, seconds: 1 }),
    };
  };
  const settings = { format: "pools", games: 2, tieBreak, pools: 1 };
  const [today, released] = [true, undefined].map((forfeitsLoseTies) => {
    const tournament = tournamentOf(["quitter", "stayer"], { ...settings, forfeitsLoseTies });
    playOut(tournament, judge);
    return fixtureListOf(tournament).pools[0].table;
  });
  expect(today).toMatchObject([
    { name: "stayer", points: 0.5 },
    { name: "quitter", points: 0.5, scoreLead: 1 },
  ]);
  expect(released[0].name).toBe("quitter");
});

test("a latecomer moves nobody, and the knockout games that it overturns stop counting", () => {
  const tournament = tournamentOf(numbered(7), { format: "pools", games: 5 });
  playOut(tournament);
  const bots = drawPools(tournament.settings, [...tournament.bots, bot("999")]);
  expect(bots.slice(0, 7)).toEqual(tournament.bots);
  const joined = { ...tournament, bots };
  expect(playOut(joined).every(({ seats }) => seats.includes("999"))).toBe(true);
  const { games, standings } = reportOf(joined);
  expect(standings[0].name).toBe("999");
  expect([games, joined.games.size]).toEqual([2 * (6 + 6 + 1), 2 * (6 + 6 + 2)]);
});

test("a solo bot that is always out of time concedes its other boards, and ranks last", () => {
  const forfeit = { result: "loss", forfeit: { turn: 1, reason: "stopped" } };
  const results = {
    slow: { ...forfeit, seconds: 1 },
    hangs: { ...forfeit, seconds: 0.25 },
    crashes: forfeit,
    loses: { result: "loss", score: 1 },
  };
  for (const pick of [(pending) => pending, (pending) => pending.slice(-1)]) {
    const tournament = tournamentOf(Object.keys(results), {
      format: "solo",
      games: 40,
      gameMs: 1000,
    });
    const games = playOut(tournament, (name) => results[name], pick);
    const count = (name) => games.filter(({ seats }) => seats[0] === name).length;
    expect(Object.keys(results).map(count)).toEqual([4, 16, 40, 40]);
    const { standings, remaining } = reportOf(tournament);
    expect(remaining).toBe(0);
    expect(standings.map(({ rank, forfeits }) => [rank, forfeits])).toEqual([
      [1, 0],
      ...Array(3).fill([2, 40]),
    ]);
  }
});
