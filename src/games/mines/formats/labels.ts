/** Lines such as `Start: 3,4` and `Mines: 4-8`, which say what a picture of the mines cannot. */
import { type Line, linesOf } from "../../../catalogue/grid-text.js";
import { InputError, within } from "../../../core/errors.js";
import { checkChoice, type Range } from "../../../core/values/checks.js";
import type { Point } from "../rules/geometry.js";
import { FIRST_MOVES, type FirstMove } from "../rules/types.js";
import { columnAndRow } from "./words.js";

export interface Labels {
  start?: Point;
  mineCount?: Range;
  first?: FirstMove;
}

interface Label {
  readonly name: string;
  /** Matches up to the value. It is loose, so that a line which looks like ours is never a title. */
  readonly sign: RegExp;
  read(value: string): Labels;
}

const LABELS: readonly Label[] = [
  {
    name: "start",
    sign: /^start(?:s|ing)?(?: +(?:cell|tile|square|point|position))?(?: +at\b|\s*[:=]|\b(?=\D*\d+\D+\d))/i,
    read: (value) => ({ start: readPoint(value) }),
  },
  {
    name: "mine count",
    sign: /^mines\s*[:=](?=\s*\d)/i,
    read: (value) => ({ mineCount: readRange(value) }),
  },
  {
    name: "first move",
    sign: /^first[ -]*move\s*[:=]/i,
    read: (value) => ({ first: checkChoice("the first move", value, FIRST_MOVES) }),
  },
];

/** The labels in a file, and its text with their lines left empty. */
export function takeLabels(text: string): { labels: Labels; rest: string } {
  const labels: Labels = {};
  const seen = new Set<Label>();
  const take = ({ text, number }: Line): string => {
    // A label may be a comment, or a cell of a spreadsheet.
    const words = text.replace(/^[\s#/;"-]+(?=[a-z])/i, "").replaceAll("：", ":");
    const label = LABELS.find(({ sign }) => sign.test(words));
    if (!label) return text;
    if (seen.has(label)) {
      throw new InputError(`a second ${label.name}; keep one layout a file`, { line: number });
    }
    seen.add(label);
    const value = words.replace(label.sign, "").replace(/^[\s:=]+|[\s".,;]{1,1000}$/g, "");
    Object.assign(
      labels,
      within(`line ${number}`, () => label.read(value.toLowerCase())),
    );
    return "";
  };
  return { labels, rest: linesOf(text).map(take).join("\n") };
}

function readPoint(value: string): Point {
  const [, column, row] = /^\(?(\d+)(?: *[,;] *|\s+)(\d+)\)?$/.exec(value) ?? [];
  if (row) return { x: Number(column) - 1, y: Number(row) - 1 };
  throw new InputError('a start is a column and a row, such as "Start: 3,4"');
}

function readRange(value: string): Range {
  const [, min, max = min] = /^(\d+)(?: *(?:[-–]|to) *(\d+))?$/.exec(value) ?? [];
  if (min) return { min: Number(min), max: Number(max) };
  throw new InputError('a mine count is a number or a range, such as "Mines: 4-8"');
}

export function formatStart({ start }: Pick<Labels, "start">): string {
  return start ? `Start: ${columnAndRow(start)}\n` : "";
}
