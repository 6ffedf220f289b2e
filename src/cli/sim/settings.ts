/** Reads the flags that only `sim` has. */

import { resolve } from "node:path";
import {
  DEFAULT_GAMES,
  DEFAULT_SPRT_GAMES,
  DEFAULT_WORST,
} from "../../arena/flags/sim-defaults.js";
import { DEFAULT_ELO_BOUNDS, type EloBounds } from "../../arena/measure/sprt.js";
import { withDistinctNames } from "../../arena/play/lineup.js";
import { type Lineup, lineUp } from "../../arena/play/rounds.js";
import { findOpponents } from "../../bots/find-bots.js";
import type { CatalogueEntry } from "../../catalogue/entry.js";
import type { Flags } from "../../catalogue/flags.js";
import { InputError } from "../../core/errors.js";
import { checkInteger } from "../../core/values/checks.js";
import { usualJobs } from "../../runner/cores.js";
import { type BatchOutput, csvOutput, logOutput, worstGamesOutput } from "../../sim/outputs.js";
import type { Invocation } from "../command.js";
import { type ChosenBot, readBots, requireBots } from "../common-flags.js";

const MAX_JOBS = 256;
const MAX_WORST = 1000;
const MAX_ELO = 1000;

export async function readLineup(
  entry: CatalogueEntry,
  { flags, botIds }: Invocation,
): Promise<Lineup<ChosenBot>> {
  const clash = flags.has("against") && ["solo", "teams"].find((name) => flags.has(name));
  if (clash) throw new InputError(`--${clash} cannot go with --against; drop one of them`);
  const bots = await requireBots(entry, botIds, flags);
  const groups = await findOpponents(flags.all("against"), (spec) => readBots(entry, [spec]));
  const against = withDistinctNames([...bots, ...groups.flat()]).slice(bots.length);
  const groupSizes = groups.length > 1 ? groups.map((group) => group.length) : undefined;
  return { ...lineUp(entry.game, bots, { solo: flags.has("solo"), against }), groupSizes };
}

export function readGames(flags: Flags): number {
  return flags.number("games") ?? (readSprt(flags) ? DEFAULT_SPRT_GAMES : DEFAULT_GAMES);
}

export function readJobs(flags: Flags, coresPerGame: number): number {
  const jobs = flags.count("jobs", MAX_JOBS);
  if (flags.has("keep-memory") && jobs && jobs > 1) {
    throw new InputError("--keep-memory plays the games in order, on one job; drop --jobs");
  }
  if (flags.has("keep-memory")) return 1;
  return jobs ?? Math.min(usualJobs(coresPerGame), MAX_JOBS);
}

export function readSprt(flags: Flags): EloBounds | undefined {
  const bounds = flags.range("sprt-bounds");
  if (!bounds) return flags.has("sprt") ? DEFAULT_ELO_BOUNDS : undefined;
  return [
    bounds.min,
    checkInteger("the second of --sprt-bounds", bounds.max, bounds.min + 1, MAX_ELO),
  ];
}

export function readWorstCount(flags: Flags): number {
  if (flags.has("save-worst")) return flags.count("worst", MAX_WORST) ?? DEFAULT_WORST;
  if (flags.has("worst")) throw new InputError("--worst needs --save-worst, with a folder");
  return 0;
}

/** Opened before the first game, so that nobody waits for a result that cannot be saved. */
export function openOutputs(
  flags: Flags,
  names: readonly string[],
  opponents?: readonly string[],
): BatchOutput[] {
  const [csv, log, worst] = ["csv", "log", "save-worst"].map((name) => {
    if (flags.text(name) === "") throw new InputError(`--${name} needs a path`);
    return flags.text(name);
  });
  if (csv && log && resolve(csv) === resolve(log))
    throw new InputError("--csv and --log need different files");
  return [
    ...(csv ? [csvOutput(csv, names, opponents)] : []),
    ...(log ? [logOutput(log, names)] : []),
    ...(worst ? [worstGamesOutput(worst, readWorstCount(flags))] : []),
  ];
}
