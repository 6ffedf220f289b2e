export const Action = {
  NOTHING: "nothing",
  NORTH: "north",
  SOUTH: "south",
  EAST: "east",
  WEST: "west",
} as const;
export type Action = (typeof Action)[keyof typeof Action];

export const ACTIONS: readonly Action[] = Object.values(Action);
