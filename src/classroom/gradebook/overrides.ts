/** The teacher's own decisions: a student's entry file, mark, penalty or comment. */
import { InputError, quote, within } from "../../core/errors.js";
import type { StudentFiles } from "../collect/student-files.js";
import { lookUpIn } from "../roster/identify.js";
import { isSameName, membersOf, type Ownership } from "../roster/match.js";
import type { Enrolled, Roster } from "../roster/read-roster.js";
import { checkWidth, NOBODY, numberIn, plainHeading, type Row, tablesIn } from "../roster/table.js";

export const DECISIONS = ["entry", "mark", "penalty", "comment"] as const;

const HEADINGS = {
  name: /^(student|(student|full)?name)$/,
  entry: /^entry(file)?$/,
  mark: /^(mark|grade)s?$/,
  penalty: /^penalty(in)?(percent)?$/,
  comment: /^comments?$/,
  // These two are the short list's own.
  computed: /^computed$/,
  reason: /^reason$/,
};

export type Field = keyof typeof HEADINGS;

export interface Override {
  readonly name: string;
  readonly entry?: string;
  /** Out of the gradebook's maximum, unless it has an `outOf` of its own. */
  readonly mark?: { readonly value: number; readonly outOf?: number };
  /** Per cent of the mark. */
  readonly penalty?: number;
  readonly comment?: string;
}

export interface DecisionTable {
  readonly headings: Row;
  readonly rows: readonly Row[];
  /** From 0, or -1 if there is no such column. */
  placeOf(field: Field): number;
}

export function readDecisionTable(text: string): DecisionTable {
  const place = (row: Row, field: Field): number =>
    row.findIndex((cell) => HEADINGS[field].test(plainHeading(cell)));
  const isHeadings = (row: Row): boolean =>
    place(row, "name") >= 0 && DECISIONS.some((field) => place(row, field) >= 0);
  const table = tablesIn(text).find((rows) => rows.some(isHeadings)) ?? [];
  const headings = table.find(isHeadings);
  if (!headings) {
    throw new InputError(`its first row should have name, and any of ${DECISIONS.join(", ")}`);
  }
  checkHeadings(headings);
  const rows = table.slice(table.indexOf(headings) + 1).filter((row) => !isHeadings(row));
  return { headings, rows: checkWidth(headings, rows), placeOf: (field) => place(headings, field) };
}

/** Other columns are the teacher's own business, but a misspelled one would change no mark. */
function checkHeadings(headings: Row): void {
  const unknown = headings.filter((cell) =>
    Object.values(HEADINGS).every((form) => !form.test(plainHeading(cell))),
  );
  for (const field of DECISIONS) {
    const found = headings.filter((cell) => HEADINGS[field].test(plainHeading(cell)));
    if (found.length > 1) throw new InputError(`it has two columns for ${field}; keep one`);
    const near = unknown.find((cell) => plainHeading(cell).includes(field.slice(0, 3)));
    if (near && found.length === 0) {
      throw new InputError(`${quote(near)} is not a column that is read; is it ${field}?`);
    }
  }
}

export function readOverrides(text: string): Override[] {
  const { rows, placeOf } = readDecisionTable(text);
  return rows.flatMap((row) => {
    const cell = (field: Field): string | undefined => row[placeOf(field)] || undefined;
    if (!DECISIONS.some(cell)) return [];
    const name = cell("name");
    if (name && NOBODY.test(name)) return [];
    if (!name) throw new InputError(`the row ${quote(row.join(","))} has no name`);
    const [entry, mark, penalty, comment] = DECISIONS.map(cell);
    return within(`the row of ${name}`, () => ({
      name,
      ...(entry && { entry }),
      ...(mark && { mark: readMark(mark) }),
      ...(penalty && { penalty: readPenalty(penalty) }),
      ...(comment && { comment }),
    }));
  });
}

export function readMark(cell: string): NonNullable<Override["mark"]> {
  const numbers = cell
    .replace(/ ?%$/, "/100")
    .split(/ ?\/ ?/)
    .map(numberIn);
  const [value, outOf] = numbers;
  if (value !== undefined && (numbers.length === 1 || (numbers.length === 2 && outOf))) {
    return { value, outOf };
  }
  throw new InputError(`mark should be a number such as 7.5 or 15/20, not ${quote(cell)}`);
}

function readPenalty(cell: string): number {
  const value = numberIn(cell.replace(/ ?%$/, ""));
  if (value === undefined || value > 100) {
    throw new InputError(`penalty should be from 0 to 100 per cent, not ${quote(cell)}`);
  }
  // A spreadsheet keeps 10% as 0.1.
  if (value === 0 || value >= 1 || cell.endsWith("%")) return value;
  throw new InputError(`penalty is in per cent, so ${cell} is unclear; write 10 for a tenth`);
}

type Student = Ownership & { readonly name: string };

/** Overrides, each with the student of the roster whom it names. */
export class Overrides {
  readonly path: string;
  readonly #rows: readonly (Override & Ownership)[];
  readonly #roster?: Roster;
  readonly #lookUp: ReturnType<typeof lookUpIn>;

  constructor(path: string, rows: readonly Override[], roster?: Roster) {
    this.path = path;
    this.#roster = roster;
    this.#lookUp = lookUpIn(roster);
    this.#rows = rows.map((row) => ({ ...row, enrolled: this.#lookUp(row) }));
  }

  /** Asked while the files are gathered, before namesakes have their numbers. */
  pickedFor(submission: Pick<StudentFiles, "name" | "account">): string | undefined {
    const { name, account } = submission;
    const names = [`${name} (${account?.id})`, name];
    const enrolled = this.#lookUp(submission);
    const rows = this.#rows.filter(
      (row) =>
        (enrolled && row.enrolled === enrolled) || names.some((each) => isSameName(row.name, each)),
    );
    return rows.find(({ entry }) => entry)?.entry;
  }

  for({ name, enrolled }: Student): Override | undefined {
    const [row, second] = this.#rows.filter((each) =>
      each.enrolled && enrolled ? each.enrolled === enrolled : isSameName(each.name, name),
    );
    if (second) throw new InputError(`${this.path}: ${name} has two rows; make them one`);
    return row;
  }

  /** Those of the roster who have a row. */
  get enrolled(): Enrolled[] {
    return this.#rows.flatMap(({ enrolled }) => enrolled ?? []);
  }

  /** Refuses, before any game, what could not be applied. `others` were marked in earlier runs. */
  check(students: readonly Student[], others: readonly string[], outOf: number): void {
    for (const student of students) this.for(student);
    for (const { name, mark, enrolled } of this.#rows) {
      const refusal = (cause: string): InputError =>
        new InputError(`${this.path}: the row of ${name}: ${cause}`);
      if (mark && mark.value > (mark.outOf ?? outOf)) {
        throw refusal(`${mark.value} is above the maximum of ${mark.outOf ?? outOf}`);
      }
      const meant = students.filter((student) => isSameName(name, student.name));
      if (meant.length > 1) throw refusal("two submissions have that name; rename one");
      const isKnown =
        enrolled ||
        meant.length > 0 ||
        others.some((other) => isSameName(name, other)) ||
        // With no roster, one student may be marked alone under the whole class's overrides.
        (this.#roster ? membersOf(this.#roster, name).length > 0 : students.length === 1);
      if (!isKnown)
        throw refusal(
          "no single student has that name; write it as the gradebook does, or give their address",
        );
    }
  }
}
