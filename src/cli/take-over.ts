/** `--from` and `--turn`: new players go on from the middle of a replay. */

import { verifyReplay } from "../arena/play/replays.js";
import { resumeMatch } from "../arena/play/resume-match.js";
import type { CatalogueEntry } from "../catalogue/entry.js";
import type { FlagHelp, Flags } from "../catalogue/flags.js";
import { flagNames } from "../catalogue/flags.js";
import { playerAt } from "../catalogue/story.js";
import { InputError } from "../core/errors.js";
import type { Game } from "../core/game.js";
import type { Replay } from "../core/replay.js";
import { checkInteger } from "../core/values/checks.js";
import { counted, printable } from "../core/values/text.js";
import { readTextFile } from "../files/files.js";

export const TAKE_OVER_FLAGS: FlagHelp = {
  "--from <replay>": "take over a saved game: its board, and its moves before --turn",
  "--turn <n>": "the first turn that is played anew (default: 1)",
};

/** The game that `--from` names, up to the turn before `--turn`. `names` are to take its seats. */
export function readTakeOver(
  { game, boardFlags }: CatalogueEntry,
  flags: Flags,
  names: readonly string[],
): Replay | undefined {
  const path = flags.text("from");
  if (path === undefined) {
    if (flags.has("turn")) throw new InputError("--turn needs --from, with a replay");
    return undefined;
  }
  const clash = [...flagNames(boardFlags), "teams", "max-turns"].find((name) => flags.has(name));
  if (clash) throw new InputError(`--${clash} cannot go with --from, whose replay has the board`);

  return readTextFile(path, (text) => {
    const { replay } = verifyReplay(text);
    if (replay.game !== game.id) throw new InputError(`a game of ${replay.game}, not ${game.id}`);
    if (names.length !== replay.players.length) {
      throw new InputError(
        `the game has ${counted(replay.players.length, "seat")} (${replay.players.join(", ")}); name a player for each, in that order`,
      );
    }
    warnOfOtherSeats(replay.players, names);
    // A game that was left, or ended by a forfeit, can go on past its last move.
    const canGoOn = replay.outcome === null || !resumeMatch(game, replay, 0).over;
    const lastTurn = replay.moves.length + Number(canGoOn);
    const turn = checkInteger("--turn", flags.number("turn") ?? 1, 1, lastTurn);
    return pastOf(game, replay, turn);
  });
}

function pastOf(game: Game, replay: Replay, turn: number): Replay {
  const players = replay.players.map((_, seat) => playerAt(replay, seat, turn - 1));
  const takeOvers = replay.takeOvers?.filter((takeOver) => takeOver.turn < turn);
  return { ...resumeMatch(game, replay, 0, turn - 1).replay(), players, takeOvers };
}

/** Swapping seats may be meant, but is more often a slip. */
function warnOfOtherSeats(before: readonly string[], names: readonly string[]): void {
  const seat = names.findIndex((name, at) => before[at] !== name && before.includes(name));
  if (seat < 0) return;
  const warning = `${names[seat]} now has the seat of ${before[seat]}. The replay's order is ${before.join(", ")}.`;
  console.error(printable(warning));
}
