import { InputError, quote } from "../../../core/errors.js";
import type { GameTypes, State } from "../../../core/game.js";
import type { SoloStats } from "../../../core/solo-state.js";
import { SoloState } from "../../../core/solo-state.js";
import { allCells } from "../../../core/values/cells.js";
import { Field } from "./field.js";
import { minesAfterFirstMove } from "./first-move.js";
import { cellsAround, contains, type Point, toCell, toPoint } from "./geometry.js";
import type { Options } from "./types.js";
import {
  ACTION_TYPES,
  type Action,
  type Board,
  type Layout,
  type Minefield,
  type Tile,
  type View,
} from "./types.js";
import { TileView } from "./view.js";

/** Why an action would change nothing. */
export type Obstacle = "marked" | "open" | "not-open" | "marks-differ" | "nothing-hidden";

/** What lay under a tile, shown once the game is over. */
export type Underneath = "mine" | "exploded" | number;

export interface BeforeLoss extends Pick<View, "tiles" | "firstOpened"> {
  readonly field: Minefield;
  readonly action: Action;
  readonly exploded: Point[];
}

export interface MinesTypes extends GameTypes {
  options: Options;
  board: Board;
  setting: Minefield;
  view: View;
  action: Action;
  stats: SoloStats;
  state: MinesState;
}

export class MinesState extends SoloState<MinesTypes> implements State<MinesTypes> {
  readonly #board: Board;
  readonly #field: Field;
  #begun = false;
  #exploded: readonly number[] = [];
  #lastOpening?: Action;
  /** Kept only under the `opening` rule, where the odds of a secret count depend on it. */
  #firstOpened?: Point;
  /** The cells that the last move changed. */
  #changed: readonly number[] = [];
  #view?: TileView;
  #viewTurn = 0;

  /** With `original`, a copy of that state. */
  constructor(board: Board, original?: MinesState) {
    super(board.maxTurns, original?.turn);
    this.#board = board;
    if (original) {
      this.#field = original.#field.clone();
      this.#begun = original.#begun;
      this.#exploded = original.#exploded;
      this.#lastOpening = original.#lastOpening;
      this.#firstOpened = original.#firstOpened;
      this.#changed = original.#changed;
    } else {
      this.#field = Field.of(board);
      if (board.start) this.#changed = this.#field.open([toCell(board, board.start)]);
    }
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

  /** @internal Whether the player has made an opening. */
  get begun(): boolean {
    return this.#begun;
  }

  /** @internal The clock starts with the first opening; where the start is given, with any move. */
  get isTimed(): boolean {
    return this.#begun || (this.#board.start !== undefined && this.turn > 0);
  }

  /** @internal */
  get markCount(): number {
    return this.#field.markCount;
  }

  /** @internal */
  tile(point: Point): Tile {
    return this.#field.tile(toCell(this.#board, point));
  }

  /** @internal With `changedCells`, a quicker way than `view` to follow the play. */
  tileAt(cell: number): Tile {
    return this.#field.tile(cell);
  }

  /** @internal */
  get changedCells(): readonly number[] {
    return this.#changed;
  }

  /** @internal */
  underneath(point: Point): Underneath {
    this.#checkOver();
    const cell = toCell(this.#board, point);
    if (this.#exploded.includes(cell)) return "exploded";
    return this.#field.hasMine(cell) ? "mine" : this.#field.minesAround(cell);
  }

  /** Where the mines lay in the end, after any that the first move displaced. */
  layout(): Layout {
    this.#checkOver();
    const { width, height, start } = this.#board;
    const mines = allCells(width * height).filter((cell) => this.#field.hasMine(cell));
    return { width, height, mines, ...(start && { start }) };
  }

  /** @internal What the player saw before the fatal move, that move, and the mines that it set off. */
  beforeLoss(): BeforeLoss {
    const action = this.#lastOpening;
    if (!this.lost || !action) throw new Error("No mine has gone off");
    const tiles = this.#allTiles();
    for (const { x, y } of this.#changedPoints()) tiles[y][x] = "hidden";
    const exploded = this.#exploded.map((cell) => toPoint(this.#board, cell));
    return { field: this.#board, tiles, firstOpened: this.#firstOpened, action, exploded };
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
    if (this.#firstOpened) this.#view.firstOpened ??= { ...this.#firstOpened };
    this.#viewTurn = this.turn;
    return this.#view;
  }

  /** @internal */
  startAfresh(): void {
    if (this.turn === 0) return;
    const cells = allCells(this.#board.width * this.#board.height);
    this.#changed = cells.filter((cell) => this.tile(toPoint(this.#board, cell)) !== "hidden");
    this.#view = undefined;
  }

  clone(): MinesState {
    return new MinesState(this.#board, this);
  }

  protected play(action: Action): void {
    const cell = toCell(this.#board, action);
    if (this.obstacleTo(action)) {
      this.#changed = [];
    } else if (action.type === "mark") {
      this.#field.toggleMark(cell);
      this.#changed = [cell];
    } else {
      const mines = this.#begun ? this.#board.mines : minesAfterFirstMove(this.#board, cell);
      if (mines !== this.#board.mines) this.#field.layMines(mines);
      if (this.#board.first === "opening") this.#firstOpened ??= toPoint(this.#board, cell);
      this.#begun = true;
      this.#lastOpening = action;
      const targets = action.type === "chord" ? this.#around(cell, "hidden") : [cell];
      const safe: number[] = [];
      for (const target of targets) {
        if (this.#field.hasMine(target)) this.#exploded = [...this.#exploded, target];
        else safe.push(target);
      }
      this.#changed = this.#field.open(safe);
    }
  }

  #checkOver(): void {
    if (!this.over) throw new Error("The mines stay secret until the game is over");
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
