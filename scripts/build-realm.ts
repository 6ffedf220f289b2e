/**
 * Builds dist/realm.js: the library as a plain script, which is compiled once and can then be run in
 * any number of realms. It evaluates to a function, which realm/library.ts calls.
 */
import { type BuildOptions, build } from "esbuild";
import manifest from "../package.json" with { type: "json" };
import { GAME_IDS } from "../src/games/index.js";

const ENTRY_POINTS = Object.entries(manifest.exports).flatMap(([subpath, target]) => {
  if (typeof target === "string") return [];
  const source = target.default.replace("./dist/", "./src/api/");
  return `"${subpath.replace(".", manifest.name)}": () => require("${source}")`;
});

const KITS = GAME_IDS.map(
  (id) => `${id}: () => require("./src/games/${id}/bots/bot-kit.js").botKit`,
);

const SOURCE = `
  import { Inside } from "./src/runner/realm/inside.js";
  inside = new Inside({ entryPoints: { ${ENTRY_POINTS} }, kits: { ${KITS} } });`;

export async function buildRealm(options: BuildOptions): Promise<void> {
  await build({
    ...options,
    stdin: { contents: SOURCE, resolveDir: "." },
    format: "cjs",
    outfile: "dist/realm.js",
    define: { "import.meta.url": "libraryUrl" },
    banner: {
      js: '(function (require, libraryUrl, TextEncoder, TextDecoder, inside) { "use strict";',
    },
    footer: { js: "return inside; })" },
  });
}
