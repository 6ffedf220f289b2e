/** Another release may deal other boards from the same seed. The first board shows whether it does. */
import type { Rules } from "../arena/fixtures/types.js";
import { boardStream } from "../core/randomness/streams.js";
import { hashOf } from "../files/hash.js";
import { findEntry } from "../games/index.js";

/** Of a set of boards, the first of each is dealt, so that a fault in any shows before play. */
export function firstBoardOf(rules: Omit<Rules, "firstBoard">): string {
  const { options, moreOptions = [], seed } = rules;
  const { game } = findEntry(rules.game);
  const players = (game.contest ? ["a", "b"] : ["a"]).map((name) => ({ name }));
  const [first] = [options, ...moreOptions].map((board, number) =>
    game.generate({ ...board, players }, boardStream(seed, number)),
  );
  return hashOf(first);
}

/** Whether this release plays the games that `rules` were made for. */
export function dealsTheSame(rules: Rules): boolean {
  const { rulesVersion } = findEntry(rules.game).game;
  return rules.rulesVersion === rulesVersion && rules.firstBoard === firstBoardOf(rules);
}
