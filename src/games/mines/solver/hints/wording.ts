/** Puts proofs and guesses into words. */
import { capitalized, counted, percent } from "../../../../core/values/text.js";
import type { Guess } from "../../bots/strategy/types.js";
import { listed, type TileNamer } from "../../formats/words.js";
import { toPoint } from "../../rules/geometry.js";
import type { FirstMove } from "../../rules/types.js";
import type { Bounds, Clue } from "../counting/knowledge.js";
import { nameClue, type Sight } from "../odds.js";
import type { Pattern } from "./pattern.js";
import { cellsOnlyIn, type Proof } from "./proof.js";

/** Past this many, naming each number that shows a mine would bury the point. */
const MOST_WITNESSES = 3;

/** Two chances that differ by less could round to the same figure. */
const LEAST_TELLING_GAP = 0.01;

/** The chance that a cell, if it is safe, proves another safe. Undefined if that is too hard to count. */
export type Progress = (cell: number) => number | undefined;

export const MARK_THE_REST =
  "First mark every tile that is left: if all are mines, that wins at no risk. If not:";

export class Wording {
  readonly #field: Bounds;
  readonly #tile: (cell: number) => string;
  readonly #clue: (cell: number) => string;

  constructor(field: Bounds, view: Sight, name: TileNamer) {
    this.#field = field;
    this.#tile = (cell) => name(toPoint(field, cell));
    this.#clue = (cell) => nameClue(view, toPoint(field, cell), name);
  }

  first(cell: number, first: FirstMove): string {
    const why =
      first === "safe"
        ? "a corner is the likeliest tile to be a blank"
        : "a little way in from a corner, it opens the most useful area";
    return `The first move is always safe. Try ${this.#tile(cell)}: ${why}.`;
  }

  unmark(cell: number): string {
    return `Take the mark off ${this.#tile(cell)} first.`;
  }

  lastMines(cells: readonly number[]): string {
    return `Every safe tile is open, so ${this.#are(cells, "a mine", "mines")}.`;
  }

  evidentMines(mines: readonly number[], witnesses: readonly number[]): string {
    const conclusion = this.#are(mines, "a mine", "mines");
    if (witnesses.length > MOST_WITNESSES) return `Single numbers show that ${conclusion}.`;
    const numbers = capitalized(listed(witnesses, this.#clue));
    const need = witnesses.length === 1 ? "needs" : "need";
    return `${numbers} ${need} a mine on each unopened neighbor, so ${conclusion}.`;
  }

  proof({ rule, safe, clues }: Proof, provedMines: number): string {
    const conclusion = this.#are(safe, "safe", "safe");
    if (rule === "single") {
      return `${capitalized(this.#clue(clues[0].at))} needs no more mines, so ${conclusion}.`;
    }
    if (rule === "pair") return `${this.#pair(clues[0], clues[1])}, so ${conclusion}.`;
    if (rule === "count") return `${this.#count(provedMines)}, so ${conclusion}.`;
    const numbers = listed(clues, ({ at }) => this.#clue(at));
    return `With a mine on ${this.#tile(safe[0])}, ${numbers} could not all be met, so ${conclusion}.`;
  }

  pattern({ name }: Pattern, isReduced: boolean): string {
    return `${isReduced ? "Less the known mines, this" : "This"} is the ${name} pattern.`;
  }

  estimate(cell: number, risk: number): string {
    return `This position is too hard to count exactly, and no safe tile was found. By estimate, ${this.#tile(cell)} is the safest, with a risk near ${percent(risk)}.`;
  }

  guess(guess: Guess, safest: number | undefined, risks: Float64Array, progress: Progress): string {
    const secret = this.#field.mineCount.min < this.#field.mineCount.max;
    const advice = `Try ${this.#tile(guess.cell)}, with a risk of ${percent(risks[guess.cell])}`;
    const lead = `No tile is safe for certain, so you must guess. ${advice}: ${merit(guess, secret, progress)}.`;
    if (safest === undefined) return lead;
    const other = `${this.#tile(safest)} has a risk of only ${percent(risks[safest])}`;
    return `${lead} ${capitalized(other)}, but ${demerit(guess, safest, progress)}.`;
  }

  #pair(first: Clue, second: Clue): string {
    const [one, other] = [this.#clue(first.at), this.#clue(second.at)];
    const elsewhere = cellsOnlyIn(first, second).length;
    const needs = `${capitalized(one)} needs ${counted(first.mines, "more mine")}`;
    const where =
      elsewhere === 0
        ? `and all its hidden tiles also touch ${other}`
        : `and only ${elsewhere} can lie away from ${other}`;
    return `${needs}, ${where}. That gives ${other} all it needs`;
  }

  #count(provedMines: number): string {
    const { min, max } = this.#field.mineCount;
    const [least, most] = [Math.max(0, min - provedMines), max - provedMines];
    if (most === 0) return "The mine count settles it: every mine is found";
    const left = least === most ? counted(most, "mine") : `${least} to ${most} mines`;
    return `The mine count settles it: with ${left} left, no way to meet the numbers puts one there`;
  }

  #are(cells: readonly number[], one: string, many: string): string {
    return `${listed(cells, this.#tile)} ${cells.length === 1 ? `is ${one}` : `are ${many}`}`;
  }
}

/** With a secret count, one line of play can win several layouts, which the search leaves out. */
function merit({ cell, reason, figure }: Guess, secret: boolean, progress: Progress): string {
  switch (reason) {
    case "safest":
      return "no tile is safer";
    case "fifty-fifty":
      return "it is a mine only in a 50/50 that no number can ever settle, so waiting gains nothing";
    case "pocket":
      return `nothing outside can tell more about its walled-in area, and from there best play clears that area ${percent(figure)} of the time`;
    case "endgame":
      return `from there, best play wins ${secret ? "at least " : ""}${percent(figure)} of the time`;
    case "look-ahead":
      return promise(progress(cell));
  }
}

function promise(chance: number | undefined): string {
  if (!chance) return "its number is likely to make the next guess safer";
  if (chance === 1) return "if it is safe, its number is sure to show you another safe tile";
  return `if it is safe, its number shows you another safe tile ${percent(chance, 0)} of the time`;
}

function demerit(guess: Guess, safest: number, progress: Progress): string {
  if (guess.reason === "fifty-fifty" || guess.reason === "pocket") {
    return "this guess would still be left to make";
  }
  const figure = guess.figureFor?.(safest);
  if (figure === undefined || figure > guess.figure) return "is no better";
  if (figure === 0) return "can reveal nothing new";
  if (guess.reason === "endgame") return `wins ${percent(figure)}`;
  const [chance = 1, chosen = 0] = [safest, guess.cell].map(progress);
  if (chance > chosen - LEAST_TELLING_GAP) return "tends to leave harder guesses for later";
  return chance === 0 ? "cannot show one" : `shows one only ${percent(chance, 0)} of the time`;
}
