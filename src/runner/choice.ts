/** The one rule for where a bot runs. */

import type { Limits } from "../arena/fixtures/limits.js";
import type { BotPackage } from "../bots/package.js";
import type { Launch } from "./loading/launch.js";

export interface HostingOptions {
  /** Every bot is to have a process of its own. */
  readonly isolate: boolean;
  /** A bot is loaded once, and keeps its variables from game to game. */
  readonly keepMemory?: boolean;
  readonly limits: Limits;
}

/**
 * The least that a bot needs. A built-in is trusted beside the rules, in any process. A user's
 * JavaScript may join the rules only in a worker, which can be killed. It must then import nothing
 * of Node's, which all realms would share, and have no memory to lose with that worker. The rest
 * run apart, as all do under deadlines, since a bot that shares a thread cannot be interrupted.
 */
export function hostingOf(
  { kind }: BotPackage,
  { isolate, keepMemory, limits }: HostingOptions,
  launch?: Launch,
): "anywhere" | "in a worker" | "apart" {
  if (isolate || limits.deadlines) return "apart";
  if (kind === "built-in") return "anywhere";
  return kind === "script" && !launch?.bundle?.importsNode && !keepMemory ? "in a worker" : "apart";
}

/**
 * Whether a bot may play in the one thread that serves all of a command's games. Most built-ins move
 * sooner than a message to them is sent. A champion would hold up the other games, and so would a
 * game that never waits for a user's bot.
 */
export function isQuickOpponent(
  bot: BotPackage,
  seated: readonly BotPackage[],
  limits: Limits,
): boolean {
  const isQuick =
    hostingOf(bot, { isolate: false, limits }) === "anywhere" && bot.main !== "champion";
  return isQuick && seated.some(({ kind }) => kind !== "built-in");
}
