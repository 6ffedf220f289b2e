import type { Replay } from "../../core/replay.js";

/** What a live page is sent. */
export interface Showing {
  /** If absent, the page keeps the game that it has. */
  readonly replay?: Replay;
  /** Where the game comes from, such as its seed. */
  readonly caption?: string;
  /** An error, with its stack trace. */
  readonly problem?: string;
  /** Whose mistakes to show first. */
  readonly seat?: number;
  /** What is going on, while the next game is not ready. */
  readonly status?: string;
}
