import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { createRandom } from "../../src/core/randomness/random.js";
import { folderWith, gridarena, json, ROOT, start } from "../support/command.js";
import { gamesSaved, gatedBot, namesIn, QUICK, query, scriptBot } from "./class.js";

const SOON = { timeout: 60_000, interval: 10 };
const allGames = (cwd, file) =>
  query(
    cwd,
    "SELECT fixture, hex(replay) AS replay FROM games JOIN records ON id = game ORDER BY fixture",
    file,
  );

async function startUntilGate(line, cwd) {
  writeFileSync(join(cwd, "gate"), "");
  const run = start(line, cwd);
  await expect.poll(() => existsSync(join(cwd, "waiting")), SOON).toBe(true);
  return run;
}

/** Kills a writer whose transaction has begun to reach the disk. */
function leaveHalfARecord(cwd) {
  const script = `const database = new (require("libsql"))(process.argv[1]);
    database.exec(\`PRAGMA cache_size = 1; BEGIN;
      INSERT INTO games VALUES (8, 'half', 0, 0, ''); INSERT INTO records VALUES (8, randomblob(1000000), x'')\`);
    process.kill(process.pid, "SIGKILL");`;
  spawnSync(process.execPath, ["-e", script, join(cwd, "class.db")], { cwd: ROOT });
  expect(existsSync(join(cwd, "class.db-journal"))).toBe(true);
  expect(readFileSync(join(cwd, "class.db")).length).toBeGreaterThan(500_000);
}

test("killed after 7 of 20 games, with half a record written, it resumes to the same 20", async () => {
  const cwd = folderWith();
  writeFileSync(join(cwd, "ada.js"), gatedBot(cwd, 7));
  const line = `tournament pyrat ada.js random3 --games 20 --jobs 1 --no-sandbox ${QUICK}`;
  const run = await startUntilGate(`${line} --db class.db`, cwd);
  run.child.kill("SIGKILL");
  await run.ended;
  rmSync(join(cwd, "gate"));
  leaveHalfARecord(cwd);

  const { status, stdout, stderr } = gridarena(`${line} --db class.db --json`, { cwd });
  expect(status, stderr).toBe(0);
  expect(stderr).toContain("Resuming: 7 games played, 13 to go.");
  const resumed = JSON.parse(stdout);
  expect(json(`${line} --db unbroken.db --seed ${resumed.seed}`, { cwd })).toEqual(resumed);
  expect(allGames(cwd)).toHaveLength(20);
  expect(allGames(cwd)).toEqual(allGames(cwd, "unbroken.db"));
});

// Never remake this fixture: the first release wrote its database, from these very files.
test("a class that the first release began goes on, with every bot and game that it had", () => {
  const cwd = folderWith();
  cpSync(join(ROOT, "test/fixtures/tournaments/begun"), cwd, { recursive: true });
  const before = allGames(cwd);
  const line = `tournament pyrat bots --db class.db --games 2 --format pools --pools 1 ${QUICK}`;
  const { status, stdout, stderr } = gridarena(`${line} --json`, { cwd });
  expect(status, stderr).toBe(0);
  expect(stderr).toContain("Resuming: 3 games played, 3 to go.");
  expect(namesIn(JSON.parse(stdout))).toEqual(["Bo_12_assignsubmission_file", "ada", "cy"]);
  expect(allGames(cwd)).toEqual(expect.arrayContaining(before));
});

// Never remake this fixture either.
test("so do its loose bots that name weights, or lie in a folder called AIs", () => {
  const cwd = folderWith();
  cpSync(join(ROOT, "test/fixtures/tournaments/weights"), cwd, { recursive: true });
  const line = `tournament pyrat AIs --db class.db --games 2 ${QUICK}`;
  const { status, stderr } = gridarena(line, { cwd });
  expect(status, stderr).toBe(0);
  expect(stderr).toContain("Resuming: 1 game played, 1 to go.");
});

test("killed 20 times at random moments, it gives the standings of an unbroken run", async () => {
  const cwd = folderWith();
  const line = `tournament pyrat random2 random3 --games 240 --seed 1 --jobs 1 ${QUICK}`;
  const random = createRandom("kills");
  const counts = new Set();
  for (let kill = 0; kill < 20; kill++) {
    const before = gamesSaved(cwd);
    const run = start(`${line} --db class.db`, cwd);
    // Half the kills fall in the start-up, and half among the games.
    if (kill % 2 === 0) await sleep(random.int(300));
    else await expect.poll(() => gamesSaved(cwd), SOON).toBeGreaterThan(Math.min(before, 239));
    await sleep(random.int(20));
    run.child.kill("SIGKILL");
    await run.ended;
    counts.add(gamesSaved(cwd));
  }
  expect(counts.size).toBeGreaterThan(3);
  expect(json(`${line} --db class.db`, { cwd })).toEqual(json(`${line} --db unbroken.db`, { cwd }));
  expect(allGames(cwd)).toEqual(allGames(cwd, "unbroken.db"));
  expect(query(cwd, "PRAGMA integrity_check")).toEqual([{ integrity_check: "ok" }]);
});

test("while it runs, a second tournament is refused and report works; Ctrl-C blames no bot", async () => {
  const cwd = folderWith();
  writeFileSync(join(cwd, "zoe.js"), gatedBot(cwd));
  const line = `tournament pyrat greedy random1 zoe.js --db class.db --no-sandbox --games 2 --jobs 1 ${QUICK}`;
  const run = await startUntilGate(`${line} --json`, cwd);
  expect(gridarena(line, { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("class.db: another tournament or server is running on it"),
  });
  expect(json("report class.db", { cwd })).toMatchObject({ games: 2, remaining: 4 });

  run.child.kill("SIGINT");
  const { status, stdout, stderr } = await run.ended;
  expect([status, JSON.parse(stdout).games, gamesSaved(cwd)]).toEqual([1, 2, 2]);
  expect(stderr).toContain("the same command resumes");
});

test("bots may join, leave and be mended; a changed bot or setting is never mixed in", () => {
  const cwd = folderWith({ "bots/ada.js": scriptBot(), "bots/bob.js": "syntax error" });
  const run = (more = "") =>
    gridarena(`tournament pyrat bots greedy ${more} --db class.db ${QUICK} --json`, { cwd });
  const ids = () =>
    query(cwd, "SELECT id FROM games")
      .map(({ id }) => id)
      .sort((a, b) => a - b);
  run("--games 1");
  expect(ids()).toEqual([1]);

  writeFileSync(join(cwd, "bots/bob.js"), scriptBot());
  expect(run().stderr).toContain("Joining: bob.\nResuming: 1 game played, 2 to go.");
  expect(ids()).toEqual([1, 2, 3]);

  const untouched = readFileSync(join(cwd, "class.db"));
  writeFileSync(join(cwd, "bots/ada.js"), scriptBot("// better"));
  const refusal = (text) => ({ status: 2, stderr: expect.stringContaining(text) });
  expect(run()).toMatchObject(refusal("class.db: 1 bot changed after playing: ada"));
  expect(run("--seed 3")).toMatchObject(refusal('and is now "3"'));
  expect(run("--mud-percentage 5 --memory 300")).toMatchObject(
    refusal(
      "--memory was 1024 and is now 300; the option mud-percentage was not given and is now 5",
    ),
  );
  expect(readFileSync(join(cwd, "class.db")).equals(untouched)).toBe(true);

  expect(run("--replace").stderr).toContain("Changed, so their games are dropped: ada.");
  expect(ids()).toEqual([expect.toBeOneOf([2, 3]), 4, 5]);

  rmSync(join(cwd, "bots/bob.js"));
  const { stdout, stderr } = run("--games 2");
  expect(stderr).toContain("--games has changed from 1 to 2.");
  expect(JSON.parse(stdout)).toMatchObject({ games: 2, withdrawn: ["bob"] });
  expect(namesIn(JSON.parse(stdout))).toEqual(["ada", "greedy"]);
  expect(ids()).toHaveLength(4);
  expect(run("--games 1")).toMatchObject(refusal("--games was 2 and is now 1"));
});
