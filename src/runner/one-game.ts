/** Hosts the players of a single game, from start to clean-up. */
import type { Duplex } from "node:stream";
import { localBot, manualPlayer, type Participant } from "../arena/play/deal.js";
import { builtInBot } from "../arena/play/lineup.js";
import type { Table } from "../arena/play/table.js";
import type { CatalogueEntry } from "../catalogue/entry.js";
import type { Entrant } from "../core/game.js";
import { type HostingOptions, hostingOf } from "./choice.js";
import { type DebugSettings, oneAtATime } from "./debugging/debugging.js";
import type { NamedBot } from "./install.js";

export interface Debugging {
  readonly settings: DebugSettings;
  /** Called before any bot has run, since one may stop as it loads. */
  onSeated(table: Table): void;
  onDebugger(pipe: Duplex): void;
}

export interface OneGame extends HostingOptions {
  readonly entry: CatalogueEntry;
  /** By seat. A player with no source is a human. */
  readonly players: readonly (Entrant & Partial<NamedBot>)[];
  /** Stops the bots at once, even in the middle of a thought. */
  readonly signal?: AbortSignal;
  readonly debugging?: Debugging;
  seat(players: readonly Participant[]): Table;
}

/** Runs `use` on a table whose bots have done their preprocessing, and then stops the bots. */
export async function withTable<T>(game: OneGame, use: (table: Table) => Promise<T>): Promise<T> {
  const { debugging } = game;
  const local = game.players.map((player) => seatLocally(game, player));
  const play = async (players: Participant[], check?: () => void): Promise<T> => {
    const table = game.seat(debugging ? oneAtATime(players, game.signal) : players);
    debugging?.onSeated(table);
    await table.prepare();
    check?.();
    return use(table);
  };
  if (local.every((player) => player !== undefined)) return play(local);

  // Loaded on demand, so that a game with no user's bot starts sooner.
  const { withWorkFolder } = await import("./process/cleanup.js");
  const { installBots } = await import("./install.js");
  const { hostBot, refuseIfUnloadable } = await import("./hosted-bot.js");
  return withWorkFolder(async (workFolder) => {
    const sourced = game.players.filter((player): player is NamedBot => !!player.source);
    const debug = debugging?.settings;
    const installed = await installBots(game.entry, sourced, workFolder, { debug });
    const bots = installed.map((bot) => hostBot(game.entry, bot, game));
    for (const { process } of bots) {
      if (process && debugging) process.onDebugger = debugging.onDebugger;
    }
    const players = game.players.map(
      (player) => bots.find(({ name }) => name === player.name) ?? manualPlayer(player),
    );
    game.signal?.throwIfAborted();
    game.signal?.addEventListener("abort", () => {
      for (const { process } of bots) process?.stop();
    });
    try {
      return await play(players, () => bots.forEach(refuseIfUnloadable));
    } finally {
      await Promise.all(bots.map(({ process }) => process?.close()));
    }
  });
}

function seatLocally(game: OneGame, player: OneGame["players"][number]): Participant | undefined {
  const { source } = player;
  if (!source) return manualPlayer(player);
  if (hostingOf(source, game) !== "anywhere") return undefined;
  return localBot({ ...player, create: builtInBot(game.entry, source.main).create });
}
