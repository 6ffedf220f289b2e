/** Tests for `node:test`, in TypeScript or JavaScript. The programs in node/ run them. */

import { readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Plugin } from "esbuild";
import { readFiles } from "../../bots/folders.js";
import { ownImports } from "../../bots/imports.js";
import { readTextFile } from "../../files/files.js";
import { bundleModule } from "../../runner/loading/bundle.js";
import { launchProgram } from "../../runner/loading/launch.js";
import { withWorkFolder } from "../../runner/process/cleanup.js";
import type { Language } from "./language.js";

const EXTENSION = /\.[cm]?[jt]s$/i;
const BUNDLE = "tests.mjs";

const ALLOWED_LIBRARY: Plugin = {
  name: "allowed-library",
  setup(build) {
    build.onResolve({ filter: /^gridarena(\/|$)/ }, ({ path }) => ({ path, namespace: "allowed" }));
    build.onLoad({ filter: /./, namespace: "allowed" }, ({ path }) => ({
      contents: `module.exports = gridarenaLibrary(${JSON.stringify(path)});`,
    }));
  },
};

export const TYPESCRIPT: Language = {
  extension: EXTENSION,

  async pack(path, uses) {
    const imports = new Set<string>();
    const folder = dirname(path);
    // As text, since the bundler gives a .mjs file no default export but a whole stand-in.
    const stdin = {
      contents: readTextFile(path, (text) => text),
      loader: "ts",
      resolveDir: folder,
      sourcefile: basename(path).replace(EXTENSION, ".ts"),
    } as const;
    const bytes = await withWorkFolder(async (workFolder) => {
      const outfile = join(workFolder, BUNDLE);
      const plugins = [standIns(uses, imports)];
      await bundleModule(path, outfile, { entryPoints: [], stdin, plugins, sourcemap: false });
      return readFileSync(outfile);
    });
    const data = readFiles(
      folder,
      uses.filter((file) => !EXTENSION.test(file)),
    );
    const files = [{ path: BUNDLE, bytes }, ...data];
    return { main: BUNDLE, files, imports: [...imports].map((module) => [module]) };
  },

  stemOf: (module) => module.replace(/^(\.\.?\/)+/, "").replace(EXTENSION, ""),

  examiner: (file, settings) =>
    launchProgram("test-examiner", [JSON.stringify({ file, ...settings })]),

  async submission(home, modules) {
    const folder = join(home, "files");
    const loaders: string[] = [];
    for (const [name, file] of Object.entries(modules)) {
      // The bundler runs outside any sandbox, and would copy in whatever file a module names.
      await ownImports(join(folder, file), folder);
      loaders.push(`${JSON.stringify(name)}: () => import(${JSON.stringify(`./files/${file}`)})`);
    }
    const [entry, bundle] = [join(home, "modules.mjs"), join(home, "bundle.mjs")];
    writeFileSync(entry, `export default { ${loaders.join(", ")} };`);
    await bundleModule(entry, bundle, { plugins: [ALLOWED_LIBRARY] });
    return launchProgram("test-submission", [JSON.stringify({ bundle })]);
  },
};

/** For `node:test`, and for each module of the submission's, whose name is added to `imports`. */
function standIns(uses: readonly string[], imports: Set<string>): Plugin {
  const own = uses.map((file) => file.replace(EXTENSION, ""));
  return {
    name: "stand-ins",
    setup(build) {
      build.onResolve({ filter: /^node:test$|^\.\.?\// }, ({ path, resolveDir }) => {
        const isOwn = own.includes(resolve(resolveDir, path).replace(EXTENSION, ""));
        return isOwn || resolveDir.includes("node_modules")
          ? undefined
          : { path, namespace: "stand-in" };
      });
      build.onLoad({ filter: /./, namespace: "stand-in" }, ({ path }) => {
        if (path === "node:test") return { contents: "module.exports = gridarenaTests.exports;" };
        imports.add(path);
        return {
          contents: `module.exports = gridarenaTests.studentModule(${JSON.stringify(path)});`,
        };
      });
    },
  };
}
