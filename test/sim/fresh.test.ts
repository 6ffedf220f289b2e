/** Each game of sim starts from the bot's files as freshly loaded, and that costs little. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { findPython } from "../../src/runner/loading/python.js";
import { wanderer } from "../runner/bots.js";
import { folderWith, gridarena, json, occurrences } from "../support/command.js";
import { pyratBot } from "../support/languages.js";

const SHORT = "--solo --max-turns 1 --seed 1";

/** A bot that counts its games in `place`, and fails in any but its first. */
const script = (place, top = "") =>
  wanderer(`if ((${place} = (${place} ?? 0) + 1) > 1) throw new Error("I remember");`, top);
const python = (place, top = "") =>
  `${top}\n${pyratBot(`
${place}.games = getattr(${place}, "games", 0) + 1
assert ${place}.games == 1, "I remember"
return Action.EAST`)}`;

const SCRIPTS = {
  "variable.js": script("games", "let games;"),
  "static.js": script("Bot.games"),
  "global.js": script("globalThis.games"),
  "prototype.js": script("Array.prototype.games"),
  "library.js": script("Player.games"),
};
const OTHERS = {
  "process.js": script("setTimeout.games"),
  "module.js": script("os.cpus.games", 'import os from "node:os";'),
  "Static.py": python("Bot"),
  "Helped.py": python("helper", "import helper"),
  "Library.py": python("Player"),
  "Standard.py": python("random", "import random"),
};

function forfeits(bots, flags) {
  const cwd = folderWith({ ...bots, "helper.py": "" });
  const { players } = json(`sim pyrat --bot ${Object.keys(bots).join(" ")} ${SHORT} ${flags}`, {
    cwd,
  });
  return players.map((player) => player.forfeits);
}

test("a script finds nothing of its last game, though it shares the worker", () => {
  expect(forfeits(SCRIPTS, "--games 50 --jobs 1")).toEqual([0, 0, 0, 0, 0]);
});

test("nor does a bot in a process of its own", () => {
  expect(forfeits(OTHERS, "--games 3 --jobs 1")).toEqual([0, 0, 0, 0, 0, 0]);
});

test("a script that marks its realm only now and then changes no later game", () => {
  const turn = `if (globalThis.mark) throw new Error("I remember");
    if (this.random.float() < 0.01) globalThis.mark = true;`;
  expect(forfeits({ "rare.js": wanderer(turn, "") }, "--games 250 --jobs 1")).toEqual([0]);
});

test("with --keep-memory, each remembers", () => {
  const bots = { "static.js": SCRIPTS["static.js"], "Static.py": OTHERS["Static.py"] };
  expect(forfeits(bots, "--games 3 --keep-memory")).toEqual([2, 2]);
  expect(gridarena("sim pyrat --bot greedy --keep-memory --jobs 2").stderr).toContain("one job");
});

test("a Python bot's libraries are imported once, and its files for each game, as they first were", () => {
  const note = (word) => `open("loads", "a").write("${word} ")\n`;
  const cwd = folderWith({
    "site-packages/heavy.py": note("library"),
    "Bot.py": `import heavy, os, random, sys\n${note("bot")}os.environ["A"] = "b"\nopen(__file__, "w").write("half saved")${pyratBot()}`,
  });
  const env = { PYTHONPATH: join(cwd, "site-packages") };
  json(`sim pyrat --bot Bot.py ${SHORT} --games 3 --jobs 1`, { cwd, env });
  expect(readFileSync(join(cwd, "loads"), "utf8")).toBe("library bot bot bot ");
});

test("a Python bot plays the same on a board that overfills a pipe, with mkfifo or without", () => {
  const cwd = folderWith({ "Bot.py": pyratBot("print(len(maze.vertices))\nreturn Action.EAST") });
  const play = (PATH) => {
    const env = { PATH, GRIDARENA_PYTHON: findPython() };
    json(`sim pyrat --bot Bot.py ${SHORT} --size 100x100 --games 2 --log log`, { cwd, env });
    return readFileSync(join(cwd, "log"), "utf8");
  };
  const log = play(process.env.PATH);
  expect(occurrences(log, "8000")).toBe(2);
  expect(play(cwd)).toBe(log);
});

test("a Python bot keeps its process though it logs, but not once it sets a handler", () => {
  const top = `import atexit, logging, os, signal
log = logging.getLogger("search")
assert not (log.handlers or log.level or logging.root.handlers), "I remember"
logging.basicConfig()
log.setLevel("INFO")
log.addHandler(logging.FileHandler("log"))
log.info(os.getpid())`;
  const processes = (call) => {
    const cwd = folderWith({ "Bot.py": `${top}\n${call}\n${pyratBot()}` });
    json(`sim pyrat --bot Bot.py ${SHORT} --games 3 --jobs 1`, { cwd });
    const lines = readFileSync(join(cwd, "log"), "utf8").trim().split("\n");
    expect(lines).toHaveLength(3);
    return new Set(lines).size;
  };
  expect(processes("")).toBe(1);
  expect(processes("atexit.register(int)")).toBe(3);
  expect(processes("signal.signal(signal.SIGTERM, print)")).toBe(3);
});

test("a script stays in the worker unless it really reads one of Node's globals", () => {
  const turn = `if (state.turn > 5) setTimeout(() => process.exit(eval("globalThis").x));
    console.log(performance.timeOrigin);`;
  const cwd = folderWith({
    "a.js": wanderer(turn, ""),
    "b.js": wanderer(turn, 'import "gridarena";'),
  });
  const processes = (turns) => {
    json(`sim pyrat --bot a.js b.js --max-turns ${turns} --games 2 --jobs 1 --log log`, { cwd });
    return new Set(readFileSync(join(cwd, "log"), "utf8").match(/\S+$/gm)).size;
  };
  expect(processes(5)).toBe(1);
  expect(processes(6)).toBe(4);
});
