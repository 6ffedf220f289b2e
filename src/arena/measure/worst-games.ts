import { LOSS_CAUSES } from "../../catalogue/review.js";
import { POINTS, type SeatRecord } from "../play/records.js";

export interface NumberedGame {
  readonly round: number;
  readonly record: SeatRecord;
}

/** The few worst games of one bot, worst first. */
export class WorstGames {
  readonly games: NumberedGame[] = [];
  readonly #count: number;

  constructor(count: number) {
    this.#count = count;
  }

  /** Says whether the game is among the worst so far. */
  add(game: NumberedGame): boolean {
    this.games.push(game);
    this.games.sort(worseFirst);
    return this.games.length <= this.#count || this.games.pop() !== game;
  }
}

/** Forfeits, then losses with the avoidable first, then low scores; a slow win is worse than a quick one. */
function worseFirst(
  { round: first, record: a }: NumberedGame,
  { round: second, record: b }: NumberedGame,
): number {
  return (
    Number(Boolean(b.forfeit)) - Number(Boolean(a.forfeit)) ||
    POINTS[a.result] - POINTS[b.result] ||
    LOSS_CAUSES.indexOf(a.lossCause ?? "unlucky") - LOSS_CAUSES.indexOf(b.lossCause ?? "unlucky") ||
    a.score - b.score ||
    (a.result === "win" ? b.turns - a.turns : 0) ||
    first - second
  );
}
