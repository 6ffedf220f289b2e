import { createRandom, playGame } from "../../src/api/gridarena.js";
import { Match } from "../../src/core/match.js";
import { findEntry, reviewReplay } from "../../src/games/index.js";

/** Plays built-in bots, given by id, or classes. */
export async function played(id, bots, seed, options = {}) {
  const entry = findEntry(id);
  const classes = bots.map((bot) => entry.bots[bot] ?? bot);
  const { replay, stats } = await playGame({ game: entry.game, bots: classes, options, seed });
  return { replay, stats, ...reviewReplay(replay) };
}

/** Plays the moves that are given, each a seat's action or a list of them by seat. */
export function scripted(id, board, moves, misses = []) {
  const { game } = findEntry(id);
  const match = new Match(game, game.checkBoard(board), {
    chance: createRandom(1),
    soloName: "bot",
  });
  for (const miss of misses) match.miss(miss);
  for (const move of moves) match.step([move].flat());
  const replay = match.replay();
  return { replay, state: match.state, ...reviewReplay(replay) };
}

export const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);
