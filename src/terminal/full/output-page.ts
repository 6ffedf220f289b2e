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
  const failed = broadcast.faults.some((fault) => fault && boardSeenFor(fault) <= played);
  const notice = { text: "A bot failed. Press l for its stack trace.", color: COLORS.red };
  return failed ? [...lines, [notice]] : lines;
}

/** As it stands now: a page that grew while it was read would never keep still. */
export function outputPage(broadcast: Broadcast): Reader {
  const printed = broadcast.match.notes.logs.map((line) => describeLogLine(broadcast, line));
  const faults = faultLines(broadcast);
  const texts = printed.length + faults.length > 0 ? printed : ["No bot has printed anything."];
  let laidOut: { columns: number; lines: Line[] } | undefined;
  const linesFor = (columns: number): Line[] => {
    const inColor = (all: string[], color: number): Line[] =>
      all.flatMap((each) => wrapped(each, columns)).map((text) => [{ text, color }]);
    if (laidOut?.columns !== columns) {
      laidOut = {
        columns,
        lines: [...inColor(texts, COLORS.text), ...inColor(faults, COLORS.red)],
      };
    }
    return laidOut.lines;
  };
  return new Reader("What the bots printed", linesFor, true);
}
