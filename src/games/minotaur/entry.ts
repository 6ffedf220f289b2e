import type { CatalogueEntry } from "../../core/entry.js";
import { decodeText } from "../../core/text.js";
import { analyzeMaze } from "./analysis.js";
import { botKit } from "./bot-kit.js";
import { ChampionBot } from "./bots/champion.js";
import { RandomBot } from "./bots/random.js";
import { ShortestBot } from "./bots/shortest.js";
import { DEFAULT_MAZE } from "./default-maze.js";
import { formatMaze, parseMaze } from "./files.js";
import { fullScreen } from "./full-screen.js";
import { minotaur } from "./game.js";
import { DEFAULT_LEVEL, LEVELS } from "./rules.js";
import { textView } from "./text-view.js";
import type { MinotaurTypes } from "./types.js";

const DEFAULT_SIZE = { width: DEFAULT_MAZE[0].length, height: DEFAULT_MAZE.length };

export const minotaurEntry: CatalogueEntry<MinotaurTypes> = {
  game: minotaur,
  title: "Minotaur's Maze",
  bots: { random: RandomBot, shortest: ShortestBot, champion: ChampionBot },
  botKit,

  boardFlags: {
    "--maze <file>": "play the maze in this file",
    "--size <WxH>": "generate a maze of this size, outer wall included",
    "--minotaur <level>": `how it aims: ${LEVELS.join(", ")} (default: ${DEFAULT_LEVEL})`,
  },
  readOptions: (flags) => ({
    maze: flags.file("maze", parseMaze),
    size: flags.size("size"),
    minotaur: flags.choice("minotaur", LEVELS),
  }),
  optionsForNewBoard: (options) =>
    options.maze || options.size ? options : { ...options, size: DEFAULT_SIZE },

  formatBoard: (board) => formatMaze(board.grid),
  analyze: ({ bytes }) => analyzeMaze(decodeText(bytes)),

  viewFlags: {},
  textView,
  fullScreen,
};
