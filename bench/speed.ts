/**
 * Measures the command and the library as they are built in dist/, beside any peers that are
 * given. docs/reference/speed.md has the commands, and says what a peer's command must do.
 */
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { checkChoice, checkInteger } from "../src/core/values/checks.js";
import { measureGradeMemory } from "./speed/class.js";
import { measureMaze, measureScaling, measureStep } from "./speed/engine.js";
import {
  measureBuiltIn,
  measureMemory,
  measurePython,
  measureReplayMemory,
  measureSim,
} from "./speed/sim.js";
import { measureStart } from "./speed/start.js";

const USUAL_PARTS = ["python", "duel", "step", "maze", "start", "scaling"] as const;
const PARTS = [...USUAL_PARTS, "sim", "grade", "memory", "replay"] as const;

const { values, positionals } = parseArgs({
  options: {
    rounds: { type: "string", default: "5" },
    games: { type: "string", default: "40000" },
    original: { type: "string" },
    earlier: { type: "string" },
    "python-bot": { type: "string" },
    rust: { type: "string" },
  },
  allowPositionals: true,
});
const rounds = checkInteger("--rounds", Number(values.rounds), 1, 100);
const games = checkInteger("--games", Number(values.games), 2, 1e9);
const parts = positionals.map((part) => checkChoice("a part", part, PARTS));

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}`);
for (const part of parts.length > 0 ? parts : USUAL_PARTS) {
  if (part === "python") await measurePython(rounds, values, values["python-bot"]);
  if (part === "duel") await measureBuiltIn(rounds, values);
  if (part === "sim") await measureSim(rounds, games, values);
  if (part === "grade") await measureGradeMemory(rounds);
  if (part === "step") measureStep(rounds, values.rust);
  if (part === "maze") measureMaze();
  if (part === "start") await measureStart(values.earlier);
  if (part === "scaling") await measureScaling();
  if (part === "memory") await measureMemory();
  if (part === "replay") await measureReplayMemory();
}
