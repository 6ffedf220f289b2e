import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { expect, test } from "vitest";
import { verifyReplay } from "../../src/arena/play/replays.js";
import { readRecord } from "../../src/store/games.js";
import { Store } from "../../src/store/store.js";
import { readTournament } from "../../src/store/tournaments.js";
import { LiveStandings } from "../../src/terminal/reports/standings-live.js";
import { SETTINGS } from "../../src/tournament/types.js";
import { folderWith, gridarena, json, ROOT } from "../support/command.js";
import { folderWithFixture, QUICK } from "./class.js";

const FIXTURE_REPORT = JSON.parse(
  readFileSync(join(ROOT, "test/fixtures/tournaments/format-1.json"), "utf8"),
);
const refusal = (text) => ({ status: 2, stdout: "", stderr: expect.stringContaining(text) });

function change(path, sql) {
  const database = new Database(path);
  database.exec(sql);
  database.close();
}

// Never remake this fixture: it stands for the databases that teachers keep.
test("a database of format 1 opens, with its results, replays and logs", async () => {
  const cwd = folderWithFixture();
  const before = readFileSync(join(cwd, "class.db"));
  expect(json("report class.db", { cwd })).toMatchObject(FIXTURE_REPORT);
  expect(readFileSync(join(cwd, "class.db")).equals(before)).toBe(true);

  const store = await Store.open(join(cwd, "class.db"), "read");
  const games = [...readTournament(store, SETTINGS).games.values()];
  expect(games).toHaveLength(12);
  for (const { id, seats, results } of games) {
    expect(verifyReplay(readRecord(store, id).replay).players).toEqual(
      results.map(({ result, score }, seat) => ({ name: seats[seat], result, score })),
    );
  }
  expect(readRecord(store, 1).log).toEqual([{ seat: 1, turn: 1, text: "about to fail" }]);
  store.close();
});

test.each([
  [
    "a newer format",
    (path) => change(path, "PRAGMA user_version = 3"),
    "database format 3 is newer",
  ],
  [
    "another program's database",
    (path) => change(path, "PRAGMA application_id = 0"),
    "not a gridarena database",
  ],
  ["a text file", (path) => writeFileSync(path, "name,mark\n"), "not a gridarena database"],
  [
    "half a database",
    (path) => writeFileSync(path, readFileSync(path).subarray(0, 9000)),
    "the database is damaged",
  ],
])("%s gets a clear message, and is left alone", (_, spoil, message) => {
  const cwd = folderWithFixture();
  const path = join(cwd, "class.db");
  spoil(path);
  const before = readFileSync(path);
  for (const line of ["report class.db", "tournament pyrat greedy random1 --db class.db"]) {
    expect(gridarena(line, { cwd })).toMatchObject(refusal(`class.db: ${message}`));
  }
  expect(readFileSync(path).equals(before)).toBe(true);
  expect(readdirSync(cwd)).toEqual(["class.db"]);
});

test("report makes no database", () => {
  const cwd = folderWith();
  expect(gridarena("report class.db", { cwd })).toMatchObject(refusal("class.db: no such file"));
  expect(readdirSync(cwd)).toEqual([]);
});

test("a release that deals other boards does not go on with a tournament", () => {
  const cwd = folderWith();
  const line = `tournament pyrat greedy random1 --db class.db --games 1 ${QUICK}`;
  json(line, { cwd });
  change(
    join(cwd, "class.db"),
    "UPDATE tournament SET settings = json_set(settings, '$.firstBoard', 'other')",
  );
  expect(gridarena(line, { cwd })).toMatchObject(refusal("deals other games"));
});

test("names and messages stay text in the terminal and in a spreadsheet", () => {
  const cwd = folderWithFixture();
  const { stdout } = gridarena("report class.db --csv standings.csv", { cwd });
  const csv = readFileSync(join(cwd, "standings.csv"), "utf8");
  expect(stdout + csv).not.toContain("\x1b");
  expect(stdout).toContain(`\n3  李雷${" ".repeat(28)}1521  `);
  expect(csv.trimEnd().split("\n")).toEqual([
    "rank,name,rating,low,high,games,wins,draws,losses,forfeits,misses,meanScore,note,meanTurns",
    "1,greedy,1871,1478.5,2263.6,6,6,0,0,0,0,1.333333,,5.666667",
    "2,<img src=x onerror=alert(1)>,1397.9,899.8,1896.1,2,0,0,2,0,0,1,,9",
    "3,李雷,1521,1177.5,1864.4,4,2,0,2,0,0,0.25,,4",
    "4,'=1+1,1210.1,772.3,1647.9,4,0,0,4,4,0,0,,0",
    expect.stringMatching(/^,typo.*,"does not start: .*line 1, column 7/),
    ",random3,,,,,,,,,,,withdrawn,",
  ]);
});

test("a site holds no text from a bot unless --logs is given, and says how each forfeited", () => {
  const cwd = folderWithFixture();
  const siteText = (flags) => {
    json(`report class.db --html site ${flags}`.trim(), { cwd });
    return readdirSync(join(cwd, "site"), { recursive: true })
      .filter((name) => name.endsWith(".html"))
      .map((name) => readFileSync(join(cwd, "site", name), "utf8"))
      .join();
  };
  const [withLogs, without] = [siteText("--logs"), siteText("")];
  for (const text of ["about to fail", "bold", "alert(2)", "=1+1.js:4", "line 1, column 7"]) {
    expect(withLogs).toContain(text);
    expect(without).not.toContain(text);
  }
  expect(without).toContain("Forfeit on turn 1: an error in the bot");
  expect(without).toContain("It does not start.");
});

test("report replaces its own earlier files, and nobody else's", () => {
  const cwd = folderWithFixture();
  expect(gridarena("report class.db --csv class.db", { cwd })).toMatchObject(refusal("left alone"));
  expect(gridarena("report class.db --html .", { cwd })).toMatchObject(refusal("left alone"));
  expect(readdirSync(cwd)).toEqual(["class.db"]);

  json("report class.db --html site --csv standings.csv", { cwd });
  for (const name of ["CNAME", "games/999.html"]) writeFileSync(join(cwd, "site", name), "");
  json("report class.db --html site --csv standings.csv", { cwd });
  expect(existsSync(join(cwd, "site/CNAME"))).toBe(true);
  expect(readdirSync(join(cwd, "site/games"))).toHaveLength(FIXTURE_REPORT.games);
});

test("live standings redraw in place on a narrow, short terminal", async () => {
  const { Terminal } = (await import("@xterm/headless")).default;
  const terminal = new Terminal({ cols: 60, rows: 7, convertEol: true, allowProposedApi: true });
  const written = [];
  const live = new LiveStandings({
    isTTY: true,
    columns: 60,
    rows: 7,
    write: (text) => written.push(text),
  });
  const screen = async () => {
    await new Promise((done) => terminal.write(written.splice(0).join(""), done));
    const { active } = terminal.buffer;
    return Array.from({ length: active.length }, (_, row) =>
      active.getLine(row).translateToString(true),
    );
  };
  const standings = () => FIXTURE_REPORT.standings.map((bot) => ({ ...bot, meanTurns: 9 }));

  live.say("Seed: 1");
  live.show({ played: 2, remaining: 6, standings });
  await expect
    .poll(
      () => {
        live.show({ played: 4, remaining: 4, standings });
        return screen();
      },
      { timeout: 60_000 },
    )
    .toContainEqual(expect.stringMatching(/4\/8 games, about \d+ s left/));
  expect((await screen()).filter((line) => line.includes("greedy"))).toHaveLength(1);
  live.clear();
  expect((await screen()).filter(Boolean)).toEqual(["Seed: 1"]);
});
