import { type Point, toCell, toPoint } from "../rules/geometry.js";
import { Player } from "../rules/player.js";
import type { Action, Minefield, Tile, View } from "../rules/types.js";
import { Knowledge } from "../solver/counting/knowledge.js";
import { proveCertain, survey } from "../solver/counting/survey.js";
import { Work } from "../solver/counting/work.js";
import { chooseGuess, firstMove } from "./strategy/guess.js";

/** For counting one position. Past it, the bot goes by estimates. */
const WORK_A_COUNT = 2_000_000;

/** Plays every certain move, and then the guess that a hint would give. */
export class ChampionBot extends Player {
  #known!: Knowledge;
  #begun = false;
  /** Moves to play before thinking again, the last first. */
  #plan: Action[] = [];

  preprocessing(field: Minefield, { tiles }: View): void {
    this.#known = new Knowledge(field);
    this.#begun = false;
    this.#plan = [];
    for (let y = 0; y < field.height; y++) {
      for (let x = 0; x < field.width; x++) this.#see(field, x, y, tiles[y][x]);
    }
  }

  turn(field: Minefield, view: View): Action {
    for (const { x, y } of view.changed) this.#see(field, x, y, view.tiles[y][x]);
    if (view.firstOpened) this.#known.firstCells = [toCell(field, view.firstOpened)];
    if (!this.#begun && field.first !== "any")
      return this.#open(firstMove(field, field.first), view);
    return this.#plan.pop() ?? this.#think(field, view);
  }

  #see(field: Minefield, x: number, y: number, tile: Tile): void {
    const cell = y * field.width + x;
    if (typeof tile !== "number" || this.#known.isOpen(cell)) return;
    this.#known.see(cell, tile);
    this.#begun = true;
  }

  #think(field: Minefield, view: View): Action {
    const known = this.#known;
    for (;;) {
      known.deduce();
      const safe = this.#nextSafeCell();
      if (safe !== undefined) return this.#open(toPoint(field, safe), view);
      const result = survey(known, new Work(WORK_A_COUNT));
      if (!result) throw new Error("No layout fits this view");
      if (proveCertain(known, result)) continue;

      if (field.win === "marks" && known.mayAllBeMines()) this.#planMarks(field, view);
      const planned = this.#plan.pop();
      if (planned) return planned;
      const guess = chooseGuess(known, result);
      if (!guess) throw new Error("No tile is left to open or mark");
      return this.#open(toPoint(field, guess.cell), view);
    }
  }

  #nextSafeCell(): number | undefined {
    let cell = this.#known.safeCells.pop();
    while (cell !== undefined && this.#known.isOpen(cell)) cell = this.#known.safeCells.pop();
    return cell;
  }

  #open({ x, y }: Point, { tiles }: View): Action {
    if (tiles[y][x] !== "marked") return { type: "open", x, y };
    this.#plan.push({ type: "open", x, y });
    return { type: "mark", x, y };
  }

  /** Marking all that is left risks nothing: it wins if they are all mines. */
  #planMarks(field: Minefield, { tiles }: View): void {
    this.#plan = [...this.#known.mines, ...this.#known.unknownCells()]
      .map((cell) => toPoint(field, cell))
      .filter(({ x, y }) => tiles[y][x] === "hidden")
      .map((point) => ({ type: "mark", ...point }));
  }
}
