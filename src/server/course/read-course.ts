/** Reads course.json, and the roster, schemes and bots that it names. */
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import * as v from "valibot";
import { checkFields } from "../../arena/scheme/read-scheme.js";
import { parseFlags } from "../../arena/scheme/read-sim.js";
import { EntryPattern } from "../../bots/entry-pattern.js";
import { DEFAULT_ALLOW } from "../../catalogue/allow.js";
import type { CatalogueEntry } from "../../catalogue/entry.js";
import { Flags } from "../../catalogue/flags.js";
import { criteriaOf } from "../../classroom/lab/checklist.js";
import { type LabScheme, readLabScheme, USUAL_SCHEME } from "../../classroom/lab/scheme.js";
import { outOf } from "../../classroom/marks/marks.js";
import { type Roster, readRoster } from "../../classroom/roster/read-roster.js";
import { readTableFile } from "../../classroom/roster/table.js";
import type { Contestant } from "../../classroom/scheme/goal.js";
import { contestantsOf, type Goals, readGoals } from "../../classroom/scheme/read-goals.js";
import { InputError, quote, withinAsync } from "../../core/errors.js";
import { jsonObjectIn, parseJson } from "../../core/values/shape.js";
import { readFile, readTextFile } from "../../files/files.js";
import { hashOf } from "../../files/hash.js";
import { findEntry } from "../../games/index.js";
import { readRequestedSettings, tournamentFlags } from "../../tournament/flags.js";
import { chooseSettings, type RequestedSettings } from "../../tournament/settings.js";
import { readTime } from "./times.js";

export const COURSE_FILE = "course.json";
/** Uploads name the ladder as they name an assignment. */
export const LADDER = "ladder";
const LAB = "lab";
/** The store's names for what is no assignment, and the overview's other columns. */
const RESERVED = [LADDER, "tournament", "name", "total"];
const NAME = /^[\p{L}\d][\p{L}\p{M}\d _.-]{0,59}$/u;

const text = v.optional(v.string());
const COURSE = v.object({
  title: v.string(),
  game: v.string(),
  roster: v.string(),
  assignments: v.optional(v.array(v.unknown()), []),
  ladder: v.optional(v.unknown()),
});
const ASSIGNMENT = v.object({
  name: v.string(),
  game: text,
  scheme: text,
  entry: text,
  due: v.string(),
});
const LADDER_FIELDS = v.object({
  sim: v.optional(v.string(), ""),
  entry: text,
  bots: v.optional(v.array(v.string()), []),
  freeze: text,
});

export interface Assignment {
  readonly name: string;
  readonly title: string;
  /** In milliseconds, as every time here is. */
  readonly due: number;
  readonly outOf: number;
  readonly pattern?: EntryPattern;
  readonly scheme: Goals | LabScheme;
  /** Where its scheme would lie, were it a file. */
  readonly path?: string;
  /** Names its marks in the store. It changes with the scheme, so that all are marked again. */
  readonly purpose: string;
}

export interface LadderSettings {
  /** Those of the final. Each game of the ladder has the same rules. */
  readonly settings: RequestedSettings;
  readonly pattern?: EntryPattern;
  readonly bots: readonly Contestant[];
  readonly freeze?: number;
  /** Names its games in the store. It changes with the rules, so that all are rated again. */
  readonly purpose: string;
}

export interface Course {
  readonly title: string;
  readonly entry: CatalogueEntry;
  readonly roster: Roster;
  /** Of the roster and the schemes. An edit to a file beside one of them may change the course. */
  readonly paths: readonly string[];
  readonly assignments: readonly Assignment[];
  readonly ladder?: LadderSettings;
}

export async function readCourse(folder: string): Promise<Course> {
  const path = join(folder, COURSE_FILE);
  if (!existsSync(path)) {
    throw new InputError(`${folder}: it has no ${COURSE_FILE}; make one with gridarena new course`);
  }
  const written = readTextFile(path, (it) =>
    checkFields(COURSE, parseJson(jsonObjectIn(it) ?? it)),
  );
  const rosterPath = resolve(folder, written.roster);
  return withinAsync(path, async () => {
    const entry = findEntry(written.game.trim().toLowerCase());
    const assignments: Assignment[] = [];
    for (const [index, data] of written.assignments.entries()) {
      const read = (): Promise<Assignment> => readAssignment(folder, entry, data, assignments);
      assignments.push(await withinAsync(`assignment ${index + 1}`, read));
    }
    const ladder = written.ladder
      ? await withinAsync('"ladder"', () => readLadder(folder, entry, written.ladder))
      : undefined;
    const roster = await readTableFile(rosterPath, readRoster);
    const paths = [rosterPath, ...assignments.flatMap(({ path }) => path ?? [])];
    return { title: written.title, entry, roster, paths, assignments, ladder };
  });
}

async function readAssignment(
  folder: string,
  entry: CatalogueEntry,
  data: unknown,
  earlier: readonly Assignment[],
): Promise<Assignment> {
  const written = checkFields(ASSIGNMENT, data);
  const name = written.name.trim().normalize();
  const taken = [...RESERVED, ...earlier.map((other) => other.name.toLowerCase())];
  if (!NAME.test(name) || taken.includes(name.toLowerCase())) {
    throw new InputError(`${quote(name)} is taken, or is no plain name such as "week-1"`);
  }
  const due = readTime('"due"', written.due);
  const scheme = await readSchemeOf(folder, entry, written);
  return {
    ...{ name, due, scheme, title: scheme.title },
    path: written.scheme && resolve(folder, written.scheme),
    outOf: "goalsFor" in scheme ? scheme.points : outOf(criteriaOf(scheme)),
    pattern: written.entry ? new EntryPattern(written.entry) : undefined,
    purpose: `marks ${hashOf([written.entry, "goalsFor" in scheme ? demandsOf(scheme) : scheme])}`,
  };
}

async function readSchemeOf(
  folder: string,
  entry: CatalogueEntry,
  { game, scheme }: { game?: string; scheme?: string },
): Promise<Goals | LabScheme> {
  const isLab = game?.toLowerCase() === LAB;
  if (scheme?.toLowerCase() === LAB || (isLab && !scheme)) return USUAL_SCHEME;
  if (!scheme) throw new InputError('"scheme" is missing');
  const path = resolve(folder, scheme);
  const isFile = existsSync(path) || /[./\\]/.test(scheme);
  if (
    isLab ||
    (isFile && readTextFile(path, (it) => !/"goals"/.test(it) && /"(aims|points)"/.test(it)))
  ) {
    return readTextFile(path, readLabScheme);
  }
  return readGoals(game ? findEntry(game.toLowerCase()) : entry, isFile ? path : scheme);
}

/** What decides a mark, without what changes when the folder moves or gridarena is upgraded. */
function demandsOf({ allow, goalsFor, tests }: Goals): unknown {
  const games = goalsFor(1).map(({ name, points, sim, threshold, opponents, reference, rules }) => [
    ...[name, points, sim, threshold, rules.options],
    [...opponents, ...(reference ? [reference] : [])].map(idOf),
  ]);
  const texts = tests.map(({ name, points, timeLimit, files }) => [
    ...[name, points, timeLimit],
    files.map(({ bytes }) => Buffer.from(bytes).toString("base64")),
  ]);
  return [allow, games, texts];
}

/** The same for a built-in bot in every release. */
export function idOf({ source }: Contestant): string {
  return source.kind === "built-in" ? source.main : source.id;
}

async function readLadder(
  folder: string,
  entry: CatalogueEntry,
  data: unknown,
): Promise<LadderSettings> {
  const written = checkFields(LADDER_FIELDS, data);
  const line = `${entry.game.contest ? "--format pools" : ""} ${written.sim}`;
  const given = parseFlags(line, { ...tournamentFlags(entry), "--allow <list>": "" });
  const flags = new Flags(given, (path, read) => readFile(resolve(folder, path), read));
  const requested = readRequestedSettings(entry, flags);
  const settings = { ...requested, allow: requested.allow ?? DEFAULT_ALLOW };
  // It deals a board, so options that give none are refused now.
  chooseSettings(settings);
  const locate = (path: string): string =>
    Object.hasOwn(entry.bots, path.toLowerCase()) ? path : resolve(folder, path);
  const bots = new Map<string, Contestant>();
  for (const spec of written.bots) {
    for (const bot of await contestantsOf(entry, spec, locate)) bots.set(idOf(bot), bot);
  }
  const { format, games, pools, tieBreak, ...rules } = settings;
  return {
    settings,
    bots: [...bots.values()],
    pattern: written.entry ? new EntryPattern(written.entry) : undefined,
    freeze: written.freeze ? readTime('"freeze"', written.freeze) : undefined,
    purpose: `${LADDER} ${hashOf(rules)}`,
  };
}
