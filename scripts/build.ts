/**
 * Builds dist/: the command and the entry points as bundles, and their type declarations.
 * With `--quick`, it keeps the declarations and the browser app of the last build.
 */
import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type BuildOptions, build } from "esbuild";
import manifest from "../package.json" with { type: "json" };
import { buildWeb } from "./build-web.js";

/** Bundled libraries travel with their licences. */
function licenceNotices(inputs: readonly string[]): string {
  const folders = inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  const notices = [...new Set(folders)].sort().map((folder) => {
    const name = folder.replace(/^.*node_modules\//, "");
    const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
    if (!licence) throw new Error(`${name} is bundled but has no licence file`);
    return `${name}\n\n${readFileSync(`${folder}/${licence}`, "utf8")}`;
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

const quick = process.argv.includes("--quick");
rmSync(quick ? "dist/chunks" : "dist", { recursive: true, force: true });

// The command is one file, because each further file adds to the wait for the first prompt.
const command = await build({
  ...BUNDLE,
  entryPoints: ["src/cli/main.ts"],
  outfile: "dist/cli.js",
  // commander is CommonJS, and needs the `require` that ES modules lack.
  banner: {
    js: 'import { createRequire } from "node:module";\nconst require = createRequire(import.meta.url);',
  },
});
chmodSync("dist/cli.js", 0o755);

// The entry points and the programs that host bots share chunks, and so have the same classes.
const library = await build({
  ...BUNDLE,
  entryPoints: ["src/api/*.ts", "src/arena/programs/*.ts"],
  entryNames: "[name]",
  outdir: "dist",
  splitting: true,
  chunkNames: "chunks/[hash]",
});

if (!quick) {
  const inputs = Object.keys({ ...command.metafile.inputs, ...library.metafile.inputs });
  writeFileSync(
    "dist/THIRD-PARTY-LICENSES.txt",
    licenceNotices([...inputs, ...(await buildWeb())]),
  );

  const tsc = ["node_modules/typescript/bin/tsc", "--project", "tsconfig.build.json"];
  execFileSync(process.execPath, tsc, { stdio: "inherit" });
}
