import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { pyrat } from "../../../games/pyrat/rules/game.js";
import type { PyRatTypes } from "../../../games/pyrat/rules/state.js";
import type { Scene } from "../web-game.js";
import { colorOf } from "./art.js";
import { cellAt } from "./scenery.js";

/** In cells. Each seat keeps to its own lane, so that one trail does not hide another. */
const LANE = 0.09;
const LANES = [0, 1, -1, 2, -2];

interface Arrival {
  readonly turn: number;
  readonly cell: number;
}

/** A trail behind each player, of its last `length` steps. */
export function Traces({ scene, length }: { scene: Scene<PyRatTypes>; length: number }): VNode {
  const { board, moves, state } = scene;
  const walks = useMemo(() => walksOf(scene), [board, moves]);
  const trails = walks.map((walk, seat) => {
    const end = walk.findLastIndex(({ turn }) => turn <= state.turn) + 1;
    const shift = 0.5 + LANE * LANES[seat % LANES.length];
    const points = walk.slice(Math.max(end - length - 1, 0), end).map(({ cell }) => {
      const { x, y } = cellAt(board, cell);
      return `${x + shift},${y + shift}`;
    });
    const { name } = board.players[seat];
    return <polyline key={name} points={points.join(" ")} stroke={colorOf(seat)} />;
  });
  return <g class="traces">{trails}</g>;
}

/** By seat: each cell that it came to, and when. */
function walksOf({ board, moves }: Scene<PyRatTypes>): Arrival[][] {
  const state = pyrat.start(board);
  const walks = board.players.map(({ start }) => [{ turn: 0, cell: start }]);
  for (const move of moves) {
    state.step(move);
    const { players, playerLocations } = state.view(0);
    for (const [seat, walk] of walks.entries()) {
      const cell = playerLocations[players[seat]];
      if (cell !== walk.at(-1)?.cell) walk.push({ turn: state.turn, cell });
    }
  }
  return walks;
}
