import { decodeText } from "../../catalogue/decode.js";
import type { CatalogueEntry } from "../../catalogue/entry.js";
import { spelledAsChoice } from "../../catalogue/flags.js";
import { asBoardFile } from "../../catalogue/replay-file.js";
import { checkChoice } from "../../core/values/checks.js";
import { botKit } from "./bots/bot-kit.js";
import { Champion } from "./bots/champion.js";
import { Greedy } from "./bots/greedy.js";
import { Random1 } from "./bots/random1.js";
import { Random2 } from "./bots/random2.js";
import { Random3 } from "./bots/random3.js";
import { Random4 } from "./bots/random4.js";
import { formatBoard, parseMazeFile } from "./formats/files.js";
import { importSavedGame } from "./formats/saved-game.js";
import { fromDrawing } from "./formats/sketch.js";
import { DEFAULTS } from "./generators/recipe.js";
import { reviewer } from "./review/reviewer.js";
import { ALGORITHMS, DEFAULT_CHEESE, withSeatForEachStart } from "./rules/board.js";
import { pyrat } from "./rules/game.js";
import { START_NAMES } from "./rules/starts.js";
import type { PyRatTypes } from "./rules/state.js";
import type { Start } from "./rules/types.js";
import { analyzeMaze } from "./terminal/analysis.js";
import { fullScreen } from "./terminal/full-screen.js";
import { textView } from "./terminal/text-view.js";

export const pyratEntry: CatalogueEntry<PyRatTypes> = {
  game: pyrat,
  title: "PyRat",
  bots: {
    random1: Random1,
    random2: Random2,
    random3: Random3,
    random4: Random4,
    greedy: Greedy,
    champion: Champion,
  },
  botKit,

  boardFlags: {
    "--size <WxH>": `columns and rows (default: ${DEFAULTS.size.width}x${DEFAULTS.size.height})`,
    "--cheese <count>": `how much cheese (default: ${DEFAULT_CHEESE})`,
    "--maze <file>": "play the maze in this file: JSON, a replay, or as Python prints it",
    "--start <places>": `${START_NAMES.join(", ")} or a cell; one for all, or a list with one a seat (default: center)`,
    "--algorithm <name>": `${ALGORITHMS.join(", ")} (default: big_holes)`,
    "--cell-percentage <n>": `cells that are not holes (default: ${DEFAULTS.cellPercentage})`,
    "--wall-percentage <n>": `walls, of those that could stand (default: ${DEFAULTS.wallPercentage})`,
    "--mud-percentage <n>": `passages with mud (default: ${DEFAULTS.mudPercentage})`,
    "--mud-range <range>": `turns to cross mud (default: ${DEFAULTS.mudRange.min}-${DEFAULTS.mudRange.max})`,
    "--fixed-cheese <cells>": "put the cheese on these cells, such as 3,17,40",
    "--pyrat-seed <seed>":
      "the board that PyRat makes from this random_seed; or from three: maze,cheese,players",
    "--maze-seed <seed>": "keep the maze the same, whatever --seed is",
    "--cheese-seed <seed>": "the same for the cheese",
    "--players-seed <seed>": "the same for random starts",
  },
  readOptions: (flags) => ({
    size: flags.size("size"),
    cheese: flags.number("cheese"),
    fixedMaze: flags.rawFile("maze", (file) =>
      parseMazeFile(decodeText(asBoardFile(file, pyratEntry).bytes)),
    ),
    start: flags.list("start")?.map(readStart),
    algorithm: flags.choice("algorithm", ALGORITHMS),
    cellPercentage: flags.number("cell-percentage"),
    wallPercentage: flags.number("wall-percentage"),
    mudPercentage: flags.number("mud-percentage"),
    mudRange: flags.range("mud-range"),
    fixedCheese: flags.integers("fixed-cheese"),
    pyratSeed: flags.list("pyrat-seed"),
    mazeSeed: flags.text("maze-seed"),
    cheeseSeed: flags.text("cheese-seed"),
    playersSeed: flags.text("players-seed"),
  }),
  optionsForNewBoard: withSeatForEachStart,
  adviceOnDraws: ({ start }) =>
    start === undefined || [start].flat().every((place) => place === "center")
      ? "From a shared start, like bots walk together and split each cheese: try --start corners."
      : undefined,

  formatBoard,
  analyzer: () => (file) => analyzeMaze(decodeText(file.bytes)),
  reviewer,
  fromDrawing,

  importReplay: importSavedGame,

  viewFlags: { "--ascii": "draw with ASCII characters only" },
  textView,
  fullScreen,
};

function readStart(text: string): Start {
  return /^\d+$/.test(text)
    ? Number(text)
    : checkChoice("--start", spelledAsChoice(text), START_NAMES);
}
