/** Works a hint out from a position whose risks are known. */
import { allCells } from "../../../../core/values/cells.js";
import { chooseGuess, firstMove, saferThan } from "../../bots/strategy/guess.js";
import type { TileNamer } from "../../formats/words.js";
import { cellsAround, type Point, toCell, toPoint } from "../../rules/geometry.js";
import type { Census } from "../counting/census.js";
import type { Knowledge } from "../counting/knowledge.js";
import { WORK_LIMIT } from "../counting/survey.js";
import { unlessTooHard, Work } from "../counting/work.js";
import { knowledgeOf, type Sight, type Study } from "../odds.js";
import { patternOf } from "./pattern.js";
import { deeperProof, type Proof, pairProof, singleProof } from "./proof.js";
import type { Hint, HintField } from "./types.js";
import { MARK_THE_REST, Wording } from "./wording.js";

type Advice = Pick<Hint, "kind" | "reason" | "pattern" | "text"> & {
  readonly cells: readonly number[];
  readonly clues?: readonly number[];
  readonly mines?: readonly number[];
  readonly safest?: number;
};

export class Adviser {
  readonly #field: HintField;
  readonly #view: Sight;
  readonly #study: Study;
  readonly #wording: Wording;

  constructor(field: HintField, view: Sight, studied: Study, name: TileNamer) {
    this.#field = field;
    this.#view = view;
    this.#study = studied;
    this.#wording = new Wording(field, view, name);
  }

  hint(): Hint | undefined {
    const advice = this.#firstMove() ?? this.#safeMove() ?? this.#guess() ?? this.#lastMines();
    if (!advice) return undefined;
    const { kind, reason, pattern, cells, clues = [], mines = [], safest } = advice;
    const { risks, survey } = this.#study;
    const point = (cell: number): Point => toPoint(this.#field, cell);
    const unmark = kind !== "mine" && this.#isMarked(cells[0]);
    return {
      kind,
      reason,
      ...(pattern && { pattern }),
      action: { type: kind === "mine" || unmark ? "mark" : "open", ...point(cells[0]) },
      tiles: cells.map(point),
      clues: clues.map(point),
      mines: mines.map(point),
      risk: kind === "safe" ? 0 : risks[cells[0]],
      ...(safest === undefined ? {} : { safest: { ...point(safest), risk: risks[safest] } }),
      exact: survey.census !== undefined,
      text: unmark ? `${advice.text} ${this.#wording.unmark(cells[0])}` : advice.text,
    };
  }

  #firstMove(): Advice | undefined {
    const { first = "any" } = this.#field;
    const begun = this.#view.tiles.some((row) => row.some((tile) => typeof tile === "number"));
    if (begun || first === "any") return undefined;
    const cell = toCell(this.#field, firstMove(this.#field, first));
    return { kind: "safe", reason: "first", cells: [cell], text: this.#wording.first(cell, first) };
  }

  #safeMove(): Advice | undefined {
    const { known: deduced, risks } = this.#study;
    const cells = allCells(risks.length);
    const safe = cells.filter((cell) => risks[cell] === 0 && !deduced.isOpen(cell));
    if (safe.length === 0) return undefined;

    // A proof may lean on the marks that are provably right, then on mines that one number shows.
    const known = knowledgeOf(this.#field, this.#view);
    for (const cell of cells) if (risks[cell] === 1 && this.#isMarked(cell)) known.proveMine(cell);
    const direct = singleProof(known.clues());
    const shownBy = direct ? new Map<number, number>() : proveEvidentMines(known);
    const clues = known.clues();
    const proof = direct ?? singleProof(clues) ?? pairProof(clues) ?? deeperProof(known, safe);
    return this.#explain(proof, known, shownBy);
  }

  #explain(proof: Proof, known: Knowledge, shownBy: ReadonlyMap<number, number>): Advice {
    const minesAround = (at: number): number[] =>
      known.neighbors
        .steps(at)
        .map((step) => at + step)
        .filter((cell) => known.isMine(cell));
    const clues = proof.clues.map(({ at }) => at);
    const mines = proof.rule === "count" ? known.mines : [...new Set(clues.flatMap(minesAround))];
    const unmarked = mines.filter((cell) => shownBy.has(cell));
    const witnesses = [...new Set(unmarked.flatMap((cell) => shownBy.get(cell) ?? []))];
    const lead = unmarked.length > 0 ? `${this.#wording.evidentMines(unmarked, witnesses)} ` : "";
    const pattern = patternOf(this.#field, proof, known.clues());
    const isReduced = pattern?.clues.some(({ at }) => minesAround(at).length > 0) ?? false;
    const name = pattern ? ` ${this.#wording.pattern(pattern, isReduced)}` : "";
    return {
      kind: "safe",
      reason: proof.rule,
      pattern: pattern?.name,
      cells: proof.safe,
      clues: [...new Set([...clues, ...(pattern?.clues.map(({ at }) => at) ?? []), ...witnesses])],
      mines,
      text: lead + this.#wording.proof(proof, known.mines.length) + name,
    };
  }

  #guess(): Advice | undefined {
    const { known, survey, risks } = this.#study;
    const guess = chooseGuess(known, survey);
    if (!guess) return undefined;
    const { cell, reason } = guess;
    const safest = saferThan(cell, [...(guess.among ?? []), ...known.unknownCells()], risks);
    const { census } = survey;
    const text = census
      ? this.#wording.guess(guess, safest, risks, (other) => chanceOfProgress(census, other))
      : this.#wording.estimate(cell, risks[cell]);
    return {
      kind: "guess",
      reason: reason === "pocket" ? "endgame" : reason,
      cells: [cell],
      clues: cellsAround(this.#field, cell).filter((other) => known.isOpen(other)),
      safest,
      text: this.#mayWinByMarking() ? `${MARK_THE_REST} ${text}` : text,
    };
  }

  #mayWinByMarking(): boolean {
    const unmarked = this.#view.tiles.some((row) => row.includes("hidden"));
    return this.#field.win === "marks" && unmarked && this.#study.known.mayAllBeMines();
  }

  #lastMines(): Advice | undefined {
    const { risks } = this.#study;
    const cells = allCells(risks.length).filter((cell) => risks[cell] === 1);
    const unmarked = cells.filter((cell) => !this.#isMarked(cell));
    if (unmarked.length === 0) return undefined;
    const text = this.#wording.lastMines(unmarked);
    return { kind: "mine", reason: "count", cells: unmarked, text };
  }

  #isMarked(cell: number): boolean {
    const { x, y } = toPoint(this.#field, cell);
    return this.#view.tiles[y][x] === "marked";
  }
}

/** The chance that `cell`, if it is safe, shows a number that proves another cell safe. */
function chanceOfProgress(census: Census, cell: number): number | undefined {
  const outcomes = unlessTooHard(() => census.outcomes(cell, new Work(WORK_LIMIT)));
  let [helpful, all] = [0, 0];
  for (const { chance, census: next } of outcomes ?? []) {
    let frees = next.outsideCount > 0 && next.outsideRisk === 0;
    next.forEachGroup((cells, risk) => {
      frees ||= risk === 0 && cells.some((other) => other !== cell);
    });
    if (frees) helpful += chance;
    all += chance;
  }
  return outcomes && helpful / all;
}

/** Proves the mines of each number that has no room to spare. Gives that number, by mine. */
function proveEvidentMines(known: Knowledge): Map<number, number> {
  const shownBy = new Map<number, number>();
  for (const { at, cells, mines } of known.clues()) {
    if (mines !== cells.length) continue;
    for (const cell of cells) {
      if (!shownBy.has(cell)) shownBy.set(cell, at);
      known.proveMine(cell);
    }
  }
  return shownBy;
}
