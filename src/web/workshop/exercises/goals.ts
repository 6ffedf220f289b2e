/** Reads an exercise's scheme, by the same code as `grade`, into goals that the sandbox can play. */
import { parseArgsStringToArgv } from "string-argv";
import { readScheme, type WrittenGoal } from "../../../arena/scheme/read-scheme.js";
import { readSim } from "../../../arena/scheme/read-sim.js";
import type { Allow } from "../../../catalogue/allow.js";
import type { CatalogueEntry } from "../../../catalogue/entry.js";
import type { FileReader, InputFile } from "../../../catalogue/flags.js";
import { InputError, quote, within } from "../../../core/errors.js";
import { checkChoice } from "../../../core/values/checks.js";
import type { Goal } from "../messages.js";

/** The files that the goals name with `fileFlag`. They must be fetched before the goals are read. */
export function boardFilesOf({ game }: CatalogueEntry, scheme: string, fileFlag: string): string[] {
  return readScheme(scheme, game.id).goals.flatMap((goal) => {
    const words = parseArgsStringToArgv(goal.sim.replaceAll("=", " "));
    return words.filter((_, index) => words[index - 1] === `--${fileFlag}`);
  });
}

/** `seed` serves the goals that have none of their own. */
export function readGoals(
  entry: CatalogueEntry,
  scheme: string,
  seed: string,
  boards: readonly InputFile[],
): { goals: Goal[]; allow: Allow } {
  const { goals, tests, allow } = readScheme(scheme, entry.game.id);
  if (tests.length > 0) throw new InputError('the browser cannot run a goal with "tests"');
  const readFile: FileReader = (path, read) => {
    const file = boards.find(({ name }) => name === path);
    if (!file) throw new InputError(`${path} is not in the exercise's folder`);
    return within(path, () => read(file));
  };
  const read = goals.map((goal) =>
    within(`the goal ${quote(goal.name)}`, () => readGoal(entry, goal, seed, readFile)),
  );
  return { goals: read, allow };
}

function readGoal(entry: CatalogueEntry, goal: WrittenGoal, seed: string, read: FileReader): Goal {
  const sim = readSim(entry, goal, read);
  if (sim.against.length > 1)
    throw new InputError("in the browser, a goal has one opponent at most");
  const { options, moreOptions = [], continueOnError, limits } = sim.rules;
  const builtIn = (id: string): { name: string } => ({
    name: checkChoice("in the browser, the other bot", id.toLowerCase(), Object.keys(entry.bots)),
  });
  return {
    ...goal,
    ...{ games: sim.games, seed: sim.seed ?? seed, boards: [options, ...moreOptions] },
    ...{ opponents: sim.against.map((id) => builtIn(id).name), continueOnError },
    forfeitMs: limits.forfeitMs,
    reference: goal.threshold.measure === "turnsWithin" ? builtIn(goal.threshold.of) : undefined,
  };
}
