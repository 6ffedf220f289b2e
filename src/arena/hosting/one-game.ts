/** Hosts the bots of a single game apart, from start to clean-up. */
import type { CatalogueEntry } from "../../catalogue/entry.js";
import type { Entrant } from "../../core/game.js";
import type { LiveGame } from "../play/live-game.js";
import { type ApartDeal, type ApartEntrant, ApartGame } from "./apart-game.js";
import type { Limits } from "./limits.js";
import { prepareLaunch } from "./loading/launch.js";
import { withWorkFolder } from "./process/cleanup.js";
import { refuseIfUnloadable, type SourcedBot, seatApart } from "./roster.js";

export interface OneGame {
  readonly entry: CatalogueEntry;
  readonly deal: ApartDeal;
  /** By seat. A player with no source is a human. */
  readonly players: readonly (Entrant & Partial<SourcedBot>)[];
  readonly limits: Limits;
  readonly isolate: boolean;
}

export function withApartGame<T>(
  { entry, deal, players, limits, isolate }: OneGame,
  use: (game: LiveGame) => Promise<T>,
): Promise<T> {
  return withWorkFolder(async (workFolder) => {
    const seated: ApartEntrant[] = [];
    for (const { name, team, source } of players) {
      const bot = source && {
        name,
        team,
        source,
        launch: await prepareLaunch(entry, source, workFolder),
      };
      seated.push(bot ? seatApart(entry, bot, limits, isolate) : { name, team });
    }
    try {
      const game = new ApartGame(entry, deal, seated);
      await game.prepare();
      for (const [seat, { source }] of players.entries()) {
        if (source) refuseIfUnloadable(source, seated[seat]);
      }
      return await use(game);
    } finally {
      for (const { process } of seated) process?.stop();
    }
  });
}
