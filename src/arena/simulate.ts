/** Many games, from code. */
import { checkInteger } from "../core/checks.js";
import type { GameTypes } from "../core/game.js";
import type { Seed } from "../core/random.js";
import { type Deal, setTable, type Table } from "./deal.js";
import { type NamedBot, nameBots } from "./lineup.js";
import type { GameRequest } from "./play-game.js";
import { Runner } from "./runner.js";
import { chooseSeed } from "./seed.js";
import { type PlayerReport, Tally } from "./tally.js";

const MAX_GAMES = 1_000_000_000;

export interface SimulationRequest<T extends GameTypes = GameTypes> extends GameRequest<T> {
  /** How many games each bot plays. A duel on one board from both seats is two. */
  readonly games: number;
  /** Each bot plays the same boards alone, as it always does in a game for one. */
  readonly solo?: boolean;
  readonly onProgress?: (gamesPlayed: number) => void;
  /** Ends the batch early. The report then covers the games that were played. */
  readonly signal?: AbortSignal;
}

export interface SimulationReport {
  readonly game: string;
  readonly games: number;
  readonly seed: Seed;
  /** In the order of `bots`. */
  readonly players: readonly PlayerReport[];
}

export async function simulate<T extends GameTypes>(
  request: SimulationRequest<T>,
): Promise<SimulationReport> {
  const {
    game,
    options,
    continueOnError,
    games,
    onProgress,
    signal,
    seed = chooseSeed(),
  } = request;
  checkInteger("--games", games, 1, MAX_GAMES);
  const bots = nameBots(request.bots).map((bot) => ({ ...bot, tally: new Tally(bot.name) }));
  const groups = request.solo || !game.contest ? bots.map((bot) => [bot]) : [bots];

  let played = 0;
  const runner = new Runner(signal, () => onProgress?.(played));
  const batch = { game, options, continueOnError, seed, unrecorded: true };
  for (; played < games; played++) {
    const tables = await playRound(batch, groups, played, runner);
    if (!tables) break;
    for (const [index, table] of tables.entries()) {
      for (const { tally } of groups[index]) tally.add(table);
    }
  }
  onProgress?.(played);
  return { game: game.id, games: played, seed, players: bots.map(({ tally }) => tally.report()) };
}

/** One game for each group of bots, or nothing if the round was cut short. */
async function playRound(
  batch: Deal,
  groups: readonly (readonly NamedBot[])[],
  round: number,
  runner: Runner,
): Promise<Table[] | undefined> {
  const tables: Table[] = [];
  for (const group of groups) {
    // Each board is played once from every rotation of the seats.
    const boardNumber = Math.floor(round / group.length);
    const rotation = round % group.length;
    const seated = [...group.slice(rotation), ...group.slice(0, rotation)];
    const table = setTable({ ...batch, boardNumber, rotation }, seated);
    if (!(await runner.play(table))) return undefined;
    tables.push(table);
  }
  return tables;
}
