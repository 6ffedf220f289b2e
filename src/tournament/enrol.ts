/** Decides who plays: compares the bots with those of earlier runs, and checks that they start. */

import type { Submission } from "../bots/submission.js";
import { InputError } from "../core/errors.js";
import { counted, listNames } from "../core/values/text.js";
import { type Checker, findProblems } from "../runner/check-bots.js";
import { earlierFingerprints } from "../store/format-1.js";
import type { TournamentBot } from "../store/tournaments.js";
import { enteredNames, fixtureListOf } from "./formats/fixture-list.js";
import { drawPools } from "./formats/pools.js";
import { gamesByBot } from "./standings.js";
import type { Settings, Tournament } from "./types.js";

const MAX_TOTAL_GAMES = 1_000_000;

/** The bots that have played, and are no longer what they were. */
export function changedBots(bots: readonly Submission[], earlier?: Tournament): string[] {
  const played = gamesByBot([...(earlier?.games.values() ?? [])]);
  return bots
    .filter((bot) => played.has(bot.name) && findUnchanged(bot, earlier) === undefined)
    .map(({ name }) => name);
}

export function refuseChanged(names: readonly string[]): void {
  if (names.length === 0) return;
  throw new InputError(
    `${counted(names.length, "bot")} changed after playing: ${listNames(names)}. Put the old files back, or add --replace to drop those games and play them again`,
  );
}

export function checkLength({ format, games }: Settings, bots: number): void {
  const total = games * (format === "solo" ? bots : (bots * (bots - 1)) / 2);
  if (total > MAX_TOTAL_GAMES) {
    throw new InputError(
      `that may be ${total} games, past the limit of ${MAX_TOTAL_GAMES}; lower --games`,
    );
  }
}

/** Everyone that the database is to know: those named now, and those left out who have played. */
export async function enrolBots(
  run: Checker,
  settings: Settings,
  bots: readonly Submission[],
  earlier?: Tournament,
): Promise<TournamentBot[]> {
  const problems = await checkBots(run, settings, bots, earlier);
  const played = gamesByBot([...(earlier?.games.values() ?? [])]);
  const before = played.size > 0 ? (earlier?.bots ?? []) : [];
  const named = bots.map(
    ({ name, origin, source, problem = problems.get(name) }): TournamentBot => {
      const pool = before.find((bot) => bot.name === name)?.pool ?? null;
      const status = problem === undefined ? "entered" : "rejected";
      const fingerprint = source?.id ?? "";
      return { name, origin, fingerprint, status, problem: problem ?? null, pool };
    },
  );
  const withdrawn = before
    .filter(({ name }) => played.has(name) && !bots.some((bot) => bot.name === name))
    .map((bot): TournamentBot => ({ ...bot, status: "withdrawn", problem: null }));
  const all = [...named, ...withdrawn];
  return settings.format === "pools" ? drawPools(settings, all) : all;
}

/**
 * Why each bot that does not start does not. One that started before is checked again if there are
 * games to play: on a machine that lacks a package that it needs, it would forfeit them all.
 */
async function checkBots(
  run: Checker,
  settings: Settings,
  bots: readonly Submission[],
  earlier?: Tournament,
): Promise<Map<string, string>> {
  const packed = bots.flatMap(({ source, ...bot }) =>
    source && bot.problem === undefined ? [{ ...bot, source }] : [],
  );
  const isOver =
    earlier !== undefined &&
    packed.every((bot) => findUnchanged(bot, earlier)) &&
    enteredNames(earlier).every((name) => packed.some((bot) => bot.name === name)) &&
    fixtureListOf({ ...earlier, settings }).remaining === 0;
  const doubtful = packed.filter(
    (bot) => !isOver || findUnchanged(bot, earlier)?.status !== "entered",
  );
  return findProblems(run, settings, doubtful);
}

/** What the database holds on this very bot, unchanged. */
function findUnchanged(
  { name, source }: Submission,
  earlier?: Tournament,
): TournamentBot | undefined {
  const stored = earlier?.bots.find((bot) => bot.name === name);
  if (!stored || !source) return undefined;
  const { fingerprint } = stored;
  return fingerprint === source.id || earlierFingerprints(source).includes(fingerprint)
    ? stored
    : undefined;
}
