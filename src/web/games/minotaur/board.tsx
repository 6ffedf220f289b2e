import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { capitalized } from "../../../core/values/text.js";
import { minotaur as game } from "../../../games/minotaur/rules/game.js";
import type { Direction, Position } from "../../../games/minotaur/rules/grid.js";
import type { MinotaurTypes } from "../../../games/minotaur/rules/state.js";
import { aimsOnTurn, heroStep } from "../../../games/minotaur/rules/steps.js";
import { Icon } from "../../art/icon.js";
import { Piece, Sprite } from "../../art/sprite.js";
import { BoardFrame } from "../../ui/board-frame.js";
import { Gauge } from "../../ui/gauge.js";
import type { Scene } from "../web-game.js";
import { Exit, Hero, Minotaur } from "./art.js";
import { Walls } from "./walls.js";

const THREAD_LENGTH = 300;
const DEGREES: Record<Direction, number> = { up: 0, right: 90, down: 180, left: 270 };

type Props = Scene<MinotaurTypes> & { readonly children?: ComponentChildren };

export function Board({ children, ...scene }: Props): VNode {
  const { board, state } = scene;
  const { rows, cols, start, exit } = useMemo(() => game.setting(board), [board]);
  const { hero, minotaur, heading } = state.view();
  const label = `${describePositions(scene)} The exit is at ${describePosition(exit)}.`;
  return (
    <BoardFrame columns={cols} rows={rows} label={label} follow={cellOf(hero)}>
      <svg class="board" viewBox={`0 0 ${cols} ${rows}`} aria-hidden="true">
        <Walls grid={board.grid} />
        <polyline class="thread" points={threadPoints(scene, start)} />
        <Piece {...cellOf(exit)} size={1.1}>
          <Exit />
        </Piece>
        <Piece {...cellOf(hero)} size={1.1} mood={state.won ? "cheering" : undefined}>
          <g class={state.lost ? "fallen" : "own-piece"}>
            <Hero />
          </g>
        </Piece>
        <Piece {...cellOf(minotaur)} size={1.25} mood={state.lost ? "cheering" : undefined}>
          <circle class="menace" cx="50" cy="52" r="56" />
          {heading && !state.over && (
            <path
              class="heading"
              d="M36-10l14-17 14 17z"
              transform={`rotate(${DEGREES[heading]} 50 50)`}
            />
          )}
          <Minotaur />
        </Piece>
        {children}
      </svg>
    </BoardFrame>
  );
}

export function Status({ board, state }: Scene<MinotaurTypes>): VNode {
  let wait = 1;
  while (!aimsOnTurn(state.turn + wait)) wait++;
  return (
    <>
      <Gauge label="Moves" picture={<Icon name="steps" />}>
        {state.turn}
      </Gauge>
      <Gauge label={`${capitalized(board.level)} aims in`} picture={<Emblem />}>
        {wait}
      </Gauge>
    </>
  );
}

export function Emblem(): VNode {
  return (
    <Sprite>
      <Minotaur />
    </Sprite>
  );
}

export function cellOf({ row, col }: Position): { x: number; y: number } {
  return { x: col, y: row };
}

export function describePosition({ row, col }: Position): string {
  return `row ${row + 1}, column ${col + 1}`;
}

export function describePositions({ state }: Scene<MinotaurTypes>): string {
  const { hero, minotaur, heading } = state.view();
  const bearing = heading ? `heading ${heading}` : "shut in";
  return `The hero is at ${describePosition(hero)}. The minotaur is at ${describePosition(minotaur)}, ${bearing}.`;
}

/** Ariadne's thread: the way that the hero came. */
function threadPoints({ board, state, moves }: Scene<MinotaurTypes>, start: Position): string {
  const walk = [start];
  for (const [direction] of moves.slice(0, state.turn)) {
    if (direction) walk.push(heroStep(board.grid, walk[walk.length - 1], direction));
  }
  return walk
    .slice(-THREAD_LENGTH)
    .map(({ row, col }) => `${col + 0.5},${row + 0.5}`)
    .join(" ");
}
