/** Turns a TypeScript or JavaScript bot, with all that it imports, into one script for a realm. */
import { writeFileSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import type { BuildFailure, BuildOptions, OnResolveResult, Plugin } from "esbuild";
import manifest from "../../../package.json" with { type: "json" };
import { OWN_SOURCES, placeOfModule } from "../../bots/sources.js";
import { describePlace, InputError } from "../../core/errors.js";
import { packagePath } from "../../files/package-path.js";
import { GAME_IDS } from "../../games/index.js";
import { runLibrary } from "../realm/library.js";
import type { Runtime } from "../realm/runtime.js";

export interface Bundle {
  readonly path: string;
  /** It imports one of Node's modules, or a name that it works out, so it needs Node's own realm. */
  readonly importsNode: boolean;
}

/** A module with no imports or exports is the body of a function: realm/runtime.ts's `BotModule`. */
const OPENING = '(async (require, gridarenaImport, gridarenaExport) => { "use strict";\n';
const CLOSING = "})\n";

/** Lets a CommonJS package in an ES module call `require`. */
const REQUIRE =
  'import { createRequire as gridarenaRequire } from "node:module"; const require = gridarenaRequire(import.meta.url);';

const COMPUTED_IMPORT = "unsupported-dynamic-import";

const SETTINGS = {
  bundle: true,
  format: "esm",
  platform: "node",
  target: "node20",
  sourcemap: "inline",
  sourcesContent: false,
  logLevel: "silent",
} as const;

/** A bundle `forDebugger` holds the text of its sources too. */
export async function bundleBot(
  gameId: string,
  path: string,
  outfile: string,
  forDebugger = false,
): Promise<Bundle> {
  const { build } = await import("esbuild");
  const imported = new Set<string>();
  const standIn = (entryPoint: string): OnResolveResult => {
    imported.add(entryPoint);
    return { path: entryPoint, namespace: "gridarena" };
  };
  const { outputFiles, metafile, warnings } = await build({
    stdin: {
      contents: `import * as bot from ${JSON.stringify(path)}; gridarenaExport(bot);`,
      resolveDir: dirname(path),
      sourcefile: "gridarena:entry",
    },
    ...SETTINGS,
    outfile,
    write: false,
    metafile: true,
    logOverride: { [COMPUTED_IMPORT]: "warning" },
    sourcesContent: forDebugger,
    // A line for OPENING to take, so that the source map stays true.
    banner: { js: ";" },
    define: { "import.meta": placeOfModule(outfile)["import.meta"] },
    plugins: [ownPackage(standIn), NODE_MODULES, OWN_SOURCES],
  }).catch(explainFailure);

  const games = GAME_IDS.filter((id) => imported.has(`gridarena/${id}`));
  if (games.length > 0 && !games.includes(gameId)) {
    throw new InputError(`${path}: this is a bot for ${games[0]}, not for ${gameId}`);
  }
  const { text } = outputFiles[0];
  const mapAt = text.lastIndexOf("//# sourceMappingURL=");
  const body = text.slice(";\n".length, mapAt);
  writeFileSync(outfile, OPENING + body + CLOSING + text.slice(mapAt));
  const importsNode =
    Object.values(metafile.outputs).some(({ imports }) => imports.length > 0) ||
    warnings.some(({ id }) => id === COMPUTED_IMPORT);
  // Debuggers are most at home in a process's own realm.
  return { path: outfile, importsNode: importsNode || forDebugger };
}

/** An ordinary ES module, for a program that is no bot. */
export async function bundleModule(
  path: string,
  outfile: string,
  more: BuildOptions = {},
): Promise<void> {
  const { build } = await import("esbuild");
  const builtFile = (_: string, file: string): OnResolveResult => ({
    path: pathToFileURL(packagePath(file)).href,
    external: true,
  });
  await build({
    ...SETTINGS,
    entryPoints: [path],
    outfile,
    banner: { js: REQUIRE },
    ...more,
    plugins: [...(more.plugins ?? []), ownPackage(builtFile), OWN_SOURCES],
  }).catch(explainFailure);
}

/** `gridarena` is always this copy, so that nothing need be installed beside the user's files. */
function ownPackage(resolve: (entryPoint: string, file: string) => OnResolveResult): Plugin {
  const entryPoints: Record<string, string | { default: string }> = manifest.exports;
  return {
    name: "gridarena",
    setup(build) {
      build.onResolve({ filter: /^gridarena(\/|$)/ }, ({ path }) => {
        const target = entryPoints[path.replace("gridarena", ".")];
        if (typeof target === "object") return resolve(path, target.default);
        const known = GAME_IDS.map((id) => `gridarena/${id}`).join(", ");
        return { errors: [{ text: `there is no "${path}"; import one of ${known}` }] };
      });
      build.onLoad({ filter: /./, namespace: "gridarena" }, ({ path }) => ({
        contents: standInFor(path),
      }));
    },
  };
}

let library: Runtime | undefined;

/** A name at a time, so that the bundler refuses a misspelt one, and drops those that are unused. */
function standInFor(entryPoint: string): string {
  library ??= runLibrary(createRequire(import.meta.url));
  return Object.keys(library.exportsOf(entryPoint))
    .map(
      (name) =>
        `export const ${name} = /* @__PURE__ */ gridarenaImport("${entryPoint}", "${name}");`,
    )
    .join("\n");
}

/** A script cannot import, so Node's modules come through `require`. */
const NODE_MODULES: Plugin = {
  name: "node-modules",
  setup(build) {
    build.onResolve({ filter: /^(node:)?[\w/]+$/ }, ({ path, namespace }) => {
      if (!isBuiltin(path)) return undefined;
      return namespace === "node" ? { path, external: true } : { path, namespace: "node" };
    });
    build.onLoad({ filter: /./, namespace: "node" }, ({ path }) => ({
      contents: `module.exports = require(${JSON.stringify(path)});`,
    }));
  },
};

function explainFailure(failure: BuildFailure): never {
  const first = failure.errors?.[0];
  if (!first) throw failure;
  if (first.detail instanceof InputError) throw first.detail;
  const text = first.text.replace('"gridarena:gridarena', '"gridarena');
  if (!first.location) throw new InputError(text);
  const { file, line, column } = first.location;
  throw new InputError(`${file}: ${describePlace({ line, column: column + 1 })}: ${text}`);
}
