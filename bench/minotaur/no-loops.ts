/** Times `analyze minotaur`, from a cold start, on 45x45 mazes with no loops. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createRandom } from "../../src/core/randomness/random.js";
import { allCells } from "../../src/core/values/cells.js";
import { generateMaze } from "../../src/games/minotaur/rules/generator.js";
import { EXIT, FLOOR, START, WALL } from "../../src/games/minotaur/rules/grid.js";
import { median } from "../speed/figures.js";

const SIDE = 45;
const LAST = SIDE - 2;
const RUNS = 5;
const BOUND_SECONDS = 2;

/** Odd rows are corridors, each joined to the next at one column. */
function corridors(doorColumn: (row: number) => number): string[] {
  const tileAt = (row: number, col: number): string => {
    if (row === 1 && col === LAST) return START;
    if (row === LAST && col === LAST) return EXIT;
    const isInside = Math.min(row, col) >= 1 && Math.max(row, col) <= LAST;
    return isInside && (row % 2 === 1 || col === doorColumn(row)) ? FLOOR : WALL;
  };
  const places = allCells(SIDE);
  return places.map((row) => places.map((col) => tileAt(row, col)).join(""));
}

function analyze(clone: string, path: string): { seconds: number; odds: string } {
  const words = [resolve(clone, "dist/cli.js"), "analyze", "minotaur", path, "--json"];
  const started = performance.now();
  const { levels } = JSON.parse(execFileSync(process.execPath, words, { encoding: "utf8" }));
  const seconds = (performance.now() - started) / 1000;
  // The last digits depend on the order of the solver's work.
  const odds = JSON.stringify(levels, (_, it) => (typeof it === "number" ? it.toFixed(6) : it));
  return { seconds, odds };
}

/** The peer is another clone of this project, built. It takes a turn after each of our runs. */
export function timeAnalyses(seed: string, peer?: string): void {
  const size = { width: SIDE, height: SIDE };
  const mazes = {
    generated: generateMaze(size, createRandom(seed), { atDeadEnd: 0, elsewhere: 0 }),
    "one corridor": corridors((row) => (row % 4 === 2 ? 1 : LAST)),
    "a comb": corridors(() => 1),
    "a bent comb": corridors((row) => (row % 4 === 2 ? 1 : 4)),
  };
  const folder = mkdtempSync(join(tmpdir(), "gridarena-bench-"));
  const path = join(folder, "maze.txt");
  for (const [name, grid] of Object.entries(mazes)) {
    writeFileSync(path, `${grid.join("\n")}\n`);
    const runs = allCells(RUNS).map(() => ({
      ours: analyze(".", path),
      theirs: peer === undefined ? undefined : analyze(peer, path),
    }));
    const seconds = median(runs.map(({ ours }) => ours.seconds));
    const ratios = runs.flatMap(({ ours, theirs }) =>
      theirs ? theirs.seconds / ours.seconds : [],
    );
    const differs = runs.some(({ ours, theirs }) => theirs && theirs.odds !== ours.odds);
    if (differs) process.exitCode = 1;
    const verdict = differs ? "OTHER ODDS" : "the same odds";
    const ratio = peer
      ? `, ${median(ratios).toFixed(1)} times as fast as the peer, ${verdict}`
      : "";
    console.log(`${name.padEnd(14)}${seconds.toFixed(2)} s (the aim is ${BOUND_SECONDS})${ratio}`);
  }
  rmSync(folder, { recursive: true });
}
