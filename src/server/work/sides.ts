/** Who sat where in each game, and why it was played. It decides who may watch a game. */
import { collect } from "../../store/games.js";
import type { Store } from "../../store/store.js";
import type { Upload } from "../course/uploads.js";

export const CHALLENGE = "challenge";
export const FINAL = "final";

export interface Side {
  readonly game: number;
  readonly seat: number;
  /** As `playerOf` gives it, or else the id of one of the teacher's bots. */
  readonly player: string;
  readonly purpose: string;
}

export function playerOf({ id }: Upload): string {
  return `upload ${id}`;
}

/** Nothing, for one of the teacher's bots. */
export function uploadIdOf(player: string): number | undefined {
  return Number(/^upload (\d+)$/.exec(player)?.[1]) || undefined;
}

/** Their games are kept for good. */
export function saveSides(store: Store, sides: readonly Side[]): void {
  store.write((sqlite) => {
    for (const { game, seat, player, purpose } of sides) {
      sqlite.run("INSERT OR IGNORE INTO sides VALUES (?, ?, ?, ?)", game, seat, player, purpose);
      collect(store, purpose, game);
    }
  });
}

export function sidesIn(store: Store, game: number): Side[] {
  return store.rows<Side>("SELECT * FROM sides WHERE game = ? ORDER BY seat", game);
}

/** Newest first. */
export function sidesOf(store: Store, upload: Upload): Side[] {
  const sql = "SELECT * FROM sides WHERE player = ? ORDER BY game DESC";
  return store.rows<Side>(sql, playerOf(upload));
}
