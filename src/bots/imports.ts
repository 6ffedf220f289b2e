/** Finds the files that a bot imports, without running it. */
import { realpathSync } from "node:fs";
import { basename, dirname, extname, isAbsolute, join, relative, sep } from "node:path";
import type { Plugin } from "esbuild";
import { InputError } from "../core/errors.js";
import { readTextFile } from "../files/files.js";
import { isFile, kindOfFile } from "./bot-source.js";

/** `from A import B, C` and `import A, B`, the names perhaps in brackets over several lines. */
const PYTHON_IMPORT = /(?:^|[;:])[ \t]*(?:from[ \t]+(\S+)[ \t]+)?import[ \t]*(\([^()]*\)|.*)/gm;

/** Where a PyRat course workspace keeps its bots. */
const PLAYERS = "players";
/** PyRat up to 2022 had another name for it. */
export const OLD_PLAYERS = "AIs";
const BOT_FOLDERS = [PLAYERS, OLD_PLAYERS];

export const WEIGHTS_ENDING = /\.(npz|npy|pt|pth|zip|onnx|safetensors|keras|h5|pkl)$/;
const QUOTED_FILE_NAME = /["']([^"'\\/\n]{1,200}\.\w+)["']/g;

export interface Imports {
  /** The file itself, and all in its folder that it imports, directly or not, or loads as weights. */
  readonly files: readonly string[];
  /** A file that it asks for from outside the folder. It has not been read. */
  readonly outside?: string;
}

/** Both paths are real ones, with no link in them. A file that cannot be read imports nothing. */
export async function findImports(file: string, folder: string): Promise<Imports> {
  const kind = kindOfFile(file);
  if (kind === "script") return scriptImports(file, folder);
  return { files: kind === "python" ? pythonImports(file, folder) : [file] };
}

/** The folder that a file with no folder of its own may import from. */
export function folderAround(file: string): string {
  const folder = dirname(file);
  return kindOfFile(file) === "python" && BOT_FOLDERS.includes(basename(folder))
    ? dirname(folder)
    : folder;
}

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

export function readSource(path: string): string {
  try {
    return readTextFile(path, (text) => text);
  } catch (error) {
    if (error instanceof InputError) return "";
    throw error;
  }
}

/** The bundler knows best what it would read, so it is asked to try, and stopped at the edge. */
async function scriptImports(file: string, folder: string): Promise<Imports> {
  const { build } = await import("esbuild");
  const files = new Set([file]);
  const outside: string[] = [];
  const watcher: Plugin = {
    name: "watcher",
    setup(bundler) {
      bundler.onLoad({ filter: /./, namespace: "file" }, ({ path }) => {
        if (!isInside(folder, path)) {
          outside.push(path);
          return { contents: "" };
        }
        for (const needed of [path, ...configsAbove(path, folder)]) files.add(needed);
        if (!kindOfFile(path) || path.includes("node_modules")) return undefined;
        const loader = extname(path).toLowerCase().endsWith("ts") ? "ts" : "js";
        return { contents: readSource(path), loader };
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
  return { files: [...files], outside: outside.sort()[0] };
}

/** An installed package is found through its package.json, so that must travel with it. */
function configsAbove(path: string, folder: string): string[] {
  const parent = dirname(path);
  if (!relative(folder, parent).includes("node_modules")) return [];
  const config = join(parent, "package.json");
  return [...(isOwnFile(config) ? [config] : []), ...configsAbove(parent, folder)];
}

function pythonImports(file: string, folder: string): string[] {
  const files = new Set([file]);
  const weights = new Set<string>();
  // A loop over a set also visits what is added to it on the way.
  for (const importer of files) {
    const source = readSource(importer);
    for (const [, name] of source.matchAll(QUOTED_FILE_NAME)) {
      if (WEIGHTS_ENDING.test(name)) weights.add(join(dirname(importer), name));
    }
    for (const module of modulesNamedIn(source)) {
      for (const path of placesOf(module, importer, folder)) {
        if (isInside(folder, path) && isOwnFile(path)) files.add(path);
      }
    }
  }
  return [...files, ...[...weights].filter(isOwnFile)];
}

/** In `from a import b`, b may be a module too. */
function modulesNamedIn(source: string): string[] {
  const code = source.replace(/#.*/g, "").replace(/\\\n/g, " ");
  return [...code.matchAll(PYTHON_IMPORT)].flatMap(([, from, list]) => {
    const names = list.match(/[\p{L}\p{N}_.]+/gu) ?? [];
    if (from === undefined) return names;
    return [from, ...names.map((name) => (from.endsWith(".") ? from + name : `${from}.${name}`))];
  });
}

/** Where a module and the packages round it may be, in a course workspace or out of one. */
function placesOf(module: string, importer: string, folder: string): string[] {
  const dots = module.length - module.replace(/^\.+/, "").length;
  const parts = module.slice(dots).split(".");
  const searched = [dirname(importer), folder, join(folder, PLAYERS), join(folder, "utils")];
  const starts = dots > 0 ? [join(importer, "../".repeat(dots))] : searched;
  const namesOwnFolder = parts[0] === PLAYERS || parts[0] === basename(folder);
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
function isOwnFile(path: string): boolean {
  return isFile(path) && realpathSync(path) === path;
}
