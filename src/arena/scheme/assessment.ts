/** What marking finds in one submission, whatever the assignment. All of it is plain JSON. */

/** One thing that is marked: a goal of a scheme, or a line of the lab's checklist. */
export interface Criterion {
  readonly id: string;
  readonly points: number;
  /** What is asked, in words for the student. */
  readonly demand: string;
}

export interface Check {
  /** Its criterion's. */
  readonly id: string;
  /** Whether it earns all the points. */
  readonly passed: boolean;
  /** Of the points, from 0 to 1, if it earns some but not all. */
  readonly share?: number;
  /** One or two sentences for the student. */
  readonly reason: string;
  /** Other boards might well give the other result. */
  readonly close?: boolean;
}

export interface Assessment {
  /** One for each criterion, in their order. */
  readonly checks: readonly Check[];
  /** What the student should know, though it changes no mark. */
  readonly remarks?: readonly string[];
  /** Why the teacher should look, though there is a mark. */
  readonly review?: string;
  /** For the feedback page alone: a stack trace, say, or what the program printed. */
  readonly printouts?: readonly Printout[];
}

export interface Printout {
  readonly title: string;
  readonly text: string;
}
