import type { TargetedPointerEvent, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import {
  EXIT,
  FLOOR,
  findAll,
  type Position,
  START,
  WALL,
} from "../../../../games/minotaur/rules/grid.js";
import { Piece } from "../../../art/sprite.js";
import { BoardFrame } from "../../../ui/board-frame.js";
import { cursorKeys } from "../../../ui/cursor.js";
import { useKeys } from "../../../ui/keys.js";
import { Exit, Hero } from "../art.js";
import { cellOf, describePosition } from "../board.js";
import { Walls } from "../walls.js";
import { painted, type Sketch, sizeOfGrid } from "./sketch.js";

const TILE_NAMES: Record<string, string> = {
  [WALL]: "wall",
  [FLOOR]: "floor",
  [START]: "the start",
  [EXIT]: "the exit",
};

interface Props {
  readonly sketch: Sketch;
  /** The tile that is being laid. */
  readonly tool: string;
  /** `continuing` is true for all but the first change of a stroke. */
  onChange(sketch: Sketch, continuing: boolean): void;
}

interface Stroke {
  readonly tile: string;
  sketch: Sketch;
  at: Position;
  changed: boolean;
}

/** Draws by dragging, or with the arrow keys and Space. */
export function Canvas({ sketch, tool, onChange }: Props): VNode {
  const { width, height } = sizeOfGrid(sketch);
  const [cursorCell, setCursorCell] = useState<number>();
  const stroke = useRef<Stroke>(null);
  const cell = Math.min(cursorCell ?? width + 1, width * height - 1);
  const cursor = { row: Math.floor(cell / width), col: cell % width };

  /** The wall tool rubs out a wall that it starts on. */
  const tileFor = ({ row, col }: Position): string =>
    tool === WALL && sketch[row][col] === WALL ? FLOOR : tool;
  const paintCursor = (): void => onChange(painted(sketch, cursor, tileFor(cursor)), false);
  useKeys({
    ...cursorKeys({ width, height }, () => cell, setCursorCell),
    " ": paintCursor,
    enter: paintCursor,
  });

  function positionOf(event: TargetedPointerEvent<SVGSVGElement>): Position {
    const box = event.currentTarget.getBoundingClientRect();
    const index = (share: number, count: number): number =>
      Math.min(Math.max(Math.floor(share * count), 0), count - 1);
    return {
      row: index((event.clientY - box.top) / box.height, height),
      col: index((event.clientX - box.left) / box.width, width),
    };
  }

  function begin(event: TargetedPointerEvent<SVGSVGElement>): void {
    const at = positionOf(event);
    event.currentTarget.setPointerCapture(event.pointerId);
    stroke.current = { tile: event.button === 2 ? FLOOR : tileFor(at), sketch, at, changed: false };
    extend(event);
  }

  function extend(event: TargetedPointerEvent<SVGSVGElement>): void {
    const current = stroke.current;
    if (!current) return;
    const before = current.sketch;
    for (const position of line(current.at, positionOf(event))) {
      current.sketch = painted(current.sketch, position, current.tile);
      current.at = position;
    }
    if (current.sketch === before) return;
    onChange(current.sketch, current.changed);
    current.changed = true;
  }

  const underCursor = `${describePosition(cursor)}: ${TILE_NAMES[sketch[cursor.row][cursor.col]]}`;
  return (
    <>
      <BoardFrame
        columns={width}
        rows={height}
        label="The maze. The arrow keys move the cursor, and Space draws."
        follow={cursorCell === undefined ? undefined : cellOf(cursor)}
      >
        <svg
          class="board sketch"
          viewBox={`0 0 ${width} ${height}`}
          aria-hidden="true"
          onPointerDown={begin}
          onPointerMove={extend}
          onLostPointerCapture={() => {
            stroke.current = null;
          }}
          onContextMenu={(event) => event.preventDefault()}
        >
          <Walls grid={sketch} />
          {findAll(sketch, EXIT).map((exit) => (
            <Piece key="exit" {...cellOf(exit)} size={1.1}>
              <Exit />
            </Piece>
          ))}
          {findAll(sketch, START).map((start) => (
            <Piece key="start" {...cellOf(start)} size={1.1}>
              <Hero />
            </Piece>
          ))}
          {cursorCell !== undefined && (
            <rect class="sketch-cursor" {...cellOf(cursor)} width="1" height="1" rx=".2" />
          )}
        </svg>
      </BoardFrame>
      <p class="unseen" role="status">
        {cursorCell !== undefined && underCursor}
      </p>
    </>
  );
}

/** Every cell on the way, since a quick drag is reported only here and there. */
function line(from: Position, to: Position): Position[] {
  const steps = Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col), 1);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    row: Math.round(from.row + ((to.row - from.row) * step) / steps),
    col: Math.round(from.col + ((to.col - from.col) * step) / steps),
  }));
}
