import type { Game, GameTypes } from "../../core/game.js";
import { Match } from "../../core/match.js";
import type { Chance, Seed } from "../../core/randomness/random.js";
import { chanceStream } from "../../core/randomness/streams.js";
import type { Replay } from "../../core/replay.js";

/** A match as it stood after `turns` of a replay, ready to go on from the seed's chance. */
export function resumeMatch<T extends GameTypes>(
  game: Game<T>,
  replay: Replay<T>,
  seed: Seed,
  turns = replay.moves.length,
): Match<T> {
  const stream = chanceStream(seed);
  let saved = replay.chance;
  let used = 0;
  const chance: Chance = {
    // The stream is drawn from even while saved draws stand in, so that it keeps its place.
    int(count) {
      const fresh = stream.int(count);
      return saved[used++] ?? fresh;
    },
    clone: () => stream.clone(),
  };
  const match = new Match(game, replay.board, { chance, soloName: replay.players[0] });
  for (const move of replay.moves.slice(0, turns)) match.step(move);
  // Turn 0 is preprocessing, which the bots that go on do for themselves.
  for (const miss of replay.misses) if (miss.turn > 0 && miss.turn <= turns) match.miss(miss);
  saved = [];
  return match;
}
