/**
 * Builds dist/: the command and the entry points as bundles, and their type declarations.
 * With `--quick`, it keeps the declarations and the browser app of the last build.
 */
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { type BuildOptions, build, type Plugin } from "esbuild";
import manifest from "../package.json" with { type: "json" };
import { buildCommand } from "./build-command.js";
import { PYODIDE_NOTICE } from "./build-python.js";
import { buildRealm } from "./build-realm.js";
import { buildWeb } from "./build-web.js";

/** Bundled libraries travel with their licences. */
function licenceNotices(inputs: readonly string[]): string {
  const folders = inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  const notices = [...new Set(folders)].sort().map((folder) => {
    const name = folder.replace(/^.*node_modules\//, "");
    const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
    if (name === "pyodide") return PYODIDE_NOTICE;
    if (licence) return `${name}\n\n${readFileSync(`${folder}/${licence}`, "utf8")}`;
    const { license, author } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
    if (!license) throw new Error(`${name} is bundled but has no licence`);
    return `${name}\n\nBy ${author?.name ?? author}, under the ${license} licence.\n`;
  });
  return notices.join("\n\n");
}

const BUNDLE = {
  bundle: true,
  format: "esm",
  platform: "node",
  target: "node20",
  metafile: true,
  // Bundling turns each top-level `const` into a `var`. This writes the numbers in, for speed.
  minifySyntax: true,
  external: Object.keys(manifest.dependencies),
} satisfies BuildOptions;

/** Some bundled libraries `require` Node's modules, and an ES module has no `require`. */
const IMPORT_BUILT_INS: Plugin = {
  name: "import-built-ins",
  setup(build) {
    build.onResolve({ filter: /^[^.]/ }, ({ path, kind }) =>
      kind === "require-call" && isBuiltin(path) ? { path, namespace: "built-in" } : undefined,
    );
    build.onLoad({ filter: /./, namespace: "built-in" }, ({ path }) => ({
      contents: `import builtIn from "${path}"; module.exports = builtIn;`,
    }));
  },
};

const quick = process.argv.includes("--quick");
rmSync(quick ? "dist/chunks" : "dist", { recursive: true, force: true });

// The entry points and the programs that serve bots and Python share chunks, and so their classes.
const library = await build({
  ...BUNDLE,
  entryPoints: [
    "src/api/*.ts",
    "src/runner/programs/debug-prompt.ts",
    "src/classroom/tests/node/test-examiner.ts",
    "src/bridge/bridge.ts",
  ],
  entryNames: "[name]",
  outdir: "dist",
  splitting: true,
  plugins: [IMPORT_BUILT_INS],
  chunkNames: "chunks/[hash]",
});

// Each in one file, since a submission's sandbox shows it these and none of the chunks.
await build({
  ...BUNDLE,
  entryPoints: [
    "src/runner/programs/bot-runner.ts",
    "src/classroom/lab/driver/lab-driver.ts",
    "src/classroom/tests/node/test-submission.ts",
  ],
  entryNames: "[name]",
  outdir: "dist",
});
await buildRealm(BUNDLE);
const commandInputs = await buildCommand(BUNDLE);

if (!quick) {
  // First, since the workshop completes names from the declarations.
  const tsc = ["node_modules/typescript/bin/tsc", "--project", "tsconfig.build.json"];
  execFileSync(process.execPath, tsc, { stdio: "inherit" });

  const inputs = [...commandInputs, ...Object.keys(library.metafile.inputs)];
  writeFileSync(
    "dist/THIRD-PARTY-LICENSES.txt",
    licenceNotices([...inputs, ...(await buildWeb())]),
  );
}
