import { expect, test } from "vitest";
import { parseMazeFile } from "../../src/games/pyrat/formats/files.js";
import { folderWith, json } from "../support/command.js";
import { followPage, serve } from "../support/languages.js";
import { TEST_PYTHON, testWithPackages } from "../support/python.js";

// 0 - 1 ~ 2      Cell 5 is a hole, and the mud takes 4 turns.
// |   |
// 3   4
const setting = {
  width: 3,
  height: 2,
  maze: { 0: { 1: 1, 3: 1 }, 1: { 0: 1, 2: 4, 4: 1 }, 2: { 1: 4 }, 3: { 0: 1 }, 4: { 1: 1 } },
};
const dry = { target: null, count: 0 };
const view = {
  turn: 0,
  maxTurns: 99,
  players: ["Bob", "Ada"],
  teams: ["B", "A"],
  locations: [1, 3],
  muds: [dry, dry],
  scores: [0, 0],
  cheese: [4, 2],
};
const later = { muds: [{ target: 2, count: 3 }, dry], scores: [0.5, 2], cheese: [4] };
function game(turns = 1, first = view) {
  // The protocol sends these two in every view.
  const always = { turn: 1, locations: first.locations };
  return [
    { type: "start", game: "pyrat", name: "Ada", seed: "1".repeat(32), setting, view: first },
    ...Array(turns).fill({ type: "turn", view: { ...always, ...(first === view && later) } }),
    { type: "end", view: always, stats: { turns, players: { Ada: {}, Bob: {} } } },
  ];
}
const actionsOf = ({ replies }) => replies.flatMap(({ action, error }) => action ?? error ?? []);

const NINE = "maze_map, width, height, me, rival, score, rival_score, cheese, time_allowed";
const ELEVEN = "maze, w, h, name, teams, locations, scores, muds, cheese, possible_actions, memory";

test("a bot of 2022 gets pairs from the bottom left, and sees a rival where its mud ends", () => {
  const source = `
def preprocessing(*given): print(given)
def turn(*given): print(given[1:])
def postprocessing(*given): print(len(given))`;
  expect(serve({ "a.py": source }, { requests: game() }).log.split("\n")).toEqual([
    "({(0, 0): {(0, 1): 1}, (0, 1): {(0, 0): 1, (1, 1): 1}, (1, 0): {(1, 1): 1}, (1, 1): {(0, 1): 1, (1, 0): 1, (2, 1): 4}, (2, 0): {}, (2, 1): {(1, 1): 4}}, 3, 2, (0, 0), (1, 1), [(1, 0), (2, 1)], 3000)",
    "(3, 2, (0, 0), (2, 1), 2, 0.5, [(1, 0)], 100)",
    "9",
    "",
  ]);
});

test("alone, a bot of 2022 sees an idle rival at the top right", () => {
  const alone = {
    ...view,
    players: ["Ada"],
    teams: ["A"],
    locations: [3],
    muds: [dry],
    scores: [0],
  };
  const source = `def turn(${NINE}): print(rival, rival_score)`;
  expect(serve({ "a.py": source }, { requests: game(1, alone) }).log).toBe("(2, 1) 0\n");
});

test("a bot of 2022 moves by letters, and is told once that anything else stands still", () => {
  const source = `moves = [*"UDLR", None, "up", 3]\ndef turn(${NINE}): return moves.pop(0)`;
  const served = serve({ "a.py": source }, { requests: game(7) });
  expect(actionsOf(served).join()).toBe("north,south,west,east,nothing,nothing,nothing");
  expect(served.log).toBe("turn returned 'up', not U, D, L or R: the bot stands still\n");
});

test("a bot of 2022 draws on the cells that it names", () => {
  const source = `from gridarena import draw\ndef turn(${NINE}): draw(me); draw([me, rival])`;
  const { messages } = serve({ "a.py": source }, { requests: game() });
  expect(messages.flatMap(({ cells }) => (cells === undefined ? [] : [cells]))).toEqual([
    3,
    [3, 2],
  ]);
});

test("each game gets the bot's globals anew, and those of its other files", () => {
  const files = {
    "AIs/a.py": `
import plan, json
from AIs import tools
own = ["U"]
json.loads_seen = getattr(json, "loads_seen", 0) + 1
def turn(${NINE}):
    print(json.loads_seen > 1, end=" ")
    return [own.pop(), plan.moves.pop(), tools.moves.pop()][0]`,
    "AIs/tools.py": "moves = ['U']",
    "plan.py": "moves = ['U']",
  };
  const served = serve(files, { requests: [...game(), ...game(2)] });
  expect(actionsOf(served)).toEqual([
    "north",
    "north",
    "IndexError: pop from empty list (a.py, line 8)",
  ]);
  expect(served.log, "libraries stay loaded").toBe("True True True ");
});

test("a bot of 2023 gets its arguments, a new maze each call, and a memory for one game", () => {
  const source = `
from pyrat import *
def preprocessing(maze: Union[numpy.ndarray, Dict[int, Any]], *given: threading.local):
    print(isinstance(maze, numpy.ndarray), given[:-1], vars(given[-1]))
    given[-1].plan = ["west", "up"]
    maze[1].clear()
def turn(${ELEVEN}):
    print(maze[1], scores, muds["Bob"], cheese)
    return memory.plan.pop(0)
def postprocessing(${ELEVEN}, stats): print(stats["turns"])
PyRat([{"name": "Me", "turn_function": turn}]).start()`;
  // -S leaves out installed packages: such a bot needs no NumPy.
  const served = serve({ "a.py": source }, { requests: [...game(2), ...game()], flags: ["-S"] });
  const lines = served.log.split("\n").filter((line) => !line.includes("skipped"));
  expect(lines.slice(0, 2)).toEqual([
    "False (3, 2, 'Ada', {'B': ['Bob'], 'A': ['Ada']}, {'Bob': 1, 'Ada': 3}, [4, 2], ['nothing', 'north', 'east', 'south', 'west']) {}",
    "{0: 1, 2: 4, 4: 1} {'Bob': 0.5, 'Ada': 2.0} {'target': 2, 'count': 3} [4]",
  ]);
  expect(lines.slice(3, 5)).toEqual(["2", lines[0]]);
  expect(actionsOf(served)).toEqual(["west", expect.stringMatching(/"north", not 'up'/), "west"]);
});

testWithPackages("numpy")("a bot of 2023 gets a matrix if its option asks for one", () => {
  const source = `def turn(${ELEVEN}): return "nothing" if maze.shape == (4, 4) else None`;
  const bot = "a.py:maze_representation=matrix";
  const board = "--size 2x2 --cell-percentage 100 --cheese 1 --max-turns 2";
  const options = { cwd: folderWith({ "a.py": source }), env: { GRIDARENA_PYTHON: TEST_PYTHON } };
  const { players } = json(`sim pyrat --bot ${bot} --solo --games 1 ${board}`, options);
  expect(players).toMatchObject([{ forfeits: 0 }]);
});

test.each([
  ["imports its turn", { "a.py": "from b import *", "b.py": `def turn(${NINE}): return "R"` }],
  [
    "imports from above AIs",
    { "AIs/old/a.py": `from b import EAST\ndef turn(${NINE}): return EAST`, "b.py": "EAST = 'R'" },
  ],
  ["is from before memory", { "a.py": `def turn(${ELEVEN.slice(0, -8)}): return "east"` }],
  [
    "wraps an old turn in a class",
    {
      "a.py": `from pyrat import *\ndef turn(${NINE}): return "L"\nclass A(Player):\n  def turn(self, m, s): return Action.EAST`,
    },
  ],
])("a file that %s plays", (_, files) => {
  expect(actionsOf(serve(files, { requests: game() }))).toEqual(["east"]);
});

// The same maze. The rat starts at the bottom left, and the cheese is at the top right.
const CELLS = "3\n2\n1 0 0 0\n1 0 0 0\n0 0 0 0\n0 1 0 1\n0 1 1 4\n0 0 4 0\n";

test.each([
  ["two starts", `${CELLS}0\n1\n5 3\n# The end\n`, [3, 4], [2, 0]],
  ["no starts, as before 2019", `${CELLS}1`, [3, 2], [4]],
  ["cheese on its second start", `${CELLS}0\n5\n5\n`, [3], [2]],
  ["a title and empty lines", `My maze\n\n${CELLS.replaceAll(" ", "\t")}\n0\n1\n5`, [3, 4], [2]],
])("a .maze file with %s is read from the bottom left", (_, text, starts, cheese) => {
  expect({ ...parseMazeFile(text) }).toEqual({ ...setting, starts, cheese });
});

test.each([
  [`${CELLS.replace("0 0 4 0", "0 0 3 0")}1`, /line 7: the way right takes 4, so .* line 8/],
  [`${CELLS.replace("1 0 0 0", "1 0 1 0")}1`, /line 3: the way left leads out/],
  [`${CELLS.replace("0 0 0 0\n", "")}0\n1\n5`, /line 8: each of the 6 cells/],
  [`${CELLS}0\n5`, /this one has 2 lines/],
  [`${CELLS}2`, /line 9: cell 2 has walls all round/],
  [`${CELLS}6`, /line 9: the maze has no cell 6/],
  [`${CELLS}0`, /line 9: there is cheese on the first start/],
  [`${CELLS}1.5`, /line 9: "1.5" is not a whole number/],
  ["3\n", /must hold the height/],
])("a faulty .maze file is refused by its line (%#)", (text, message) => {
  expect(() => parseMazeFile(text)).toThrow(message);
});

test("both kinds play on a .maze file in sim, and are found in students' folders", () => {
  const cwd = folderWith({
    "old.maze": `${CELLS}0\n5\n5\n`,
    "class/ada/AIs/walk.py": `from AIs.way import way\ndef turn(${NINE}): return way.pop(0) if way else None`,
    "class/ada/AIs/way.py": "way = list('URR')",
    "class/bob/programs/idle.py": `from pyrat import *\ndef turn(${ELEVEN}) -> Optional[str]: return "nothing"`,
    "class/bob/stats/plot.py": "",
  });
  const sim = "sim pyrat --maze old.maze --solo --games 3 --jobs 1 --bot class/ada/AIs/walk.py";
  expect(json(sim, { cwd }).players[0]).toMatchObject({ wins: 3 });
  const { standings } = json("tournament pyrat class --maze old.maze --db t.db", { cwd });
  expect(standings).toMatchObject([
    { name: "ada", losses: 0, forfeits: 0 },
    { name: "bob", wins: 0, forfeits: 0 },
  ]);
});

test("the page's bot of 2022 beats a random one", () => {
  expect(followPage("reference/pyrat-older-bots.md").runs[0].stdout).toContain("closer is better");
});
