import fc from "fast-check";
import { expect, test } from "vitest";
import { createRandom } from "../../../src/api/gridarena.js";
import { Maze, pyrat } from "../../../src/api/pyrat.js";
import { formatBoard, parseMazeFile } from "../../../src/games/pyrat/formats/files.js";

const python = (value) => JSON.stringify(value).replaceAll('"', "").replace(/[:,]/g, "$& ");

/** Those that name the cheese must give it back. */
const NOTATIONS = {
  "a board, with cheese": formatBoard,
  "a dict": ({ maze }) => python(maze),
  "a matrix": (board) => python(new Maze(board).asMatrix()),
  "a tuple, with cheese": ({ maze, cheese }) => `(${python(maze)}, ${python(cheese)})`,
  "an assignment": ({ maze }) => `# old = {0: {1: 1}, 1: {0: 1}}\nmaze_dict = ${python(maze)}`,
  "an assignment with a type": ({ maze }) => `MAZE: dict[int, dict[int, int]] = ${python(maze)}`,
  "an assignment in JavaScript": ({ maze }) => `// Question 2\nconst maze = ${python(maze)};`,
  "a NumPy array, with cheese": (board) =>
    `import numpy as np\nm = np.array(${python(new Maze(board).asMatrix())})\ncheese = ${python(board.cheese)}`,
  "a game's configuration, with cheese": ({ maze, cheese }) =>
    `config = {"nb_cheese": 2,\n  "fixed_maze": ${python(maze)},\n  "fixed_cheese": ${python(cheese)}}`,
  "a function": ({ maze }) =>
    `def maze():\n  """Such as m = {0: {1: 1}}."""\n  return ${python(maze)}\ncheese_eaten = [0, 0]`,
  "a notebook's output": ({ maze }) => `Out[3]: ${python(maze)}`,
  "a fence of Markdown": ({ maze }) => `\`\`\`\n${python(maze)}\n\`\`\``,
  "a whole script, with cheese": ({ maze, cheese }) =>
    `from pyrat import Game\nseeds = [1, 2]\ngame = Game(\n  fixed_maze=${python(maze)},\n  fixed_cheese=${python(cheese)})\ngame.start()`,
};

test.each(Object.keys(NOTATIONS))("a maze is read back from %s", (name) => {
  const side = fc.integer({ min: 2, max: 7 });
  const check = (width, height, seed) => {
    const options = { size: { width, height }, cellPercentage: 100, cheese: 2 };
    const board = pyrat.generate(options, createRandom(seed));
    const { maze, cheese } = parseMazeFile(NOTATIONS[name](board));
    expect(maze).toEqual(board.maze);
    expect(cheese).toEqual(name.endsWith("cheese") ? board.cheese : undefined);
  };
  fc.assert(fc.property(side, side, fc.nat(), check), { seed: 1, numRuns: 20 });
});

const MAZE = "{0: {1: 1}, 1: {0: 1}}";

test.each([
  [`a = ${MAZE}\nb = ${MAZE}`, "line 2: here are two mazes, a and b"],
  [`maze = ${MAZE}\nmaze[0][1] = 5`, "line 2: the script changes maze here"],
  [`maze = ${MAZE}\ndel maze[0]`, "line 2: the script changes maze here"],
  ["# mud\nmaze = {0: {1: MUD}}", "line 2, column 16: expected a number"],
])("the script %j is refused", (text, message) => {
  expect(() => parseMazeFile(text)).toThrow(message);
});
