import type { Replay } from "../core/replay.js";
import { counted } from "../core/values/text.js";

/** How a game ended, in a sentence or two. */
export function describeResult({ players, outcome, moves, forfeits }: Replay): string {
  const turns = counted(moves.length, "turn");
  if (!outcome) return `Left unfinished after ${turns}.`;
  const faults = forfeits.map(({ seat, reason }) => ` ${players[seat]} forfeited: ${reason}`);
  const winners = players.filter((_, seat) => outcome[seat].result === "win");
  let result = `${winners.join(" and ")} won`;
  if (outcome.some((seat) => seat.result === "draw")) result = "A draw";
  else if (winners.length === 0) result = `${players.join(" and ")} lost`;
  return `${result} after ${turns}.${faults.join("")}`;
}
