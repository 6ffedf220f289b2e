/** Players know proofs by their numbers, as in "1-2-1". Mines that are already found do not count. */
import { allCells } from "../../../../core/values/cells.js";
import type { Size } from "../../../../core/values/checks.js";
import { contains, type Point, toCell, toPoint } from "../../rules/geometry.js";
import type { Clue } from "../counting/knowledge.js";
import type { Proof } from "./proof.js";

export interface Pattern {
  readonly name: string;
  readonly clues: readonly Clue[];
}

/** Numbers side by side, with all their hidden tiles in one line beside them. */
const ALONG_A_WALL = ["1-2-2-1", "1-2-1"];

/** The pattern that a proof is a part of, if it has a name. `clues` are all those on the board. */
export function patternOf(size: Size, proof: Proof, clues: readonly Clue[]): Pattern | undefined {
  if (proof.rule !== "pair" && proof.rule !== "group") return undefined;
  const byCell = new Map(clues.map((clue) => [clue.at, clue]));
  for (const name of ALONG_A_WALL) {
    for (const line of linesThrough(size, proof.clues[0].at, name.split("-").length)) {
      const row = line.flatMap((cell) => byCell.get(cell) ?? []);
      const holdsProof = proof.clues.every(({ at }) => line.includes(at));
      if (holdsProof && nameOf(row) === name && facesOneLine(size, row))
        return { name, clues: row };
    }
  }
  if (proof.clues.length !== 2) return undefined;
  const pair = proof.clues.toSorted((a, b) => a.mines - b.mines);
  return { name: nameOf(pair), clues: pair };
}

function nameOf(clues: readonly Clue[]): string {
  return clues.map(({ mines }) => mines).join("-");
}

/** Each run of `length` cells, across or down, that holds `cell`. */
function linesThrough(size: Size, cell: number, length: number): number[][] {
  const { x, y } = toPoint(size, cell);
  const steps = allCells(length);
  return steps
    .flatMap((back): Point[][] => [
      steps.map((step) => ({ x: x - back + step, y })),
      steps.map((step) => ({ x, y: y - back + step })),
    ])
    .filter((line) => line.every((point) => contains(size, point)))
    .map((line) => line.map((point) => toCell(size, point)));
}

function facesOneLine(size: Size, clues: readonly Clue[]): boolean {
  const [first, ...rest] = clues.flatMap(({ cells }) => cells).map((cell) => toPoint(size, cell));
  return rest.every(({ x }) => x === first.x) || rest.every(({ y }) => y === first.y);
}
