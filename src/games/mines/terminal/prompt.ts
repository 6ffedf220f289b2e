/**
 * The original's typed commands, on the whole screen. `m` and `c` start a command, but they are
 * also the keys that mark and chord at the cursor, and a slip between the two could lose the game.
 */
import type { Size } from "../../../core/values/checks.js";
import type { Action } from "../rules/types.js";
import { CHORD_KEY, parseMoves, spellPoint } from "./typed-moves.js";

const LONGEST_LINE = 200;

export class Prompt {
  readonly #size: Size;
  readonly #markKey: string;
  #line = "";
  #invalid = false;
  /** Whether the last move was typed. Then `m` and `c` wait for their tiles. */
  #typing = false;
  /** An `m` or a `c` that has just acted at the cursor, and may yet turn out to start a command. */
  #early?: { readonly key: string; readonly undo: Action[] };

  constructor(size: Size, markKey: string) {
    this.#size = size;
    this.#markKey = markKey;
  }

  /** What to show under the board, if anything. */
  get note(): string | undefined {
    if (this.#line !== "") return `> ${this.#line}_`;
    if (!this.#invalid) return undefined;
    const tile = spellPoint(this.#size, { x: 0, y: Math.min(1, this.#size.height - 1) });
    return `Invalid input. Type a column and a row, as in ${tile} or ${this.#markKey} ${tile}, then Enter.`;
  }

  /** For when the cursor or the mouse takes over. */
  close(): void {
    this.#line = "";
    this.#invalid = this.#typing = false;
    this.#early = undefined;
  }

  /** As `BoardView.type`. `atCursor` gives what a key does to the cursor's tile: one move, or none. */
  type(key: string, atCursor: (type: Action["type"]) => Action[]): Action[] | undefined {
    const [line, early] = [this.#line, this.#early];
    const verb = key === this.#markKey ? "mark" : key === CHORD_KEY ? "chord" : undefined;
    this.#invalid = false;
    this.#early = undefined;
    this.#line = "";

    if (/^\d$/.test(key)) {
      this.#line = ((line || early?.key) ?? "").slice(0, LONGEST_LINE) + key;
      return early?.undo ?? [];
    }
    if (early && line === "" && key === "space") {
      // In `m 34`, this blank must not open the tile under the cursor.
      [this.#line, this.#early] = [`${early.key} `, early];
      return [];
    }
    if (line !== "" && (!early || key === "escape" || key === "backspace")) {
      const moves = this.#edit(line, key, atCursor);
      if (moves) return moves;
    }
    if (!verb) return undefined;
    if (this.#typing) {
      this.#line = key;
      return [];
    }
    const moves = atCursor(verb);
    this.#early = { key, undo: verb === "mark" ? moves : [] };
    return moves;
  }

  /** A stray letter stays in the line, to spoil it. An arrow or the like drops it, and gives nothing. */
  #edit(
    line: string,
    key: string,
    atCursor: (type: Action["type"]) => Action[],
  ): Action[] | undefined {
    if (key === "enter") {
      if (line.trim() === this.#markKey) return atCursor("mark");
      if (line.trim() === CHORD_KEY) return atCursor("chord");
      const moves = parseMoves(line, this.#size, this.#markKey);
      this.#typing = true;
      this.#invalid = !moves;
      return moves ?? [];
    }
    if (key === "backspace") this.#line = line.slice(0, -1);
    else if (key === "space") this.#line = `${line} `;
    else if (key.length === 1) this.#line = line + key;
    else if (key !== "escape") return undefined;
    return [];
  }
}
