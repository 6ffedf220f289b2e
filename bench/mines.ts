/**
 * Measures Mines' solver and champion as they are built in dist/.
 * Usage: npm run bench:mines -- [wins|no-guess|scaling|odds]... [--games N] [--seed S] [--preset P]
 *
 * --peer COMMAND reads {width, height, first: {x, y}, layouts} as JSON, where a layout lists its
 *   mines as y * width + x. It plays each from `first`, and prints {wins, cpuSeconds}.
 * --generator COMMAND makes --games no-guess boards. All its CPU time is counted.
 * --positions FILE has one JSON object a line: width, height, mines, rows and the odds p[y][x].
 */
import { parseArgs } from "node:util";
import { checkChoice, checkInteger } from "../src/core/values/checks.js";
import { PRESET_NAMES } from "../src/games/mines/rules/presets.js";
import { FIRST_MOVES } from "../src/games/mines/rules/types.js";
import { measureNoGuess, measureScaling } from "./mines/boards.js";
import { measureOdds } from "./mines/odds.js";
import { measureWins } from "./mines/wins.js";

const PARTS = ["wins", "no-guess", "scaling", "odds"] as const;

const { values, positionals } = parseArgs({
  options: {
    games: { type: "string", default: "1000" },
    seed: { type: "string", default: "bench" },
    preset: { type: "string", default: "expert" },
    first: { type: "string", default: "safe" },
    peer: { type: "string" },
    generator: { type: "string" },
    positions: { type: "string" },
  },
  allowPositionals: true,
});
const { seed, peer, generator, positions } = values;
const games = checkInteger("--games", Number(values.games), 1, 1e9);
const preset = checkChoice("--preset", values.preset, PRESET_NAMES);
const first = checkChoice("--first", values.first, FIRST_MOVES);
const usual = PARTS.filter((part) => part !== "odds" || positions);
const parts = positionals.map((part) => checkChoice("a part", part, PARTS));

for (const part of parts.length > 0 ? parts : usual) {
  if (part === "wins") await measureWins({ preset, first }, games, seed, peer);
  if (part === "no-guess") measureNoGuess(preset, games, seed, generator);
  if (part === "scaling") measureScaling(seed);
  if (part === "odds") measureOdds(positions);
}
