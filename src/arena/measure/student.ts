/** In a file of its own, so that only those who need the library load it. */
import quantile from "@stdlib/stats-base-dists-t-quantile";
import { CONFIDENCE } from "./statistics.js";

/** Student's t: how many standard errors an interval spans on each side, if the spread is estimated. */
export function studentFactor(degrees: number, confidence = CONFIDENCE): number {
  return quantile((1 + confidence) / 2, degrees);
}
