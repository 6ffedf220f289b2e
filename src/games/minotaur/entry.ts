import { decodeText } from "../../core/decode.js";
import type { CatalogueEntry } from "../../core/entry.js";
import { analyzeMaze } from "./analysis.js";
import { botKit } from "./bot-kit.js";
import { ChampionBot } from "./bots/champion.js";
import { RandomBot } from "./bots/random.js";
import { ShortestBot } from "./bots/shortest.js";
import { DEFAULT_SIZE } from "./default-maze.js";
import { DIFFICULTIES } from "./difficulty.js";
import { formatMaze, parseMazeFile } from "./files.js";
import { fullScreen } from "./full-screen.js";
import { minotaur } from "./game.js";
import { DEFAULT_LEVEL, LEVELS } from "./rules.js";
import { textView } from "./text-view.js";
import type { MinotaurTypes } from "./types.js";

const LEVEL_FLAG = {
  "--minotaur <level>": `how it aims: ${LEVELS.join(", ")} (default: ${DEFAULT_LEVEL})`,
};

export const minotaurEntry: CatalogueEntry<MinotaurTypes> = {
  game: minotaur,
  title: "Minotaur's Maze",
  bots: { random: RandomBot, shortest: ShortestBot, champion: ChampionBot },
  botKit,

  boardFlags: {
    "--maze <file>": "play the maze in this file",
    "--size <WxH>": "generate a maze of this size, outer wall included",
    "--difficulty <grade>": `generate a maze by its measured odds: ${DIFFICULTIES.join(", ")}`,
    ...LEVEL_FLAG,
  },
  readOptions(flags) {
    const file = flags.file("maze", parseMazeFile);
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

  viewFlags: {},
  textView,
  fullScreen,
};
