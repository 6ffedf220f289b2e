import type { Histogram } from "../../arena/measure/histogram.js";
import { columnsOf } from "../width.js";

const LINE_WIDTH = 78;
const NARROWEST_BAR = 8;
const WIDEST_BAR = 30;

/** A row for each bin, and a column of bars for each bot, all on one scale. */
export function drawHistogram(
  { measure, starts, counts }: Histogram,
  names: readonly string[],
): string[] {
  const labels = [
    measure === "turns" ? "Turns" : "Score",
    ...starts.map((_, bin) => label(starts, bin)),
  ];
  const labelWidth = Math.max(...labels.map(({ length }) => length));
  const most = Math.max(...counts.flat());
  const countWidth = String(most).length + 1;
  const room = Math.floor((LINE_WIDTH - labelWidth) / names.length) - countWidth - 2;
  const barWidth = Math.min(WIDEST_BAR, Math.max(NARROWEST_BAR, room));

  const widths = names.map((name) => Math.max(countWidth + barWidth, columnsOf(name)));

  const bar = (count: number): string =>
    `${count} `.padStart(countWidth) + "#".repeat(Math.ceil((count / most) * barWidth));
  const rows = [names, ...starts.map((_, bin) => counts.map((bins) => bar(bins[bin])))];
  return rows.map((cells, row) => {
    const columns = cells.map(
      (cell, bot) => cell + " ".repeat(Math.max(0, widths[bot] - columnsOf(cell))),
    );
    return [labels[row].padStart(labelWidth), ...columns].join("  ").trimEnd();
  });
}

function label(starts: readonly number[], bin: number): string {
  const [start, next] = [starts[bin], starts.at(bin + 1)];
  if (next === undefined) return `${start}+`;
  return next === start + 1 ? String(start) : `${start}-${next - 1}`;
}
