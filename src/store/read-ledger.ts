/** Reads all of a tournament but its replays and logs. */

import type { SeatResult } from "../arena/fixtures/types.js";
import { InputError, within } from "../core/errors.js";
import { checkShape, parseJson } from "../core/values/shape.js";
import { SETTINGS } from "../tournament/shapes.js";
import { type Entry, keyOf, type Ledger, type StoredGame } from "../tournament/types.js";
import type { Sqlite } from "./sqlite.js";

interface SeatRow extends Omit<SeatResult, "forfeit"> {
  readonly id: number;
  readonly board: number;
  readonly turns: number;
  readonly bot: string;
  readonly forfeit_turn: number | null;
  readonly forfeit_reason: string;
}

export function readLedger(sqlite: Sqlite): Ledger {
  const [row] = sqlite.rows<{ settings: string }>("SELECT settings FROM tournament");
  if (!row) throw new InputError("its settings are missing; restore a copy of it");
  return {
    settings: within("its settings", () => checkShape(SETTINGS, parseJson(row.settings))),
    entries: sqlite.rows<Entry>("SELECT * FROM bots ORDER BY name"),
    games: new Map(readGames(sqlite).map((game) => [keyOf(game), game])),
  };
}

function readGames(sqlite: Sqlite): StoredGame[] {
  const rows = sqlite.rows<SeatRow>(
    "SELECT id, board, turns, seats.* FROM seats JOIN games ON id = game ORDER BY game, seat",
  );
  const games = new Map<number, StoredGame>();
  for (const row of rows) {
    const { id, board, turns, bot } = row;
    const { seats = [], results = [] } = games.get(id) ?? {};
    games.set(id, { id, board, turns, seats: [...seats, bot], results: [...results, seatOf(row)] });
  }
  return [...games.values()];
}

function seatOf(row: SeatRow): SeatResult {
  const { result, score, misses, seconds, forfeit_turn: turn, forfeit_reason: reason } = row;
  return { result, score, misses, seconds, forfeit: turn === null ? null : { turn, reason } };
}
