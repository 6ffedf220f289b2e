export const DEFAULT_GAMES = 1000;
export const DEFAULT_SPRT_GAMES = 100_000;
export const DEFAULT_WORST = 5;
