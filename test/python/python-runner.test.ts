/** The Python runner's side of the protocol. */
import { spawn } from "node:child_process";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { findPython } from "../../src/runner/loading/python.js";
import { folderWith, ROOT } from "../support/command.js";
import { gameRequests, pyratBot, serve } from "../support/languages.js";

describe("output", () => {
  test("of every kind leaves the replies alone", () => {
    const { replies, log, stderr } = serve({
      "Bot.py": pyratBot(`
import os, sys
print('{"id":2,"action":"west"} é \\ud800')
print("warning", file=sys.stderr)
sys.stdout.buffer.write(b"bytes\\xff")
os.write(1, b'{"id":2,"action":"north"}\\n')
os.system("echo child")
assert os.read(0, 9) == b""
try: input("?")
except EOFError: return Action.EAST`),
    });
    expect(replies).toEqual([{ id: 1 }, { id: 2, action: "east" }, { id: 3 }]);
    expect(log).toBe('{"id":2,"action":"west"} é \\ud800\nwarning\nbytes\ufffd?');
    expect(stderr).toBe('{"id":2,"action":"north"}\nchild\n');
  });

  test("comes whole, in pieces of at most 16,000 characters, before the reply", () => {
    const { pieces, log, messages } = serve({
      "Bot.py": pyratBot('print("x" * 20_001 + "🧀" * 20_000)\nreturn Action.EAST'),
    });
    expect(log === `${"x".repeat(20_001)}${"🧀".repeat(20_000)}\n`).toBe(true);
    expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThanOrEqual(16_000);
    expect(messages.slice(-2).map(({ id }) => id)).toEqual([2, 3]);
  });

  test("arrives even if the bot never returns", async () => {
    const source = 'import time\nprint("half a line", end="")\ntime.sleep(600)';
    const bot = join(folderWith({ "Bot.py": source }), "Bot.py");
    const child = spawn(findPython(), [join(ROOT, "python/run_bot.py"), "pyrat", bot]);
    onTestFinished(() => void child.kill("SIGKILL"));
    let seen = "";
    child.stdout.on("data", (text) => {
      seen += text;
    });
    await expect.poll(() => seen, { timeout: 60_000 }).toContain("half a line");
  });
});

describe("an error", () => {
  const FAULTS = [
    ["raise ValueError('two\\nlines')", /^ValueError: two lines \(Bot\.py, line \d+\)$/],
    ["raise ValueError('x' * 2_000_000)", /^ValueError: x+ \.\.\. x+ \(Bot\.py, line \d+\)$/],
    ["import sys; sys.exit(4)", /^SystemExit: the bot called exit\(4\) \(Bot/],
    ["import random; random.choice([])", /^IndexError: .* \(Bot\.py, line \d+\)$/],
    ["maze.get_weight(0, 99)", /^InputError: There is no edge from 0 to 99 \(Bot/],
    ["game_state.muds['Bot']", /^KeyError: 'Bot' \(.*; this bot plays as 'Ada', .* self\.name$/],
    ["game_state.is_in_mud('Bot')", /not in the game \(.* self\.name$/],
    ["game_state.muds['Bob']", /^KeyError: 'Bob' \(Bot\.py, line \d+\)$/],
    ["f = lambda: f(); f()", /^RecursionError/],
    ["return 'north'", /^the bot must return an Action, such as Action.NORTH, not 'north'$/],
    ["return None", /, not None$/],
  ];

  test("is one short line with its place, and the bot goes on serving", () => {
    const cases = FAULTS.map(([code], index) => `if self.calls == ${index + 1}: ${code}`);
    const turn = ["self.calls = getattr(self, 'calls', 0) + 1", ...cases, "return Action.EAST"];
    const requests = gameRequests("pyrat", { turns: FAULTS.length + 1 });
    const [, ...replies] = serve({ "Bot.py": pyratBot(turn.join("\n")) }, { requests }).replies;
    for (const [index, [, message]] of FAULTS.entries()) {
      expect(replies[index].error).toMatch(message);
      expect(replies[index].error.length).toBeLessThan(300);
      expect(replies[index].detail.length).toBeLessThan(4000);
      expect(replies[index].detail).not.toContain(join(ROOT, "python"));
    }
    expect(replies[FAULTS.length].action).toBe("east");
  });

  test("has a traceback through the bot's own files", () => {
    const { error, detail } = serve({
      "Bot.py": pyratBot("import helper\nhelper.plan()"),
      "helper.py": "def plan():\n    return 1 / 0\n",
    }).replies[1];
    expect(error).toBe("ZeroDivisionError: division by zero (helper.py, line 2)");
    expect(detail.match(/\w+\.py", line \d+/g)).toEqual(['Bot.py", line 6', 'helper.py", line 2']);
    expect(detail).toContain("return 1 / 0");
  });

  test.each([
    [
      "mines",
      "('open', 1.5, 0)",
      "the bot must return an Action, such as Action(\"open\", 3, 4), not ('open', 1.5, 0)",
    ],
    ["minotaur", "['up']", 'the bot must return "up", "down", "left" or "right", not [\'up\']'],
  ])("in a %s action says what one is", (game, answer, message) => {
    const source = `from gridarena.${game} import *\nclass Bot(Player):\n    def turn(self, s, v): return ${answer}`;
    expect(serve({ "Bot.py": source }, { game }).replies[1].error).toBe(message);
  });
});

describe("each game", () => {
  const games = (...seeds) =>
    seeds.flatMap((digit) => gameRequests("pyrat", { seed: digit.repeat(32) }));

  test("has a new bot, and randomness that depends on its seed alone", () => {
    const files = {
      "Bot.py": `import random\nAT_LOAD = random.random()\n${pyratBot(`
assert not hasattr(self, "used")
self.used = True
print(AT_LOAD, random.random(), numpy_seed())
return Action.EAST`)}
def numpy_seed():
    import numpy.random
    return numpy.random.last`,
      "numpy/__init__.py": "",
      "numpy/random.py": "def seed(value):\n    global last\n    last = value",
    };
    const lines = (...seeds) =>
      serve(files, { requests: games(...seeds) })
        .log.trim()
        .split("\n");
    const [a, b, again] = lines("a", "b", "a");
    expect([again, ...lines("b")]).toEqual([a, b]);
    expect(
      a
        .split(" ")
        .map((word, index) => word === b.split(" ")[index])
        .slice(0, 3),
    ).toEqual([true, false, false]);
  });

  test("seeds torch, whether it is imported early or late", () => {
    const torch = "def manual_seed(value):\n    global last\n    last = value";
    const turn = pyratBot("import torch\nprint(torch.last)\nreturn Action.EAST");
    const seeds = (source) =>
      serve({ "Bot.py": source, "torch/__init__.py": torch }, { requests: games("1", "2") }).log;
    expect(seeds(turn)).toBe(`${0x1111111111111111n}\n${0x2222222222222222n}\n`);
    expect(seeds(`import torch\n${turn}`)).toBe(seeds(turn));
  });

  test("may start in place of the last one's end", () => {
    const requests = [...gameRequests().slice(0, -1), ...gameRequests()].map((each) => ({
      ...each,
      unknown: 1,
    }));
    const { replies } = serve({ "Bot.py": pyratBot() }, { requests });
    expect(replies.map(({ action, error }) => action ?? error)).toEqual([
      undefined,
      "east",
      undefined,
      "east",
      undefined,
    ]);
  });

  test.each([
    ["def __init__(self): super().__init__(name='Mine', skin=PlayerSkin.MARIO); print(self.name)"],
    ["def __init__(self, name): super().__init__(name); print(name)"],
    ["def __init__(self): print(self.get_name()); self.name = 'Mine'"],
  ])("names the bot, despite %s", (constructorSource) => {
    const bot = pyratBot("print(self.name, self.get_name())\nreturn Action.EAST");
    expect(serve({ "Bot.py": `${bot}    ${constructorSource}` }).log).toBe("Ada\nAda Ada\n");
  });

  test.each([
    ['game_state.player_locations["Bot"]', true],
    ['game_state.is_in_mud("Bot")', true],
    ['game_state.player_locations["Bob"]', false],
  ])("points to self.name after %s: %s", (lookUp, hinted) => {
    const { error } = serve({ "Bot.py": pyratBot(lookUp) }).replies[1];
    expect(error).toMatch(/^\w+Error: 'Bo[tb]'.*\(Bot\.py, line 5\)/);
    expect(error.endsWith("plays as 'Ada', so look it up by self.name")).toBe(hinted);
  });

  test("passes over breakpoint(), and says once where it would stop", () => {
    const bot = pyratBot("breakpoint()\nbreakpoint()\nreturn Action.EAST");
    const { log, replies } = serve({ "Bot.py": bot });
    expect([log, replies[1].action]).toEqual([
      "[breakpoint() stops only in watch --debug]\n",
      "east",
    ]);
  });
});
