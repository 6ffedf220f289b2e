/**
 * Sets the ladder's order against a full round robin's. The pairings, the ratings and the games are
 * the server's, but the bots run in this process, since a round robin of a class would take hours.
 */
import type { GameResult } from "../../src/arena/fixtures/types.js";
import { playGame } from "../../src/arena/play/play-game.js";
import { Greedy } from "../../src/games/pyrat/bots/greedy.js";
import type { Maze } from "../../src/games/pyrat/graph/maze.js";
import type { Action } from "../../src/games/pyrat/rules/actions.js";
import { pyrat } from "../../src/games/pyrat/rules/game.js";
import type { GameState } from "../../src/games/pyrat/rules/game-state.js";
import { candidatesOf, chooseRound } from "../../src/server/work/pairing.js";
import type { StoredGame } from "../../src/store/games.js";
import { rankBots, type Standing } from "../../src/tournament/standings.js";
import { against, show, spell } from "../speed/figures.js";

const OPTIONS = { size: { width: 11, height: 9 }, cheese: 21, maxTurns: 2000 };
const IDLEST = 0.8;

/** Greedy, but it stands still on a known share of its turns. */
class Dawdler extends Greedy {
  readonly #idleness: number;

  constructor(idleness: number) {
    super();
    this.#idleness = idleness;
  }

  override turn(maze: Maze, gameState: GameState): Action {
    return this.random.float() < this.#idleness ? "nothing" : super.turn(maze, gameState);
  }
}

/** A bot's name is its idleness. */
async function play(seats: string[], seed: string): Promise<StoredGame> {
  const bots = seats.map((name) => ({ name, create: () => new Dawdler(Number(name)) }));
  const { players, turns } = await playGame({ game: pyrat, bots, options: OPTIONS, seed });
  const results: GameResult["results"] = players.map(({ result, score }) => ({
    ...{ result: result ?? "draw", score, misses: 0, seconds: 0, forfeit: null },
  }));
  return { id: 0, board: 0, seats, turns, results };
}

/** Spearman's, between two orders of the same names. */
function rankCorrelation(first: readonly string[], second: readonly string[]): number {
  const squares = first.reduce((sum, name, at) => sum + (at - second.indexOf(name)) ** 2, 0);
  return 1 - (6 * squares) / (first.length * (first.length ** 2 - 1));
}

export async function measureLadder(count: number): Promise<void> {
  const strongestFirst = Array.from({ length: count }, (_, at) =>
    ((IDLEST * at) / count).toFixed(5),
  );
  // Their order must not give their strength away.
  const names = strongestFirst.toSorted(
    (a, b) => Math.sin(1e6 * Number(a)) - Math.sin(1e6 * Number(b)),
  );
  const rank = (played: StoredGame[]): Standing[] => rankBots(names, { played, knockout: [] });
  const orderOf = (played: StoredGame[]): string[] => rank(played).map(({ name }) => name);

  const all: StoredGame[] = [];
  for (const first of names) {
    for (const second of names)
      if (first !== second) all.push(await play([first, second], `all ${all.length}`));
  }
  const ladder: StoredGame[] = [];
  for (let isResting = false; !isResting; ) {
    const standings = rank(ladder);
    const round = chooseRound(candidatesOf(standings, ladder));
    for (const pair of round)
      ladder.push(
        await play(
          pair.map((at) => standings[at].name),
          `ladder ${ladder.length}`,
        ),
      );
    isResting = round.length === 0;
  }

  const [full, tenth] = [orderOf(all), ladder.slice(0, all.length / 10)];
  const agreement = rankCorrelation(orderOf(tenth), full);
  console.log(`The ladder, with ${count} bots of known strength`);
  show(
    "a round robin from both seats",
    `${all.length} games; ${spell(rankCorrelation(full, strongestFirst))} with the true order`,
  );
  show(
    "the ladder rests after",
    `${ladder.length} games; ${spell(rankCorrelation(orderOf(ladder), full))} with the round robin`,
  );
  show(
    `rank correlation after ${tenth.length} games`,
    `${spell(agreement)} ${against(agreement, "at least", 0.95)}`,
  );
}
