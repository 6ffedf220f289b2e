/** Lines of styled text: measured, fitted, and spelt in a terminal's codes. */
import type { Screen } from "../../catalogue/entry.js";
import {
  COLORS,
  type KeyHelp,
  type Line,
  type Span,
  type Style,
} from "../../catalogue/full-screen.js";
import { columnsOf, PLAINLY_NARROW } from "../width.js";

export function widthOf(line: Line): number {
  return line.reduce((sum, { text }) => sum + columnsOf(text), 0);
}

export function blank(columns: number, style?: Style): Span {
  return { ...style, text: " ".repeat(Math.max(0, columns)) };
}

/** Cut or padded to exactly `columns`. */
export function fitted(line: Line, columns: number): Line {
  const spans: Span[] = [];
  let left = columns;
  for (const span of line) {
    const text = cut(span.text, left);
    spans.push(text === span.text ? span : { ...span, text });
    left -= columnsOf(text);
    if (text !== span.text) break;
  }
  return [...spans, blank(left)];
}

export function centred(line: Line, columns: number): Line {
  return [blank(Math.floor((columns - widthOf(line)) / 2)), ...line];
}

/** A coloured bar across the screen. If it is too short, `left` gives way. */
export function bar(left: Line, right: Line, columns: number): Line {
  const line = [blank(1), ...fitted(left, Math.max(0, columns - widthOf(right) - 3)), blank(1)];
  return [...line, ...right, blank(1)].map((span) => ({ background: COLORS.bar, ...span }));
}

/** The foot of every page. The `always` keys show even where the others must be dropped. */
export function keyBar(
  keys: readonly KeyHelp[],
  always: readonly KeyHelp[],
  columns: number,
): Line {
  const spell = (list: readonly KeyHelp[]): Line =>
    list.flatMap(({ keys, does }, index) => [
      blank(index === 0 ? 0 : 2),
      { text: keys, color: COLORS.gold, bold: true },
      { text: ` ${does}` },
    ]);
  const shown = [...keys];
  while (shown.length > 0 && widthOf(spell([...shown, ...always])) + 2 > columns) shown.pop();
  return bar(spell(shown), spell(always), columns);
}

/** Breaks at spaces, and within a word only if it is longer than a line. */
export function wrapped(text: string, columns: number): string[] {
  const lines: string[] = [];
  for (let rest = text.trimEnd(); lines.length === 0 || rest !== ""; ) {
    const head = cut(rest, columns) || rest.slice(0, 1);
    const space = head.length < rest.length ? rest.lastIndexOf(" ", head.length) : -1;
    const line = space > 0 ? head.slice(0, space) : head;
    lines.push(line);
    rest = rest.slice(line.length).trimStart();
  }
  return lines;
}

/** A whole row of the screen. */
export function spelt(line: Line, screen: Screen): string {
  let codes = "";
  let output = "";
  for (const span of fitted(line, screen.columns)) {
    const wanted = codesOf(span, screen.color);
    output += wanted === codes || span.text === "" ? span.text : wanted + span.text;
    if (span.text !== "") codes = wanted;
  }
  return output;
}

function codesOf(style: Style, inColor: boolean): string {
  const { color = COLORS.text, background = COLORS.page, bold, underline, marked } = style;
  const colors = inColor ? `;38;5;${color};48;5;${background}` : marked ? ";7" : "";
  return `\x1b[0${bold ? ";1" : ""}${underline ? ";4" : ""}${colors}m`;
}

/** The longest start of `text` that fits. */
function cut(text: string, columns: number): string {
  if (PLAINLY_NARROW.test(text)) return text.slice(0, Math.max(0, columns));
  let end = 0;
  let used = 0;
  for (const char of text) {
    used += columnsOf(char);
    if (used > columns) break;
    end += char.length;
  }
  return text.slice(0, end);
}
