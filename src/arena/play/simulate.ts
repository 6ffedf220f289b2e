/** Many games, from code. */
import type { GameTypes } from "../../core/game.js";
import { BatchTally, type SimulationReport } from "../measure/batch-tally.js";
import { localBot, type Participant, setTable } from "./deal.js";
import { type Bot, nameBots } from "./lineup.js";
import { pauseEvery } from "./pauses.js";
import { type GameRequest, SECONDS_BETWEEN_PAUSES } from "./play-game.js";
import { recordSeat } from "./records.js";
import { lineUp, playRound, type Seating } from "./rounds.js";
import { chooseSeed } from "./seed.js";
import type { Table } from "./table.js";

export type { SimulationReport };

export interface SimulationRequest<T extends GameTypes = GameTypes> extends GameRequest<T> {
  /** How many games each bot plays. A duel on one board from both seats is two. */
  readonly games: number;
  /** Each bot plays the same boards alone, as it always does in a game for one. */
  readonly solo?: boolean;
  /** Each bot plays these opponents, and not the other bots. They share a game, as in `--against A+B`. */
  readonly against?: readonly Bot<NoInfer<T>>[];
  readonly onProgress?: (gamesPlayed: number) => void;
  /** Ends the batch early. The report then covers the games that were played. */
  readonly signal?: AbortSignal;
}

/** Plays the bots in this process. */
export async function simulate<T extends GameTypes>(
  request: SimulationRequest<T>,
): Promise<SimulationReport> {
  const { game, options, continueOnError, games, solo, against, onProgress, signal } = request;
  const seed = request.seed ?? chooseSeed();
  const bots = nameBots(request.bots, against).map(localBot);
  const lineup = lineUp(game, bots, { solo, against: bots.splice(request.bots.length) });
  const tally = new BatchTally({ game, lineup, games, seed });
  const observer = pauseEvery(SECONDS_BETWEEN_PAUSES, () => onProgress?.(tally.played));

  const play = async (seating: Seating<Participant<T>>): Promise<Table | undefined> => {
    const { seated, boardNumber, rotation } = seating;
    const deal = { game, options, continueOnError, seed, unrecorded: true, boardNumber, rotation };
    const table = setTable(deal, seated);
    return (await table.playOut({ observer, signal })) ? table : undefined;
  };
  for (let round = 0; !tally.done; round++) {
    const appearances = await playRound(lineup, round, play);
    if (!appearances) break;
    tally.add({ round, records: appearances.map(recordSeat) });
  }
  onProgress?.(tally.played);
  return tally.report();
}
