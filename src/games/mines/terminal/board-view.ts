import {
  type BoardView,
  badge,
  COLORS,
  type Control,
  figure,
  type Line,
  type Mouse,
  type Scene,
  type Span,
  steering,
} from "../../../catalogue/full-screen.js";
import type { Size } from "../../../core/values/checks.js";
import { percent } from "../../../core/values/text.js";
import { columnAndRow, describeRange } from "../formats/words.js";
import { contains, type Point, pointsAround } from "../rules/geometry.js";
import type { MinesState, MinesTypes } from "../rules/state.js";
import type { Action, Minefield } from "../rules/types.js";
import { findHint, type Hint } from "../solver/hints/hint.js";
import { describeFigures, reviewGame } from "../solver/review.js";
import { faceOf, type Glyphs, type Shade, sunken } from "./faces.js";
import { HeatMap, heatOf } from "./heat.js";
import { Buttons } from "./mouse.js";
import { Prompt } from "./prompt.js";
import { Tiling } from "./tiling.js";
import { CHORD_KEY } from "./typed-moves.js";

const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const;
const CURSOR_COLOR = 231;
const HINT_COLORS = { safe: COLORS.green, guess: COLORS.gold, mine: COLORS.red };

/** Something worked out for one turn, which holds until the next. */
interface Dated<T> {
  readonly turn: number;
  readonly value: T;
}

export class MinesView implements BoardView<MinesTypes> {
  readonly moves: readonly Control<MinesTypes>[];
  readonly aids: readonly Control<MinesTypes>[];
  readonly #field: Minefield;
  readonly #glyphs: Glyphs;
  readonly #buttons = new Buttons();
  readonly #prompt: Prompt;
  #tiling?: Tiling;
  #cursor: Point;
  /** Follows the keys and not the mouse, or the board would scroll away under a click. */
  #focus: Point;
  #showsOdds = false;
  #odds?: Dated<HeatMap>;
  #hint?: Dated<Hint | undefined>;

  constructor(field: Minefield, glyphs: Glyphs, markKey: string) {
    this.#field = field;
    this.#glyphs = glyphs;
    this.#cursor = field.start ?? { x: (field.width - 1) >> 1, y: (field.height - 1) >> 1 };
    this.#focus = this.#cursor;
    this.#prompt = new Prompt(field, markKey.toLowerCase());
    this.moves = this.#moveControls(markKey.toLowerCase());
    this.aids = this.#aidControls();
  }

  draw(state: MinesState, room: Size, playing: boolean): Scene {
    this.#tiling = new Tiling(this.#field, room);
    const { isNarrow } = this.#tiling;
    const odds = this.#oddsOf(state);
    const hint = this.#hint?.turn === state.turn ? this.#hint.value : undefined;
    const cursor = playing && !state.over ? this.#cursor : undefined;
    const pressed = this.#pressedTiles(state);

    const faceAt = (tile: Point, shade: Shade): Span => {
      const isHere = (other: Point): boolean => other.x === tile.x && other.y === tile.y;
      if (pressed.some(isHere)) return sunken(shade);
      const risk = odds?.riskOnShow(tile);
      const face =
        risk === undefined ? faceOf(state, tile, shade, this.#glyphs) : heatOf(risk, isNarrow);
      if (cursor && isHere(cursor)) return badge(face.text, CURSOR_COLOR);
      if (hint?.tiles.some(isHere)) return badge(face.text, HINT_COLORS[hint.kind]);
      return hint?.clues.some(isHere) ? badge(face.text, COLORS.blue) : face;
    };
    const focus = playing || hint ? this.#focus : (state.view().changed[0] ?? this.#focus);
    return {
      picture: this.#tiling.picture(faceAt, focus, this.#glyphs.edge),
      status: this.#status(state, cursor, odds),
      note: this.#prompt.note ?? hint?.text ?? odds?.key(isNarrow),
    };
  }

  type(state: MinesState, key: string): Action[] | undefined {
    const moves = this.#prompt.type(key, (type) => {
      const move = moveFor(state, { type, ...this.#cursor });
      return move ? [move] : [];
    });
    if (moves?.length) this.#goTo(moves[moves.length - 1]);
    else if (!moves && this.moves.some(({ keys }) => keys.includes(key))) this.#prompt.close();
    return moves;
  }

  point(state: MinesState, mouse: Mouse): Action | undefined {
    this.#prompt.close();
    const tile = this.#tiling?.tileAt(mouse);
    if (tile) this.#cursor = tile;
    const action = this.#buttons.handle(mouse, tile);
    return action && moveFor(state, action);
  }

  afterword(state: MinesState, seconds: number): string {
    const review = reviewGame(state);
    return `${describeFigures(review, seconds)}\n${review.loss?.text ?? ""}`;
  }

  #moveControls(markKey: string): Control<MinesTypes>[] {
    const atCursor = (type: Action["type"]) => (state: MinesState) =>
      moveFor(state, { type, ...this.#cursor });
    const steer = steering<MinesTypes>("move", (way) => {
      const next = { x: this.#cursor.x + STEPS[way][0], y: this.#cursor.y + STEPS[way][1] };
      if (contains(this.#field, next)) this.#goTo(next);
      return undefined;
    });
    return [
      // A chosen mark key wins over the letter that it displaces.
      ...steer.map((each) => ({ ...each, keys: each.keys.filter((key) => key !== markKey) })),
      {
        keys: ["space", "enter"],
        help: { keys: "space", does: "open", detail: "open; on a number, chord (or left click)" },
        press: atCursor("open"),
      },
      {
        keys: [markKey, "f"],
        help: { keys: markKey, does: "mark", detail: "mark or unmark (or f, or right click)" },
        press: atCursor("mark"),
      },
      {
        keys: [CHORD_KEY],
        help: {
          keys: CHORD_KEY,
          does: "chord",
          detail: "chord (or middle click, or both buttons)",
        },
        press: atCursor("chord"),
      },
    ];
  }

  #aidControls(): Control<MinesTypes>[] {
    return [
      {
        keys: ["h"],
        help: { keys: "h", does: "hint", detail: "explain a safe move, or the best guess" },
        slow: true,
        press: (state) => {
          const hint = state.over ? undefined : findHint(this.#field, state.view());
          this.#hint = { turn: state.turn, value: hint };
          if (hint) this.#goTo(hint.action);
          return undefined;
        },
      },
      {
        keys: ["o"],
        help: { keys: "o", does: "odds", detail: "show or hide each tile's chance of a mine" },
        slow: true,
        press: () => {
          this.#showsOdds = !this.#showsOdds;
          return undefined;
        },
      },
    ];
  }

  #goTo({ x, y }: Point): void {
    this.#cursor = { x, y };
    this.#focus = this.#cursor;
  }

  #oddsOf(state: MinesState): HeatMap | undefined {
    if (!this.#showsOdds || state.over) return undefined;
    if (this.#odds?.turn !== state.turn) {
      this.#odds = { turn: state.turn, value: new HeatMap(this.#field, state.view().copy()) };
    }
    return this.#odds.value;
  }

  #pressedTiles(state: MinesState): Point[] {
    const { pressing } = this.#buttons;
    if (!pressing) return [];
    const chords = asMeant(state, pressing).type === "chord";
    const tiles = chords ? pointsAround(this.#field, pressing) : [pressing];
    return tiles.filter((tile) => state.tile(tile) === "hidden");
  }

  #status(state: MinesState, cursor?: Point, odds?: HeatMap): Line {
    const { mineCount } = this.#field;
    const left = state.won ? 0 : mineCount.max - state.markCount;
    const risk = cursor && odds?.riskAt(cursor);
    return [
      ...(mineCount.min === mineCount.max
        ? figure("Mines left", left)
        : [...figure("Mines", describeRange(mineCount)), ...figure("Marked", state.markCount)]),
      ...figure("Cleared", `${Math.floor(100 * state.score)}%`),
      ...(cursor ? figure("Tile", columnAndRow(cursor)) : []),
      ...(risk !== undefined ? figure("Risk", percent(risk)) : []),
    ];
  }
}

/** Nothing, for an action that would change nothing: a stray click costs no turn. */
function moveFor(state: MinesState, action: Action): Action | undefined {
  const meant = asMeant(state, action);
  return state.obstacleTo(meant) ? undefined : meant;
}

/** Opening a number means chording it. */
function asMeant(state: MinesState, action: Action): Action {
  const chords = action.type === "open" && typeof state.tile(action) === "number";
  return chords ? { ...action, type: "chord" } : action;
}
