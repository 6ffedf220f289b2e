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
  return `It went ${action} from cell ${cell}, and bumped into a wall${ending}`;
}

export function describeEmptyWalk(
  cell: number,
  eatenOn: number,
  { turn, betterWay }: { turn: number; betterWay: readonly number[] },
): string {
  const parting = turn > eatenOn + 1 ? ", and this is where the two ways part" : "";
  return `It walked on towards cell ${cell}, whose cheese another rat had eaten on turn ${eatenOn}. The nearest cheese was on cell ${betterWay.at(-1)}${parting}.`;
}

/** Tells the part of a walk that was no quickest way to `goal`. `turns` are those of its moves. */
export function describeDetour(
  track: Track,
  turns: readonly number[],
  goal: Ruler,
  emptied: ReadonlyMap<number, number>,
): { walked: number[]; reason: string } {
  const { cells, waits } = track;
  const moves = turns.slice(
    turns.findIndex((turn) => !goal.leadsHere(cells[turn - 1], cells[turn])),
  );
  const walked = track.way(moves[0], moves[moves.length - 1]);
  const [from, end] = [walked[0], walked[walked.length - 1]];
  const wading = moves.reduce((sum, turn) => sum + waits[turn], 0);
  const taken = counted(moves.length + wading + goal.to(end), "turn");
  const quickest = goal.wayFrom(from);
  const moreMud = wading - (goal.to(from) - (quickest.length - 1));

  const onTheWay = new Set(quickest);
  const empty = walked.find((cell) => emptied.has(cell) && !onTheWay.has(cell));
  const target = `the cheese on cell ${goal.origin}`;
  const sentences = [
    end === goal.origin
      ? `From cell ${from} it took a way of ${taken} to ${target}, and the quickest takes ${goal.to(from)}.`
      : `At best it was going from cell ${from} to ${target}, by a way of ${taken} where the quickest takes ${goal.to(from)}.`,
    moreMud > 0 && `Mud held it up for ${counted(moreMud, "turn")} more.`,
    empty !== undefined &&
      `It went to cell ${empty}, whose cheese another rat had eaten on turn ${emptied.get(empty)}.`,
  ];
  return { walked, reason: sentences.filter(Boolean).join(" ") };
}
