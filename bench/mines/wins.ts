/** How often champion wins and what it costs, beside a peer on the same layouts. */
import { execSync } from "node:child_process";
import type { Action, Layout, Minefield, Options, View } from "../../src/api/mines.js";
import { arena, cpuMs, library, verdict } from "./built.js";

const { mines, ChampionBot } = library;

export async function measureWins(
  options: Options,
  games: number,
  seed: string,
  peer?: string,
): Promise<void> {
  let slowestGame = 0;
  class Timed extends ChampionBot {
    #started = cpuMs();
    postprocessing(): void {
      slowestGame = Math.max(slowestGame, cpuMs() - this.#started);
    }
  }
  const started = cpuMs();
  const report = await arena.simulate({ game: mines, options, bots: [Timed], games, seed });
  const each = (cpuMs() - started) / games;
  const [{ wins, forfeits, interval }] = report.players;
  const percent = (share: number): string => (100 * share).toFixed(2);
  console.log(`${options.preset}, first move ${options.first}, ${games} games, seed ${seed}`);
  console.log(`  champion: won ${percent(wins / games)}% (${interval.map(percent).join(" to ")})`);
  console.log(
    `  ${each.toFixed(2)} ms of CPU a game; the slowest took ${slowestGame.toFixed(0)} ms`,
  );
  console.log(`  forfeits: ${forfeits} ${verdict(forfeits === 0)}`);
  if (!peer) return;

  const input = JSON.stringify(peerJob(options, games, seed));
  const theirs = JSON.parse(execSync(peer, { input, encoding: "utf8" }));
  const theirEach = (1000 * theirs.cpuSeconds) / games;
  console.log(`  peer: won ${percent(theirs.wins / games)}%, ${theirEach.toFixed(2)} ms a game`);
  console.log(`  the peer takes ${(theirEach / each).toFixed(1)} times the CPU`);
}

/** The layouts that champion met, once its first move had pushed any mines aside. */
function peerJob(options: Options, games: number, seed: string): object {
  const played: Layout[] = [];
  let first: Action | undefined;
  for (let game = 0; game < games; game++) {
    const board = mines.generate(
      { ...options, maxTurns: 1 },
      arena.createRandom(seed, "board", game),
    );
    const state = mines.start(board);
    first ??= firstMove(mines.setting(board), state.view());
    state.step([first]);
    played.push(state.layout());
  }
  const [{ width, height }] = played;
  return { width, height, first, layouts: played.map((layout) => layout.mines) };
}

function firstMove(field: Minefield, view: View): Action {
  const bot = new ChampionBot();
  bot.preprocessing(field, view);
  return bot.turn(field, view);
}
