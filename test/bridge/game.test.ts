/** PyRat's course, from Python: scripts, workspaces and `gridarena.sim`. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DEFAULT_MAX_TURNS } from "../../src/core/values/limits.js";
import { DEFAULTS } from "../../src/games/pyrat/generators/recipe.js";
import { DEFAULT_CHEESE } from "../../src/games/pyrat/rules/board.js";
import { folderWith, json, ROOT } from "../support/command.js";
import { runPython, testWithPackages } from "../support/python.js";

const EAST = `from pyrat import *
class East(Player):
    def turn(self, maze, game_state):
        return Action.EAST
`;

function output(code, cwd = folderWith()) {
  const { status, stdout, stderr } = runPython(["-c", code], { cwd });
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

testWithPackages("numpy")("Game passes its own tests", () => {
  const cases = join(ROOT, "test/bridge/game_cases.py");
  const { status, stderr } = runPython(["-X", "dev", cases], { cwd: folderWith() });
  expect(status, stderr).toBe(0);
  expect(stderr).toMatch(/Ran \d\d tests/);
  expect(stderr).not.toMatch(/Warning/);
});

test("Game's defaults are the engine's", () => {
  const { size, mudRange } = DEFAULTS;
  const defaults = {
    MAZE_WIDTH: size.width,
    MAZE_HEIGHT: size.height,
    CELL_PERCENTAGE: DEFAULTS.cellPercentage,
    WALL_PERCENTAGE: DEFAULTS.wallPercentage,
    MUD_PERCENTAGE: DEFAULTS.mudPercentage,
    MUD_RANGE: [mudRange.min, mudRange.max],
    NB_CHEESE: DEFAULT_CHEESE,
    MAX_TURNS: DEFAULT_MAX_TURNS,
  };
  const names = JSON.stringify(Object.keys(defaults));
  expect(
    output(`import json, pyrat
print(json.dumps({name: getattr(pyrat.Game, "DEFAULT_" + name) for name in ${names}}))`),
  ).toEqual(defaults);
});

test("a script finds its workspace's players, before those of another on the path", () => {
  const cwd = folderWith({
    "mine/players/East.py": EAST,
    "mine/games/more/race.py": `import sys, os
sys.path.append(os.path.abspath("other"))
import pyrat
import players.East as found
print(found.East.__name__)`,
    "other/players/East.py": "raise SystemExit('the wrong workspace')",
  });
  expect(runPython(["mine/games/more/race.py"], { cwd })).toMatchObject({ stdout: "East\n" });
});

test("a workspace of 2026 is a package, for its scripts and its bots", () => {
  const cwd = folderWith({
    "pyrat_workspace/players/east.py": EAST,
    "pyrat_workspace/players/heir.py": `from pyrat_workspace.players.east import East
class Heir(East): pass`,
    "pyrat_workspace/games/race.py": `import gridarena
from pyrat.src.game.game import Game
from pyrat.src.mazes.maze_from_dict import MazeFromDict
from pyrat.src.Maze import Maze
from pyrat_workspace.players.heir import Heir
print(gridarena.sim("pyrat", bot=Heir, solo=True, games=1, max_turns=2)["players"][0]["forfeits"])`,
  });
  expect(runPython(["pyrat_workspace/games/race.py"], { cwd })).toMatchObject({ stdout: "0\n" });
});

test("a script of 2023 plays, and each player has its file's globals to itself", () => {
  const cwd = folderWith({
    "east.py": `from pyrat import *
seen = []
def turn(maze: Union[numpy.ndarray, Dict], w, h, name, teams, places, scores, player_muds, cheese, actions, memory: threading.local):
    seen.append(name)
    return "east" if len(seen) < 3 else "up"
if __name__ == "__main__":
    players = [{"name": name, "team": name, "skin": "python", "location": cell, "turn_function": turn} for name, cell in [("a", 0), ("b", 1)]]
    config = {"fixed_maze": "{0: {1: 1}, 1: {0: 1, 2: 1}, 2: {1: 1, 3: 1}, 3: {2: 1}}", "maze_width": 9, "nb_cheese": 5, "trace_length": 9, "synchronous": True}
    for _ in range(2):
        stats = PyRat(players, **config).start()
        print(stats["turns"], stats["players"]["b"]["score"])`,
    "east_test.py": "from pyrat import *\nfrom east import *\nprint(turn.__name__)",
    "today.py":
      "from time import time\nfrom pyrat import *\nprint(callable(time), 'Union' in dir())",
  });
  const flags = ["--render_mode", "no_rendering", "--fixed_cheese", "[3]"];
  expect(runPython(["east.py", ...flags], { cwd })).toMatchObject({
    stdout: "2 1.0\n2 1.0\n",
    stderr: "",
  });
  expect(runPython(["east_test.py"], { cwd }).stdout).toBe("turn\n");
  expect(runPython(["today.py"], { cwd }).stdout).toBe("True False\n");
});

test.each(["", "mud_percentage=100, max_turns=2"])(
  "a saved game opens in the command, with the same result (%s)",
  (options) => {
    const cwd = folderWith();
    const [path, turns] = output(
      `import glob, json
from pyrat import *
game = Game(game_mode=GameMode.SIMULATION, save_game=True, ${options})
game.add_player(BuiltInPlayer("greedy"), "A")
game.add_player(BuiltInPlayer("random3"), "B")
turns = game.start()["turns"]
print(json.dumps([*glob.glob("*.py"), turns]))`,
      cwd,
    );
    expect(json(["replay", path], { cwd })).toMatchObject({ turns });
  },
);

test("gridarena.sim gives the command's report, for a bot with a script at its foot", () => {
  const script = `
import gridarena
gridarena.sim("pyrat --bot greedy --games 1 --jobs 1 --csv foot.csv")
game = Game()
game.add_player(East())
stats = game.start()
print(1 / stats["turns"])`;
  const cwd = folderWith({ "East.py": EAST, "Footed.py": EAST + script });
  const flags = "--size 5x4 --fixed-cheese 0,1 --cell-percentage 100 --max-turns 30 --jobs 1";
  const report = json(`sim pyrat --bot East.py Footed.py --solo --games 4 --seed 1 ${flags}`, {
    cwd,
  });
  expect(report.players).toMatchObject([{ forfeits: 0 }, { forfeits: 0 }]);
  const [fromPython, refusal] = output(
    `import json, gridarena
from East import East
report = gridarena.sim("pyrat", bot=[East, "Footed.py"], solo=True, sprt=False, games=4, seed=1,
    size=(5, 4), fixed_cheese=[0, 1], cell_percentage=100, max_turns=30, jobs=1)
try:
    gridarena.sim("pyrat --bot greedy", no_such_flag=1)
except ValueError as error:
    print(json.dumps([report, str(error)]))`,
    cwd,
  );
  expect(fromPython).toEqual(report);
  expect(existsSync(join(cwd, "foot.csv"))).toBe(false);
  expect(refusal).toContain("--no-such-flag");
});
