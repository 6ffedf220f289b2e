/** A bot, as every command, the store and the workers hold it. */
import { createHash } from "node:crypto";
import manifest from "../../package.json" with { type: "json" };
import type { BotOptions } from "../arena/play/user-bot.js";
import type { Allow } from "../catalogue/allow.js";
import { hashOf } from "../files/hash.js";

export const BOT_KINDS = ["built-in", "script", "python", "command"] as const;

export interface PackedFile {
  /** From the bot's folder, with forward slashes. */
  readonly path: string;
  readonly bytes: Uint8Array;
}

export interface Start {
  /** A built-in's name, the path of the entry file, or a command's program. */
  readonly main: string;
  /** A command's other words. */
  readonly args: readonly string[];
}

export interface BotPackage extends Start {
  /** A hash of all that decides how the bot plays, and not of where it is kept. */
  readonly id: string;
  readonly kind: (typeof BOT_KINDS)[number];
  /** A copy, so that an edit halfway changes nothing, and so that the bot can travel. */
  readonly files: readonly PackedFile[];
  /** The name of the bot's folder, if its code depends on that. */
  readonly folder?: string;
  /** The name of the folder that it was found in, which old databases hold in their keys. */
  readonly foundIn?: string;
  readonly options?: BotOptions;
  /** What it may use of the library. Without this, it may use everything. */
  readonly allow?: Allow;
  /** How to start it from its author's own files, on this machine. It is never stored or sent. */
  readonly inPlace?: Start;
}

export interface FoundBot {
  readonly name: string;
  /** What to type for this bot alone. */
  readonly spec: string;
  readonly source: BotPackage;
}

export function makePackage(bot: Omit<BotPackage, "id">): BotPackage {
  const { kind, main, args, folder, options, allow } = bot;
  const release = kind === "built-in" ? manifest.version : null;
  const files = digestsOf(bot.files);
  return { ...bot, id: hashOf([kind, main, args, files, folder, options, allow, release]) };
}

export function hashOfFiles(files: readonly PackedFile[]): string {
  return hashOf(digestsOf(files));
}

function digestsOf(files: readonly PackedFile[]): string[][] {
  return files.map(({ path, bytes }) => [path, createHash("sha256").update(bytes).digest("hex")]);
}

/** The same submissions, with only what `allow` names of the library. Built-in bots need no limit. */
export function limitedTo<S extends { readonly source?: BotPackage }>(
  submissions: readonly S[],
  allow: Allow | undefined,
): S[] {
  return submissions.map((submission) => {
    const { source } = submission;
    if (!allow || !source || source.kind === "built-in") return submission;
    return { ...submission, source: makePackage({ ...source, allow }) };
  });
}
