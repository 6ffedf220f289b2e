/** The files that a batch writes on request: a table of its games, a log, and the worst replays. */
import { join } from "node:path";
import { WorstGames } from "../arena/measure/worst-games.js";
import type { RoundRecord } from "../arena/play/records.js";
import { printable } from "../core/values/text.js";
import { formatCsv } from "../files/csv.js";
import { checkReplayPath, makeFolder, saveReplay } from "../files/files.js";
import { DraftFile } from "./draft-file.js";

export interface BatchOutput {
  add(round: RoundRecord): void;
  /** Puts the file in its place, and returns the paths that were written. */
  save(): string[];
}

const CSV_HEADINGS = ["game", "bot", "seat", "result", "score", "turns", "misses", "forfeit"];

/** A row for each bot in each game. `opponents`, which take turns, get a column of their own. */
export function csvOutput(
  path: string,
  names: readonly string[],
  opponents?: readonly string[],
): BatchOutput {
  const file = new DraftFile(path, {
    name: "a table from sim",
    opening: new RegExp(`^${CSV_HEADINGS.join(",")}(,opponent)?\\r?\\n`),
  });
  file.write(formatCsv([opponents ? [...CSV_HEADINGS, "opponent"] : CSV_HEADINGS]));
  return {
    add({ round, records }) {
      const opponent = opponents ? [opponents[round % opponents.length]] : [];
      const rows = records.map(({ seat, result, score, turns, misses, forfeit }, bot) => {
        const reason = printable(forfeit ?? "");
        return [
          round + 1,
          names[bot],
          seat + 1,
          result,
          score,
          turns,
          misses ?? 0,
          reason,
          ...opponent,
        ];
      });
      file.write(formatCsv(rows));
    },
    save: () => [file.save()],
  };
}

const MAX_LOG_FILE_LENGTH = 64 * 1024 * 1024;

export function logOutput(path: string, names: readonly string[]): BatchOutput {
  const file = new DraftFile(path, { name: "a log from sim", opening: /^\[game / });
  let room = MAX_LOG_FILE_LENGTH;
  return {
    add({ round, records }) {
      if (room < 0) return;
      const lines = records.flatMap(({ log = [] }, bot) =>
        log.map(({ turn, text }) => `[game ${round + 1}, ${names[bot]}, turn ${turn}] ${text}`),
      );
      const text = lines.map((line) => `${printable(line.replaceAll("\t", "    "))}\n`).join("");
      room -= text.length;
      file.write(room < 0 ? "[the rest is left out: the log is full]\n" : text);
    },
    save: () => [file.save()],
  };
}

/** The first bot's worst games, as worst-1.json and on. */
export function worstGamesOutput(folder: string, count: number): BatchOutput {
  const worst = new WorstGames(count);
  const pathOf = (place: number): string => join(folder, `worst-${place + 1}.json`);
  makeFolder(folder);
  for (let place = 0; place < count; place++) checkReplayPath(pathOf(place));
  return {
    add({ round, records: [record] }) {
      if (record.replay) worst.add({ round, record });
    },
    save: () =>
      worst.games.map(({ record }, place) => {
        if (record.replay) saveReplay(pathOf(place), record.replay);
        return pathOf(place);
      }),
  };
}
