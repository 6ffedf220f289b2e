/** Builds the command for a quick start: one script, its bytecode, and launcher.ts to run them. */
import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { type BuildOptions, build, type Plugin } from "esbuild";

/** V8 compiles a function when it is first called, so the bytecode is saved after a short game. */
const SAVE_BYTECODE = `
  import { writeFileSync } from "node:fs";
  process.argv = [process.execPath, "gridarena", "play", "minotaur", "--plain"];
  const { script, bytecodePath } = await import("./dist/cli.js");
  writeFileSync(bytecodePath, script.createCachedData());`;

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

/** Every command reads the whole script, and only `serve` needs the web framework. */
const FRAMEWORK_APART: Plugin = {
  name: "framework-apart",
  setup(build) {
    build.onResolve({ filter: /^\.\/(web-)?framework\.c?js$/ }, ({ path, namespace }) =>
      namespace === "apart" ? { path, external: true } : { path, namespace: "apart" },
    );
    build.onLoad({ filter: /./, namespace: "apart" }, () => ({
      contents: 'module.exports = require("./web-framework.cjs");',
    }));
  },
};

/** Returns the paths of the files that went into it. */
export async function buildCommand(options: BuildOptions): Promise<string[]> {
  const { outputFiles, metafile } = await build({
    ...options,
    entryPoints: ["src/cli/main.ts"],
    minifyWhitespace: true,
    lineLimit: 200,
    define: { "import.meta.url": "launcherUrl" },
    plugins: [SPAWN_ON_DEMAND, FRAMEWORK_APART, requireOutsiders(options.external ?? [])],
    metafile: true,
    write: false,
  });
  // V8 would take old bytecode for that of a new script of the same length.
  for (const name of readdirSync("dist")) if (name.endsWith(".bytecode")) rmSync(`dist/${name}`);
  const body = outputFiles[0].text.replace(/^#!.*/, "");
  writeFileSync("dist/command.js", `(async (require, launcherUrl) => {"use strict";${body}})\n`);

  await build({ ...options, entryPoints: ["scripts/launcher.ts"], outfile: "dist/cli.js" });
  chmodSync("dist/cli.js", 0o755);
  execFileSync(process.execPath, ["--input-type=module", "--eval", SAVE_BYTECODE], {
    stdio: "pipe",
    input: "",
  });
  const framework = await build({
    ...options,
    entryPoints: ["src/server/http/framework.ts"],
    format: "cjs",
    outfile: "dist/web-framework.cjs",
    minifyWhitespace: true,
    lineLimit: 200,
    metafile: true,
  });
  return Object.keys({ ...metafile.inputs, ...framework.metafile.inputs });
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
