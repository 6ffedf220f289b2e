/** How a batch is laid out. In each round, every bot plays one game. */
import type { Game } from "../../core/game.js";

export const MAX_GAMES = 1_000_000_000;

export interface Lineup<Bot> {
  /** The bots that are measured. */
  readonly bots: readonly Bot[];
  /** If present, each bot has a game of its own: against these, or with none, alone. */
  readonly opponents?: readonly Bot[];
  /** Cuts the opponents into groups of these sizes, which take turns round by round. By default, one. */
  readonly groupSizes?: readonly number[];
}

/** Who sits where, and on which board. */
export interface Seating<Bot> {
  readonly seated: readonly Bot[];
  readonly boardNumber: number;
  readonly rotation: number;
}

/** One bot's part in a round. */
export interface Appearance<Played> {
  readonly played: Played;
  readonly seat: number;
}

/** Bots share their games, unless they have opponents, or `solo` or the game's rules part them. */
export function lineUp<Bot>(
  game: Game,
  bots: readonly Bot[],
  { solo, against = [] }: { solo?: boolean; against?: readonly Bot[] } = {},
): Lineup<Bot> {
  const parted = solo || against.length > 0 || !game.contest || bots.length === 1;
  return { bots, opponents: parted ? against : undefined };
}

/** The opponents that sit in one game. */
export function groupsOf<Bot>({ opponents = [], groupSizes }: Omit<Lineup<Bot>, "bots">): Bot[][] {
  const left = [...opponents];
  return groupSizes?.map((size) => left.splice(0, size)) ?? [left];
}

/** Which group a round is played against, and which of that group's own rounds it is. */
export function placeRound(
  { groupSizes }: Pick<Lineup<unknown>, "groupSizes">,
  round: number,
): { group: number; roundInGroup: number } {
  const groups = groupSizes?.length ?? 1;
  return { group: round % groups, roundInGroup: Math.floor(round / groups) };
}

/** In the largest game. */
export function seatsPerGame({ bots, opponents, groupSizes }: Lineup<unknown>): number {
  return opponents ? 1 + Math.max(...(groupSizes ?? [opponents.length])) : bots.length;
}

/**
 * How many rounds play a board from every seat, against every group. If groups differ in size, so
 * many rounds end a board for all of them at once.
 */
export function roundsPerBoard(lineup: Lineup<unknown>): number {
  const { groupSizes } = lineup;
  if (!groupSizes) return seatsPerGame(lineup);
  return [...new Set(groupSizes)].reduce((rounds, size) => rounds * (1 + size), groupSizes.length);
}

/** Each board is played once from every rotation of the seats. Rounds count from 0. */
export function seatGame<Bot>(bots: readonly Bot[], round: number): Seating<Bot> {
  const rotation = round % bots.length;
  return {
    seated: [...bots.slice(rotation), ...bots.slice(0, rotation)],
    boardNumber: Math.floor(round / bots.length),
    rotation,
  };
}

/**
 * Has `play` play a round's games. Gives each bot's part, in the order of the bots; or nothing, if
 * `play` gave nothing for a game because it was cut short.
 */
export async function playRound<Bot, Played>(
  lineup: Lineup<Bot>,
  round: number,
  play: (seating: Seating<Bot>) => Promise<Played | undefined>,
): Promise<Appearance<Played>[] | undefined> {
  const { bots, opponents, groupSizes } = lineup;
  const { group, roundInGroup } = placeRound(lineup, round);
  const met = groupSizes ? groupsOf(lineup)[group] : opponents;
  const appearances: Appearance<Played>[] = [];
  for (const measured of opponents ? bots.map((bot) => [bot]) : [bots]) {
    const seating = seatGame(met ? [...measured, ...met] : measured, roundInGroup);
    const played = await play(seating);
    if (!played) return undefined;
    for (const bot of measured) appearances.push({ played, seat: seating.seated.indexOf(bot) });
  }
  return appearances;
}
