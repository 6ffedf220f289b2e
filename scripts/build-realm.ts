/**
 * Builds dist/library: the library as a plain script, which is compiled once and can then be run in
 * any number of realms. It evaluates to a function, which realm/library.ts calls. There is a build
 * for each allow list, so that a submission cannot even read the code that it may not use.
 */
import { join, relative, sep } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import manifest from "../package.json" with { type: "json" };
import { ALLOWANCES, type Allow, type Allowance } from "../src/catalogue/allow.js";
import { GAME_IDS } from "../src/games/index.js";
import { libraryFile } from "../src/runner/realm/library.js";

const BUILDS: Allow[] = [ALLOWANCES, ["solvers", "paths"], ["solvers"], ["paths"], []];

/** The source files that each allowance covers. */
const SOURCES: Record<Allowance, RegExp> = {
  bots: /^src\/games\/(index\.js|\w+\/bots\/(?!bot-kit|mirror|fixed-player|strategy))/,
  solvers: /^src\/games\/\w+\/(solver|bots\/strategy)\//,
  paths: /^src\/games\/\w+\/graph\/paths\.js/,
};

const ENTRY_POINTS = Object.entries(manifest.exports).flatMap(([subpath, target]) => {
  if (typeof target === "string") return [];
  const source = target.default.replace("./dist/", "./src/api/");
  return `"${subpath.replace(".", manifest.name)}": () => require("${source}")`;
});

const KITS = GAME_IDS.map(
  (id) => `${id}: () => require("./src/games/${id}/bots/bot-kit.js").botKit`,
);

const SOURCE = `
  import { Runtime } from "./src/runner/realm/runtime.js";
  const findEntry = (id) => require("./src/games/index.js").findEntry(id);
  runtime = new Runtime({ entryPoints: { ${ENTRY_POINTS} }, kits: { ${KITS} }, findEntry }, allow);`;

/** In the place of each file that is not allowed, a module whose every export refuses. */
function without(allow: Allow): Plugin {
  return {
    name: "without",
    setup(build) {
      build.onResolve({ filter: /^\./ }, ({ path, resolveDir }) => {
        const source = relative(".", join(resolveDir, path)).replaceAll(sep, "/");
        const needed = ALLOWANCES.find((each) => SOURCES[each].test(source));
        return needed && !allow.includes(needed)
          ? { path: needed, namespace: "withheld" }
          : undefined;
      });
      build.onLoad({ filter: /./, namespace: "withheld" }, ({ path: needed }) => ({
        contents: moduleOf(`require("./src/catalogue/allow.js").withheld(name, "${needed}")`),
        resolveDir: ".",
      }));
    },
  };
}

/** `simulate` and `verifyReplay` are slow to load, and a bot that imports only `draw` should not wait. */
const LOADED_WHEN_CALLED: Plugin = {
  name: "loaded-when-called",
  setup(build) {
    build.onResolve({ filter: /^\.\.\/arena\/play\/(simulate|replays)\.js$/ }, ({ path }) => ({
      path: path.replace("..", "./src"),
      namespace: "later",
    }));
    build.onLoad({ filter: /./, namespace: "later" }, ({ path }) => ({
      contents: moduleOf(`(...values) => require("${path}")[name](...values)`),
      resolveDir: ".",
    }));
  },
};

/** The source of a module that exports every `name`, each as the value of `expression`. */
function moduleOf(expression: string): string {
  return `const get = (_, name) => (name === "__esModule" ? undefined : ${expression});
    module.exports = Object.create(new Proxy({}, { get }));`;
}

export async function buildRealm(options: BuildOptions): Promise<void> {
  for (const allow of BUILDS) {
    await build({
      ...options,
      stdin: { contents: SOURCE, resolveDir: "." },
      format: "cjs",
      minifyWhitespace: true,
      lineLimit: 200,
      outfile: libraryFile(allow),
      define: { "import.meta.url": "libraryUrl" },
      plugins: [without(allow), LOADED_WHEN_CALLED],
      banner: {
        js: '(function (require, libraryUrl, TextEncoder, TextDecoder, allow, runtime) { "use strict";',
      },
      footer: { js: "return runtime; })" },
    });
  }
}
