/** Mistakes and lost races in one shape, for the timeline, the lists and the board. */
import type { Spot } from "../../../catalogue/full-screen.js";
import { type Mark, mistakeMarks, raceMarks } from "../../../catalogue/marks.js";
import type { Mistake, Review, Reviewer } from "../../../catalogue/review.js";
import { counted } from "../../../core/values/text.js";

export interface Moment {
  readonly turn: number;
  /** Absent for a lost race. */
  readonly mistake?: Mistake;
  /** What it cost, in a few words. */
  readonly title: string;
  /** Its cost, as a share of the worst of its kind. */
  readonly weight: number;
  readonly reason: string;
  readonly marks: readonly Mark[];
  /** Where on the board it happens. */
  readonly spot?: Spot;
}

/** One seat's mistakes and then its lost races, each worst first. */
export function momentsOf(review: Review, { describeCost }: Reviewer, seat: number): Moment[] {
  const mistakes = review.mistakes.filter((mistake) => mistake.seat === seat);
  const races = review.stories?.[seat].lostRaces ?? [];
  return [
    ...mistakes.map((mistake) => ({
      turn: mistake.turn,
      mistake,
      title: describeCost(mistake.cost),
      weight: mistake.cost / mistakes[0].cost,
      reason: mistake.reason,
      marks: mistakeMarks(mistake),
      spot: mistake.cells.action[0],
    })),
    ...races.map((race) => ({
      turn: race.turn,
      title: `${counted(race.turnsSpent, "turn")} spent, ${counted(race.behindBy, "turn")} too late`,
      weight: race.turnsSpent / races[0].turnsSpent,
      reason: race.reason,
      marks: raceMarks(race),
      spot: race.cells.own[0],
    })),
  ];
}
