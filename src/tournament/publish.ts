/** Reads a tournament, finished or not, and writes it out in the forms that were asked for. */

import { type ClassNotes, withoutIdentifiers } from "../bots/class-notes.js";
import { InputError } from "../core/errors.js";
import { checkSiteFolder } from "../files/site-folder.js";
import { Store } from "../store/store.js";
import { readTournament } from "../store/tournaments.js";
import { type Report, reportOf } from "./report.js";
import { writeSite } from "./site/write-site.js";
import { checkCsvPath, saveCsv } from "./standings-csv.js";
import { SETTINGS } from "./types.js";

export async function publish(
  database: string,
  { site, csv, logs }: { readonly site?: string; readonly csv?: string; readonly logs: boolean },
): Promise<{ results: Report & ClassNotes; written: string[] }> {
  const store = await Store.open(database, "read");
  try {
    const tournament = readTournament(store, SETTINGS);
    if (!tournament) throw new InputError(`${database}: no tournament has begun in it yet`);
    const { identifiers } = tournament.notes;
    if (csv !== undefined) checkCsvPath(csv, identifiers);
    if (site !== undefined) checkSiteFolder(site);

    const results = { ...reportOf(tournament), ...withoutIdentifiers(tournament.notes) };
    const written = site === undefined ? [] : [writeSite(site, tournament, store, logs)];
    if (csv !== undefined) saveCsv(csv, results, identifiers);
    return { results, written: csv === undefined ? written : [...written, csv] };
  } finally {
    store.close();
  }
}
