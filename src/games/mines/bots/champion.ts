import { type Point, toPoint } from "../geometry.js";
import { Player } from "../player.js";
import { Knowledge } from "../solver/knowledge.js";
import { proveCertain, survey } from "../solver/survey.js";
import { Work } from "../solver/work.js";
import { chooseGuess, firstMove } from "../strategy/guess.js";
import type { Action, Minefield, View } from "../types.js";

/** For counting one position. Past it, the bot goes by estimates. */
const WORK_A_COUNT = 2_000_000;

/** Plays every certain move, and then the guess that a hint would give. */
export class ChampionBot extends Player {
  #known!: Knowledge;
  #begun = false;
  /** Moves to play before thinking again, the last first. */
  #plan: Action[] = [];
  #triedMarking = false;

  preprocessing(field: Minefield, { tiles }: View): void {
    this.#known = new Knowledge(field);
    this.#begun = false;
    this.#plan = [];
    this.#triedMarking = false;
    for (let y = 0; y < field.height; y++) {
      for (let x = 0; x < field.width; x++) this.#see(field, x, y, tiles[y][x]);
    }
  }

  turn(field: Minefield, view: View): Action {
    for (const { x, y } of view.changed) this.#see(field, x, y, view.tiles[y][x]);
    if (!this.#begun && field.first !== "any") return openAt(firstMove(field, field.first), view);
    return this.#plan.pop() ?? this.#think(field, view);
  }

  #see(field: Minefield, x: number, y: number, tile: View["tiles"][0][0]): void {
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
      if (safe !== undefined) return openAt(toPoint(field, safe), view);
      const result = survey(known, new Work(WORK_A_COUNT));
      if (!result) throw new Error("No layout fits this view");
      if (proveCertain(known, result)) continue;

      if (this.#mayBeFinished(field)) this.#planMarks(field, view);
      const planned = this.#plan.pop();
      if (planned) return planned;
      const guess = chooseGuess(known, result);
      if (!guess) throw new Error("No tile is left to open or mark");
      return openAt(toPoint(field, guess.cell), view);
    }
  }

  /** A safe cell stays on the list until it is open: a mark may have to come off first. */
  #nextSafeCell(): number | undefined {
    const { safeCells } = this.#known;
    while (safeCells.length > 0 && this.#known.isOpen(safeCells[safeCells.length - 1]))
      safeCells.pop();
    return safeCells.at(-1);
  }

  /** Whether marks are needed to win, and every tile that is left could be a mine. */
  #mayBeFinished({ win, mineCount }: Minefield): boolean {
    const known = this.#known;
    if (win !== "marks" || known.mines.length + known.unknownCount > mineCount.max) return false;
    return known.unknownCount === 0 || (!this.#triedMarking && known.clues().length === 0);
  }

  /** Marking all that is left risks nothing: it wins if they are all mines. */
  #planMarks(field: Minefield, { tiles }: View): void {
    this.#triedMarking = true;
    this.#plan = [...this.#known.mines, ...this.#known.unknownCells()]
      .map((cell) => toPoint(field, cell))
      .filter(({ x, y }) => tiles[y][x] === "hidden")
      .map((point) => ({ type: "mark", ...point }));
  }
}

function openAt({ x, y }: Point, { tiles }: View): Action {
  return { type: tiles[y][x] === "marked" ? "mark" : "open", x, y };
}
