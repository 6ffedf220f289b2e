import { availableParallelism, freemem } from "node:os";

/** Enough to keep a room of workers busy. */
export const USUAL_QUEUED_GAMES = 256;
export const MAX_JOBS = 4096;

/** A core for each bot that thinks at once. */
export function usualJobs(seats: number): number {
  return Math.max(1, Math.floor(availableParallelism() / seats));
}

/** In a tournament every bot plays again and again, so a third of the free memory keeps them warm. */
export function tournamentSpareMb(): number {
  // Only the newer call knows of a container's limit.
  return (process.availableMemory?.() ?? freemem()) / 2 ** 20 / 3;
}
