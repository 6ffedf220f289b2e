import type { VNode } from "preact";
import type { Review } from "../../../../games/mines/solver/review.js";
import { seconds } from "../../../ui/format.js";
import { Figures } from "../../../ui/gauge.js";
import { Explanation } from "../advice.js";
import type { MinesSession } from "./moves.js";

export function Result({ session, review }: { session: MinesSession; review?: Review }): VNode {
  const { milliseconds } = session.stopwatch;
  const figures: [string, string][] = [["Time", seconds(milliseconds)]];
  const { mines, mineCount } = session.match.board;
  if (mineCount.min < mineCount.max) figures.push(["Mines", String(mines.length)]);
  if (review) {
    const { bbbv, solvedBbbv } = review;
    figures.push(
      ["3BV", solvedBbbv < bbbv ? `${solvedBbbv} of ${bbbv}` : String(bbbv)],
      ["3BV/s", ratio(solvedBbbv, milliseconds / 1000)],
      // Wasted clicks count too, though they are no moves.
      ["Clicks", String(session.clicks)],
      ["IOE", ratio(solvedBbbv, session.clicks)],
    );
    if (solvedBbbv > 0 && solvedBbbv < bbbv)
      figures.push(["On course for", seconds((milliseconds * bbbv) / solvedBbbv)]);
  }
  return (
    <>
      {review?.loss && <Explanation text={review.loss.text} />}
      <Figures figures={figures} />
      <details class="help">
        <summary>What are 3BV and IOE?</summary>
        <p>
          3BV is the fewest clicks that clear this board without chords, so it says how much work
          the board is. 3BV/s is your speed: that work a second. IOE is your efficiency: that work a
          click, flags and wasted clicks included. Chords can lift it above 1.
        </p>
      </details>
    </>
  );
}

function ratio(part: number, whole: number): string {
  return whole > 0 ? (part / whole).toFixed(2) : "–";
}
