export const Action = {
  NOTHING: "nothing",
  NORTH: "north",
  SOUTH: "south",
  EAST: "east",
  WEST: "west",
} as const;
export type Action = (typeof Action)[keyof typeof Action];

export const ACTIONS: readonly Action[] = Object.values(Action);

export function isAction(value: unknown): value is Action {
  return (
    value === "north" ||
    value === "south" ||
    value === "east" ||
    value === "west" ||
    value === "nothing"
  );
}
