/** Turns a command line into one game in progress, for `play` and `watch`. */

import { NO_TIME_LIMITS } from "../arena/fixtures/limits.js";
import { readOptions } from "../arena/flags/board-flags.js";
import { readLimits } from "../arena/flags/limit-flags.js";
import { type Deal, type Participant, setTable } from "../arena/play/deal.js";
import { withDistinctNames } from "../arena/play/lineup.js";
import { MAX_GAMES, seatGame } from "../arena/play/rounds.js";
import type { Table } from "../arena/play/table.js";
import { TakeOverTable } from "../arena/review/take-over.js";
import type { CatalogueEntry } from "../catalogue/entry.js";
import { describeFreshStart } from "../catalogue/sketch.js";
import type { Seed } from "../core/randomness/random.js";
import type { Replay } from "../core/replay.js";
import { printable } from "../core/values/text.js";
import { type Debugging, type OneGame, withTable } from "../runner/one-game.js";
import type { Invocation } from "./command.js";
import { readBots, requireBots, withTeams } from "./common-flags.js";
import { readTakeOver } from "./take-over.js";

export interface GameChoice {
  readonly entry: CatalogueEntry;
  readonly seed: Seed;
  /** A human takes the first seat. */
  readonly human: boolean;
  /** Stops the bots at once, even in the middle of a thought. */
  readonly signal?: AbortSignal;
  readonly debugging?: Debugging;
}

/** Runs `use` on a game whose bots have done their preprocessing, and then stops the bots. */
export async function withOpenGame<T>(
  { entry, seed, human, signal, debugging }: GameChoice,
  { flags, botIds }: Pick<Invocation, "flags" | "botIds">,
  use: (table: Table) => Promise<T>,
): Promise<T> {
  const players: OneGame["players"] = human
    ? withDistinctNames(withTeams([{ name: "you" }, ...(await readBots(entry, botIds))], flags))
    : await requireBots(entry, botIds, flags);
  const round = (flags.count("game-number", MAX_GAMES) ?? 1) - 1;
  const { seated, boardNumber, rotation } = seatGame(players, round);
  const limits = { ...readLimits(flags), ...(debugging && NO_TIME_LIMITS) };
  const options = readOptions(entry, flags);
  const continueOnError = flags.has("continue-on-error");
  const deal = { game: entry.game, options, seed, boardNumber, rotation, continueOnError };
  const game = { entry, players, limits, signal, debugging, isolate: flags.has("isolate") };
  const past = readTakeOver(
    entry,
    flags,
    players.map(({ name }) => name),
  );
  if (past) return withTakenOverGame(game, deal, past, use);
  return withTable(
    { ...game, players: human ? players : seated, seat: (players) => setTable(deal, players) },
    use,
  );
}

/** A bot that does not make the moves of `past` is started again, on the turn after them. */
async function withTakenOverGame<T>(
  game: Omit<OneGame, "seat">,
  deal: Deal,
  past: Replay,
  use: (table: Table) => Promise<T>,
): Promise<T> {
  const names = game.players.map(({ name }) => name);
  const turn = past.moves.length + 1;
  // A debugger would stop at its breakpoints in every earlier turn.
  const isRehearsed = (seat: number): boolean =>
    turn > 1 && !game.debugging && game.players[seat].source !== undefined;
  const afresh = new Set([...names.keys()].filter((seat) => !isRehearsed(seat)));
  const say = (text: string): void => console.error(printable(text));
  if (game.debugging && turn > 1) say(`In a debugger, the bots start afresh at turn ${turn}.`);

  for (;;) {
    let table!: TakeOverTable;
    const seat = (players: readonly Participant[]): Table => {
      table = new TakeOverTable(deal, players, { past, names, afresh });
      return table;
    };
    const result = await withTable({ ...game, seat }, async () =>
      table.differences.size === 0 ? { value: await use(table) } : undefined,
    );
    if (result) return result.value;
    game.signal?.throwIfAborted();
    for (const [seat, differsOn] of table.differences) {
      afresh.add(seat);
      say(describeFreshStart(names[seat], differsOn, turn));
    }
  }
}
