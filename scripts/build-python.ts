/** Builds the workshop's Python: Pyodide as it is published, and python.js with our package in it. */
import { copyFileSync, readdirSync, readFileSync, statSync } from "node:fs";
import { type BuildOptions, build } from "esbuild";
import lockFile from "pyodide/pyodide-lock.json" with { type: "json" };

const PYODIDE = "node_modules/pyodide";
/** These need NumPy or other processes. */
const NOT_FOR_BROWSERS = /^gridarena\/(envs|_lab|_planes|_runner\/warm)\//;

/** Its npm package has no licence file. */
export const PYODIDE_NOTICE = `pyodide

The browser app's python.js, python.wasm and python.zip hold Pyodide, which is under the Mozilla
Public License 2.0 (https://mozilla.org/MPL/2.0/). Its source is at https://github.com/pyodide/pyodide.
It includes Python, Copyright (c) 2001 Python Software Foundation; All Rights Reserved, under the
Python Software Foundation License Version 2 (https://docs.python.org/3/license.html).
`;

/** Returns the size of what it wrote, and the paths of the files that went into it. */
export async function buildPython(
  bundle: BuildOptions & { outdir: string; metafile: true },
): Promise<{ bytes: number; inputs: string[] }> {
  const { outdir } = bundle;
  copyFileSync(`${PYODIDE}/pyodide.asm.wasm`, `${outdir}/python.wasm`);
  copyFileSync(`${PYODIDE}/python_stdlib.zip`, `${outdir}/python.zip`);
  const { metafile } = await build({
    ...bundle,
    entryPoints: { python: "src/web/workshop/python/interpreter.ts" },
    format: "iife",
    // Pyodide imports these only under Node.
    external: ["node:*", "ws"],
    define: {
      PACKAGE: JSON.stringify(packageFiles()),
      // It lists no package, since the site has none to install.
      LOCK_FILE: JSON.stringify(JSON.stringify({ info: lockFile.info, packages: {} })),
      // Pyodide refuses a worker that has it, where it could not import itself. Here it is bundled.
      "globalThis.importScripts": "undefined",
      "import.meta.url": '""',
    },
  });
  const sizes = ["js", "wasm", "zip"].map((kind) => statSync(`${outdir}/python.${kind}`).size);
  return { bytes: sizes.reduce((sum, size) => sum + size), inputs: Object.keys(metafile.inputs) };
}

function packageFiles(): Record<string, string> {
  const paths = readdirSync("python", { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => /^(gridarena|pyrat)\/.*\.py$/.test(path) && !NOT_FOR_BROWSERS.test(path));
  return Object.fromEntries(
    paths.sort().map((path) => [path, readFileSync(`python/${path}`, "utf8")]),
  );
}
