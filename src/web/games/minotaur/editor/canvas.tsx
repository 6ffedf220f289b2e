import type { VNode } from "preact";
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
import { BoardGestures, type Gestures } from "../../../ui/board/gestures.js";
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

/** On a maze that a drag would pan, a finger draws once it has rested this long. */
const HOLD_MS = 500;

interface Props {
  readonly sketch: Sketch;
  /** The tile that is being laid. */
  readonly tool: string;
  /** Called once for a whole stroke. */
  onChange(sketch: Sketch): void;
}

/** Draws by dragging, or with the arrow keys and Space. */
export function Canvas({ sketch, tool, onChange }: Props): VNode {
  const { width, height } = sizeOfGrid(sketch);
  const [cursorCell, setCursorCell] = useState<number>();
  const [stroke, setStroke] = useState<readonly PointerEvent[]>([]);
  const drawing = useRef<SVGSVGElement>(null);
  const cell = Math.min(cursorCell ?? width + 1, width * height - 1);
  const cursor = { row: Math.floor(cell / width), col: cell % width };

  /** The wall tool rubs out a wall that it starts on. */
  const tileFor = ({ row, col }: Position): string =>
    tool === WALL && sketch[row][col] === WALL ? FLOOR : tool;
  const paintCursor = (): void => onChange(painted(sketch, cursor, tileFor(cursor)));
  useKeys({
    ...cursorKeys({ width, height }, () => cell, setCursorCell),
    " ": paintCursor,
    enter: paintCursor,
  });

  function withStroke(path: readonly PointerEvent[]): Sketch {
    if (path.length === 0 || !drawing.current) return sketch;
    const box = drawing.current.getBoundingClientRect();
    const corners = path.map(({ clientX, clientY }) => ({
      row: indexAt((clientY - box.top) / box.height, height),
      col: indexAt((clientX - box.left) / box.width, width),
    }));
    const tile = path[0].button === 2 ? FLOOR : tileFor(corners[0]);
    if (tile === START || tile === EXIT) return painted(sketch, corners[corners.length - 1], tile);
    return corners
      .flatMap((corner, index) => line(corners[index - 1] ?? corner, corner))
      .reduce((drawn, position) => painted(drawn, position, tile), sketch);
  }

  // A stroke is only shown until it ends, so one that turns into a pinch leaves no mark.
  const shown = withStroke(stroke);
  const gestures: Gestures = {
    holdMs: HOLD_MS,
    onStroking: setStroke,
    onStroke: (path) => onChange(withStroke(path)),
    onTap: (press) => onChange(withStroke([press])),
  };

  const underCursor = `${describePosition(cursor)}: ${TILE_NAMES[sketch[cursor.row][cursor.col]]}`;
  return (
    <BoardGestures.Provider value={gestures}>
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
          ref={drawing}
          onContextMenu={(event) => event.preventDefault()}
        >
          <Walls grid={shown} />
          {findAll(shown, EXIT).map((exit) => (
            <Piece key="exit" {...cellOf(exit)} size={1.1}>
              <Exit />
            </Piece>
          ))}
          {findAll(shown, START).map((start) => (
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
    </BoardGestures.Provider>
  );
}

function indexAt(share: number, count: number): number {
  return Math.min(Math.max(Math.floor(share * count), 0), count - 1);
}

/** Every cell on the way, since a quick drag is reported only here and there. */
function line(from: Position, to: Position): Position[] {
  const steps = Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col), 1);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    row: Math.round(from.row + ((to.row - from.row) * step) / steps),
    col: Math.round(from.col + ((to.col - from.col) * step) / steps),
  }));
}
