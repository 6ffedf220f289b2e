export const MAX_MAZE_CELLS = 1_000_000;
export const MAX_MUD = 1_000_000;
export const MAX_PLAYERS = 256;
