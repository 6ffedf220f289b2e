/** What a batch's figures leave unsaid: errors, missed turns, and how to see a game again. */

import { flagsOfBoards } from "../../arena/flags/board-flags.js";
import type { SimulationReport } from "../../arena/measure/batch-tally.js";
import type { PlayerReport } from "../../arena/measure/tally.js";
import { seatGame } from "../../arena/play/rounds.js";
import type { CatalogueEntry } from "../../catalogue/entry.js";
import type { Flags } from "../../catalogue/flags.js";
import { flagNames } from "../../catalogue/flags.js";
import type { CommonOptions } from "../../core/game.js";
import type { Seed } from "../../core/randomness/random.js";
import { counted, shellCommand } from "../../core/values/text.js";
import { printableLine } from "../../terminal/bot-output.js";
import { type ChosenBot, matchFlags } from "../common-flags.js";

const NEARLY_ALL = 0.8;
const FEWEST_GAMES_FOR_ADVICE = 10;

/** The command that shows one game of the batch, counted from 1, with the bots that played it. */
export function watchCommand(
  entry: CatalogueEntry,
  batchFlags: Flags,
  { seed, game, bots }: { seed: Seed; game: number; bots: readonly ChosenBot[] },
): string {
  const boards = flagsOfBoards(entry, batchFlags);
  const flags = boards[seatGame(bots, game - 1).boardNumber % boards.length];
  const left = bots.length > 1 ? ["bot"] : ["bot", "teams"];
  const shared = flagNames(matchFlags(entry))
    .filter((name) => flags.has(name) && !left.includes(name))
    .flatMap((name) => [`--${name}`, flags.text(name) ?? []].flat());
  const words = [
    ...["gridarena", "watch", entry.game.id],
    ...bots.flatMap(({ spec }) => ["--bot", spec]),
    ...shared,
    ...["--seed", String(seed), "--game-number", String(game)],
  ];
  return shellCommand(words);
}

export function describeConduct(
  { name, forfeits, misses, firstFault }: PlayerReport,
  command?: string,
): string[] {
  const lines = [
    ...(misses > 0 ? [`${name} missed ${counted(misses, "turn")}, late or in error.`] : []),
    ...(forfeits > 0 ? [`${name} forfeited ${counted(forfeits, "game")}.`] : []),
  ];
  if (firstFault) {
    const { game, turn, reason, detail } = firstFault;
    lines.push(`Its first error, in game ${game} on turn ${turn}: ${reason}`);
    if (detail !== reason)
      lines.push(
        ...detail
          .trimEnd()
          .split(/\r?\n/)
          .map((line) => `  ${line}`),
      );
    lines.push(`To see that game: ${command}`);
  }
  return lines.map(printableLine);
}

/** A win by an opponent's forfeit says nothing of the bot. */
export function describeOpponents({ name, rivalForfeits }: PlayerReport): string[] {
  if (!rivalForfeits) return [];
  const { games, firstReason } = rivalForfeits;
  return [
    printableLine(`An opponent of ${name} forfeited ${counted(games, "game")}: ${firstReason}`),
  ];
}

export function adviceOnDraws(
  entry: CatalogueEntry,
  options: CommonOptions,
  { games, players }: SimulationReport,
): string[] {
  const drawn =
    games >= FEWEST_GAMES_FOR_ADVICE && players.every(({ draws }) => draws >= NEARLY_ALL * games);
  const advice = drawn ? entry.adviceOnDraws?.(options) : undefined;
  return advice ? [`Nearly all games were drawn. ${advice}`] : [];
}
