/** Limits that every game shares. Each is far above real use; past it, input is refused. */
export const MAX_SIDE = 10_000;
export const MAX_CELLS = 4_000_000;
export const MAX_TURNS = 20_000_000;
export const MAX_NAME_LENGTH = 100;
export const MAX_FILE_BYTES = 64 * 1024 * 1024;

export const DEFAULT_MAX_TURNS = 100_000;
