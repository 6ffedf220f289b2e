/** What is kept of an episode, and how that becomes a replay. */
import { type Deal, type Participant, setTable } from "../../arena/play/deal.js";
import type { Table } from "../../arena/play/table.js";
import type { Match } from "../../core/match.js";
import type { Replay } from "../../core/replay.js";
import type { ManualSeat } from "../../core/seat.js";

/**
 * All that it takes to play an episode again. Keeping this costs far less than recording a match,
 * and few episodes are ever saved.
 */
export interface Episode {
  readonly deal: Deal;
  readonly seated: readonly Participant[];
  /** By learner. */
  readonly seats: readonly number[];
  /** Step after step, the number of each learner's action. */
  readonly choices: number[];
  /** Present if it was recorded after all: a user's bot might play otherwise a second time. */
  readonly recorded?: Match;
}

export async function replayOf(episode: Episode, actions: readonly unknown[]): Promise<Replay> {
  const { deal, seated, seats, choices, recorded } = episode;
  if (recorded) return recorded.replay();
  const table = setTable({ ...deal, unrecorded: false }, seated);
  await table.prepare();
  for (const [index, choice] of choices.entries()) {
    const learner = index % seats.length;
    give(table, seats[learner], actions[choice]);
    if (learner === seats.length - 1) table.playAtOnce();
  }
  return table.match.replay();
}

/** A learner in mud has no move to make, though its partner has. */
export function give({ match, seats }: Table, seat: number, action: unknown): void {
  if (match.isToMove(seat)) (seats[seat] as ManualSeat).give(action);
}
