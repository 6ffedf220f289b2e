/** What a game offers to bots that live in other files and other processes. */
import type { GameTypes } from "../core/game.js";
import { plainView } from "../core/plain-view.js";

export const LANGUAGES = ["ts", "js", "py"] as const;
export type Language = (typeof LANGUAGES)[number];

/** Where, in the package, the short working bot lies that a user starts from. */
export function starterPath(gameId: string, language: Language): string {
  return `examples/starters/${gameId}-bot.${language}`;
}

/** A starter's source, with its class renamed. */
export function renameStarter(source: string, className: string): string {
  return source.replace("class MyBot", () => `class ${className}`);
}

/** Whether a starter needs `name` for something other than its class: Player, say. */
export function starterUses(source: string, name: string): boolean {
  return renameStarter(source, "").split(/\W+/).includes(name);
}

export interface BotKit<T extends GameTypes = GameTypes> {
  /** The id of the built-in bot that a first bot should try to beat. */
  readonly opponent: string;
  /** A new one for each seat of each game, since an update depends on those before it. */
  sender(): Sender<T>;
  receiver(): Receiver<T>;
  /** Optional, for speed. Without one, a sender hands straight to a receiver. */
  mirror?(state: T["state"], seat: number): Mirror<T>;
}

/** The host's side of the protocol: turns what a bot may see into JSON, to be sent at once. */
export interface Sender<T extends GameTypes = GameTypes> {
  setting(setting: T["setting"]): unknown;
  /** The whole view the first time, and a small update after that. */
  view(view: T["view"]): unknown;
}

/** The bot's side: rebuilds what a `Sender` was given. */
export interface Receiver<T extends GameTypes = GameTypes> {
  setting(data: unknown): T["setting"];
  view(data: unknown): T["view"];
}

/**
 * Shows a game to a bot in the engine's process, and runs in that bot's realm. What it makes shares
 * no object with the engine, and is just what a `Receiver` would have built.
 */
export interface Mirror<T extends GameTypes = GameTypes> {
  setting(setting: T["setting"]): T["setting"];
  /** Of the state as it now stands. */
  view(preprocessing: boolean): T["view"];
}

/** The kit of a game whose setting and view are plain JSON, and small enough to be sent whole. */
export function plainBotKit<T extends GameTypes>(opponent: string): BotKit<T> {
  return {
    opponent,
    sender: () => ({ setting: (setting) => setting, view: (view) => view }),
    receiver: () => ({ setting: (data) => data, view: (data) => plainView(data as object) }),
  };
}
