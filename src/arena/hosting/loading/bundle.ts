/** Turns a TypeScript or JavaScript bot, with all that it imports, into one module. */
import { basename, dirname } from "node:path";
import { pathToFileURL } from "node:url";
import type { BuildFailure, Plugin } from "esbuild";
import manifest from "../../../../package.json" with { type: "json" };
import { describePlace, InputError } from "../../../core/errors.js";
import { GAME_IDS } from "../../../games/index.js";
import { readTextFile } from "../../files/files.js";
import { packagePath } from "../../files/package-path.js";

/** Lets a CommonJS package that the bot imports call `require`. */
const BANNER =
  'import { createRequire as gridarenaRequire } from "node:module"; const require = gridarenaRequire(import.meta.url);';

export async function bundleBot(gameId: string, path: string, outfile: string): Promise<void> {
  const { build } = await import("esbuild");
  const imported = new Set<string>();
  await build({
    entryPoints: [path],
    outfile,
    bundle: true,
    format: "esm",
    platform: "node",
    target: "node20",
    sourcemap: "inline",
    sourcesContent: false,
    logLevel: "silent",
    banner: { js: BANNER },
    plugins: [ownPackage(imported), DECODED_SOURCES],
  }).catch(explainFailure);

  const games = GAME_IDS.filter((id) => imported.has(`./${id}`));
  if (games.length > 0 && !games.includes(gameId)) {
    throw new InputError(`${path}: this is a bot for ${games[0]}, not for ${gameId}`);
  }
}

/** `gridarena` is always this copy, so that nothing need be installed beside the bot. */
function ownPackage(imported: Set<string>): Plugin {
  const entryPoints: Record<string, string | { default: string }> = manifest.exports;
  return {
    name: "gridarena",
    setup(build) {
      build.onResolve({ filter: /^gridarena(\/|$)/ }, ({ path, kind }) => {
        // Our entry points are ES modules, which `require` reaches only through one of the bundle's.
        if (kind === "require-call") return { path, namespace: "required" };
        const subpath = path.replace("gridarena", ".");
        const target = entryPoints[subpath];
        if (typeof target !== "object") {
          const known = GAME_IDS.map((id) => `gridarena/${id}`).join(", ");
          return { errors: [{ text: `there is no "${path}"; import one of ${known}` }] };
        }
        imported.add(subpath);
        return { path: pathToFileURL(packagePath(target.default)).href, external: true };
      });
      build.onLoad({ filter: /./, namespace: "required" }, ({ path }) => ({
        contents: `export * from ${JSON.stringify(path)};`,
      }));
    },
  };
}

/** The bundler reads only UTF-8, and some editors save UTF-16. */
const DECODED_SOURCES: Plugin = {
  name: "decoded-sources",
  setup(build) {
    build.onLoad({ filter: /\.m?[jt]s$/ }, async ({ path }) => {
      if (path.includes("node_modules")) return undefined;
      const loader = path.endsWith("ts") ? "ts" : "js";
      const contents = readTextFile(path, (text) => text);
      if (!/import\.meta|__dirname|__filename/.test(contents)) return { contents, loader };
      const { code } = await build.esbuild.transform(contents, {
        loader,
        target: "node20",
        define: placeOfModule(path),
        sourcefile: basename(path),
        sourcemap: "inline",
      });
      return { contents: code, loader: "js" };
    });
  },
};

/** A module that opens a file beside itself must not look beside the bundle. */
function placeOfModule(path: string): Record<string, string> {
  const [url, folder, file] = [pathToFileURL(path).href, dirname(path), path].map((text) =>
    JSON.stringify(text),
  );
  return {
    "import.meta.url": url,
    "import.meta.dirname": folder,
    "import.meta.filename": file,
    __dirname: folder,
    __filename: file,
  };
}

function explainFailure(failure: BuildFailure): never {
  const first = failure.errors?.[0];
  if (!first) throw failure;
  if (first.detail instanceof InputError) throw first.detail;
  if (!first.location) throw new InputError(first.text);
  const { file, line, column } = first.location;
  throw new InputError(`${file}: ${describePlace({ line, column: column + 1 })}: ${first.text}`);
}
