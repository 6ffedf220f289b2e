import { decodeText } from "../../../catalogue/decode.js";
import { capitalized } from "../../../core/values/text.js";
import { minotaurEntry } from "../../../games/minotaur/entry.js";
import { parseMazeFile } from "../../../games/minotaur/formats/files.js";
import type { MinotaurTypes } from "../../../games/minotaur/rules/state.js";
import type { FlagValues } from "../../play/setup.js";
import { onDemand } from "../../screens/on-demand.js";
import type { PlayableGame } from "../playable-game.js";
import { Board, Emblem, Status } from "./board.js";
import { MAZE_CHOICE, MINOTAUR_CHOICE } from "./choices.js";
import { sizeOfGrid } from "./editor/sketch.js";

export const webMinotaur: PlayableGame<MinotaurTypes> = {
  entry: minotaurEntry,
  tagline: "Find the way out before the minotaur finds you.",
  accent: "#f58f62",
  poster: {
    board: {
      grid: ["********", "s   *  *", "* *    *", "*   ** f", "********"],
      level: "tracker",
      minotaurStart: { row: 2, col: 6 },
      maxTurns: 10,
    },
    moves: [["right"], ["right"]],
  },
  choices: [MAZE_CHOICE, MINOTAUR_CHOICE],
  // Best play is sure to escape a maze of this difficulty.
  daily: { difficulty: "normal" },
  fileFlag: "maze",
  turnsPerSecond: 5,
  maxCells: 40_000,
  sizeOf: ({ grid }) => sizeOfGrid(grid),
  describeBoard: ({ level }) => capitalized(level),
  resembles: (_name, text) => /"grid"|[*#%] ?[*#%]|\+-+\+|^type \w+\s+(height|width)/m.test(text),

  flagsForFile({ bytes }): FlagValues {
    const { level } = parseMazeFile(decodeText(bytes));
    return level ? { minotaur: level } : {};
  },

  Emblem,
  Board,
  Status,
  Play: onDemand(async () => (await import("../screens.js")).MinotaurPlay),
  Editor: onDemand(async () => (await import("../screens.js")).MazeEditor),
};
