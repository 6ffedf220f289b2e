import { checkChoice } from "../../../core/values/checks.js";
import { EAST, NONE, NORTH, SOUTH, WEST } from "../graph/geometry.js";

export const Action = {
  NOTHING: "nothing",
  NORTH: "north",
  SOUTH: "south",
  EAST: "east",
  WEST: "west",
} as const;
export type Action = (typeof Action)[keyof typeof Action];

export const ACTIONS: readonly Action[] = Object.values(Action);

/** The action that leaves a cell by each side. */
export const SIDE_ACTIONS: readonly Action[] = ["north", "west", "east", "south"];

export function checkAction(value: unknown): Action {
  // Five comparisons are several times as quick as a search of the list.
  const isAction =
    value === "north" ||
    value === "south" ||
    value === "east" ||
    value === "west" ||
    value === "nothing";
  return isAction ? value : checkChoice("an action", value, ACTIONS);
}

/** The side by which `action` leaves a cell, or NONE for standing still. It refuses a non-action. */
export function sideOf(action: unknown): number {
  if (action === "north") return NORTH;
  if (action === "south") return SOUTH;
  if (action === "east") return EAST;
  if (action === "west") return WEST;
  checkAction(action);
  return NONE;
}
