/** The one rule for where a bot runs. */

import type { Limits } from "../arena/fixtures/limits.js";
import type { BotPackage } from "../bots/package.js";
import type { Launch } from "./loading/launch.js";

export interface Care {
  /** Every bot is to have a process of its own. */
  readonly isolate: boolean;
  readonly limits: Limits;
}

/**
 * The least that a bot needs. A built-in is trusted beside the referee, in any process. A user's
 * JavaScript may join the referee only in a worker, which can be killed, and only if it needs
 * nothing of Node's, which all realms would share. The rest run apart, as all do under deadlines,
 * since a bot that shares a thread cannot be overtaken.
 */
export function hostingOf(
  { kind }: BotPackage,
  { isolate, limits }: Care,
  launch?: Launch,
): "anywhere" | "in a worker" | "apart" {
  if (isolate || limits.deadlines) return "apart";
  if (kind === "built-in") return "anywhere";
  return kind === "script" && !launch?.bundle?.usesNode ? "in a worker" : "apart";
}
