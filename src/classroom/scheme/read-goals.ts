/** Reads `--scheme`, and each goal's flags just as `sim` reads them. */

import { existsSync, readdirSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { dealMatch } from "../../arena/play/deal.js";
import { withDistinctNames } from "../../arena/play/lineup.js";
import { groupsOf } from "../../arena/play/rounds.js";
import { readScheme, type WrittenGoal } from "../../arena/scheme/read-scheme.js";
import { readSim } from "../../arena/scheme/read-sim.js";
import { findBots, findOpponents } from "../../bots/find-bots.js";
import { splitOptions } from "../../bots/options.js";
import { packInPlace } from "../../bots/pack.js";
import type { Allow } from "../../catalogue/allow.js";
import type { CatalogueEntry } from "../../catalogue/entry.js";
import { InputError, quote } from "../../core/errors.js";
import type { CommonOptions } from "../../core/game.js";
import type { Seed } from "../../core/randomness/random.js";
import { readFile, readTextFile } from "../../files/files.js";
import { hashOf } from "../../files/hash.js";
import { packagePath } from "../../files/package-path.js";
import { total } from "../marks/marks.js";
import { readTestsGoal, type TestsGoal } from "../tests/tests-goal.js";
import type { Contestant, Goal } from "./goal.js";

const SHIPPED = "examples/schemes";

export interface Goals {
  readonly title: string;
  /** Of all the goals together. */
  readonly points: number;
  readonly allow: Allow;
  /** A goal's own `--seed` comes before the class's. */
  goalsFor(seed: Seed): Goal[];
  /** Whether it has such goals, and so needs a bot. */
  readonly hasGames: boolean;
  readonly tests: readonly TestsGoal[];
  /** The names of all its goals. */
  readonly order: readonly string[];
}

/** Every fault that can be seen without playing is refused here. */
export async function readGoals(entry: CatalogueEntry, scheme?: string): Promise<Goals> {
  const path = findScheme(entry, scheme);
  const written = readTextFile(path, (text) => readScheme(text, entry.game.id));
  const { title = entry.title, allow, order } = written;
  const placed =
    ({ name }: { name: string }) =>
    (error: unknown): never => {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(`${scheme}: the goal ${quote(name)}: ${error.message}`);
    };
  const dealers: ((seed: Seed) => Goal)[] = [];
  for (const goal of written.goals)
    dealers.push(await readGoal(entry, goal, dirname(path)).catch(placed(goal)));
  const tests: TestsGoal[] = [];
  for (const goal of written.tests)
    tests.push(await readTestsGoal(goal, dirname(path), allow).catch(placed(goal)));
  return {
    title,
    points: total([...written.goals, ...tests].map((goal) => goal.points)),
    allow,
    hasGames: dealers.length > 0,
    goalsFor: (seed) => dealers.map((dealer) => ({ ...dealer(seed), scheme })),
    tests,
    order,
  };
}

function findScheme({ game }: CatalogueEntry, given?: string): string {
  if (given && existsSync(given)) return given;
  const names = readdirSync(packagePath(SHIPPED)).flatMap(
    (file) => new RegExp(`^${game.id}-(.+)\\.json$`).exec(file)?.[1] ?? [],
  );
  if (given && names.includes(given)) return packagePath(`${SHIPPED}/${game.id}-${given}.json`);
  const choices = `a JSON file of goals${names.length > 0 ? `, or one of ${names.join(", ")}` : ""}`;
  throw new InputError(
    given ? `${given}: no such file; --scheme takes ${choices}` : `add --scheme, with ${choices}`,
  );
}

async function readGoal(
  entry: CatalogueEntry,
  goal: WrittenGoal,
  folder: string,
): Promise<(seed: Seed) => Goal> {
  const { game } = entry;
  // A file that a scheme names is looked for beside it first.
  const locate = (path: string): string =>
    existsSync(resolve(folder, path)) && !Object.hasOwn(entry.bots, path)
      ? resolve(folder, path)
      : path;
  const sim = readSim(entry, goal, (path, read) => readFile(locate(path), read));
  const { against, rules } = sim;
  const of = goal.threshold.measure === "turnsWithin" ? goal.threshold.of : undefined;
  const groups = await findOpponents(against, (spec) => contestantsOf(entry, spec, locate), locate);
  const opponents = groups.flat();
  const groupSizes = groups.length > 1 ? groups.map((group) => group.length) : undefined;
  const games = sim.games * (groupSizes?.length ?? 1);
  const [reference, another] = of === undefined ? [] : await contestantsOf(entry, of, locate);
  if (another) throw new InputError('"of" is one bot, so its options cannot be lists');
  const tables = groupsOf({ opponents, groupSizes }).map((group) =>
    withDistinctNames([{ name: "student" }, ...group.map(({ name }) => ({ name }))]),
  );
  const dealer = (classSeed: Seed): Goal => {
    const seed = sim.seed ?? classSeed;
    const deal = (options: CommonOptions, boardNumber: number): unknown[] =>
      tables.map(
        (players) => dealMatch({ game, options, seed, boardNumber }, players).replay().board,
      );
    const firstBoard = hashOf([rules.options, ...(rules.moreOptions ?? [])].flatMap(deal));
    const dealt = { ...rules, seed, firstBoard };
    return { ...goal, games, opponents, groupSizes, reference, rules: dealt };
  };
  dealer(1);
  return dealer;
}

export async function contestantsOf(
  entry: CatalogueEntry,
  spec: string,
  locate: (path: string) => string,
): Promise<Contestant[]> {
  const [bot, settings] = splitOptions(spec.trim());
  const bots = await findBots(entry, [locate(bot), ...settings].join(":"));
  return Promise.all(bots.map(async (bot) => ({ ...bot, source: await packInPlace(bot) })));
}
