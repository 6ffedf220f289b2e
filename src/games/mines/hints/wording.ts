/** Puts proofs and guesses into words. */
import { counted } from "../../../core/text.js";
import { toPoint } from "../geometry.js";
import { nameClue, type Sight } from "../odds.js";
import type { Bounds, Clue } from "../solver/knowledge.js";
import type { Guess } from "../strategy/guess.js";
import type { FirstMove } from "../types.js";
import { listed, percent, type TileNamer } from "../words.js";
import { cellsOnlyIn, type Proof } from "./proof.js";

const capital = (text: string): string => text[0].toUpperCase() + text.slice(1);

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
    const touch = witnesses.length === 1 ? "touches" : "each touch";
    const numbers = capital(listed(witnesses, this.#clue));
    return `${numbers} ${touch} only as many unopened tiles as its number, so ${this.#are(mines, "a mine", "mines")}.`;
  }

  proof({ rule, safe, clues }: Proof, provedMines: number): string {
    const conclusion = this.#are(safe, "safe", "safe");
    if (rule === "single") {
      return `${capital(this.#clue(clues[0].at))} needs no more mines, so ${conclusion}.`;
    }
    if (rule === "pair") return `${this.#pair(clues[0], clues[1])}, so ${conclusion}.`;
    if (rule === "count") return `${this.#count(provedMines)}, so ${conclusion}.`;
    const numbers = listed(clues, ({ at }) => this.#clue(at));
    return `With a mine on ${this.#tile(safe[0])}, ${numbers} could not all be met, so ${conclusion}.`;
  }

  guess(guess: Guess, risks: Float64Array, exact: boolean): string {
    const tile = this.#tile(guess.cell);
    const risk = percent(risks[guess.cell]);
    if (!exact) {
      return `This position is too hard to count exactly, and no safe tile was found. By estimate, ${tile} is the safest, with a risk near ${risk}.`;
    }
    const { safest } = guess;
    const why = this.#merit(guess);
    const lead = `No tile is certain, so you must guess. Try ${tile}, with a risk of ${risk}: ${why}.`;
    if (!safest) return lead;
    const other = `${this.#tile(safest.cell)} has a risk of only ${percent(risks[safest.cell])}`;
    return `${lead} ${capital(other)}, but ${this.#demerit(guess, safest.figure)}.`;
  }

  #merit({ reason, figure }: Guess): string {
    if (reason === "endgame") return `with best play it wins ${percent(figure)} of the time`;
    if (reason === "look-ahead") {
      return `it scores ${percent(figure)} for surviving and for what it may reveal`;
    }
    if (reason === "safest") return "no tile is safer";
    return "it is a mine only in a 50/50 that no number can ever settle, so waiting gains nothing";
  }

  #demerit({ reason }: Guess, figure: number | undefined): string {
    if (reason === "fifty-fifty") return "the 50/50 would still be left";
    if (figure === undefined) return "it can reveal nothing new";
    return `it ${reason === "endgame" ? "wins" : "scores"} ${percent(figure)}`;
  }

  #pair(first: Clue, second: Clue): string {
    const [one, other] = [this.#clue(first.at), this.#clue(second.at)];
    const elsewhere = cellsOnlyIn(first, second).length;
    const needs = `${capital(one)} needs ${counted(first.mines, "more mine")}`;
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
