/** Sets one game up from a seed. Every command does it here, so a seed means the same to all. */
import { BotSeat, type SeatOptions } from "../../core/bot-seat.js";
import type { Game, GameTypes } from "../../core/game.js";
import { Match } from "../../core/match.js";
import { LazyChance } from "../../core/randomness/chance.js";
import type { Seed } from "../../core/randomness/random.js";
import { boardStream, botStream, chanceStream } from "../../core/randomness/streams.js";
import { mapSteadily } from "../../core/values/lists.js";
import { checkSeatCount, type Participant } from "./lineup.js";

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

export interface Table<T extends GameTypes = GameTypes> {
  readonly match: Match<T>;
  /** By seat; undefined for a human. Each bot has done its preprocessing. */
  readonly bots: readonly (BotSeat<T> | undefined)[];
}

export function setTable<T extends GameTypes>(
  deal: Deal<T>,
  seated: readonly Participant<T>[],
): Table<T> {
  const { game, options, seed, boardNumber, rotation, unrecorded } = deal;
  checkSeatCount(game, seated.length);
  // Spreading and then adding a field would give each game's options a shape that is new to V8.
  const withPlayers = Object.assign({}, options, { players: seated });
  const board = game.generate(withPlayers, boardStream(seed, boardNumber));
  const chance = new LazyChance(() => chanceStream(seed, boardNumber));
  const match = new Match(game, board, { chance, soloName: seated[0].name, unrecorded });
  const bots = mapSteadily(seated, ({ create }, seat) => {
    if (!create) return undefined;
    const bot = new BotSeat(match, seat, deal);
    bot.prepare(create, botStream(seed, seat, boardNumber, rotation));
    return bot;
  });
  return { match, bots };
}
