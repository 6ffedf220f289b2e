import type { CatalogueEntry } from "../../catalogue/entry.js";
import { asBoardFile } from "../../catalogue/replay-file.js";
import { InputError } from "../../core/errors.js";
import { botKit } from "./bots/bot-kit.js";
import { ChampionBot } from "./bots/champion.js";
import { RandomBot } from "./bots/random.js";
import { SimpleBot } from "./bots/simple.js";
import { formatLayout, LAYOUT_FORMATS, parseLayout } from "./formats/files.js";
import { fromDrawing } from "./formats/sketch.js";
import { mines } from "./rules/game.js";
import { PRESET_NAMES } from "./rules/presets.js";
import type { MinesTypes } from "./rules/state.js";
import { DIFFICULTIES, FIRST_MOVES, WIN_RULES } from "./rules/types.js";
import { reviewer } from "./solver/mistakes.js";
import { analyzer } from "./terminal/analysis.js";
import { fullScreen } from "./terminal/full-screen.js";
import { textView } from "./terminal/text-view.js";

export const minesEntry: CatalogueEntry<MinesTypes> = {
  game: mines,
  title: "Mines",
  bots: { random: RandomBot, simple: SimpleBot, champion: ChampionBot },
  botKit,

  boardFlags: {
    "--preset <name>": `${PRESET_NAMES.join(", ")} (default: small)`,
    "--size <WxH>": "columns and rows",
    "--mines <count>": "a number, or a range such as 4-8 to keep it secret",
    "--first <rule>": `the first move: ${FIRST_MOVES.join(", ")} (default: safe)`,
    "--win <rule>": `${WIN_RULES.join(" or ")} (default: marks for a range of mines, else open)`,
    "--no-guess": "a board that certain moves alone will clear, with its start open",
    "--difficulty <grade>": `a no-guess board, by the reasoning that it needs: ${DIFFICULTIES.join(", ")}`,
    "--board <file>": "play this layout as it is: rows of * and ., .mbf, a link, JSON or a replay",
  },
  readOptions: (flags) => ({
    preset: flags.choice("preset", PRESET_NAMES),
    size: flags.size("size"),
    mines: flags.range("mines"),
    first: flags.choice("first", FIRST_MOVES),
    win: flags.choice("win", WIN_RULES),
    layout: flags.rawFile("board", (file) =>
      parseLayout(asBoardFile(file, minesEntry).bytes, file.name),
    ),
    noGuess: flags.has("no-guess") || undefined,
    difficulty: flags.choice("difficulty", DIFFICULTIES),
  }),

  formatFlags: { "--format <name>": `${LAYOUT_FORMATS.join(", ")} (default: plain)` },
  formatBoard(board, flags) {
    const format = flags.choice("format", LAYOUT_FORMATS);
    if (format !== "mbf" || !(flags.has("no-guess") || flags.has("difficulty")))
      return formatLayout(board, format);
    throw new InputError(
      "MBF has no room for the start that a no-guess board needs; use --format plain or link",
    );
  },

  analyzeFlags: {
    "--mines <count>": "a position's mine count, or a range such as 4-8, in place of the file's",
    "--first <rule>": `how its game began, for a secret count: ${FIRST_MOVES.join(", ")} (default: safe)`,
    "--trust-flags": "take a position's flags as mines",
  },
  analyzer,
  reviewer,
  fromDrawing,

  viewFlags: {
    "--mark-key <key>": "the key that marks (default: m)",
    "--padding <X,Y>": "spaces in a cell and empty lines under a row (default: 2,1)",
    "--ascii": "draw with ASCII characters only",
  },
  textView,
  fullScreen,
};
