/** The worker's tasks for any game. */
import { setTable, type Table } from "../../arena/play/deal.js";
import { type NamedBot, withDistinctNames } from "../../arena/play/lineup.js";
import type { CatalogueEntry } from "../../catalogue/entry.js";
import type { InputFile } from "../../catalogue/flags.js";
import { BotSeat, playTurn } from "../../core/bot-seat.js";
import { boardStream, botStream } from "../../core/randomness/streams.js";
import { formatReplay, type Replay } from "../../core/replay.js";
import { findEntry } from "../../games/index.js";
import { resumeMatch } from "../play/resume-match.js";
import { type FlagValues, optionsFrom } from "../play/setup.js";

interface Dealt {
  readonly game: string;
  readonly flags: FlagValues;
  readonly seed: string;
}

export function deal(request: Dealt & { names: readonly string[]; file?: InputFile }): unknown {
  const entry = findEntry(request.game);
  const options = optionsFrom(entry, request.flags, request.file);
  const players = request.names.map((name) => ({ name }));
  return entry.game.generate({ ...options, players }, boardStream(request.seed));
}

/** Plays one game of built-in bots, and gives its replay. */
export function watch({ game, flags, seed, bots }: Dealt & { bots: readonly string[] }): string {
  const entry = findEntry(game);
  const seated = withDistinctNames(bots.map((id) => builtIn(entry, id)));
  const table = setTable({ game: entry.game, options: optionsFrom(entry, flags), seed }, seated);
  playOut(table);
  return formatReplay(table.match.replay());
}

export function builtIn({ bots }: CatalogueEntry, id: string): NamedBot {
  return { name: id, create: () => new bots[id]() };
}

function playOut({ match, bots }: Table): void {
  while (!match.over) playTurn(match, bots);
  for (const bot of bots) bot?.finish();
}

interface HumanGame {
  readonly key: number;
  readonly replay: Replay;
  readonly seed: string;
  /** For the seats after the human's. */
  readonly bots: readonly string[];
}

/** The worker's copy of the game that a human is playing against bots. */
let mirror: (Table & { readonly key: number; actions: unknown[] }) | undefined;

/**
 * What the bots do on the turn after the replay's last, by seat. After a reload they are taken
 * through the earlier turns first, so that they remember what they did before.
 */
export function botActions(request: HumanGame): unknown[] {
  if (mirror?.key !== request.key) {
    const table = seatBots(request);
    mirror = { ...table, key: request.key, actions: askBots(table) };
  }
  for (const move of request.replay.moves.slice(mirror.match.state.turn)) {
    mirror.match.step(move);
    mirror.actions = askBots(mirror);
  }
  return mirror.actions;
}

function seatBots({ replay, seed, bots }: HumanGame): Table {
  const entry = findEntry(replay.game);
  const match = resumeMatch(entry.game, replay, seed, 0);
  const seats = bots.map((id, index) => {
    const bot = new BotSeat(match, index + 1);
    bot.prepare(builtIn(entry, id).create, botStream(seed, index + 1));
    return bot;
  });
  return { match, bots: [undefined, ...seats] };
}

function askBots({ match, bots }: Table): unknown[] {
  const toMove = match.seatsToMove();
  return bots.map((bot, seat) => (toMove.includes(seat) ? bot?.ask() : undefined));
}
