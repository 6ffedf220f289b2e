/** Finds the lab's four files in a submission, and makes them ready to run. */
import { mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, extname, join, relative, sep } from "node:path";
import type { Plugin } from "esbuild";
import { Undecided } from "../../bots/entry-file.js";
import { listFiles, readFiles } from "../../bots/folders.js";
import { ownImports } from "../../bots/imports.js";
import { endsIn, isInside, pathFrom, stemOf } from "../../bots/paths.js";
import { ownSources } from "../../bots/sources.js";
import { writeFiles } from "../../bots/unpack.js";
import { InputError } from "../../core/errors.js";
import { packagePath } from "../../files/package-path.js";
import { bundleModule } from "../../runner/loading/bundle.js";
import { type Launch, launchProgram } from "../../runner/loading/launch.js";
import { findPython } from "../../runner/loading/python.js";
import type { Sandbox } from "../../runner/sandbox/sandbox.js";
import { MAZE_FILE, PARTS, type Part } from "./protocol.js";

/** By preference: JavaScript beside TypeScript was compiled from it. */
const ENDINGS = [".py", ".ts", ".mts", ".js", ".mjs"];

const NO_LIBRARY: Plugin = {
  name: "no-library",
  setup(build) {
    build.onResolve({ filter: /^gridarena(\/|$)/ }, ({ path }) => ({
      errors: [{ text: `${path} holds the model answer, so write this part yourself` }],
    }));
  },
};

export interface LabFiles {
  readonly language: "python" | "script";
  /** The whole submission. */
  readonly root: string;
  /** The one that holds the main file. The classes lie there, or in a package below it. */
  readonly folder: string;
  readonly parts: Readonly<Partial<Record<Part, string>>>;
  /** All that lies in `folder`, and the files of each folder above it. */
  readonly paths: readonly string[];
  /** The folders of other labs, from `root`. */
  readonly passedOver: readonly string[];
}

interface Candidate extends Pick<LabFiles, "folder" | "parts"> {
  readonly ending: string;
}

/** The lab whose folder or file the teacher has `picked`, or else the one that has the most of the four. */
export function findLabFiles(submission: string, picked?: string): LabFiles {
  const root = realpathSync(submission);
  const paths = listFiles(root);
  const labs = labsAmong(paths).sort(byMerit);
  if (labs.length === 0) {
    throw new InputError("there is no maze.py or maze.ts; submit the lab's four files");
  }
  const nameOf = ({ folder }: Candidate): string => pathFrom(root, folder) || ".";
  const names = [...new Set(labs.map(nameOf))];
  const wanted = picked?.replace(/^\.\/(?=.)|\/$/g, "");
  const named = labs.filter((lab) => nameOf(lab) === wanted);
  const isPicked = ({ folder, parts }: Candidate): boolean =>
    wanted === undefined || [folder, ...Object.values(parts)].some((path) => endsIn(path, wanted));
  const [best, next] = named.length > 0 ? named : labs.filter(isPicked);
  if (!best)
    throw new Undecided(`what the teacher picked, ${picked}, is not one of its labs`, names);
  if (next && byMerit(best, next) === 0) {
    throw new Undecided("it holds several labs, and nothing tells which is meant", names);
  }
  return {
    language: best.ending === ".py" ? "python" : "script",
    root,
    folder: best.folder,
    parts: best.parts,
    paths: paths.filter(
      (path) => isInside(best.folder, path) || isInside(dirname(path), best.folder),
    ),
    passedOver: names.filter((name) => name !== nameOf(best)),
  };
}

function labsAmong(paths: readonly string[]): Candidate[] {
  const found = new Map<string, Candidate>();
  for (const path of paths) {
    const part = PARTS.find((name) => name === stemOf(path).toLowerCase());
    const [folder, ending] = [dirname(path), extname(path).toLowerCase()];
    if (!part || !ENDINGS.includes(ending)) continue;
    const parts = { ...found.get(join(folder, ending))?.parts, [part]: path };
    found.set(join(folder, ending), { folder, ending, parts });
  }
  return [...found.values()]
    .filter(({ parts }) => parts.maze)
    .map((lab) => {
      const above = found.get(join(dirname(lab.folder), lab.ending));
      const main = above?.parts.main;
      const isPackage = above && main && !lab.parts.main && !above.parts.maze;
      return isPackage ? { ...above, parts: { ...lab.parts, main } } : lab;
    });
}

function byMerit(a: Candidate, b: Candidate): number {
  return (
    Object.keys(b.parts).length - Object.keys(a.parts).length ||
    ENDINGS.indexOf(a.ending) - ENDINGS.indexOf(b.ending) ||
    a.folder.split(sep).length - b.folder.split(sep).length
  );
}

/** The driver runs in a copy, so that a program that writes files leaves the submission as it was. */
export async function prepareDriver(
  files: LabFiles,
  workFolder: string,
  sandbox?: Sandbox,
): Promise<Launch> {
  const home = realpathSync(workFolder);
  const wanted = files.paths.filter((path) => /\.(py|txt|json)$/i.test(path));
  // The folders keep their names, since the lab's imports may use them.
  const top = join(home, "lab");
  const copyOf = (path: string): string => join(top, relative(dirname(files.root), path));
  const cwd = copyOf(files.folder);
  writeFiles(copyOf(files.root), readFiles(files.root, [...wanted, ...Object.values(files.parts)]));
  mkdirSync(cwd, { recursive: true });
  // For a program that first asks whether it exists. The driver supplies what is read from it.
  writeFileSync(join(cwd, MAZE_FILE), "");

  const usual = launchProgram("lab-driver");
  const names = PARTS.map((part) => copyOf(files.parts[part] ?? join(files.folder, `${part}.py`)));
  const argv =
    files.language === "python"
      ? [findPython(), "-u", packagePath("python/run_lab.py"), top, ...names]
      : [
          ...usual.argv,
          await bundleLab(files, home, copyOf, sandbox),
          copyOf(files.parts.main ?? join(files.folder, "main.ts")),
        ];
  const launch = { argv, cwd, env: { ...usual.env, TMPDIR: home, TEMP: home }, allow: [] };
  return sandbox?.confine(launch, home) ?? launch;
}

/** One module with a function for each part, which loads that part when it is called. */
async function bundleLab(
  { folder, parts }: LabFiles,
  home: string,
  copyOf: (path: string) => string,
  sandbox?: Sandbox,
): Promise<string> {
  // The bundler runs outside any sandbox, and would copy in whatever file a lab names.
  if (sandbox) for (const path of Object.values(parts)) await ownImports(path, folder);
  const loaders = Object.entries(parts).map(
    ([part, path]) => `export const ${part} = () => import(${JSON.stringify(path)});`,
  );
  const [entry, bundle] = [join(home, "parts.mjs"), join(home, "bundle.mjs")];
  // A main file may ask whether it is the program. In a bundle, all files share one answer.
  writeFileSync(entry, ["import.meta.main = true;", ...loaders].join("\n"));
  await bundleModule(entry, bundle, { plugins: [NO_LIBRARY, ownSources(copyOf)] });
  return bundle;
}
