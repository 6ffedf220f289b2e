/** Decides who plays: compares the bots with those of earlier runs, and checks that they start. */

import type { Rules } from "../arena/fixtures/types.js";
import type { Submission } from "../bots/submission.js";
import { InputError } from "../core/errors.js";
import { counted, listNames } from "../core/values/text.js";
import type { Runner } from "../runner/runner.js";
import { enteredNames, fixtureListOf } from "./formats/fixture-list.js";
import { drawPools } from "./formats/pools.js";
import { inParallel } from "./in-parallel.js";
import { gamesByBot } from "./standings.js";
import type { Entry, Ledger, Settings } from "./types.js";

const MAX_TOTAL_GAMES = 1_000_000;

/** What it takes to try bots out. */
export interface Checker {
  readonly runner: Runner;
  readonly jobs: number;
  readonly signal: AbortSignal;
  readonly watcher: { say(text: string): void };
}

/** The bots that have played, and are no longer what they were. */
export function changedBots(bots: readonly Submission[], earlier?: Ledger): string[] {
  const played = gamesByBot([...(earlier?.games.values() ?? [])]);
  return bots
    .filter((bot) => played.has(bot.name) && entryOf(bot, earlier) === undefined)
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
export async function drawUpEntries(
  run: Checker,
  settings: Settings,
  bots: readonly Submission[],
  earlier?: Ledger,
): Promise<Entry[]> {
  const problems = await checkBots(run, settings, bots, earlier);
  const played = gamesByBot([...(earlier?.games.values() ?? [])]);
  const before = played.size > 0 ? (earlier?.entries ?? []) : [];
  const named = bots.map(({ name, origin, parcel, problem = problems.get(name) }): Entry => {
    const pool = before.find((entry) => entry.name === name)?.pool ?? null;
    const status = problem === undefined ? "entered" : "rejected";
    const fingerprint = parcel?.fingerprint ?? "";
    return { name, origin, fingerprint, status, problem: problem ?? null, pool };
  });
  const withdrawn = before
    .filter(({ name }) => played.has(name) && !bots.some((bot) => bot.name === name))
    .map((entry): Entry => ({ ...entry, status: "withdrawn", problem: null }));
  const entries = [...named, ...withdrawn];
  return settings.format === "pools" && !run.signal.aborted
    ? drawPools(settings, entries)
    : entries;
}

/**
 * Why each bot that does not start does not. One that started before is checked again if there are
 * games to play: on a machine that lacks a package that it needs, it would forfeit them all.
 */
async function checkBots(
  run: Checker,
  settings: Settings,
  bots: readonly Submission[],
  earlier?: Ledger,
): Promise<Map<string, string>> {
  const packed = bots.flatMap(({ parcel, ...bot }) =>
    parcel && bot.problem === undefined ? [{ ...bot, parcel }] : [],
  );
  const isOver =
    earlier !== undefined &&
    packed.every((bot) => entryOf(bot, earlier)) &&
    enteredNames(earlier).every((name) => packed.some((bot) => bot.name === name)) &&
    fixtureListOf({ ...earlier, settings }).remaining === 0;
  const doubtful = packed.filter((bot) => !isOver || entryOf(bot, earlier)?.status !== "entered");
  return findProblems(run, settings, doubtful);
}

/** By name, why each bot that cannot play cannot. Each of the others is started once. */
export async function findProblems(
  run: Checker,
  rules: Rules,
  bots: readonly Submission[],
): Promise<Map<string, string>> {
  if (bots.length > 0) run.watcher.say(`Checking ${counted(bots.length, "bot")}...`);
  const problems = new Map<string, string>();
  await inParallel(
    bots,
    run,
    async ({ parcel, problem }) => problem ?? (parcel ? run.runner.check(rules, parcel) : null),
    (problem, { name }) => problem !== null && problems.set(name, problem),
  );
  return problems;
}

/** The database's entry for this very bot, unchanged. */
function entryOf({ name, parcel }: Submission, earlier?: Ledger): Entry | undefined {
  return earlier?.entries.find(
    (entry) => entry.name === name && entry.fingerprint === parcel?.fingerprint,
  );
}
