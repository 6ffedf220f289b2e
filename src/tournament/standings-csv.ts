/** The standings for a spreadsheet: one row a bot, those that did not play included. */
import type { ClassNotes } from "../bots/class-notes.js";
import { printable } from "../core/values/text.js";
import { type CsvRow, formatCsv } from "../files/csv.js";
import { checkOutputPath, saveFile } from "../files/files.js";
import type { Report } from "./report.js";

const FIGURES = "rating,low,high,games,wins,draws,losses,forfeits,misses,meanScore".split(",");
/** A new column goes last, for the sake of programs that read the others by their places. */
const FIRST_HEADINGS = ["rank", "name", ...FIGURES, "note"];
const HEADINGS = [...FIRST_HEADINGS, "meanTurns"];

type Identifiers = ClassNotes["identifiers"];

/** It replaces earlier standings, but not a file of marks, say, or standings with columns added. */
export function checkCsvPath(path: string, identifiers: Identifiers): void {
  const [plain, whole] = [HEADINGS, headingsWith(identifiers)].map((row) =>
    formatCsv([row]).trim(),
  );
  const opening = { test: (text: string) => [plain, whole].includes(text.split(/\r?\n/)[0]) };
  checkOutputPath(path, { name: "a table of standings", opening });
}

function headingsWith(identifiers: Identifiers): string[] {
  return [...HEADINGS, ...(identifiers?.headings ?? [])];
}

export function saveCsv(
  path: string,
  { standings, rejected, withdrawn }: Report,
  identifiers: Identifiers,
): void {
  const absent = (name: string, note: string): CsvRow => [
    null,
    name,
    ...FIGURES.map(() => null),
    note,
    null,
  ];
  const rows = [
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
  const identified = rows.map((row) => {
    const [, ...known] = identifiers?.rows.find(([name]) => name === row[1]) ?? [];
    return [...row, ...(identifiers?.headings.map((_, at) => known[at] ?? null) ?? [])];
  });
  saveFile(path, formatCsv([headingsWith(identifiers), ...identified]));
}
