/** The highest grade that a platform takes for an assignment. */
import { InputError, quote } from "../../core/errors.js";
import { numberIn, type Row } from "./table.js";

/** Blackboard's and Brightspace's headings hold it. */
const IN_HEADING = /^(.*?)(?: \[Total Pts: (?:up to )?| Points Grade <Numeric MaxPoints:)([\d.,]+)/;
const OWN_COLUMN = /^(?:(.*) - )?max(?:imum)? (?:points|grade|mark)$/i;

export interface Maximum {
  /** The assignment's, if the roster lists assignments. */
  readonly title: string;
  readonly value: number;
}

/** `column` holds the maximum on every row. */
export function maximaIn(headings: Row, rows: readonly Row[], column?: number): Maximum[] {
  const possible = rows.find((row) => row.some((cell) => /^points possible$/i.test(cell)));
  return headings.flatMap((heading, at) => {
    const [own, title = ""] = OWN_COLUMN.exec(heading) ?? [];
    if (own || at === column)
      return maximaOf(
        title,
        rows.map((row) => row[at]),
      );
    const [, name, most] = IN_HEADING.exec(heading) ?? [];
    if (most) return maximaOf(name, [most]);
    return maximaOf(heading.replace(/ \(\d+\)$/, ""), [possible?.[at]]);
  });
}

function maximaOf(title: string, cells: readonly (string | undefined)[]): Maximum[] {
  const values = new Set(cells.map((cell) => numberIn(cell?.replace(/,(?=\d{3}\.)/, ""))));
  return [...values].flatMap((value) => (value ? { title, value } : []));
}

/** Of several assignments with different maxima, the one with the first of these names counts. */
export function maximumFor(maxima: readonly Maximum[], ...names: string[]): number | undefined {
  const plain = (text: string): string =>
    text
      .normalize("NFD")
      .toLowerCase()
      .replace(/[^\p{L}\d]/gu, "");
  const named = [...names, ""]
    .map((name) => maxima.filter(({ title }) => plain(title) === plain(name)))
    .find(({ length }) => length > 0);
  const values = new Set((named ?? maxima).map(({ value }) => value));
  return values.size === 1 ? [...values][0] : undefined;
}

export function unclearMaximum(maxima: readonly Maximum[]): InputError {
  const examples = maxima.filter(
    ({ value }, at) => maxima.findIndex((other) => other.value === value) === at,
  );
  const listed = examples.map(({ title, value }) => `${value} for ${quote(title)}`).join(", ");
  return new InputError(
    `the roster's assignments have different maximum grades (${listed}); give this one's with --out-of`,
  );
}
