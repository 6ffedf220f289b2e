/** Who plays: bots, with their names and teams. */

import type { CatalogueEntry } from "../../catalogue/entry.js";
import { InputError } from "../../core/errors.js";
import type { Entrant, Game, GameTypes } from "../../core/game.js";
import type { Player, PlayerClass } from "../../core/player.js";
import { checkName } from "../../core/values/checks.js";

/** A bot's class, which then gives the name, or a name with a way to make the bot. */
export type Bot<T extends GameTypes = GameTypes> = PlayerClass<T> | NamedBot<T>;

export interface NamedBot<T extends GameTypes = GameTypes> extends Entrant {
  /** Called once a game. */
  readonly create: () => Player<T>;
}

export function builtInBot({ bots }: CatalogueEntry, id: string): NamedBot {
  return { name: id, create: () => new bots[id]() };
}

/** The bots, and then their opponents. */
export function nameBots<T extends GameTypes>(
  bots: readonly Bot<T>[],
  opponents: readonly Bot<T>[] = [],
): NamedBot<T>[] {
  if (bots.length === 0) throw new InputError("name at least one bot");
  return withDistinctNames([...bots, ...opponents].map(nameBot));
}

function nameBot<T extends GameTypes>(bot: Bot<T>): NamedBot<T> {
  if (typeof bot === "function") return { name: bot.name, create: () => new bot() };
  if (typeof bot?.create === "function" && typeof bot.name === "string") return bot;
  throw new InputError(
    "each game needs a new bot, so give its class, or { name, create: () => new MyBot() }",
  );
}

/** Equal names get a suffix: greedy, greedy-2, greedy-3. */
export function withDistinctNames<E extends Entrant>(entrants: readonly E[]): E[] {
  const taken = new Set<string>();
  return entrants.map((entrant) => {
    let name = checkName(entrant.name);
    for (let suffix = 2; taken.has(name); suffix++) name = `${entrant.name}-${suffix}`;
    taken.add(name);
    return { ...entrant, name };
  });
}

export function checkSeatCount(game: Game, count: number): void {
  if (count > 1 && !game.contest) {
    throw new InputError(`${game.id} has one seat, not ${count}; to compare bots, use sim`);
  }
}
