/** The messages between a host and a bot's process. docs/protocol.md describes them. */
import type { BotOptions } from "../../arena/play/guest.js";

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

export type NumberedRequest = Request & { id: number };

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
