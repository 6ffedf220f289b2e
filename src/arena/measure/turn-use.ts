/** Where each bot's turns go over a batch, from a sample of its games. */
import { TURN_USES, type TurnUse } from "../../catalogue/story.js";
import type { RoundRecord } from "../play/records.js";
import { type Lineup, roundsPerBoard } from "../play/rounds.js";

/**
 * Following a game takes longer than quick bots take to play it. So of a batch's first N boards,
 * about N to this power are followed. Built-in bots play far faster than a user's.
 */
export const SAMPLING = { usual: 0.4, builtIn: 0.15 };
/** In turns. A longer game would cost more than all the rest of the sample. */
export const LONGEST_SAMPLED = 5000;

/** It depends on the round alone, so that a report is the same for any `--jobs`. */
export function isSampled(lineup: Lineup<unknown>, round: number, sampling: number): boolean {
  const board = Math.floor(round / roundsPerBoard(lineup));
  return Math.floor((board + 1) ** sampling) > Math.floor(board ** sampling);
}

/** Turns in all, over so many games. */
export type SampledTurns = TurnUse & { games: number };

export interface TurnUseReport {
  readonly turnUse: SampledTurns;
  /** Present if the bot's opponents have no report of their own. */
  readonly opponentsTurnUse?: SampledTurns;
}

export class TurnUseTally {
  /** By bot. */
  readonly reports: readonly TurnUseReport[];

  constructor({ bots, opponents }: Lineup<unknown>) {
    this.reports = bots.map(() => ({
      turnUse: noTurns(),
      ...(opponents?.length && { opponentsTurnUse: noTurns() }),
    }));
  }

  add({ records }: RoundRecord): void {
    for (const [bot, { seat, turnUses }] of records.entries()) {
      if (!turnUses) continue;
      const { turnUse, opponentsTurnUse } = this.reports[bot];
      addGame(turnUse, [turnUses[seat]]);
      if (opponentsTurnUse) addGame(opponentsTurnUse, turnUses.toSpliced(seat, 1));
    }
  }
}

function noTurns(): SampledTurns {
  return { games: 0, cheese: 0, lostRaces: 0, mud: 0, waste: 0, other: 0 };
}

function addGame(sum: SampledTurns, players: readonly TurnUse[]): void {
  sum.games++;
  for (const turns of players) for (const use of TURN_USES) sum[use] += turns[use];
}
