// Never remake these fixtures: version 0.1.0 wrote the databases, from the files in class/.
import { appendFileSync, chmodSync, cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fromBlob } from "../../src/store/sqlite.js";
import { Store } from "../../src/store/store.js";
import { folderWith, gridarena, json, ROOT } from "../support/command.js";
import { QUICK, query } from "../tournament/class.js";

const FIXTURES = join(ROOT, "test/fixtures/databases");
const TOURNAMENT = `tournament pyrat bots greedy --db class.db --games 2 ${QUICK}`;
const released = (name) => JSON.parse(readFileSync(join(FIXTURES, name), "utf8"));
const bytesIn = (cwd) => readFileSync(join(cwd, "class.db"));
const marksOf = ({ seed, students }) => [seed, students.map(({ name, mark }) => [name, mark])];

function classWith(database) {
  const cwd = folderWith({ "class.db": readFileSync(join(FIXTURES, database)) });
  cpSync(join(FIXTURES, "class"), cwd, { recursive: true });
  return cwd;
}

test("a finished tournament is read from a read-only file, which stays as it is", () => {
  const cwd = classWith("finished.db");
  const before = bytesIn(cwd);
  chmodSync(join(cwd, "class.db"), 0o444);
  const { standings, rejected } = released("finished.json");
  expect(json("report class.db --html site", { cwd })).toMatchObject({ standings, rejected });
  expect(bytesIn(cwd).equals(before)).toBe(true);
});

test("a half-played tournament keeps every row, and ends as it would have", () => {
  const cwd = classWith("half.db");
  const sql = `SELECT id, fixture, board, turns, seat, bot, result, score, misses, seconds, forfeit_turn,
    forfeit_reason, hex(replay), hex(logs) FROM games JOIN seats ON id = game JOIN records USING (game)`;
  const before = query(cwd, sql);
  expect(json(TOURNAMENT, { cwd }).standings).toEqual(released("finished.json").standings);
  expect(query(cwd, `${sql} WHERE id <= 6`)).toEqual(before);
  expect(query(cwd, "SELECT id FROM games")).toHaveLength(12);
  expect(query(cwd, "PRAGMA foreign_key_check")).toEqual([]);
});

test("a bot that has changed since is still noticed, and the refusal migrates nothing", () => {
  const cwd = classWith("half.db");
  const before = bytesIn(cwd);
  appendFileSync(join(cwd, "bots/ada.py"), "# better\n");
  expect(gridarena(TOURNAMENT, { cwd }).stderr).toContain("1 bot changed after playing: ada");
  expect(bytesIn(cwd).equals(before)).toBe(true);
});

test("a migration that fails halfway loses nothing", async () => {
  const cwd = classWith("half.db");
  query(cwd, "CREATE TABLE collections (in_the_way)");
  const before = bytesIn(cwd);
  await expect(Store.open(join(cwd, "class.db"), "write")).rejects.toThrow("class.db");
  expect(bytesIn(cwd).equals(before)).toBe(true);
});

test("half-marked work goes on with its seed, and its games are not played again", () => {
  const cwd = classWith("half-marks.db");
  const marks = json("grade pyrat bots --scheme week-1.json --db class.db", { cwd });
  expect(marksOf(marks)).toEqual(marksOf(released("week-1.marks.json")));
  expect(query(cwd, "SELECT key FROM format_1_results")).toHaveLength(5);
  expect(keptGames(cwd)).toBe(4);
});

test("each assignment of an old file keeps the seed, and a new one draws its own", () => {
  const cwd = classWith("marks.db");
  cpSync(join(ROOT, "test/fixtures/labs/plain"), join(cwd, "plain"), { recursive: true });
  const grade = (what) => json(`grade ${what} --db class.db`, { cwd });
  for (const week of ["week-1", "week-2"]) {
    const marks = grade(`pyrat bots --scheme ${week}.json`);
    expect(marksOf(marks)).toEqual(marksOf(released(`${week}.marks.json`)));
  }
  // All but those that bo forfeited.
  expect(keptGames(cwd)).toBe(24);
  const { seed } = released("lab.marks.json");
  expect(grade("lab plain").seed).toBe(seed);
  expect(grade("pyrat greedy --scheme shortest-path").seed).not.toBe(seed);
});

test("a stored game does not stand if its bot borrowed one of ours", () => {
  const cwd = classWith("borrowed.db");
  const { seed, students } = json("grade pyrat borrowers --scheme week-1.json --db class.db", {
    cwd,
  });
  expect(seed).toBe("70f9ba7bd075720dcc91c5a8b8909932");
  expect(students).toMatchObject([
    { name: "eve", mark: 0 },
    { name: "fay", mark: 0 },
  ]);
});

test("a class does not inherit the seed that anyone gets by marking a built-in bot", () => {
  const seedFor = (bot) =>
    json(`grade pyrat ${bot} --scheme week-1.json --db class.db`, { cwd: classWith("example.db") })
      .seed;
  expect(seedFor("random4")).toBe("b2a323fa7e867ba60c897f9c036386b1");
  expect(seedFor("bots/ada.py")).not.toBe("b2a323fa7e867ba60c897f9c036386b1");
});

test("an old tournament's game is played again, once, if a process was killed in it", () => {
  const cwd = classWith("finished.db");
  const [{ game }] = query(cwd, "SELECT game FROM seats WHERE bot = 'greedy' AND result = 'win'");
  query(
    cwd,
    `UPDATE seats SET result = 'loss', forfeit_turn = 1, forfeit_reason = 'turn failed: was ended by SIGKILL'
    WHERE bot = 'greedy' AND game = ${game}`,
  );
  for (let run = 0; run < 2; run++) {
    expect(json(TOURNAMENT, { cwd }).standings).toEqual(released("finished.json").standings);
    expect(query(cwd, "SELECT id FROM games")).toHaveLength(13);
  }
});

/** A game that was played again would not have taken the same time, to the last digit. */
function keptGames(cwd) {
  const times = query(cwd, "SELECT result FROM format_1_results WHERE key != 'seed'").map(
    ({ result }) => fromBlob(result).result?.results[0].seconds,
  );
  const seats = query(cwd, "SELECT seconds FROM seats WHERE seat = 0");
  return seats.filter(({ seconds }) => times.includes(seconds)).length;
}
