/** The line `Start: 3,4`, which gives a layout in text its start. */
import { InputError } from "../../../core/errors.js";
import type { Layout } from "../rules/types.js";
import { columnAndRow } from "./words.js";

const START_LINE = /^[ \t]*start(?: at\b|:)(.*)$/gim;

export function readStart(text: string): Pick<Layout, "start"> {
  const [first, second] = text.matchAll(START_LINE);
  if (!first) return {};
  const place = { line: text.slice(0, (second ?? first).index).split("\n").length };
  if (second) throw new InputError("a second start; keep one layout a file", place);
  const numbers = /^(\d+) *, *(\d+)$/.exec(first[1].trim());
  if (!numbers) throw new InputError('a start is a column and a row, such as "Start: 3,4"', place);
  return { start: { x: Number(numbers[1]) - 1, y: Number(numbers[2]) - 1 } };
}

export function withoutStart(text: string): string {
  return text.replace(START_LINE, "");
}

export function formatStart({ start }: Layout): string {
  return start ? `Start: ${columnAndRow(start)}\n` : "";
}
