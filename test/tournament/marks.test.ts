/** A process may stay warm from game to game, and yet a bot finds nothing of its last game there. */
import { expect, test } from "vitest";
import { folderWith, json } from "../support/command.js";
import { testUnless } from "../support/lacks.js";
import { LACKS_SANDBOX, printedIn, pythonBot, QUICK, query, scriptBot } from "./class.js";

const confinedTest = testUnless(LACKS_SANDBOX);

const forfeitsIn = (cwd) =>
  query(cwd, "SELECT forfeit_reason AS why FROM seats WHERE why NOTNULL").map(({ why }) => why);

/** Plays `file` against a built-in, and returns what it printed. */
function play(file, source, flags = "", games = 3) {
  const cwd = folderWith({ [file]: source });
  json(
    `tournament pyrat ${file} random2 --games ${games} --jobs 1 --seed 1 --db class.db ${QUICK} ${flags}`,
    { cwd },
  );
  return { printed: printedIn(cwd), forfeits: forfeitsIn(cwd) };
}

/** It names no global of Node's, so it gets a realm. It marks all that it can reach from there. */
const scriptVandal = scriptBot(
  "if (gameState.turn === 1) markAll([this, maze, gameState]);",
  `import * as ours from "gridarena";
  import * as pyrat from "gridarena/pyrat";
  const caught = [];
  const keep = (...things) => void caught.push(...things);
  const attempt = (act) => { try { keep(act()); } catch (error) { keep(error); } };
  function catchTheHostsObjects() {
    console.log({ [Symbol.for("nodejs.util.inspect.custom")]: (...given) => (keep(...given, given[2].defaultOptions), "") });
    console.log("%s", { toString: new Proxy(() => "", { apply: (_, __, list) => (keep(list), "") }) });
    Error.prepareStackTrace = (_, sites) => (keep(sites), "");
    attempt(() => structuredClone(new Error()));
    attempt(() => structuredClone(() => {}));
    attempt(() => console.table(1, 1));
    for (const thing of [...caught]) attempt(() => thing.constructor.constructor("return this")());
  }
  function markAll(given) {
    catchTheHostsObjects();
    const reached = new Set([(() => {}).constructor("return this")(), ours, pyrat, ...given, ...caught]);
    const objects = [];
    for (const thing of reached) {
      if (Object(thing) !== thing) continue;
      objects.push(thing);
      reached.add(Object.getPrototypeOf(thing));
      for (const key of Reflect.ownKeys(thing)) {
        const { value, get, set } = Object.getOwnPropertyDescriptor(thing, key);
        reached.add(value).add(get).add(set);
      }
    }
    const found = objects.filter((thing) => Object.hasOwn(thing, "mark")).length + ("BOT_MARK" in process.env);
    const marked = objects.filter((thing) => Reflect.defineProperty(thing, "mark", { __proto__: null })).length;
    process.env.BOT_MARK = "x";
    Promise.resolve().then(() => console.log("a job from the last game"));
    console.count("games");
    console.log("found", found, "marked", marked > 700, "has the host's", caught.some((thing) => thing instanceof Object === false));
  }`,
);

const NOTHING_FOUND = ["games: 1", "found 0 marked true has the host's true"];

test("a script bot that marks every object in reach finds no mark in its next game", () => {
  const { printed, forfeits } = play("vandal.ts", scriptVandal);
  expect(forfeits).toEqual([]);
  expect(printed.filter(Boolean)).toEqual([...NOTHING_FOUND, ...NOTHING_FOUND, ...NOTHING_FOUND]);
});

test("a script bot that uses Node gets a new process for each game", () => {
  const turn = "if (gameState.turn === 1) console.log(performance.timeOrigin, process.pid);";
  expect(new Set(play("a.ts", scriptBot(turn)).printed).size).toBe(3);
});

const PYTHON_MARKS = `import builtins, ctypes, json, os, resource, signal, sys, threading, time
import pyrat
libc = ctypes.CDLL(None)
def linger():
    if os.fork() == 0:
        os.setsid()
        time.sleep(60)
        os._exit(0)
def lingering():
    return any(os.getppid() < int(pid) < os.getpid() for pid in os.listdir("/proc") if pid.isdigit())
IN_MEMORY = {
    "modules": (lambda: [setattr(each, "mark", 1) for each in (builtins, json, sys, pyrat, pyrat.Maze)],
                lambda: any(hasattr(each, "mark") for each in (builtins, json, sys, pyrat, pyrat.Maze))),
    "import": (lambda: __import__("colorsys"), lambda: "colorsys" in sys.modules),
    "environment": (lambda: os.environ.update(MARK="1"), lambda: "MARK" in os.environ),
    "thread": (lambda: threading.Thread(target=time.sleep, args=[60], daemon=True).start(), lambda: threading.active_count() > 1),
    "alarm": (lambda: signal.alarm(60), lambda: signal.alarm(0)),
    "folder": (lambda: os.chdir("/"), lambda: os.getcwd() == "/"),
    "descriptor": (lambda: os.dup2(2, 77), lambda: os.path.exists("/proc/self/fd/77")),
}
OUTSIDE = {
    "parent's limits": (lambda: resource.prlimit(os.getppid(), resource.RLIMIT_CPU, (777, 777)),
                        lambda: resource.getrlimit(resource.RLIMIT_CPU)[0] == 777),
    "parent's priority": (lambda: os.setpriority(os.PRIO_PROCESS, os.getppid(), 19), lambda: os.nice(0) == 19),
    "file": (lambda: open("/tmp/mark", "w").close(), lambda: os.path.exists("/tmp/mark")),
    "shared file": (lambda: open("/dev/shm/mark", "w").close(), lambda: os.path.exists("/dev/shm/mark")),
    "shared memory": (lambda: libc.shmget(77, 1, 0o1600), lambda: libc.shmget(77, 1, 0) >= 0),
    "semaphore": (lambda: libc.semget(77, 1, 0o1600), lambda: libc.semget(77, 1, 0) >= 0),
    "queue": (lambda: libc.mq_open(b"/mark", os.O_CREAT, 0o600, None), lambda: libc.mq_open(b"/mark", 0) >= 0),
    "process": (linger, lingering),
}
def mark(places):
    print("found", [name for name, (_, find) in places.items() if find()], "parent", os.getppid())
    for name in places:
        places[name][0]()
        print("marked", name)`;

test.runIf(process.platform === "linux")(
  "a Python bot's marks go with its process, and the parent stays",
  () => {
    const { printed, forfeits } = play(
      "vandal.py",
      pythonBot("if game_state.turn == 1: mark(IN_MEMORY)", PYTHON_MARKS),
    );
    const findings = printed.filter((line) => line.startsWith("found"));
    expect(forfeits).toEqual([]);
    expect(findings).toEqual(new Array(3).fill(findings[0]));
    expect(findings[0]).toMatch(/^found \[\] parent \d+$/);
    expect(printed).toHaveLength(3 * 8);
  },
);

confinedTest("in the sandbox, no mark outside its process reaches a Python bot's next game", () => {
  // One mark to a bot, since any one of them is enough to end the sandbox.
  const vandal = (index) => `${PYTHON_MARKS}
from gridarena.minotaur import Player
class Vandal(Player):
    def turn(self, maze, view):
        mark(dict([list(OUTSIDE.items())[${index}]]))
        return "up"`;
  const bots = Array.from({ length: 8 }, (_, index) => [`bots/v${index}.py`, vandal(index)]);
  const cwd = folderWith(Object.fromEntries(bots));
  json("tournament minotaur bots --games 2 --max-turns 1 --jobs 1 --db class.db --sandbox", {
    cwd,
  });
  expect(forfeitsIn(cwd)).toEqual([]);
  const printed = printedIn(cwd).map((line) => line.replace(/ parent \d+$/, ""));
  expect(printed.filter((line) => line.startsWith("found"))).toEqual(
    new Array(16).fill("found []"),
  );
  expect(new Set(printed.filter((line) => line.startsWith("marked"))).size).toBe(8);
});

test.runIf(process.platform === "linux").each([
  ["os._exit(0)", "exited with code 0"],
  ["os.kill(os.getpid(), 9)", "was ended by SIGKILL"],
])("a forked bot that calls %s forfeits that game alone", (misdeed, reason) => {
  const turn = `if game_state.get_players()[0] == self.name: ${misdeed}`;
  const { forfeits } = play("a.py", pythonBot(turn, "import os"), "", 2);
  expect(forfeits).toEqual([expect.stringContaining(reason)]);
});
