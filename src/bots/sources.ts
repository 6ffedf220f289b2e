/** Reads a script bot's own files for the bundler. */
import { isUtf8 } from "node:buffer";
import { basename, dirname } from "node:path";
import { pathToFileURL } from "node:url";
import type { Loader, Plugin } from "esbuild";
import { InputError } from "../core/errors.js";
import { readFile } from "../files/files.js";

const UTF_16 = new Map([
  ["255,254", "utf-16le"],
  ["254,255", "utf-16be"],
]);

/** The bundler reads only UTF-8, and knows extensions only in small letters. */
export const OWN_SOURCES = ownSources((path) => path);

/** The same, for files that are told that they lie at `placeOf(path)`. */
export function ownSources(placeOf: (path: string) => string): Plugin {
  return {
    name: "own-sources",
    setup(build) {
      build.onLoad({ filter: /\.([cm]?[jt]s|json)$/i, namespace: "file" }, async ({ path }) => {
        if (path.includes("node_modules")) return undefined;
        const { transform } = build.esbuild;
        const loader = loaderOf(path);
        const contents = readScript(path);
        if (loader === "json" || !/import\.meta|__dirname|__filename/.test(contents)) {
          return { contents, loader };
        }
        const { code } = await transform(contents + resolverFor(contents), {
          loader,
          target: "node20",
          define: { ...placeOfModule(placeOf(path)), "import.meta.resolve": "gridarenaResolve" },
          sourcefile: basename(path),
          sourcemap: "inline",
        });
        return { contents: code, loader: "js" };
      });
    },
  };
}

/** Stands for `import.meta.resolve`, which a script lacks. */
function resolverFor(source: string): string {
  if (!source.includes("import.meta.resolve")) return "";
  return `
function gridarenaResolve(name) {
  if (/^[./]|:/.test(name)) return new URL(name, import.meta.url).href;
  const found = require("node:module").createRequire(import.meta.url).resolve(name);
  return found === name ? "node:" + name : require("node:url").pathToFileURL(found).href;
}`;
}

function loaderOf(path: string): Loader {
  if (/json$/i.test(path)) return "json";
  return /ts$/i.test(path) ? "ts" : "js";
}

/** Editors on Windows save UTF-16, which says so, or Latin-1, which is then not valid UTF-8. */
function readScript(path: string): string {
  const bytes = readFile(path, (file) => file.bytes);
  const encoding = UTF_16.get(bytes.subarray(0, 2).join()) ?? (isUtf8(bytes) ? "utf-8" : "latin1");
  const text = new TextDecoder(encoding).decode(bytes);
  if (!text.includes("\0")) return text;
  throw new InputError(`${path}: this file is not UTF-8; save it as UTF-8`);
}

/** A module that opens a file beside itself must not look beside the bundle. */
export function placeOfModule(path: string): Record<string, string> {
  const meta = { url: pathToFileURL(path).href, dirname: dirname(path), filename: path };
  return {
    "import.meta": JSON.stringify(meta),
    __dirname: JSON.stringify(meta.dirname),
    __filename: JSON.stringify(path),
  };
}
