import { NONE, PLAIN, WALL } from "../graph/geometry.js";
import type { Passages } from "../graph/passages.js";
import { type Action, sideOf } from "./actions.js";

/** How a turn can be spent, besides leaving by one of the four sides. */
const STOOD_STILL = 4;
const HIT_WALL = 5;
const WADED = 6;

/** One player on the board, and the rules by which it moves. */
export class Rat {
  readonly name: string;
  readonly team: string;
  cell = NONE;
  /** Where it is heading through mud, or NONE. */
  target = NONE;
  /** Turns until it lands there. */
  mudCount = 0;
  #tally = [0, 0, 0, 0, 0, 0, 0];

  constructor(name: string, team: string, cell: number) {
    this.name = name;
    this.team = team;
    this.cell = cell;
  }

  get inMud(): boolean {
    return this.target !== NONE;
  }

  /** The side that `action` would take it out by, or NONE. In mud, any value is ignored. */
  sideFor(action: unknown): number {
    return this.inMud ? NONE : sideOf(action);
  }

  move(side: number, passages: Passages): void {
    if (this.inMud) this.#wade();
    else this.#setOff(side, passages);
  }

  counts(): Record<Action | "wall" | "mud", number> {
    const [north, west, east, south, nothing, wall, mud] = this.#tally;
    return { north, south, east, west, nothing, wall, mud };
  }

  clone(): Rat {
    const copy = new Rat(this.name, this.team, this.cell);
    copy.target = this.target;
    copy.mudCount = this.mudCount;
    copy.#tally = [...this.#tally];
    return copy;
  }

  #setOff(side: number, passages: Passages): void {
    const weight = side === NONE ? WALL : passages.weight(this.cell, side);
    if (weight === WALL) {
      this.#tally[side === NONE ? STOOD_STILL : HIT_WALL]++;
      return;
    }
    this.#tally[side]++;
    const beyond = passages.grid.beyond(this.cell, side);
    if (weight === PLAIN) {
      this.cell = beyond;
    } else {
      // Mud of weight w takes w turns, and this is the first.
      this.target = beyond;
      this.mudCount = weight - 1;
    }
  }

  #wade(): void {
    this.#tally[WADED]++;
    if (--this.mudCount > 0) return;
    this.cell = this.target;
    this.target = NONE;
  }
}
