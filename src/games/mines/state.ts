import { allCells } from "../../core/cells.js";
import { InputError, quote } from "../../core/errors.js";
import type { State } from "../../core/game.js";
import { SoloState } from "../../core/solo-state.js";
import { Field } from "./field.js";
import { minesAfterFirstMove } from "./first-move.js";
import { cellsAround, contains, type Point, toCell, toPoint } from "./geometry.js";
import {
  ACTION_TYPES,
  type Action,
  type Board,
  type MinesTypes,
  type Tile,
  type View,
} from "./types.js";
import { TileView } from "./view.js";

/** Why an action would change nothing. */
export type Obstacle = "marked" | "open" | "not-open" | "marks-differ" | "nothing-hidden";

/** What lay under a tile, shown once the game is over. */
export type Underneath = "mine" | "exploded" | number;

export class MinesState extends SoloState<MinesTypes> implements State<MinesTypes> {
  readonly #board: Board;
  #field: Field;
  #exploded: readonly number[] = [];
  /** The cells that the last move changed. */
  #changed: readonly number[] = [];
  #view?: TileView;
  #viewTurn = 0;

  constructor(board: Board, turn = 0) {
    super(board.maxTurns, turn);
    this.#board = board;
    this.#field = new Field(board);
    this.#field.layMines(board.mines);
  }

  get won(): boolean {
    const { win, mines } = this.#board;
    // With every safe tile open, only mines can bear a mark, so counting marks is enough.
    const marked = win === "open" || this.#field.markCount === mines.length;
    return !this.lost && this.#field.openCount === this.#safeCount && marked;
  }

  get lost(): boolean {
    return this.#exploded.length > 0;
  }

  /** The share of the safe tiles that are open. */
  get score(): number {
    return this.#field.openCount / this.#safeCount;
  }

  /** @internal Whether the first opening has been made. */
  get begun(): boolean {
    return this.#field.openCount > 0 || this.lost;
  }

  /** @internal */
  get markCount(): number {
    return this.#field.markCount;
  }

  /** @internal */
  tile(point: Point): Tile {
    return this.#field.tile(toCell(this.#board, point));
  }

  /** @internal */
  underneath(point: Point): Underneath {
    if (!this.over) throw new Error("The mines stay secret until the game is over");
    const cell = toCell(this.#board, point);
    if (this.#exploded.includes(cell)) return "exploded";
    return this.#field.hasMine(cell) ? "mine" : this.#field.minesAround(cell);
  }

  /** The actions that would change something. Any other is allowed too, and only costs a turn. */
  legalActions(_seat = 0): Action[] {
    if (this.over) return [];
    return allCells(this.#board.width * this.#board.height)
      .flatMap((cell) => ACTION_TYPES.map((type) => ({ type, ...toPoint(this.#board, cell) })))
      .filter((action) => !this.obstacleTo(action));
  }

  checkAction(value: unknown): Action {
    const { type, x, y } = (value ?? {}) as Action;
    if (ACTION_TYPES.includes(type) && contains(this.#board, { x, y })) return { type, x, y };
    const { width, height } = this.#board;
    throw new InputError(
      `an action must be {type: "open" | "mark" | "chord", x: 0 to ${width - 1}, y: 0 to ${height - 1}}, not ${quote(value)}`,
    );
  }

  /** @internal Depends only on what the player can see. */
  obstacleTo(action: Action): Obstacle | undefined {
    const tile = this.tile(action);
    if (action.type !== "chord") {
      if (typeof tile === "number") return "open";
      return action.type === "open" && tile === "marked" ? "marked" : undefined;
    }
    if (typeof tile !== "number") return "not-open";
    const cell = toCell(this.#board, action);
    if (this.#around(cell, "marked").length !== tile) return "marks-differ";
    return this.#around(cell, "hidden").length === 0 ? "nothing-hidden" : undefined;
  }

  /** A view taken every turn is patched rather than rebuilt, so a move costs only what it changes. */
  view(_seat = 0): View {
    if (!this.#view || this.turn > this.#viewTurn + 1) {
      this.#view = new TileView(this.#allTiles(), this.#changedPoints());
    } else if (this.turn > this.#viewTurn) {
      this.#view.changed = this.#changedPoints();
      for (const point of this.#view.changed) this.#view.tiles[point.y][point.x] = this.tile(point);
    }
    this.#viewTurn = this.turn;
    return this.#view;
  }

  clone(): MinesState {
    const copy = new MinesState(this.#board, this.turn);
    copy.#field = this.#field.clone();
    copy.#exploded = this.#exploded;
    copy.#changed = this.#changed;
    return copy;
  }

  protected play(action: Action): void {
    const cell = toCell(this.#board, action);
    if (this.obstacleTo(action)) {
      this.#changed = [];
    } else if (action.type === "mark") {
      this.#field.toggleMark(cell);
      this.#changed = [cell];
    } else {
      if (!this.begun) this.#field.layMines(minesAfterFirstMove(this.#board, cell));
      const targets = action.type === "chord" ? this.#around(cell, "hidden") : [cell];
      this.#exploded = targets.filter((target) => this.#field.hasMine(target));
      this.#changed = this.#field.open(targets.filter((target) => !this.#field.hasMine(target)));
    }
  }

  get #safeCount(): number {
    return this.#board.width * this.#board.height - this.#board.mines.length;
  }

  #around(cell: number, tile: Tile): number[] {
    return cellsAround(this.#board, cell).filter((other) => this.#field.tile(other) === tile);
  }

  #allTiles(): Tile[][] {
    const columns = allCells(this.#board.width);
    return allCells(this.#board.height).map((y) => columns.map((x) => this.tile({ x, y })));
  }

  #changedPoints(): Point[] {
    return this.#changed.map((cell) => toPoint(this.#board, cell));
  }
}
