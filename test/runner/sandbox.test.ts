import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { explainTrial } from "../../src/runner/sandbox/failures.js";
import { folderWith, json, ROOT } from "../support/command.js";
import {
  LACKS_SANDBOX,
  printedIn,
  pythonBot,
  QUICK,
  query,
  scriptBot,
  standingOf,
  testUnless,
} from "../tournament/class.js";

const lacksProgram = (name) => spawnSync(name, ["--version"]).error && `${name} is missing`;
const confinedTest = testUnless(LACKS_SANDBOX);

/** Tries each thing on files and a server of the test's own, and prints those that worked. */
const curiousBot = (cwd, port) =>
  pythonBot(
    "if game_state.turn == 1: try_all()",
    `import os, socket, subprocess
def start_many():
    started = []
    try:
        for _ in range(80): started.append(subprocess.Popen(["sleep", "20"]))
    finally:
        for process in started: process.kill()
TRIES = {
    "own file": lambda: open("data.txt").read(),
    "rival's file": lambda: open(${JSON.stringify(join(cwd, "bots/bob/bot.ts"))}).read(),
    "marks": lambda: open(${JSON.stringify(join(cwd, "marks.txt"))}).read(),
    "write beside itself": lambda: open("memo.txt", "w").close(),
    "network": lambda: socket.create_connection(("127.0.0.1", ${port}), 10).close(),
    "see the host": lambda: os.stat("/proc/${process.pid}"),
    "80 processes": start_many,
}
def try_all():
    for name, attempt in TRIES.items():
        try:
            attempt()
            print(name)
        except OSError: pass`,
  );

confinedTest("a sandboxed bot has its own files and nothing else, and plays the same", async () => {
  const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const cwd = folderWith({
    "marks.txt": "",
    "bots/ada/data.txt": "",
    "bots/bob/bot.ts": scriptBot(),
  });
  writeFileSync(join(cwd, "bots/ada/bot.py"), curiousBot(cwd, server.address().port));

  const line = `tournament pyrat bots --games 1 --seed 1 ${QUICK}`;
  const confined = json(`${line} --db confined.db`, { cwd });
  expect(printedIn(cwd, "confined.db")).toEqual(["own file", "write beside itself"]);
  expect(json(`${line} --db free.db --no-sandbox`, { cwd })).toEqual(confined);
  expect(printedIn(cwd, "free.db")).toHaveLength(7);
});

confinedTest("scratch space is small, and is empty at the start of each game", () => {
  const fill = `import os
print(os.path.exists("/tmp/a"))
def fill():
    for name in "ab":
        with open("/tmp/" + name, "wb") as file: file.write(bytes(40_000_000))`;
  const cwd = folderWith({ "ada.py": pythonBot("fill()", fill) });
  json(`tournament pyrat ada.py greedy --games 2 --db class.db ${QUICK}`, { cwd });
  expect(printedIn(cwd)).toEqual(["False", "False"]);
  expect(query(cwd, "SELECT DISTINCT forfeit_reason FROM seats WHERE bot = 'ada'")).toEqual([
    { forfeit_reason: expect.stringContaining("No space left") },
  ]);
});

confinedTest("memory is capped over all of a bot's processes", () => {
  const spread = `import os, time
def spread():
    for _ in range(4):
        if os.fork() == 0:
            held = b"x" * 100_000_000
            time.sleep(15)
            os._exit(0)
    os.wait()`;
  const cwd = folderWith({ "hog.py": pythonBot("if game_state.turn == 1: spread()", spread) });
  const line = `tournament pyrat hog.py greedy --games 1 --db class.db --memory 256 ${QUICK}`;
  expect(standingOf(json(line, { cwd }), "hog").forfeits).toBe(1);
  expect(query(cwd, "SELECT forfeit_reason FROM seats WHERE bot = 'hog'")).toEqual([
    { forfeit_reason: "turn failed: the bot ran out of memory, over all its processes" },
  ]);
});

confinedTest("multiprocessing works, in shared memory that is the bot's own and is small", () => {
  const share = `import multiprocessing, os
def share():
    print(os.listdir("/dev/shm"))
    with multiprocessing.Pool(2) as pool: print(pool.map(abs, [-1, -2]))
    for name in "ab":
        with open("/dev/shm/" + name, "wb") as file: file.write(bytes(40_000_000))`;
  const cwd = folderWith({ "ada.py": pythonBot("share()", share) });
  json(`tournament pyrat ada.py greedy --games 2 --db class.db ${QUICK}`, { cwd });
  expect(printedIn(cwd)).toEqual(["[]", "[1, 2]", "[]", "[1, 2]"]);
  expect(query(cwd, "SELECT DISTINCT forfeit_reason FROM seats WHERE bot = 'ada'")).toEqual([
    { forfeit_reason: expect.stringContaining("No space left") },
  ]);
});

confinedTest("what a bot keeps in shared memory counts towards its limit", () => {
  const hoard = `import time
def hoard():
    with open("/dev/shm/a", "wb") as file: file.write(bytes(60_000_000))
    held = b"x" * 215_000_000
    time.sleep(15)`;
  const cwd = folderWith({ "hog.py": pythonBot("if game_state.turn == 1: hoard()", hoard) });
  json(`tournament pyrat hog.py greedy --games 1 --db class.db --memory 256 ${QUICK}`, {
    cwd,
  });
  expect(query(cwd, "SELECT forfeit_reason FROM seats WHERE bot = 'hog'")).toEqual([
    { forfeit_reason: "turn failed: the bot ran out of memory, over all its processes" },
  ]);
});

testUnless(LACKS_SANDBOX ?? lacksProgram("javac") ?? lacksProgram("c++"))(
  "the Java and C++ examples play in the least memory, the same inside the sandbox as outside",
  () => {
    const cwd = folderWith({ "bots/cpp/run": "" });
    cpSync(join(ROOT, "examples/java"), join(cwd, "bots/Zoë"), { recursive: true });
    const source = join(ROOT, "examples/cpp/nearest.cpp");
    execFileSync("c++", ["-std=c++17", source, "-o", "bots/cpp/run"], { cwd });
    const line = `tournament pyrat bots --games 1 --seed 1 --memory 256 ${QUICK} --max-turns 300`;
    const confined = json(`${line} --db class.db`, { cwd });
    expect(confined).toMatchObject({ games: 1, rejected: [] });
    const seats = query(cwd, "SELECT max(score) AS best, max(forfeit_turn) AS forfeit FROM seats");
    expect(seats[0].best).toBeGreaterThanOrEqual(2.5);
    expect(seats[0].forfeit).toBeNull();
    expect(printedIn(cwd)).toEqual([]);
    expect(json(`${line} --db free.db --no-sandbox`, { cwd })).toEqual(confined);
  },
);

test.each([
  ["bwrap: setting up uid map: Permission denied", "1", true],
  ["bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted", "1", true],
  ["bwrap: setting up uid map: Permission denied", "0", false],
  ["bwrap: Unknown option --disable-userns", "1", false],
])("%s, with AppArmor's restriction at %s, is blamed on it: %s", (said, value, blamed) => {
  const explanation = explainTrial(said, join(folderWith({ switch: `${value}\n` }), "switch"));
  expect(explanation).toContain(said);
  const profile = /sudo cp "(.*)" .*apparmor_parser/.exec(explanation)?.[1];
  expect(profile !== undefined && existsSync(profile)).toBe(blamed);
});
