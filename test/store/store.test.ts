import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { makePackage } from "../../src/bots/package.js";
import { evictGames, gamesIn, playOnce } from "../../src/store/games.js";
import { Store } from "../../src/store/store.js";
import {
  addVersion,
  readPackage,
  saveSubmissions,
  versionsOf,
} from "../../src/store/submissions.js";
import { chooseSettings } from "../../src/tournament/settings.js";
import { folderWith, json } from "../support/command.js";
import { QUICK, query } from "../tournament/class.js";

const botWith = (code) =>
  makePackage({
    ...{ kind: "python", main: "bot.py", args: [], options: { depth: 2 } },
    files: [
      { path: "bot.py", bytes: Buffer.from(code) },
      { path: "données/empty.py", bytes: Buffer.alloc(0) },
      { path: "weights.npz", bytes: Buffer.from([0, 255, 0]) },
    ],
  });

async function open(cwd = folderWith(), access = "write") {
  const store = await Store.open(join(cwd, "class.db"), access);
  onTestFinished(() => store.close());
  return store;
}

test("every version comes back whole, and a file that they share is kept once", async () => {
  const store = await open();
  const [first, second] = [botWith("one"), botWith("two")];
  for (const source of [first, first, second])
    saveSubmissions(store, "week", [{ name: "ada", source }]);
  expect(addVersion(store, "week", "ada", first)).toBe(3);
  expect(addVersion(store, "other", "ada", first)).toBe(1);
  const versions = versionsOf(store, "week", "ada");
  expect(versions.map((it) => readPackage(store, it.package))).toEqual([first, second, first]);
  expect(store.rows("SELECT hash FROM files")).toHaveLength(4);
});

test("a game is played once for all that determines it, and only cached games are evicted", async () => {
  const store = await open();
  const play = vi.fn(async (_, fixture) => ({
    result: {
      ...fixture,
      turns: 1,
      results: [{ result: "win", score: 1, misses: 0, seconds: 0, forfeit: null }],
    },
    record: { replay: "{}", log: [], errors: [null] },
  }));
  const limits = { forfeitMs: 1, startupMs: 1, memoryMb: 1 };
  const rules = chooseSettings({
    game: "mines",
    options: {},
    format: "solo",
    limits,
    continueOnError: false,
  });
  const isPlayed = async ({ board = 0, code = "one", collection, ...changes } = {}) => {
    play.mockClear();
    const context = { store, runner: { play }, signal: new AbortController().signal, collection };
    await playOnce(context, { ...rules, ...changes }, { board, seats: ["ada"] }, [botWith(code)]);
    return play.mock.calls.length > 0;
  };
  expect(await isPlayed()).toBe(true);
  expect(await isPlayed({ games: 7, collection: "kept" })).toBe(false);
  for (const change of [{ board: 1 }, { code: "two" }, { seed: 2 }, { gameMs: 5 }]) {
    expect(await isPlayed(change)).toBe(true);
  }

  const [{ bytes }] = store.rows("SELECT length(replay) + length(logs) AS bytes FROM records");
  evictGames(store, bytes);
  expect(gamesIn(store, "kept")).toHaveLength(1);
  expect([await isPlayed({ gameMs: 5 }), await isPlayed({ seed: 2 })]).toEqual([false, true]);
});

test("a server writes while a reader reads, and the reader sees one moment", async () => {
  const cwd = folderWith();
  const server = await open(cwd, "server");
  const reader = await open(cwd, "read");
  const count = () => versionsOf(reader, "week", "ada").length;
  reader.read(() => {
    expect(count()).toBe(0);
    addVersion(server, "week", "ada", botWith("one"));
    expect(count()).toBe(0);
  });
  expect(count()).toBe(1);
});

test("each assignment draws a seed of its own, and keeps it", () => {
  const scheme = (winRate) =>
    JSON.stringify({ goals: [{ name: "a", points: 1, sim: `--games 1 ${QUICK}`, winRate }] });
  const files = { "one.json": scheme(0.5), "two.json": scheme(0.5) };
  const [cwd, elsewhere] = [folderWith(files), folderWith(files)];
  const seedOf = (rest, cwd) => json(`grade pyrat ${rest} --db class.db`, { cwd }).seed;
  const seed = seedOf("greedy --scheme one.json", cwd);
  expect(seedOf("greedy --scheme one.json", elsewhere)).not.toBe(seed);
  expect(seedOf("greedy --scheme two.json", cwd)).not.toBe(seed);
  expect(seedOf("greedy random1 --scheme ./one.json", cwd)).toBe(seed);
  expect(query(cwd, "SELECT id FROM games")).toHaveLength(3);
});
