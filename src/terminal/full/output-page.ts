/** What the bots printed, on the whole screen: the last lines under the board, or all on a page. */
import { COLORS, type Line } from "../../catalogue/full-screen.js";
import { boardSeenFor } from "../../catalogue/marks.js";
import { describeLogLine, faultLines } from "../bot-output.js";
import type { Broadcast } from "../broadcast.js";
import { wrapped } from "./lines.js";
import { Reader } from "./reader.js";

/** The lines up to those printed at the sight of the board after `played` turns, which stand out. */
export function recentOutput(broadcast: Broadcast, played: number, most: number): Line[] {
  const log = broadcast.match.notes.logs;
  const end = log.findLastIndex((line) => boardSeenFor(line) <= played) + 1;
  const lines = log.slice(Math.max(0, end - most), end).map((line) => {
    const color = boardSeenFor(line) === played ? COLORS.text : COLORS.faint;
    return [{ text: describeLogLine(broadcast, line), color }];
  });
  const notice = { text: "A bot failed. Press l for its stack trace.", color: COLORS.red };
  return hasFailed(broadcast, played) ? [...lines, [notice]] : lines;
}

/**
 * As it stands now, since a page that grew while it was read would never keep still. It opens at
 * the lines of the board after `played` turns, or at a fault once that has happened.
 */
export function outputPage(broadcast: Broadcast, played: number): Reader {
  const log = broadcast.match.notes.logs;
  const printed = log.map((line) => describeLogLine(broadcast, line));
  const faults = faultLines(broadcast);
  const texts = printed.length + faults.length > 0 ? printed : ["No bot has printed anything."];
  const earlier = log.findLastIndex((line) => boardSeenFor(line) < played) + 1;
  let laidOut = { columns: 0, lines: [] as Line[], top: 0 };
  const linesFor = (columns: number): Line[] => {
    if (laidOut.columns === columns) return laidOut.lines;
    const inColor = (all: string[], color: number): Line[] =>
      all.flatMap((each) => wrapped(each, columns)).map((text) => [{ text, color }]);
    const before = inColor(texts.slice(0, earlier), COLORS.text);
    const rest = [...inColor(texts.slice(earlier), COLORS.text), ...inColor(faults, COLORS.red)];
    laidOut = { columns, lines: [...before, ...rest], top: before.length };
    return laidOut.lines;
  };
  const firstTop = (): number => (hasFailed(broadcast, played) ? Infinity : laidOut.top);
  return new Reader("What the bots printed", linesFor, firstTop);
}

function hasFailed({ faults }: Broadcast, played: number): boolean {
  return faults.some((fault) => fault && boardSeenFor(fault) <= played);
}
