/** The standings for a spreadsheet: one row a bot, those that did not play included. */
import { printable } from "../core/values/text.js";
import { type CsvRow, formatCsv } from "../files/csv.js";
import { checkOutputPath, saveFile } from "../files/files.js";
import type { Report } from "./report.js";

const FIGURES = "rating,low,high,games,wins,draws,losses,forfeits,misses,meanScore".split(",");
/** A new column goes last, for the sake of programs that read the others by their places. */
const FIRST_HEADINGS = ["rank", "name", ...FIGURES, "note"];
const HEADINGS = [...FIRST_HEADINGS, "meanTurns"];

/** It replaces earlier standings, but not a file of marks, say, or standings with columns added. */
export function checkCsvPath(path: string): void {
  const opening = new RegExp(`^${HEADINGS.join(",")}\\r?\\n`);
  checkOutputPath(path, { name: "a table of standings", opening });
}

export function saveCsv(path: string, { standings, rejected, withdrawn }: Report): void {
  const absent = (name: string, note: string): CsvRow => [
    null,
    name,
    ...FIGURES.map(() => null),
    note,
    null,
  ];
  const rows = [
    HEADINGS,
    ...standings.map((bot) => [
      ...[bot.rank, bot.name, bot.rating, ...bot.interval, bot.games],
      ...[bot.wins, bot.draws, bot.losses, bot.forfeits, bot.misses, bot.meanScore, null],
      bot.meanTurns,
    ]),
    ...rejected.map(({ name, problem }) =>
      absent(name, `does not start: ${printable(problem.split("\n")[0])}`),
    ),
    ...withdrawn.map((name) => absent(name, "withdrawn")),
  ];
  saveFile(path, formatCsv(rows));
}
