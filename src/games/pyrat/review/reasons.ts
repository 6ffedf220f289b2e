/** Mistakes in words. */
import type { Miss } from "../../../core/game.js";
import { counted } from "../../../core/values/text.js";
import type { Action } from "../rules/actions.js";
import type { Track } from "./history.js";
import type { Ruler } from "./ruler.js";

export function describeStandstill(
  cell: number,
  action: Action | null,
  missed: Miss["cause"] | undefined,
  turns: number,
): string {
  const ending = turns > 1 ? `, ${turns} turns in a row.` : ".";
  if (missed === "late") return `It did not answer in time, and so missed its turn${ending}`;
  if (missed === "error") return `It failed with an error, and so missed its turn${ending}`;
  if (action === "nothing") return `It stood still on cell ${cell}${ending}`;
  return `It tried to go ${action} from cell ${cell}, and hit a wall${ending}`;
}

export function describeEmptyWalk(
  cell: number,
  eatenOn: number,
  { turn, since = turn, betterWay }: { turn: number; since?: number; betterWay: readonly number[] },
): string {
  const nearest =
    since < turn
      ? `On turn ${turn}, at cell ${betterWay[0]}, this took it off the path to the nearest cheese, on`
      : "The nearest cheese was on";
  return `It kept going towards cell ${cell}, but another rat had eaten that cheese on turn ${eatenOn}. ${nearest} cell ${betterWay.at(-1)}.`;
}

/**
 * Tells the part of a walk that was no quickest way to `goal`. `turns` are those of its moves.
 * `suggested` was chosen on the turn of the mistake, before later moves showed the goal.
 */
export function describeDetour(
  track: Track,
  turns: readonly number[],
  goal: Ruler,
  suggested: readonly number[],
  emptied: ReadonlyMap<number, number>,
): { walked: number[]; betterWay: readonly number[]; reason: string } {
  const { cells, waits } = track;
  const moves = turns.slice(
    turns.findIndex((turn) => !goal.leadsHere(cells[turn - 1], cells[turn])),
  );
  const walked = track.way(moves[0], moves[moves.length - 1]);
  const [from, end] = [walked[0], walked[walked.length - 1]];
  const wading = moves.reduce((sum, turn) => sum + waits[turn], 0);
  const taken = counted(moves.length + wading + goal.to(end), "turn");

  // If it can, the board shows the very path that the words tell of.
  const [here, next] = suggested;
  const agrees = here === from && goal.leadsHere(here, next);
  const quickest = agrees ? [here, ...goal.wayFrom(next)] : goal.wayFrom(from);
  const quickestWading = goal.to(from) - (quickest.length - 1);

  const onTheWay = new Set(quickest);
  const empty = walked.find((cell) => emptied.has(cell) && !onTheWay.has(cell));
  const trip = `from cell ${from} to the cheese on cell ${goal.origin}`;
  const sentences = [
    end === goal.origin
      ? `It took ${taken} to go ${trip}.`
      : `It seemed to be going ${trip}. Its path takes at least ${taken}.`,
    `The quickest path takes ${goal.to(from)}${wading > quickestWading ? ", and has less mud" : ""}.`,
    empty !== undefined &&
      `It went to cell ${empty}, but another rat had eaten that cheese on turn ${emptied.get(empty)}.`,
    !agrees &&
      `From cell ${here}, the better move leads to the cheese on cell ${suggested.at(-1)}.`,
  ];
  const reason = sentences.filter(Boolean).join(" ");
  return { walked, betterWay: agrees ? quickest : suggested, reason };
}
