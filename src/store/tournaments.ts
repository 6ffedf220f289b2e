/** A database's tournament: its settings, its bots, and the games in its collection. */
import type * as v from "valibot";
import { CLASS_NOTES, type ClassNotes, NO_NOTES } from "../bots/class-notes.js";
import { within } from "../core/errors.js";
import { checkShape, parseJson } from "../core/values/shape.js";
import { fixtureKey, gamesIn, type StoredGame } from "./games.js";
import type { Store } from "./store.js";

/** The name of its collection of games, and the assignment that its bots are submitted to. */
export const TOURNAMENT = "tournament";

export interface TournamentBot {
  readonly name: string;
  /** Where it came from: a path from the database's folder, a built-in's id, or a command. */
  readonly origin: string;
  /** Its package's id. */
  readonly fingerprint: string;
  /** A rejected bot does not start. A withdrawn one was left out of the latest command. */
  readonly status: "entered" | "rejected" | "withdrawn";
  /** Why it was rejected. */
  readonly problem: string | null;
  /** From 0. */
  readonly pool: number | null;
}

export interface StoredTournament<Settings> {
  readonly settings: Settings;
  readonly bots: readonly TournamentBot[];
  readonly notes: ClassNotes;
  /** By `fixtureKey`. Some may no longer count, such as those of a withdrawn bot. */
  readonly games: ReadonlyMap<string, StoredGame>;
}

/** Nothing, if no tournament has begun. */
export function readTournament<Settings>(
  store: Store,
  shape: v.GenericSchema<unknown, Settings>,
): StoredTournament<Settings> | undefined {
  return store.read(() => {
    const settings = readJson(store, "tournament", "settings", shape);
    if (!settings) return undefined;
    return {
      settings,
      bots: store.rows<TournamentBot>("SELECT * FROM bots ORDER BY name"),
      notes: readJson(store, "notes", "notes", CLASS_NOTES) ?? NO_NOTES,
      games: new Map(gamesIn(store, TOURNAMENT).map((game) => [fixtureKey(game), game])),
    };
  });
}

/** Records who plays and how, and drops the games of the bots in `replaced`. */
export function saveTournament(
  store: Store,
  { settings, bots, notes }: Omit<StoredTournament<unknown>, "games">,
  replaced: readonly string[] = [],
): void {
  store.write((sqlite) => {
    sqlite.run("REPLACE INTO tournament VALUES (1, ?)", JSON.stringify(settings));
    sqlite.run("REPLACE INTO notes VALUES (1, ?)", JSON.stringify(notes));
    const played =
      "SELECT game FROM seats JOIN collections USING (game) WHERE name = ? AND bot = ?";
    for (const bot of replaced)
      sqlite.run(`DELETE FROM games WHERE id IN (${played})`, TOURNAMENT, bot);
    sqlite.exec("DELETE FROM bots");
    for (const { name, origin, fingerprint, status, problem, pool } of bots) {
      const values = [name, origin, fingerprint, status, problem, pool];
      sqlite.run("INSERT INTO bots VALUES (?, ?, ?, ?, ?, ?)", ...values);
    }
  });
}

/** A file that is empty, or of format 1, may lack the table. */
function readJson<T>(
  store: Store,
  table: string,
  column: string,
  shape: v.GenericSchema<unknown, T>,
): T | undefined {
  if (!store.hasTable(table)) return undefined;
  const [row] = store.rows<{ json: string }>(`SELECT ${column} AS json FROM ${table}`);
  return row && within(`its ${column}`, () => checkShape(shape, parseJson(row.json)));
}
