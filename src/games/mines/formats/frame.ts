/** A board as line mode prints it, with its rows and columns numbered, read back for a drawing. */

const CIRCLED = "①②③④⑤⑥⑦⑧";
const COLUMN_NUMBERS = /^ *1 +2( +\d+)*$/;

/** Its rows in a position's signs, and its mines if it counts them. Nothing for any other text. */
export function readFrame(text: string): { rows: string; mines?: number } | undefined {
  const lines = text.split("\n").filter(Boolean);
  const at = lines.findIndex((line) => COLUMN_NUMBERS.test(line));
  if (at < 0) return undefined;
  // Each tile stands under the last digit of its column's number.
  const places = Array.from(
    lines[at].matchAll(/\d+/g),
    ({ 0: digits, index }) => index + digits.length - 1,
  );
  const numbered = lines
    .slice(at + 1)
    .filter((line, y) => line.slice(0, places[0]).trim() === String(y + 1));
  if (numbered.length === 0) return undefined;
  const rows = numbered
    .map((line) => places.map((place) => signOf(line[place] ?? " ")).join(""))
    .join("\n");
  const left = /Mines left: (-?\d+)/.exec(text);
  return { rows, mines: left ? Number(left[1]) + rows.split("F").length - 1 : undefined };
}

function signOf(glyph: string): string {
  if (CIRCLED.includes(glyph)) return String(CIRCLED.indexOf(glyph) + 1);
  return { " ": "0", ".": "H", "⚑": "F" }[glyph] ?? glyph;
}
