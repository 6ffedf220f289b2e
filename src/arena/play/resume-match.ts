import type { Game, GameTypes } from "../../core/game.js";
import { Match } from "../../core/match.js";
import type { Chance, Seed } from "../../core/randomness/random.js";
import { chanceStream } from "../../core/randomness/streams.js";
import type { Replay } from "../../core/replay.js";

/** A match at its start, whose chance is the replay's while that lasts, and then the seed's. */
export function reopenMatch<T extends GameTypes>(
  game: Game<T>,
  replay: Replay<T>,
  seed: Seed,
): Match<T> {
  const stream = chanceStream(seed);
  let used = 0;
  const chance: Chance = {
    // The stream is drawn from even while saved draws stand in, so that it keeps its place.
    int(count) {
      const fresh = stream.int(count);
      return replay.chance[used++] ?? fresh;
    },
    clone: () => stream.clone(),
  };
  return new Match(game, replay.board, { chance, soloName: replay.players[0] });
}

/** A match as it stood after `turns` of a replay, ready to go on from the seed's chance. */
export function resumeMatch<T extends GameTypes>(
  game: Game<T>,
  replay: Replay<T>,
  seed: Seed,
  turns = replay.moves.length,
): Match<T> {
  const chance = [...replay.chance];
  const match = reopenMatch(game, { ...replay, chance }, seed);
  for (const move of replay.moves.slice(0, turns)) match.step(move);
  // Turn 0 is preprocessing, which the bots that go on do for themselves.
  for (const miss of replay.misses) if (miss.turn > 0 && miss.turn <= turns) match.miss(miss);
  // The draws of the later turns belong to moves that may not be made again.
  chance.length = 0;
  return match;
}
