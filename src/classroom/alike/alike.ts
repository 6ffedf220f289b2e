/** Finds submissions that are the same but for names and comments. It is for a teacher to say why. */
import type { BotPackage } from "../../bots/package.js";
import { isCourseExample, kindOfFile } from "../../bots/paths.js";
import { type Source, sourceOf } from "../../bots/syntax.js";
import { compareText } from "../../core/values/text.js";
import { type Outline, outlineOf, type Passage } from "./outline.js";

/** In tokens. Students who never met may write the same few lines. */
const LEAST_OWN_CODE = 50;
/** What so much of a class has, and at least so many students, was given to them. */
const GIVEN = { share: 0.5, students: 5 };

export interface Work {
  readonly name: string;
  /** The code that runs. */
  readonly sources: readonly Source[];
  /** The rest of the code in the submission, which may show what the class was given. */
  readonly unused?: readonly Source[];
}

/** `runs` has the paths, in the package, of its entry file and all that this imports. */
export function workOf(name: string, { files }: BotPackage, runs: readonly string[]): Work {
  const all = files
    .filter(({ path }) => kindOfFile(path) && !path.includes("node_modules/"))
    .map(({ path, bytes }) => sourceOf(path, () => bytes));
  const isRun = ({ path }: Source): boolean => runs.includes(path);
  return { name, sources: all.filter(isRun), unused: all.filter((source) => !isRun(source)) };
}

/** Groups of names. */
export function findAlike(works: readonly Work[], starters: readonly Source[]): string[][] {
  const given = givenShapes(works, starters);
  const byShape = new Map<string, { outline: Outline; names: string[] }[]>();
  for (const { name, sources } of works) {
    const { passages, declared } = outlineOf(sources);
    const own = passages.filter((passage) => !given.has(shapeOf(passage)));
    own.sort((a, b) => compareText(shapeOf(a), shapeOf(b)));
    if (own.flatMap(({ tokens }) => tokens).length < LEAST_OWN_CODE) continue;
    const outline = { passages: own, declared };
    const shape = own.map(shapeOf).join("\n");
    const groups = byShape.get(shape) ?? [];
    const group = groups.find((other) => usesTheSame(other.outline, outline));
    if (group) group.names.push(name);
    else byShape.set(shape, [...groups, { outline, names: [name] }]);
  }
  return [...byShape.values()]
    .flatMap((groups) => groups.map(({ names }) => names.sort(compareText)))
    .filter(({ length }) => length > 1)
    .sort(([a], [b]) => compareText(a, b));
}

function shapeOf({ tokens }: Passage): string {
  return tokens.join(" ");
}

function givenShapes(works: readonly Work[], starters: readonly Source[]): Set<string> {
  const shapesOf = (sources: readonly Source[]): Set<string> =>
    new Set(outlineOf(sources).passages.map(shapeOf));
  const heldBy = (least: number, all: readonly Source[][]): string[] => {
    const holders = new Map<string, number>();
    for (const shape of all.flatMap((sources) => [...shapesOf(sources)])) {
      holders.set(shape, (holders.get(shape) ?? 0) + 1);
    }
    return [...holders].flatMap(([shape, count]) => (count >= least ? shape : []));
  };
  const files = works.map(({ sources, unused = [] }) => [...sources, ...unused]);
  // One student may have written their own bot in a sample player's file.
  const examples = files.map((sources) => sources.filter(({ path }) => isCourseExample(path)));
  const most = Math.max(GIVEN.students, Math.floor(works.length * GIVEN.share) + 1);
  return new Set([...shapesOf(starters), ...heldBy(2, examples), ...heldBy(most, files)]);
}

/** `queue.pop` for `queue.popleft` is another program, and `self.route` for `self.path` is not. */
function usesTheSame(first: Outline, second: Outline): boolean {
  const [ours, theirs] = [first, second].map(({ passages }) =>
    passages.flatMap(({ members }) => members),
  );
  return ours.every(
    (member, at) =>
      member === theirs[at] || (first.declared.has(member) && second.declared.has(theirs[at])),
  );
}
