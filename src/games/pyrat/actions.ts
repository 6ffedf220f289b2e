import { checkChoice } from "../../core/checks.js";

export const Action = {
  NOTHING: "nothing",
  NORTH: "north",
  SOUTH: "south",
  EAST: "east",
  WEST: "west",
} as const;
export type Action = (typeof Action)[keyof typeof Action];

export const ACTIONS: readonly Action[] = Object.values(Action);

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
