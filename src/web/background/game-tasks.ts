/** The worker's tasks for any game. */

import { localBot, manualPlayer, setTable } from "../../arena/play/deal.js";
import { builtInBot, withDistinctNames } from "../../arena/play/lineup.js";
import { resumeMatch } from "../../arena/play/resume-match.js";
import type { Table } from "../../arena/play/table.js";
import type { InputFile } from "../../catalogue/flags.js";
import { boardStream } from "../../core/randomness/streams.js";
import { formatReplay, type Replay } from "../../core/replay.js";
import { findEntry } from "../../games/index.js";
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
export async function watch(request: Dealt & { bots: readonly string[] }): Promise<string> {
  const { flags, seed, bots } = request;
  const entry = findEntry(request.game);
  const seated = withDistinctNames(bots.map((id) => builtInBot(entry, id))).map(localBot);
  const table = setTable({ game: entry.game, options: optionsFrom(entry, flags), seed }, seated);
  await table.playOut();
  return formatReplay(table.match.replay());
}

interface HumanGame {
  readonly key: number;
  readonly replay: Replay;
  readonly seed: string;
  /** For the seats after the human's. */
  readonly bots: readonly string[];
}

/** The worker's copy of the game that a human is playing against bots. */
let mirror: { readonly key: number; readonly table: Table; actions: unknown[] } | undefined;

/**
 * What the bots do on the turn after the replay's last, by seat. After a reload they are taken
 * through the earlier turns first, so that they remember what they did before.
 */
export async function botActions(request: HumanGame): Promise<unknown[]> {
  if (mirror?.key !== request.key) {
    const table = seatBots(request);
    await table.prepare();
    mirror = { table, key: request.key, actions: askBots(table) };
  }
  const { table } = mirror;
  for (const move of request.replay.moves.slice(table.match.state.turn)) {
    table.match.step(move);
    mirror.actions = askBots(table);
  }
  return mirror.actions;
}

function seatBots({ replay, seed, bots }: HumanGame): Table {
  const entry = findEntry(replay.game);
  const human = manualPlayer({ name: replay.players[0] });
  const seated = [human, ...bots.map((id) => localBot(builtInBot(entry, id)))];
  return setTable({ game: entry.game, seed }, seated, resumeMatch(entry.game, replay, seed, 0));
}

function askBots({ match, seats }: Table): unknown[] {
  return seats.map((seat, index) => (match.isToMove(index) ? seat.act() : undefined));
}
