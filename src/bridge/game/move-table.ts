import { NONE } from "../../games/pyrat/graph/geometry.js";
import type { Passages } from "../../games/pyrat/graph/passages.js";
import { ACTIONS } from "../../games/pyrat/rules/actions.js";
import { Rat } from "../../games/pyrat/rules/rat.js";

/** A larger maze's table would cost more time and memory than most games save by it. */
const MOST_CELLS = 2 ** 16;

/** By action, then by cell: where a move ends, and how many turns it takes. */
export type MoveTable = Record<string, { readonly landings: number[]; readonly turns: number[] }>;

/** With it, Python need not ask the engine about a turn on which players only walk. */
export function tabulateMoves(passages: Passages): MoveTable | null {
  if (passages.cellCount > MOST_CELLS) return null;
  const table: MoveTable = {};
  const rat = new Rat("", "", NONE);
  for (const action of ACTIONS) {
    const landings: number[] = [];
    const turns: number[] = [];
    for (let cell = 0; cell < passages.cellCount; cell++) {
      rat.cell = cell;
      rat.target = NONE;
      rat.mudCount = 0;
      rat.move(rat.sideFor(action), passages);
      landings.push(rat.inMud ? rat.target : rat.cell);
      turns.push(1 + rat.mudCount);
    }
    table[action] = { landings, turns };
  }
  return table;
}
