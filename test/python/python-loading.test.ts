/** How the Python runner finds a bot, and what the bot can import. */
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderWith } from "../support/command.js";
import { pyratBot, python, serve } from "../support/languages.js";

const west = (name) => pyratBot("return Action.WEST", name);

function expectEast(files, options = {}) {
  const served = serve(files, options);
  expect(served.greeting).toEqual({ type: "ready", protocol: 1 });
  expect(served.replies).toEqual([{ id: 1 }, { id: 2, action: "east" }, { id: 3 }]);
  expect(served.status).toBe(0);
  return served;
}

describe("the bot is", () => {
  test.each([
    [
      "the class that the file defines, not one that it imports",
      { "a.py": `from Other import Other\n${pyratBot()}`, "Other.py": west("Other") },
    ],
    [
      "the one named after the file",
      { "my_bot.py": west("A") + pyratBot(undefined, "MyBot") + west("B") },
    ],
    [
      "the one that no other extends",
      {
        "a.py": `${west("Base")}class Child(Base):\n    def turn(self, m, s): return Action.EAST\nAlias = Child`,
      },
    ],
    ["found in a file with a dot and a space in its name", { "players/Greedy 2.0.py": pyratBot() }],
    [
      "found in a file named like a standard module",
      { "random.py": `import random\nrandom.random()\n${pyratBot()}` },
    ],
    [
      "found in a file with a BOM and CRLF",
      { "a.py": `\ufeff${pyratBot().replaceAll("\n", "\r\n")}` },
    ],
    ["found in a UTF-16 file", { "a.py": Buffer.from(`\ufeff# é${pyratBot()}`, "utf16le") }],
  ])("%s", (_, files) => void expectEast(files));
});

test.each([
  ["two bots", west("B") + west("C"), /several bots \(B, C\); name the file/],
  ["no bot", "from pyrat import Player, FixedPlayer", /no class in this file extends Player/],
  ["no turn", "from pyrat import Player\nclass A(Player): pass", /A lacks a method.*: turn/],
  [
    "another game's bot",
    "from gridarena.mines import Player\nclass A(Player): pass",
    /for mines, not for pyrat/,
  ],
  [
    "a constructor with needs",
    `${pyratBot()}    def __init__(self, depth, *args, width=1): pass`,
    /Bot needs depth; give/,
  ],
  ["bad syntax", "x = 1\ndef f(:\n", /^SyntaxError: .* \(a\.py, line 2\)$/],
  [
    "a missing import",
    `import nowhere\n${pyratBot()}`,
    /^ModuleNotFoundError: .*nowhere.* \(a\.py, line 1\)$/,
  ],
  ["an exit", "raise SystemExit(3)", /exit\(3\) \(a\.py, line 1\)$/],
  ["a method outside its class", "def turn(maze, game_state): pass", /takes 2 arguments, but must/],
])("a file with %s is refused, in plain words", (_, source, message) => {
  const { greeting, status } = serve({ "a.py": source });
  expect(greeting).toMatchObject({ type: "error", message: expect.stringMatching(message) });
  expect(status).toBe(1);
});

describe("imports", () => {
  test.each([
    "course/players/Bot.py",
    "course/players/deep/er/Bot.py",
    "course/hand in/Bot.py",
    "course/Bot.py",
  ])("of the workspace work from %s, and leave nothing behind", (path) => {
    const files = {
      [path]: `import players.Dijkstra, Dijkstra, utils.heaps.binary, Traversal\n${pyratBot()}`,
      "course/players/Dijkstra.py": "from pyrat import Maze",
      "course/utils/heaps/binary.py": "",
      "course/utils/Traversal.py": "",
    };
    const left = readdirSync(expectEast(files).folder, { recursive: true });
    expect(left.filter((name) => name.includes("__pycache__"))).toEqual([]);
  });

  test("may be relative, and a sibling does not hide the standard library", () => {
    expectEast({
      "players/Bot.py": `from .queue import OURS\nfrom queue import Queue\n${pyratBot()}`,
      "players/queue.py": "OURS = 1",
    });
  });

  test("through players work after the files have left it", () => {
    expectEast({
      "ada/Bot.py": `from players.Dijkstra import X\n${pyratBot()}`,
      "ada/Dijkstra.py": "X = 1",
    });
  });

  describe("on a machine where PyRat's .pth file names another workspace", () => {
    const theirs = {
      "players/__init__.py": "",
      "players/Base.py": "WHOSE = 'theirs'",
      "utils/__init__.py": "",
      "utils/tools.py": "WHOSE = 'theirs'",
    };
    const bot = `from players.Base import WHOSE\nprint(WHOSE)\n${pyratBot()}`;
    const mine = "WHOSE = 'mine'";

    function withPthFile() {
      const env = { PYTHONUSERBASE: folderWith() };
      const site = python(["-m", "site", "--user-site"], { env }).stdout.trim();
      mkdirSync(site, { recursive: true });
      writeFileSync(join(site, "pyrat_workspace_path.pth"), `${folderWith(theirs)}\n`);
      const found = python(["-X", "utf8", "-c", "import players.Base"], { env });
      expect(found.stderr).toBe("");
      return { env: { ...env, PYTHONUTF8: "1" } };
    }

    test("find the bot's own files, or none", () => {
      const machine = withPthFile();
      const workspace = {
        "players/Bot.py": `import utils.tools\nprint(utils.tools.WHOSE)\n${bot}`,
        "players/Base.py": mine,
        "utils/tools.py": mine,
      };
      expect(serve(workspace, machine).log).toBe("mine\nmine\n");
      expect(serve({ "ada/Bot.py": bot, "ada/Base.py": mine }, machine).log).toBe("mine\n");
      expect(serve({ "players/Bot.py": bot }, machine).greeting.message).toContain(
        "No module named 'players.Base'",
      );
    });

    test("find a workspace that PYTHONPATH names, after the bot's own files", () => {
      const env = { PYTHONPATH: folderWith(theirs), PYTHONUTF8: "1" };
      expect(serve({ "players/Bot.py": bot, "players/Base.py": mine }, { env }).log).toBe("mine\n");
      expect(serve({ "ada/Bot.py": bot }, { env }).log).toBe("theirs\n");
    });
  });

  test("find our pyrat before an installed one", () => {
    const installed = folderWith({ "pyrat/__init__.py": "raise Exception", "theirs.py": "" });
    const files = { "Bot.py": `import theirs\n${pyratBot()}`, "pyrat.py": "raise Exception" };
    expectEast(files, { env: { PYTHONPATH: installed } });
  });

  test("of files that are named after Python's modules find them, and hide nothing", () => {
    const imports = "import test, random, concurrent.futures.thread\nfrom queue import *\n";
    const checks = "assert Queue.OURS and test.helper() and random.choice([1]) and Empty\n";
    expectEast({
      "Bot.py": imports + checks + pyratBot(),
      "queue.py": "import queue\nclass Queue(queue.Queue): OURS = 1\nSimpleQueue = None",
      "test.py": "def helper(): return 1",
      "random.py": "import random\nraise Exception\ndef turn(): return random.choice([])",
    });
  });

  test("of the 2024 template work with no package installed, and its script plays nothing", () => {
    const source = `
from typing import *
from typing_extensions import *
from numbers import *
from pyrat.src.Player import Player
from pyrat.src.enums import Action
from pyrat import Game, GameMode, BigHolesRandomMaze, init_workspace
class Bot(Player):
    def __init__(self: Self, *args: Any, **kwargs: Any) -> Self:
        super().__init__(*args, **kwargs)
    @override
    def turn(self: Self, maze, game_state) -> Optional[Action]:
        return Action.EAST
game = Game(game_mode=GameMode.SIMULATION)
game.add_player(Bot(), team="A")
game.start()
if __name__ == "__main__":
    raise Exception
`;
    expect(expectEast({ "Bot.py": source }, { flags: ["-S"] }).log).toContain(
      "Game.start() is skipped",
    );
  });
});

describe("code that works as a script on its author's machine", () => {
  test("can read a pickle that it wrote there", () => {
    const load =
      'import pickle\nclass Table: pass\nassert pickle.loads(b"c__main__\\nTable\\n.") is Table';
    expectEast({ "Bot.py": `${load}\n${pyratBot()}` });
  });

  test.each([
    ['input("Press Enter")', /Bot.py, line 1.*put input\(\) under/],
    ["while True:\n  try: input()\n  except: pass", /waits for input\(\) \(Bot.py, line 2\)/],
    ['open(__file__[:-6] + "data\\\\w.txt")', /backslash/],
    ['open(__file__[:-6] + "Data/W.txt")', /letter case.*data\/w.txt/],
    ['open(__file__[:-6] + "data/w.txt").read()', /encoding="cp1252"/],
  ])("is told the cause if it fails here: %s", (code, cause) => {
    const files = { "Bot.py": `${code}\n${pyratBot()}`, "data/w.txt": Buffer.from([0xe9]) };
    expect(serve(files).greeting.message).toMatch(cause);
  });
});
