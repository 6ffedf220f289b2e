import type { CatalogueEntry } from "../../core/entry.js";
import { decodeText } from "../../core/text.js";
import { analyzeLayout } from "./analysis.js";
import { botKit } from "./bot-kit.js";
import { RandomBot } from "./bots/random.js";
import { SimpleBot } from "./bots/simple.js";
import { formatLayout, parseLayout } from "./files.js";
import { fullScreen } from "./full-screen.js";
import { mines } from "./game.js";
import { PRESET_NAMES } from "./presets.js";
import { textView } from "./text-view.js";
import { FIRST_MOVES, type MinesTypes, WIN_RULES } from "./types.js";

export const minesEntry: CatalogueEntry<MinesTypes> = {
  game: mines,
  title: "Mines",
  bots: { random: RandomBot, simple: SimpleBot },
  botKit,

  boardFlags: {
    "--preset <name>": `${PRESET_NAMES.join(", ")} (default: small)`,
    "--size <WxH>": "columns and rows",
    "--mines <count>": "a number, or a range such as 4-8 to keep it secret",
    "--first <rule>": `the first move: ${FIRST_MOVES.join(", ")} (default: safe)`,
    "--win <rule>": `${WIN_RULES.join(" or ")} (default: marks for a range of mines, else open)`,
    "--board <file>": "play this layout of * and . exactly as it is",
  },
  readOptions: (flags) => ({
    preset: flags.choice("preset", PRESET_NAMES),
    size: flags.size("size"),
    mines: flags.range("mines"),
    first: flags.choice("first", FIRST_MOVES),
    win: flags.choice("win", WIN_RULES),
    layout: flags.file("board", parseLayout),
  }),

  formatBoard: formatLayout,
  analyze: ({ bytes }) => analyzeLayout(decodeText(bytes)),

  viewFlags: {
    "--mark-key <key>": "the key that marks (default: m)",
    "--padding <X,Y>": "spaces in a cell and empty lines under a row (default: 2,1)",
    "--ascii": "draw with ASCII characters only",
  },
  textView,
  fullScreen,
};
