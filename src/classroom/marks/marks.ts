/** A class's marks, and the parts of marking that are the same for any assignment. */

import type { PlayedGame } from "../../arena/fixtures/types.js";
import type { Assessment, Check, Criterion } from "../../arena/scheme/assessment.js";
import type { ClassNotes } from "../../bots/class-notes.js";
import type { Seed } from "../../core/randomness/random.js";
import { rounded } from "../../core/values/text.js";
import type { Sandbox } from "../../runner/sandbox/sandbox.js";
import { secretSeed, seedOf } from "../../store/assignments.js";
import type { Store } from "../../store/store.js";
import type { Selection, StudentFiles } from "../collect/student-files.js";
import type { Ownership } from "../roster/match.js";
import type { Enrolled, Roster } from "../roster/read-roster.js";

const LONGEST_REASON = 500;

/** How a run of `grade` goes about its work. */
export interface Marking {
  readonly seed?: Seed;
  readonly sandbox?: Sandbox;
  readonly jobs?: number;
  readonly store: Store;
  /** Its name in the store. Each assignment has a seed of its own. */
  readonly assignment: string;
  readonly signal: AbortSignal;
  readonly watcher: {
    /** One line for the teacher. It may quote a student. */
    say(text: string): void;
    show(done: number, total: number, waitingFor?: readonly string[], unit?: string): void;
  };
}

/** A student who checks one lab needs no database. */
export type LabMarking = Omit<Marking, "store"> & { readonly store?: Store };

export interface ShownGame {
  readonly criterion: string;
  /** From 0. */
  readonly round: number;
  readonly seat: number;
  /** Replays are bulky, so each is fetched only when its page is written. */
  read(): PlayedGame | undefined;
}

/** It has no checks if it is `undecided`. */
export interface MarkedStudent
  extends Pick<StudentFiles, "name" | "account" | "late">,
    Selection,
    Ownership,
    Assessment {
  /** Why the submission could not be run at all. */
  readonly problem?: string;
  /** Why it first forfeited a game. */
  readonly forfeit?: string;
  readonly games?: readonly ShownGame[];
}

export interface Marks {
  /** A game's id, or "lab". */
  readonly subject: string;
  readonly title: string;
  readonly seed: Seed;
  readonly criteria: readonly Criterion[];
  readonly students: readonly MarkedStudent[];
  readonly roster?: Roster;
  readonly missing: readonly Enrolled[];
  readonly notes: ClassNotes;
}

/** Unless it is given, the seed is drawn at random, so that no student can know the boards. */
export async function chooseSeed(
  { seed, store, assignment, watcher }: LabMarking,
  wasMarkedWith: (earlierSeed: string) => boolean | Promise<boolean>,
): Promise<Seed> {
  if (seed !== undefined) return seed;
  const chosen = store ? await seedOf(store, assignment, wasMarkedWith) : secretSeed();
  watcher.say(`Seed: ${chosen}`);
  return chosen;
}

/** As in a register: Émile among the Es. */
export function inNameOrder<S extends { readonly name: string }>(students: readonly S[]): S[] {
  const { compare } = new Intl.Collator("en", { numeric: true });
  return students.toSorted((a, b) => compare(a.name, b.name));
}

export function unmarkable(
  criteria: readonly Criterion[],
  problem: string,
): Assessment & { problem: string } {
  const cause = problem.split("\n")[0].slice(0, LONGEST_REASON);
  const reason = `The submission could not be run: ${cause.replace(/\.$/, "")}.`;
  return {
    problem: cause,
    checks: criteria.map(({ id }) => ({ id, passed: false, reason })),
    printouts: cause === problem ? [] : [{ title: "The whole error", text: problem }],
  };
}

export function earned(points: number, { passed, share = 0 }: Check): number {
  return passed ? points : Number(rounded(points * share));
}

/** What each check earns. */
export function pointsFor(criteria: readonly Criterion[], checks: readonly Check[]): number[] {
  return checks.map((check, index) => earned(criteria[index].points, check));
}

export function markOf(criteria: readonly Criterion[], { checks }: Assessment): number {
  return total(pointsFor(criteria, checks));
}

export function outOf(criteria: readonly Criterion[]): number {
  return total(criteria.map(({ points }) => points));
}

/** 0.1 and 0.2 make 0.3. */
export function total(points: readonly number[]): number {
  return Number(points.reduce((sum, each) => sum + each, 0).toFixed(6));
}
