/** Finds the files that a bot needs, without running it. All paths here are real: they hold no link. */
import { realpathSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import type { Plugin } from "esbuild";
import { InputError } from "../core/errors.js";
import { itemsIn, listFiles, readSource } from "./folders.js";
import { isFile, isFolder, isInside, kindOfFile } from "./paths.js";
import { summarize } from "./syntax.js";

/** The file, and then all that it imports, directly or not. One outside `folder` is listed, unread. */
export async function findImports(file: string, folder: string): Promise<string[]> {
  const kind = kindOfFile(file);
  if (kind === "script") return scriptImports(file, folder);
  return kind === "python" ? pythonImports(file, folder) : [file];
}

/** As `findImports`, for code that must stay in its folder. */
export async function ownImports(file: string, folder: string): Promise<string[]> {
  const files = await findImports(file, folder);
  const outside = files.toSorted().find((path) => !isInside(folder, path));
  if (outside === undefined) return files;
  throw new InputError(
    `it imports ${basename(outside)} from outside its folder; move that file in`,
  );
}

/** The folder that a file with no folder of its own may import from. */
export function folderAround(file: string): string {
  const folder = dirname(file);
  return kindOfFile(file) === "python" && /^(players|AIs)$/.test(basename(folder))
    ? dirname(folder)
    : folder;
}

/** Every name that the code holds in a string or an import. */
export function namesIn(code: readonly string[]): Set<string> {
  const summaries = code.filter(isOwnCode).map((path) => summarize(readSource(path)));
  return new Set(
    summaries.flatMap(({ names, modules }) => [...names, ...modules.join(".").split(".")]),
  );
}

/** The files, and the data in the folders, that lie beside the code or in `folder`, and that it names. */
export function findData(
  code: readonly string[],
  folder: string,
  isPrivate: (path: string) => boolean,
): string[] {
  const names = namesIn(code);
  const codeFolders = new Set([folder, ...code.filter(isOwnCode).map(dirname)]);
  return [...codeFolders]
    .flatMap(itemsIn)
    .filter((path) => names.has(basename(path)) && !codeFolders.has(path))
    .filter((path) => isReal(path) && !isPrivate(path))
    .flatMap((path) => (isFolder(path) ? listFiles(path).filter((one) => !kindOfFile(one)) : path));
}

function isOwnCode(path: string): boolean {
  return kindOfFile(path) !== undefined && !path.includes("node_modules");
}

/** The bundler knows best what it would read, so it is asked to try, and stopped at the edge. */
async function scriptImports(file: string, folder: string): Promise<string[]> {
  const { build } = await import("esbuild");
  const files = new Set([file]);
  const watcher: Plugin = {
    name: "watcher",
    setup(bundler) {
      bundler.onLoad({ filter: /./, namespace: "file" }, ({ path }) => {
        files.add(path);
        if (!isInside(folder, path)) return { contents: "" };
        for (const config of configsAbove(path, folder)) files.add(config);
        if (!isOwnCode(path)) return undefined;
        return { contents: readSource(path).text, loader: /ts$/i.test(path) ? "ts" : "js" };
      });
    },
  };
  await build({
    entryPoints: [file],
    bundle: true,
    write: false,
    format: "esm",
    platform: "node",
    logLevel: "silent",
    external: ["gridarena"],
    plugins: [watcher],
  }).catch((failure) => {
    // The bot's own faults are reported when it is bundled to be run.
    if (!failure.errors?.length) throw failure;
  });
  return [...files];
}

/** An installed package is found through its package.json, so that must travel with it. */
function configsAbove(path: string, folder: string): string[] {
  const parent = dirname(path);
  if (!relative(folder, parent).includes("node_modules")) return [];
  return [...[join(parent, "package.json")].filter(isReal), ...configsAbove(parent, folder)];
}

function pythonImports(file: string, folder: string): string[] {
  const files = new Set([file]);
  // A loop over a set also visits what is added to it on the way.
  for (const importer of files) {
    for (const module of summarize(readSource(importer)).modules) {
      for (const path of pathsOfModule(module, importer, folder)) {
        if (isInside(folder, path) && isReal(path)) files.add(path);
      }
    }
  }
  return [...files];
}

/** Where a module and the packages round it may be, in a course workspace or out of one. */
function pathsOfModule(module: string, importer: string, folder: string): string[] {
  const dots = module.length - module.replace(/^\.+/, "").length;
  const parts = module.slice(dots).split(".");
  const searched = [dirname(importer), folder, join(folder, "players"), join(folder, "utils")];
  const starts = dots > 0 ? [join(importer, "../".repeat(dots))] : searched;
  const namesOwnFolder = parts[0] === "players" || parts[0] === basename(folder);
  return [
    ...starts.flatMap((start) => filesAlong(start, parts)),
    ...(namesOwnFolder ? filesAlong(folder, parts.slice(1)) : []),
  ];
}

function filesAlong(start: string, parts: readonly string[]): string[] {
  return parts.flatMap((_, index) => {
    const path = join(start, ...parts.slice(0, index + 1));
    return [`${path}.py`, join(path, "__init__.py")];
  });
}

/** A link may lead anywhere, so it is nobody's own file. */
function isReal(path: string): boolean {
  return (isFile(path) || isFolder(path)) && realpathSync(path) === path;
}
