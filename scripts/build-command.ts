/** Builds programs for a quick start: each is one script, its bytecode, and launcher.ts to run them. */
import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { type BuildOptions, build, type Plugin } from "esbuild";

interface Program {
  readonly source: string;
  /** In dist: the file that Node is given, and the script that this runs. */
  readonly launcher: string;
  readonly script: string;
  /** V8 compiles a function when it is first called. This code gives a `script` that is further on. */
  readonly warmUp: string;
}

const PROGRAMS: readonly Program[] = [
  {
    source: "src/cli/main.ts",
    launcher: "cli",
    script: "command",
    warmUp: `
      process.argv = [process.execPath, "gridarena", "play", "minotaur", "--plain"];
      const { script } = await import("./dist/cli.js");`,
  },
  {
    source: "src/sim/sim-worker.ts",
    launcher: "sim-worker",
    script: "sim-games",
    // All of it, and without running it: it sets flags of V8's, and bytecode is tied to those.
    warmUp: `
      const filename = fs.realpathSync("dist/sim-games.js");
      v8.setFlagsFromString("--no-lazy");
      const script = new vm.Script(fs.readFileSync(filename, "utf8"), { filename });
      v8.setFlagsFromString("--lazy");`,
  },
];

/** commander loads child_process, and with it Node's networking, for a feature that we never use. */
const SPAWN_ON_DEMAND: Plugin = {
  name: "spawn-on-demand",
  setup(build) {
    build.onResolve({ filter: /^node:child_process$/ }, ({ path, importer }) =>
      /node_modules.commander/.test(importer) ? { path, namespace: "on-demand" } : undefined,
    );
    build.onLoad({ filter: /./, namespace: "on-demand" }, () => ({
      contents: 'exports.spawn = (...args) => require("node:child_process").spawn(...args);',
    }));
  },
};

/** string-width takes 10 ms to load, and most texts never need it. */
const WIDTH_ON_DEMAND: Plugin = {
  name: "width-on-demand",
  setup(build) {
    build.onResolve({ filter: /^string-width$/ }, ({ path, namespace }) =>
      namespace === "file" ? { path, namespace: "width" } : undefined,
    );
    build.onLoad({ filter: /./, namespace: "width" }, () => ({
      contents: 'export default (text) => require("string-width").default(text);',
      resolveDir: ".",
    }));
  },
};

/** Large libraries that few commands need. Each gets a file of its own, and is read on demand. */
const LARGE_LIBRARIES =
  /^(@fastify\/|@lezer\/|@stdlib\/|chokidar|csv-|fastify|fflate|micromark|ml-matrix|picomatch|read-excel-file|sirv|yaml|yauzl)/;

/** Returns the paths of the files that went into the command and its worker. */
export async function buildCommand(options: BuildOptions): Promise<string[]> {
  // V8 would take old bytecode for that of a new script of the same length.
  for (const name of readdirSync("dist")) if (name.endsWith(".bytecode")) rmSync(`dist/${name}`);
  const compact = { ...options, minifyWhitespace: true, lineLimit: 200, metafile: true } as const;
  const libraries = new Map<string, string>();
  const inputs = await Promise.all(PROGRAMS.map((each) => buildProgram(each, compact, libraries)));
  const vendor = await build({
    ...compact,
    entryPoints: Object.fromEntries(libraries),
    outdir: "dist/vendor",
    outExtension: { ".js": ".cjs" },
    format: "cjs",
  });
  PROGRAMS.forEach(saveBytecode);
  return [...inputs.flat(), ...Object.keys(vendor.metafile.inputs)];
}

async function buildProgram(
  { source, launcher, script }: Program,
  options: BuildOptions,
  libraries: Map<string, string>,
): Promise<string[]> {
  const { outputFiles, metafile } = await build({
    ...options,
    entryPoints: [source],
    define: { "import.meta.url": "launcherUrl" },
    plugins: [
      SPAWN_ON_DEMAND,
      WIDTH_ON_DEMAND,
      keepApart(libraries),
      requireOutsiders(options.external ?? []),
    ],
    metafile: true,
    write: false,
  });
  const body = inAscii(outputFiles[0].text.replace(/^#!.*/, ""));
  writeFileSync(`dist/${script}.js`, `(async (require, launcherUrl) => {"use strict";${body}})\n`);

  const outfile = `dist/${launcher}.js`;
  const define = { SCRIPT: JSON.stringify(script) };
  await build({ ...options, entryPoints: ["scripts/launcher.ts"], outfile, define });
  chmodSync(outfile, 0o755);
  return Object.keys(metafile.inputs);
}

function saveBytecode({ script, warmUp }: Program): void {
  const path = `dist/${script}-${process.version}-${process.platform}-${process.arch}.bytecode`;
  const code = `
    import fs from "node:fs";
    import v8 from "node:v8";
    import vm from "node:vm";
    ${warmUp}
    fs.writeFileSync("${path}", script.createCachedData());`;
  const nodeArgs = ["--input-type=module", "--eval", code];
  execFileSync(process.execPath, nodeArgs, { stdio: "pipe", input: "" });
}

/** Other text takes ten times as long to read. esbuild escapes all but regular expressions. */
function inAscii(code: string): string {
  return code.replace(
    /[\u0080-\uffff]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Has each large library required from dist/vendor. `libraries` gets its file's name, and its own. */
function keepApart(libraries: Map<string, string>): Plugin {
  return {
    name: "keep-apart",
    setup(build) {
      build.onResolve({ filter: LARGE_LIBRARIES }, ({ path, importer }) =>
        importer.includes("node_modules") ? undefined : { path, namespace: "apart" },
      );
      // By way of an ES module, or a library's default export would be taken for the whole of it.
      build.onLoad({ filter: /./, namespace: "apart" }, ({ path }) => {
        const name = path.replace("@", "").replaceAll("/", "-");
        libraries.set(name, path);
        const file = JSON.stringify(`./vendor/${name}.cjs`);
        return { contents: `export * from ${file}; export { default } from ${file};` };
      });
      build.onResolve({ filter: /./, namespace: "apart" }, ({ path }) => ({
        path,
        namespace: "outsider",
      }));
      build.onResolve({ filter: /^\.\/vendor\//, namespace: "outsider" }, () => ({
        external: true,
      }));
    },
  };
}

/** A script cannot import, so Node's modules and our dependencies come through `require`. */
function requireOutsiders(dependencies: readonly string[]): Plugin {
  return {
    name: "require-outsiders",
    setup(build) {
      build.onResolve({ filter: /^[^.]/ }, ({ path, kind }) => {
        if (!isBuiltin(path) && !dependencies.includes(path)) return undefined;
        return kind === "require-call" ? { path, external: true } : { path, namespace: "outsider" };
      });
      build.onLoad({ filter: /./, namespace: "outsider" }, ({ path }) => ({
        contents: `module.exports = require(${JSON.stringify(path)});`,
      }));
    },
  };
}
