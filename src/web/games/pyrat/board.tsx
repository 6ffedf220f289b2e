import type { ComponentChildren, VNode } from "preact";
import { useContext } from "preact/hooks";
import { counted, rounded } from "../../../core/values/text.js";
import type { Layout } from "../../../games/pyrat/graph/passages.js";
import type { GameState } from "../../../games/pyrat/rules/game-state.js";
import type { PyRatTypes } from "../../../games/pyrat/rules/state.js";
import { Piece, Sprite } from "../../art/sprite.js";
import { BoardFrame } from "../../ui/board-frame.js";
import { Gauge } from "../../ui/gauge.js";
import { FollowedSeat, useLook } from "../look.js";
import type { Scene } from "../web-game.js";
import { Cheese, Racer } from "./art.js";
import { CellNumbers, cellAt, Scenery } from "./scenery.js";
import { Traces } from "./traces.js";

/** Room for the outer walls, in cells. */
const MARGIN = 0.2;
const HUDDLE_RADIUS = 0.22;

type Props = Scene<PyRatTypes> & { readonly children?: ComponentChildren };

export function Board({ children, ...scene }: Props): VNode {
  const { board, state } = scene;
  const view = state.view(0);
  const columns = board.width + 2 * MARGIN;
  const rows = board.height + 2 * MARGIN;
  const places = board.players.map(({ name }) => pointOf(board, view, name));
  const results = state.over ? state.outcome() : [];
  // Only a script gives skins, and only its author has a use for the cells' numbers.
  const { skins, trace = 0 } = useLook();
  const followed = places[useContext(FollowedSeat)];
  const left = new Set(view.cheese);
  return (
    <BoardFrame columns={columns} rows={rows} label={describeRace(scene)} follow={followed}>
      <svg class="board" viewBox={`${-MARGIN} ${-MARGIN} ${columns} ${rows}`} aria-hidden="true">
        <Scenery layout={board} />
        {skins && <CellNumbers layout={board} />}
        {trace > 0 && <Traces scene={scene} length={trace} />}
        {board.cheese.map((cell) => (
          <Piece
            key={cell}
            {...cellAt(board, cell)}
            size={0.7}
            mood={left.has(cell) ? "cheese" : "cheese eaten"}
          >
            <Cheese />
          </Piece>
        ))}
        {board.players
          .map(({ name }, seat) => {
            const moving = view.isInMud(name) ? "wading" : undefined;
            const mood = results[seat]?.result === "win" ? "cheering" : moving;
            return (
              <Piece key={name} {...apart(places, seat)} mood={mood}>
                <g class={seat === 0 ? "own-piece" : undefined}>
                  <Racer seat={seat} />
                </g>
              </Piece>
            );
          })
          .reverse()}
        {children}
      </svg>
    </BoardFrame>
  );
}

export function Status({ board, state }: Scene<PyRatTypes>): VNode {
  const view = state.view(0);
  return (
    <>
      {board.players.map(({ name, team }, seat) => (
        <Gauge
          key={name}
          label={!team || team === name ? name : `${name} (${team})`}
          picture={<Emblem seat={seat} />}
        >
          {rounded(view.scorePerPlayer[name])}
        </Gauge>
      ))}
      <Gauge
        label="Left"
        picture={
          <Sprite>
            <Cheese />
          </Sprite>
        }
      >
        {view.cheese.length}
      </Gauge>
    </>
  );
}

export function Emblem({ seat = 0 }: { seat?: number } = {}): VNode {
  return (
    <Sprite>
      <Racer seat={seat} />
    </Sprite>
  );
}

export function describeRace({ board, state }: Scene<PyRatTypes>): string {
  const view = state.view(0);
  const rats = board.players.map(({ name }) => {
    const { x, y } = cellAt(board, view.playerLocations[name]);
    const mud = view.isInMud(name) ? ", in mud" : "";
    return `${name}: row ${y + 1}, column ${x + 1}${mud}, score ${rounded(view.scorePerPlayer[name])}.`;
  });
  return `${rats.join(" ")} ${counted(view.cheese.length, "cheese")} left.`;
}

type Point = ReturnType<typeof cellAt>;

/** A rat in mud is drawn as far across as it has waded. */
function pointOf(layout: Layout, view: GameState, name: string): Point {
  const cell = view.playerLocations[name];
  const { target, count } = view.muds[name];
  const from = cellAt(layout, cell);
  if (target === null) return from;
  const to = cellAt(layout, target);
  const share = 1 - count / layout.maze[cell][target];
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** Rats in one place stand in a ring, so that each can be seen. */
function apart(places: readonly Point[], seat: number): Point & { size: number } {
  const { x, y } = places[seat];
  const huddle = places.filter((other) => other.x === x && other.y === y);
  if (huddle.length === 1) return { x, y, size: 0.95 };
  const angle = (2 * Math.PI * huddle.indexOf(places[seat])) / huddle.length - 0.5;
  const radius = HUDDLE_RADIUS;
  return { x: x - radius * Math.cos(angle), y: y - radius * Math.sin(angle), size: 0.75 };
}
