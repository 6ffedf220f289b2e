/**
 * A warm process outlives a game, and yet keeps nothing of it: Python forks or reloads for each game,
 * and Node makes a new realm. Only our own runners are warm, so this is no part of the public protocol.
 */

export type Warmth = "forks" | "reloads" | "realms";

/** After `leave`, it says that it is idle, or else it exits. After `load`, it greets again. */
export type WarmOrder = { readonly type: "leave" | "load" };

/** The descriptor on which it says that it is idle. A bot cannot reach it, and so cannot say so. */
export const CONTROL = 3;
