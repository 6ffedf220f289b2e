/** Enough to keep a room of workers busy. */
export const USUAL_QUEUED_GAMES = 256;
export const MAX_JOBS = 4096;
