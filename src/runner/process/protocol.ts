/** The messages between a host and a bot's process. docs/reference/protocol.md describes them. */
import type { BotOptions } from "../../arena/play/user-bot.js";

export const PROTOCOL_VERSION = 1;

export type Request =
  | {
      type: "start";
      game: string;
      name: string;
      seed: string;
      options: BotOptions;
      setting: unknown;
      view: unknown;
    }
  | { type: "turn"; view: unknown }
  | { type: "end"; view: unknown; stats: unknown };

/**
 * A warm process outlives a game, and yet keeps nothing of it: Python forks or reloads for each game,
 * and Node makes a new realm. Only our own programs are warm, so this is no part of the public protocol.
 */
export type Warmth = "forks" | "reloads" | "realms";
/** The descriptor on which it says that it is idle. A bot cannot reach it, and so cannot say so. */
export const CONTROL = 3;

/** After `leave`, a warm process says that it is idle, or else exits. After `load`, it greets again. */
export type HostMessage = (Request & { id: number }) | { type: "leave" | "load" };

/** Every field that a bot's message can have. A bot may send anything, so none is trusted. */
export type BotMessage = Partial<
  Record<
    "type" | "protocol" | "message" | "text" | "id" | "action" | "error" | "detail" | "outOfMemory",
    unknown
  >
>;

/** The message on a line, or nothing if the line is only something that the bot printed. */
export function parseMessage(line: string): BotMessage | undefined {
  if (!line.trimStart().startsWith("{")) return undefined;
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

/** Where a reply starts, on a line that a print with no line end has spoilt; otherwise -1. */
export function startOfBuriedReply(line: string): number {
  return Math.max(line.lastIndexOf('{"id"'), line.lastIndexOf('{"action"'));
}

/** Whether a JavaScript error's message is V8's for a buffer that did not fit. */
export function isFailedAllocation(message: string): boolean {
  return message.endsWith("Array buffer allocation failed");
}
