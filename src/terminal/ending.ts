import type { TextView } from "../catalogue/entry.js";
import type { Match } from "../core/match.js";
import { printable, rounded } from "../core/values/text.js";

/** The game's own last words, unless a forfeit has overruled them. */
export function describeEnding(match: Match, view: TextView, seconds: number): string {
  if (!match.over) return "The game was left unfinished.\n";
  if (match.forfeits.length === 0) return view.ending(match.state, seconds);
  const forfeits = match.forfeits.map(
    ({ seat, turn, reason }) =>
      `${match.names[seat]} forfeits on turn ${turn}: ${printable(reason)}\n`,
  );
  const results = match
    .outcome()
    .map(({ result, score }, seat) => `${match.names[seat]}: ${result}, score ${rounded(score)}\n`);
  return [...forfeits, ...results].join("");
}
