/** The students whom the teacher has to look at, in a file that can be filled in as overrides. */
import { existsSync } from "node:fs";
import type { CsvRow } from "../../files/csv.js";
import { checkOutputPath, type OutputKind, readFile } from "../../files/files.js";
import { decodeTable, type Row } from "../roster/table.js";
import { saveTable } from "./gradebook.js";
import { DECISIONS, type DecisionTable, type Field, readDecisionTable } from "./overrides.js";

const FIELDS: readonly Field[] = ["name", ...DECISIONS, "computed", "reason"];
const SHORT_LIST: OutputKind = { name: "a list of students to check", opening: /^.*\breason\b/ };

export const MISSING = "missing: nothing was submitted";

export interface ToCheck {
  readonly name: string;
  readonly reason: string;
  /** What the work earns, if it could be marked. */
  readonly computed: number | null;
}

export function shortListPath(gradebook: string): string {
  return `${gradebook.replace(/\.csv$/i, "")}-to-check.csv`;
}

export function readShortList(path: string): DecisionTable | undefined {
  checkOutputPath(path, SHORT_LIST);
  return existsSync(path)
    ? readFile(path, ({ bytes }) => readDecisionTable(decodeTable(bytes)))
    : undefined;
}

export function hasDecisions({ rows, placeOf }: DecisionTable): boolean {
  return rows.some((row) => DECISIONS.some((field) => row[placeOf(field)]));
}

/**
 * All that the teacher has written there stays. So do the reasons of students for whom `isUnseen`
 * holds, since this run has not seen their work.
 */
export function saveShortList(
  path: string,
  students: readonly ToCheck[],
  isUnseen: (name: string) => boolean,
): void {
  const earlier = readShortList(path);
  if (!earlier && students.length === 0) return;
  const { headings: own = [], rows = [], placeOf = () => -1 } = earlier ?? {};
  const added = FIELDS.filter((field) => placeOf(field) < 0);
  const headings = [...own, ...added];
  const place = (field: Field): number =>
    added.includes(field) ? own.length + added.indexOf(field) : placeOf(field);
  const ours = [place("name"), place("computed"), place("reason")];
  const filled = (row: Row, cells: CsvRow): CsvRow =>
    headings.map((_, at) => (ours.includes(at) ? cells[ours.indexOf(at)] : row[at]) ?? null);

  const unlisted = new Set(students);
  const kept = rows.flatMap((row) => {
    const [name, computed, reason] = ours.map((at) => row[at]);
    const student = [...unlisted].find((each) => each.name === name);
    if (student) unlisted.delete(student);
    if (isUnseen(name)) return [filled(row, [name, computed, reason])];
    if (student) return [filled(row, [name, student.computed, student.reason])];
    const isWrittenIn = row.some((cell, at) => cell && !ours.includes(at));
    return isWrittenIn ? [filled(row, [name, null, "settled"])] : [];
  });
  const fresh = [...unlisted].map(({ name, computed, reason }) =>
    filled([], [name, computed, reason]),
  );
  saveTable(path, [headings, ...kept, ...fresh]);
}
