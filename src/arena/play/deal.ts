/** Sets one game up from a seed. Every command does it here, so a seed means the same to all. */
import { BotSeat, type SeatOptions } from "../../core/bot-seat.js";
import type { Entrant, Game, GameTypes } from "../../core/game.js";
import { Match } from "../../core/match.js";
import { LazyChance } from "../../core/randomness/chance.js";
import type { Seed } from "../../core/randomness/random.js";
import { boardStream, botStream, chanceStream } from "../../core/randomness/streams.js";
import { ManualSeat, type Seat } from "../../core/seat.js";
import { mapSteadily } from "../../core/values/lists.js";
import { checkSeatCount, type NamedBot } from "./lineup.js";
import { Table } from "./table.js";

export interface Deal<T extends GameTypes = GameTypes> extends SeatOptions {
  readonly game: Game<T>;
  readonly options?: T["options"];
  readonly seed: Seed;
  /** Which of the seed's boards, from 0. */
  readonly boardNumber?: number;
  /** Which of the games on that board, from 0. */
  readonly rotation?: number;
  readonly unrecorded?: boolean;
}

/** Someone who can be seated, in game after game. */
export interface Participant<T extends GameTypes = GameTypes> extends Entrant {
  sit(match: Match<T>, seat: number, deal: Deal<T>): Seat<T>;
}

/** A bot that runs in this process. */
export function localBot<T extends GameTypes>({ name, team, create }: NamedBot<T>): Participant<T> {
  return {
    name,
    team,
    sit(match, seat, deal) {
      const random = botStream(deal.seed, seat, deal.boardNumber, deal.rotation);
      return new BotSeat(match, seat, { create, random }, deal);
    },
  };
}

/** A human, or anyone else who supplies each action. */
export function manualPlayer<T extends GameTypes>({ name, team }: Entrant): Participant<T> {
  return { name, team, sit: (match) => new ManualSeat(match) };
}

/** Seats the players at the seed's board, or at a `match` that has begun. No bot has run yet. */
export function setTable<T extends GameTypes>(
  deal: Deal<T>,
  seated: readonly Participant<T>[],
  match: Match<T> = dealMatch(deal, seated),
): Table<T> {
  return new Table(
    match,
    mapSteadily(seated, (player, seat) => player.sit(match, seat, deal)),
  );
}

export function dealMatch<T extends GameTypes>(
  { game, options, seed, boardNumber, unrecorded }: Deal<T>,
  players: readonly Entrant[],
): Match<T> {
  checkSeatCount(game, players.length);
  // Spreading and then adding a field would give each game's options a shape that is new to V8.
  const withPlayers = Object.assign({}, options, { players });
  const board = game.generate(withPlayers, boardStream(seed, boardNumber));
  const chance = new LazyChance(() => chanceStream(seed, boardNumber));
  return new Match(game, board, { chance, soloName: players[0].name, unrecorded });
}
