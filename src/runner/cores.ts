import { availableParallelism } from "node:os";

/** A core for each bot, since a bot that has to wait for one may miss its turn. */
export function usualJobs(seats: number): number {
  return Math.max(1, Math.floor(availableParallelism() / seats));
}
