/** The library alone: stepping, making mazes, and how cost grows with size. */
import type { Action } from "../../src/api/pyrat.js";
import { against, cpuSeconds, median, medianRatio, peerRate, show, spell } from "./figures.js";

/** The library as users get it. Run from source, it would be slowed by the loader's wrappers. */
const built = (name: string): string => new URL(`../../dist/${name}.js`, import.meta.url).href;
const arena: typeof import("../../src/api/gridarena.js") = await import(built("gridarena"));
const minesApi: typeof import("../../src/api/mines.js") = await import(built("mines"));
const pyratApi: typeof import("../../src/api/pyrat.js") = await import(built("pyrat"));
const { mines } = minesApi;
const { pyrat } = pyratApi;

/** pyrat-rust as it was once measured, for when no command for it is given. */
const STATED_RUST_RATE = 9.6e6;
const PLAYERS = [{ name: "rat" }, { name: "python" }];
/** Too many for the processor to learn by heart. */
const MOVE_COUNT = 65_536;
const random = arena.createRandom("bench");

export function measureStep(rounds: number, rustCommand?: string): void {
  console.log("state.step, two players, 15x13, random moves: turns a CPU-second");
  const actions = Object.values(pyratApi.Action);
  const pairs = actions.flatMap((first) => actions.map((second) => [first, second]));
  const moves = Array.from({ length: MOVE_COUNT }, () => random.choice(pairs));
  const [ours, rust]: number[][] = [[], []];
  stepRate(moves);
  for (let round = 0; round < 3 * rounds; round++) {
    rust.push(rustCommand ? peerRate(rustCommand) : STATED_RUST_RATE);
    ours.push(stepRate(moves));
  }
  const ratio = medianRatio(ours, rust);
  show("pyrat-rust", spell(median(rust)) + (rustCommand ? "" : ", as stated"));
  show(
    "gridarena",
    `${spell(median(ours))}, ${spell(ratio)} times ${against(ratio, "at least", 1)}`,
  );
}

/** Plays 10,000 games of up to 200 turns on 100 boards. Only the steps are timed. */
function stepRate(moves: readonly (readonly Action[])[]): number {
  const options = { players: PLAYERS, start: "corners", maxTurns: 200 } as const;
  const boards = Array.from({ length: 100 }, () => pyrat.generate(options, random));
  let [turns, seconds] = [0, 0];
  for (let lap = 0; lap < 100; lap++) {
    const states = boards.map((board) => pyrat.start(board));
    const started = cpuSeconds();
    for (const state of states) {
      while (!state.over) state.step(moves[turns++ % MOVE_COUNT]);
    }
    seconds += cpuSeconds() - started;
  }
  return turns / seconds;
}

export function measureMaze(): void {
  console.log("Making a default PyRat board, with its cheese and starts: CPU time");
  const ms = msEach(2000, () => pyrat.generate({ players: PLAYERS }, random));
  show("ready to play", `${spell(ms)} ms ${against(ms, "at most", 0.15)}`);
  const withDict = msEach(1000, () => pyrat.generate({ players: PLAYERS }, random).maze);
  show("and written out as a dict", `${spell(withDict)} ms`);
}

function msEach(count: number, work: () => unknown): number {
  const batches = Array.from({ length: 9 }, () => {
    const started = cpuSeconds();
    for (let done = 0; done < count; done++) work();
    return (1000 * (cpuSeconds() - started)) / count;
  });
  return median(batches);
}

/** Each has ten times the cells of the last. */
const SIDES = [32, 100, 316, 1000];
const CELLS_IN_ALL = 1_000_000;

export async function measureScaling(): Promise<void> {
  console.log(`CPU time a cell, in µs, on square boards of side ${SIDES.join(", ")}`);
  await showGrowth("PyRat: a maze, and a turn a cell", (size) => {
    const options = { size, maxTurns: size.width * size.height };
    return arena.simulate({ game: pyrat, bots: [pyratApi.Random3], options, games: 1, seed: 1 });
  });
  await showGrowth("Mines: a board, and one flood", (size) => {
    const state = mines.start(mines.generate({ size, mines: 1, first: "opening" }, random));
    state.step([{ type: "open", x: 0, y: 0 }]);
  });
}

async function showGrowth(
  label: string,
  play: (size: { width: number; height: number }) => unknown,
): Promise<void> {
  const costs: number[] = [];
  // The first size is played twice, to give the compiler its time.
  for (const side of [SIDES[0], ...SIDES]) {
    const games = Math.round(CELLS_IN_ALL / side ** 2);
    const started = cpuSeconds();
    for (let game = 0; game < games; game++) await play({ width: side, height: side });
    costs.push((1e6 * (cpuSeconds() - started)) / (games * side ** 2));
  }
  show(label, costs.slice(1).map(spell).join(", "));
}
