/** What a hosted bot is allowed. docs/hosting.md gives the reasons. */

/** PyRat's match rule: a bot that is later than this stands still. */
export interface Deadlines {
  readonly preprocessingMs: number;
  readonly turnMs: number;
}

export interface Limits {
  /** Without them, a game waits for every answer. A game of one seat always does. */
  readonly deadlines?: Deadlines;
  /** A bot that takes longer than this over one answer forfeits. */
  readonly forfeitMs: number;
  /** The same for its process to start and load it. */
  readonly startupMs: number;
  readonly memoryMb: number;
}

export const MATCH_DEADLINES: Deadlines = { preprocessingMs: 3000, turnMs: 100 };
export const DEFAULT_LIMITS: Limits = { forfeitMs: 5000, startupMs: 5000, memoryMb: 1024 };
/** For a bot that may be stopped in a debugger. */
export const NO_TIME_LIMITS = { deadlines: undefined, forfeitMs: Infinity, startupMs: Infinity };

/** For a bot to exit after its last game, which is when Python runs its `atexit` handlers. */
export const EXIT_GRACE_MS = 2000;
/** A bot that is thinking when its command ends has this long to come to a stop, and earn that. */
export const LAST_ANSWER_MS = 300;

/** In characters: of one line from a bot. */
export const MAX_LINE_LENGTH = 1024 * 1024;
/** Of an error's stack trace. */
export const MAX_DETAIL_LENGTH = 4000;
