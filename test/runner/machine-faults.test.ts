/** A result depends on the bots in that game, and on no pause, kill or classmate. */
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { withSecondTry } from "../../src/runner/local/second-try.js";
import { familyOf, scanProcesses } from "../../src/runner/process/proc.js";
import { folderWith, gridarena, json, start } from "../support/command.js";
import { testUnless } from "../support/lacks.js";
import { LACKS_SANDBOX, pythonBot, standingOf } from "../tournament/class.js";

const confinedTest = testUnless(LACKS_SANDBOX);

/** It takes more than one turn, and any bot that wanders wins it. */
const BOARD = "--size 3x3 --cheese 3";
const scheme = (flags, threshold = { winRate: 1 }) => ({
  "scheme.json": JSON.stringify({
    goals: [{ name: "g", points: 10, sim: `${BOARD} ${flags}`, ...threshold }],
  }),
});
const GRADE = "grade pyrat class --scheme scheme.json --seed 1";
const marksIn = (stdout) => JSON.parse(stdout).students.map(({ mark }) => mark);

const HELPERS = `import os, time
def burn(seconds):
    started = time.process_time()
    while time.process_time() - started < seconds: pass
def start_burners(count, seconds):
    for _ in range(count):
        if os.fork() == 0:
            os.setsid()
            burn(seconds)
            os._exit(0)
def show_up():
    with open("/proc/self/comm", "w") as name: name.write("thinking")
    time.sleep(1)`;
const onFirstTurn = (code) => pythonBot(`if game_state.turn == 1: ${code}`, HELPERS);

/** The bot of `run` that has called `show_up`. */
async function thinkingBot({ child }) {
  const isThinking = (pid) => readFileSync(`/proc/${pid}/comm`, "utf8") === "thinking\n";
  let found: number | undefined;
  const find = () => {
    scanProcesses();
    found = familyOf(child.pid).find(isThinking);
    return found;
  };
  await expect.poll(find, { timeout: 60_000, interval: 20 }).toBeDefined();
  return found;
}

confinedTest("a pause of the whole machine, past every limit, changes no mark", async () => {
  const files = scheme("--solo --games 1 --game-time 2000 --forfeit-time 2000");
  const run = start(
    `${GRADE} --json`,
    folderWith({ ...files, "class/a.py": onFirstTurn("show_up()") }),
  );
  const pids = [run.child.pid, await thinkingBot(run)];
  for (const pid of pids) process.kill(pid, "SIGSTOP");
  await sleep(2200);
  for (const pid of pids) process.kill(pid, "SIGCONT");
  expect(marksIn((await run.ended).stdout)).toEqual([10]);
});

for (const signal of ["SIGKILL", "SIGINT"]) {
  confinedTest(`a game whose bot gets ${signal} from outside is played again`, async () => {
    const cwd = folderWith({
      ...scheme("--solo --games 1"),
      "class/a.py": onFirstTurn("show_up()"),
      "class/b.py": onFirstTurn("os.kill(os.getpid(), 9)"),
    });
    const run = start(`${GRADE} --json`, cwd);
    process.kill(await thinkingBot(run), signal);
    expect(marksIn((await run.ended).stdout)).toEqual([10, 0]);
  });
}

confinedTest("an opponent's busy children make no bot late", () => {
  const cwd = folderWith({
    "hog.py": onFirstTurn("start_burners(12, 30)"),
    "honest.py": pythonBot("burn(0.05)", HELPERS),
  });
  const board = "--size 15x15 --cheese 41 --mud-percentage 0 --max-turns 10";
  const report = json(`tournament pyrat hog.py honest.py --db c.db --games 1 ${board}`, { cwd });
  expect(standingOf(report, "honest")).toMatchObject({ misses: 0, forfeits: 0 });
});

confinedTest("a bot is charged for its children's time, and not for a classmate's", () => {
  const cwd = folderWith({
    ...scheme("--solo --games 1 --game-time 1000"),
    "class/hog.py": onFirstTurn("start_burners(12, 0.1); [os.wait() for _ in range(12)]"),
    "class/honest.py": onFirstTurn("burn(0.7)"),
  });
  expect(marksIn(gridarena(`${GRADE} --jobs 2 --json`, { cwd }).stdout)).toEqual([0, 10]);
});

confinedTest("a bot that runs out of time in every game is named, and plays only a few", () => {
  const cwd = folderWith({
    ...scheme("--solo --games 1000 --game-time 1000 --start corners", { meanScore: 1 }),
    // On a busy machine, a part of its sleep passes for a wait for the processor, and is free.
    "class/snail.py": onFirstTurn("time.sleep(2.5)"),
  });
  const { stdout, stderr } = gridarena(`${GRADE} --json`, { cwd });
  expect(stderr).toContain("waiting for snail");
  expect(JSON.parse(stdout).students[0].checks[0].reason).toMatch(
    /forfeited [23] games.*out of time/,
  );
});

test("an opponent's error stops the run, even where it is forgiven", () => {
  const cwd = folderWith({
    ...scheme("--against boss.js --games 1 --max-turns 3 --continue-on-error --start corners"),
    "boss.js": "export default class { turn() { throw new Error('boom'); } }",
    "class/idle.js": "export default class { turn() { return 'nothing'; } }",
  });
  const stderr = expect.stringMatching(/scheme.json: the goal "g": the opponent boss .*boom/);
  expect(gridarena(GRADE, { cwd })).toMatchObject({ status: 2, stdout: "", stderr });
});

test("a second try runs alone, and a failure that came back is not tried again", async () => {
  const proven = new Set();
  const log = [];
  const play = (name, doubts) =>
    withSecondTry(async () => {
      log.push(`${name} begins`);
      await sleep(name === "sound" ? 20 : 0);
      log.push(`${name} ends`);
      return { value: name, doubts };
    }, proven);
  await Promise.all([play("sound", []), play("broken", ["died"])]);
  expect(log.splice(0).slice(-3)).toEqual(["sound ends", "broken begins", "broken ends"]);
  await play("broken", ["died"]);
  expect(log).toEqual(["broken begins", "broken ends"]);
});
