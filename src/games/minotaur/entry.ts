import { decodeText } from "../../catalogue/decode.js";
import type { CatalogueEntry } from "../../catalogue/entry.js";
import { asBoardFile } from "../../catalogue/replay-file.js";
import { botKit } from "./bots/bot-kit.js";
import { ChampionBot } from "./bots/champion.js";
import { RandomBot } from "./bots/random.js";
import { ShortestBot } from "./bots/shortest.js";
import { formatMaze, parseMazeFile } from "./formats/files.js";
import { fromDrawing } from "./formats/sketch.js";
import { DEFAULT_SIZE } from "./rules/default-maze.js";
import { minotaur } from "./rules/game.js";
import type { MinotaurTypes } from "./rules/state.js";
import { DEFAULT_LEVEL, LEVELS } from "./rules/steps.js";
import { DIFFICULTIES } from "./rules/types.js";
import { reviewer } from "./solver/mistakes.js";
import { analyzeMaze } from "./terminal/analysis.js";
import { fullScreen } from "./terminal/full-screen.js";
import { textView } from "./terminal/text-view.js";

const LEVEL_FLAG = {
  "--minotaur <level>": `how it aims: ${LEVELS.join(", ")} (default: ${DEFAULT_LEVEL})`,
};

export const minotaurEntry: CatalogueEntry<MinotaurTypes> = {
  game: minotaur,
  title: "Minotaur's Maze",
  bots: { random: RandomBot, shortest: ShortestBot, champion: ChampionBot },
  botKit,

  boardFlags: {
    "--maze <file>": "play the maze in this file or replay",
    "--size <WxH>": "generate a maze of this size, outer wall included",
    "--difficulty <grade>": `generate a maze by its measured odds: ${DIFFICULTIES.join(", ")}`,
    ...LEVEL_FLAG,
  },
  readOptions(flags) {
    const file = flags.rawFile("maze", (given) =>
      parseMazeFile(decodeText(asBoardFile(given, minotaurEntry).bytes)),
    );
    return {
      maze: file?.grid,
      size: flags.size("size"),
      difficulty: flags.choice("difficulty", DIFFICULTIES),
      minotaur: flags.choice("minotaur", LEVELS) ?? file?.level,
    };
  },
  optionsForNewBoard: (options) =>
    options.maze || options.size ? options : { ...options, size: DEFAULT_SIZE },

  formatBoard: (board) => formatMaze(board.grid),

  analyzeFlags: LEVEL_FLAG,
  analyzer(flags) {
    const chosen = flags.choice("minotaur", LEVELS);
    return ({ bytes }) => {
      const { grid, level } = parseMazeFile(decodeText(bytes));
      return analyzeMaze(grid, chosen ?? level ?? DEFAULT_LEVEL);
    };
  },
  reviewer,
  fromDrawing,

  viewFlags: {},
  textView,
  fullScreen,
};
