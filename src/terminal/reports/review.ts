/** `analyze` for a replay: its mistakes, worst first. */

import { describeResult } from "../../catalogue/describe-result.js";
import {
  type Analysis,
  type CatalogueEntry,
  reviewerOf,
  type Screen,
} from "../../catalogue/entry.js";
import { type Mistake, type Reviewer, seatsToStudy } from "../../catalogue/review.js";
import type { Replay } from "../../core/replay.js";
import { counted, printable } from "../../core/values/text.js";
import { wrapped } from "../full/lines.js";

const MOST_SHOWN = 10;
const INDENT = "  ";

export function analyzeReplay(
  entry: CatalogueEntry,
  replay: Replay,
  screen: Screen,
  commandToSee: (turn: number) => string,
): Analysis {
  const reviewer = reviewerOf(entry);
  const { mistakes, notes } = reviewer.review(replay);
  const { game, players, moves, outcome, forfeits } = replay;
  const seats = seatsToStudy(replay, entry.bots);
  const lines = [
    ...[describeResult(replay), ...notes].flatMap((line) =>
      wrapped(printable(line), screen.columns),
    ),
    ...seats.flatMap((seat) => {
      const own = mistakes.filter((mistake) => mistake.seat === seat);
      return ["", ...describeMistakes(printable(players[seat]), own, reviewer, screen)];
    }),
  ];
  const [worst] = seats.flatMap((seat) => mistakes.filter((each) => each.seat === seat));
  if (worst)
    lines.push("", `To see the first on the board: ${printable(commandToSee(worst.turn))}`);
  return {
    data: {
      game,
      turns: moves.length,
      players: players.map((name, seat) => ({ name, result: outcome?.[seat].result ?? null })),
      forfeits,
      notes,
      mistakes: mistakes.map(({ cells: _, ...mistake }) => mistake),
    },
    text: `${lines.join("\n")}\n`,
  };
}

function describeMistakes(
  name: string,
  mistakes: readonly Mistake[],
  { describeCost, describeAction }: Reviewer,
  { columns }: Screen,
): string[] {
  if (mistakes.length === 0) return [`${name}: no mistake found.`];
  const unshown = mistakes.length - MOST_SHOWN;
  return [
    `${name}: ${counted(mistakes.length, "mistake")}${mistakes.length > 1 ? ", worst first" : ""}.`,
    ...mistakes
      .slice(0, MOST_SHOWN)
      .flatMap(({ turn, action, better, cost, reason }) => [
        ...wrapped(
          `Turn ${turn}: ${describeCost(cost)}. Played ${describeAction(action)}; better was ${describeAction(better)}.`,
          columns,
        ),
        ...wrapped(reason, columns - INDENT.length).map((line) => INDENT + line),
      ]),
    ...(unshown > 0 ? [`And ${unshown} more, which --json lists.`] : []),
  ];
}
