import { availableParallelism } from "node:os";

/** Enough to keep a room of workers busy. */
export const USUAL_QUEUED_GAMES = 256;
export const MAX_JOBS = 4096;

/** A core for each bot that thinks at once. */
export function usualJobs(seats: number): number {
  return Math.max(1, Math.floor(availableParallelism() / seats));
}
