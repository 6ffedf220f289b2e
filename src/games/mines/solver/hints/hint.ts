/** Advice that gives its reasons, from what a player sees. */

import { columnAndRow, type TileNamer } from "../../formats/words.js";
import { type Sight, study } from "../odds.js";
import { Adviser } from "./adviser.js";
import type { Hint, HintField } from "./types.js";

export type { Hint, HintField };

/**
 * The simplest deduction there is, or else the best guess. Undefined if nothing is left to do.
 * `name` spells a tile in the text: by default `3,4` for column 3, row 4.
 */
export function findHint(
  field: HintField,
  view: Sight,
  name: TileNamer = columnAndRow,
): Hint | undefined {
  return new Adviser(field, view, study(field, view), name).hint();
}
