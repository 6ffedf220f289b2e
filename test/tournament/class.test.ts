import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { verifyReplay } from "../../src/arena/play/replays.js";
import { folderWith, gridarena, json } from "../support/command.js";
import { namesIn, printedIn, pythonBot, QUICK, query, scriptBot, standingOf } from "./class.js";

const PATIENT = "--startup-time 30000";
const reasonsOf = (cwd, bot) =>
  query(cwd, `SELECT DISTINCT forfeit_reason AS reason FROM seats WHERE bot = '${bot}'`).map(
    ({ reason }) => reason,
  );

test("a class with broken bots runs to a right report", () => {
  const cwd = folderWith({
    "bots/ada/bot.ts": scriptBot(),
    "bots/bob/bot.py": pythonBot(),
    "bots/quitter.py": pythonBot("os._exit(3)", "import os"),
    "bots/flooder.js": scriptBot('console.log("noise ".repeat(50_000));'),
    "bots/typo/bot.ts": scriptBot("let = ;"),
    "bots/absent.py": pythonBot("", "import no_such_package"),
  });
  const { status, stdout, stderr } = gridarena(
    `tournament pyrat bots --db class.db --games 2 ${QUICK} --json`,
    { cwd },
  );
  expect(status, stderr).toBe(0);
  const report = JSON.parse(stdout);
  expect(report).toMatchObject({
    games: 12,
    remaining: 0,
    seed: expect.stringMatching(/^[0-9a-f]{32}$/),
  });
  expect(stderr).toContain(`Seed: ${report.seed}`);
  expect(report.rejected).toEqual([
    { name: "absent", problem: expect.stringContaining("no_such_package") },
    { name: "typo", problem: expect.stringMatching(/^bot\.ts: line 5/) },
  ]);
  expect(namesIn(report)).toEqual(["ada", "bob", "flooder", "quitter"]);
  expect(report.standings[3]).toMatchObject({ name: "quitter", losses: 6, forfeits: 6 });
  expect(reasonsOf(cwd, "quitter")).toEqual([expect.stringContaining("exited with code 3")]);
  expect(standingOf(report, "flooder")).toMatchObject({ forfeits: 0, misses: 0 });
  expect(json("report class.db", { cwd })).toEqual(report);
  expect(readdirSync(cwd).sort()).toEqual(["bots", "class.db"]);

  // The replays, played back by the rules, give the same table.
  const records = query(cwd, "SELECT replay, logs FROM records");
  const players = records.flatMap(
    ({ replay }) => verifyReplay(gunzipSync(replay).toString()).players,
  );
  for (const { name, wins, draws, losses } of report.standings) {
    const count = (result) =>
      players.filter((it) => it.name === name && it.result === result).length;
    expect([wins, draws, losses]).toEqual(["win", "draw", "loss"].map(count));
  }
  const longestLog = Math.max(...records.map(({ logs }) => gunzipSync(logs).length));
  expect(longestLog).toBeGreaterThan(100_000);
  expect(longestLog).toBeLessThan(250_000);
});

test("deadlines are on: a bot that loops misses turns and forfeits, and a silent one is left out", () => {
  const cwd = folderWith({ "looper.js": scriptBot("for (;;);") });
  const line = `tournament pyrat looper.js greedy --db class.db --games 1 --forfeit-time 3000 --max-turns 5 ${PATIENT}`;
  expect(standingOf(json(line, { cwd }), "looper")).toMatchObject({
    losses: 1,
    forfeits: 1,
    misses: expect.toSatisfy((misses) => misses > 0),
  });
  expect(reasonsOf(cwd, "looper")).toEqual([expect.stringContaining("gave no answer in 3 s")]);

  const silent = gridarena(
    ["tournament", "mines", "cmd:sleep 100", "--db", "b.db", "--startup-time", "200"],
    { cwd },
  );
  expect(silent.stderr).toContain("sleep does not start: it was not ready in 0.2 s");
  expect(silent.status).toBe(2);
});

test("a user's bot starts each game afresh, with its own files beside it", () => {
  const cwd = folderWith({
    "bots/ada/src/bot.js": scriptBot(
      'globalThis.first ??= this; if (first !== this) throw new Error("remembered"); readFileSync("data.txt");',
      'import { readFileSync } from "node:fs";',
    ),
    "bots/ada/src/data.txt": "",
  });
  const report = json(`tournament pyrat bots greedy --db class.db --games 3 --jobs 1 ${QUICK}`, {
    cwd,
  });
  expect(standingOf(report, "ada")).toMatchObject({ games: 3, forfeits: 0 });
});

test("a bot's luck on a board does not repeat against every rival", () => {
  const cwd = folderWith({
    "ada.js": scriptBot("if (gameState.turn === 1) console.log(this.random.float());"),
  });
  json(`tournament pyrat ada.js greedy greedy --db class.db --games 2 ${QUICK}`, { cwd });
  expect(new Set(printedIn(cwd)).size).toBe(4);
});

test("a solo game ranks everyone on the same boards, as sim would play them", () => {
  const cwd = folderWith();
  const report = json(
    `tournament mines random simple --db class.db --games 30 --seed 5 ${PATIENT}`,
    { cwd },
  );
  const { players } = json("sim mines --bot simple --bot random --games 30 --seed 5");
  expect(report.games).toBe(60);
  expect(report.standings).toMatchObject(
    players.map(({ name, wins, losses }) => ({ name, wins, losses })),
  );
});

test("a solo bot cannot drag a game out", () => {
  const cwd = folderWith({
    "slow.js": `export default class { turn() {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100);
      return { type: "mark", x: 0, y: 0 };
    } }`,
  });
  const line = `tournament mines slow.js --db class.db --games 50 --game-time 300 ${PATIENT}`;
  expect(gridarena(line, { cwd }).stderr).toContain("the rest count as forfeits: slow.");
  expect(query(cwd, "SELECT id FROM games")).toHaveLength(4);
  expect(reasonsOf(cwd, "slow")).toEqual(["the game took longer than 0.3 s"]);
});

test("pools and a knockout name a champion, for any number of jobs", () => {
  const cwd = folderWith();
  const line = `tournament pyrat greedy random1 random2 random3 --format pools --seed 1 ${QUICK}`;
  const report = json(`${line} --db a.db --jobs 1`, { cwd });
  expect(json(`${line} --db b.db --jobs 2`, { cwd })).toEqual(report);
  const [final] = report.knockout[0].ties;
  expect(final.bots).toEqual(report.pools.map(({ table }) => table[0].name));
  expect(report.standings[0].name).toBe(final.winner);
  expect(gridarena("report a.db", { cwd }).stdout).toContain(`Final:\n  ${final.winner} beat `);
});

test("a command bot's files are found, and a change to them is noticed", () => {
  const program = (action) => `const say = (message) => console.log(JSON.stringify(message));
    say({ type: "ready", protocol: 1 });
    require("node:readline").createInterface({ input: process.stdin })
      .on("line", (line) => say({ id: JSON.parse(line).id, action: "${action}" }));`;
  const cwd = folderWith({ "idle.cjs": program("nothing") });
  const line = [
    "tournament",
    "pyrat",
    "cmd:node idle.cjs",
    ...`greedy --db class.db --games 1 ${QUICK}`.split(" "),
  ];
  expect(standingOf(json(line, { cwd }), "idle")).toMatchObject({ losses: 1, forfeits: 0 });
  const other = folderWith({
    "idle.cjs": program("north"),
    "class.db": readFileSync(join(cwd, "class.db")),
  });
  expect(gridarena(line, { cwd: other }).stderr).toContain("1 bot changed after playing: idle");
});

test.each([
  ["pyrat greedy random1", "--db class.db"],
  ["pyrat nowhere --db class.db", "nowhere: no such file or folder"],
  ["pyrat . --db class.db", "no bots here"],
  ["pyrat greedy random1 --db class.db --cheese 9999", "cheese"],

  ["pyrat greedy random1 --db class.db --pools 2", "--pools needs --format pools"],

  ["pyrat greedy random1 --db class.db --redis localhost", "--redis takes a URL"],
  ["pyrat greedy random1 --db no/class.db", "no/class.db: no such file or folder"],
])("tournament %s is refused before any file is made", (line, message) => {
  const cwd = folderWith();
  expect(gridarena(`tournament ${line}`, { cwd })).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
  expect(existsSync(join(cwd, "class.db"))).toBe(false);
});
