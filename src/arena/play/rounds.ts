/** How a batch is laid out. In each round, every bot plays one game. */

export const MAX_GAMES = 1_000_000_000;

export interface Seating<Bot> {
  readonly seated: readonly Bot[];
  readonly boardNumber: number;
  readonly rotation: number;
}

/** The games of a round, counted from 0: one that all share, or with `alone`, one for each bot. */
export function gamesOfRound<Bot>(
  bots: readonly Bot[],
  alone: boolean,
  round: number,
): Seating<Bot>[] {
  return alone ? bots.map((bot) => seatGame([bot], round)) : [seatGame(bots, round)];
}

/** Each board is played once from every rotation of the seats. */
export function seatGame<Bot>(bots: readonly Bot[], round: number): Seating<Bot> {
  const rotation = round % bots.length;
  return {
    seated: [...bots.slice(rotation), ...bots.slice(0, rotation)],
    boardNumber: Math.floor(round / bots.length),
    rotation,
  };
}
