/** What boards cost to make and to play. */
import { execFileSync } from "node:child_process";
import type { Board, Options } from "../../src/api/mines.js";
import { arena, cpuMs, library, verdict } from "./built.js";

const { mines, mineOdds, bbbv, SimpleBot } = library;

export function measureNoGuess(
  preset: Options["preset"],
  count: number,
  seed: string,
  generator?: string,
): void {
  const started = cpuMs();
  const boards = Array.from({ length: count }, (_, number) =>
    mines.generate({ preset, noGuess: true }, arena.createRandom(seed, "board", number)),
  );
  const each = (cpuMs() - started) / count;
  console.log(`no-guess ${preset}, ${count} boards, seed ${seed}`);
  console.log(`  ${each.toFixed(2)} ms of CPU a board`);
  if (generator) {
    const theirs = commandCpuMs(generator) / count;
    console.log(
      `  peer: ${theirs.toFixed(2)} ms a board, ${(theirs / each).toFixed(1)} times the CPU`,
    );
  }
  const cleared = boards.filter(fallsToCertainMoves).length;
  console.log(`  cleared by certain moves alone: ${cleared} ${verdict(cleared === count)}`);
  const total = boards.reduce((sum, board) => sum + bbbv(board), 0);
  console.log(`  mean 3BV: ${(total / count).toFixed(1)}`);
}

function fallsToCertainMoves(board: Board): boolean {
  const state = mines.start(board);
  while (!state.over) {
    const turn = state.turn;
    for (const [y, row] of mineOdds(mines.setting(board), state.view()).probabilities.entries()) {
      for (const [x, risk] of row.entries()) {
        if (risk === 0 && !state.over) state.step([{ type: "open", x, y }]);
      }
    }
    if (state.turn === turn) break;
  }
  return state.score === 1;
}

/** The shell's `times` ends with the user and system time of its children, as "0m1.25s". */
function commandCpuMs(command: string): number {
  const script = `(${command}) > /dev/null && times`;
  const times = execFileSync("sh", ["-c", script], { encoding: "utf8" }).matchAll(
    /(\d+)m([\d.]+)s/g,
  );
  const [user, system] = [...times].slice(-2).map((time) => 60 * Number(time[1]) + Number(time[2]));
  return 1000 * (user + system);
}

const SIDES = [100, 316, 1000];
/** Sparse enough for `simple` to get far, and the same number of cells at each size. */
const DENSITY = 0.04;
const CELLS_IN_ALL = 2_000_000;

export function measureScaling(seed: string): void {
  console.log("generating and playing with simple, by size");
  for (const side of SIDES) {
    const cells = side * side;
    const size = { width: side, height: side };
    const options = { size, mines: Math.round(DENSITY * cells), first: "opening" } as const;
    const games = Math.round(CELLS_IN_ALL / cells);
    const started = cpuMs();
    for (let game = 0; game < games; game++) {
      const board = mines.generate(options, arena.createRandom(seed, game));
      const [field, state, bot] = [mines.setting(board), mines.start(board), new SimpleBot()];
      bot.preprocessing(field);
      while (!state.over) state.step([bot.turn(field, state.view())]);
    }
    const each = (cpuMs() - started) / games;
    console.log(
      `  ${side}x${side}: ${each.toFixed(1)} ms, ${((1000 * each) / cells).toFixed(2)} µs a cell`,
    );
  }
}
