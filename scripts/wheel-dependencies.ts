/**
 * The npm packages inside the wheel. One wheel serves every system, so it holds their compiled
 * parts for each. Those of other systems come from npm, in the versions that the lock file has.
 */
import { execSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";

interface Locked {
  readonly version: string;
  readonly dev?: boolean;
  readonly os?: readonly string[];
}

export interface PackageFolder {
  /** Where it lies on this machine. */
  readonly folder: string;
  /** Its path under the wheel's node_modules. */
  readonly name: string;
}

const COMPILED = [
  "@libsql/darwin-arm64",
  "@libsql/darwin-x64",
  "@libsql/linux-arm64-gnu",
  "@libsql/linux-x64-gnu",
  "@libsql/win32-x64-msvc",
  // Only Windows uses koffi.
  "@koromix/koffi-win32-arm64",
  "@koromix/koffi-win32-x64",
  // Each takes 5 MB, so other systems share a build for WebAssembly, which is slower to start.
  "@esbuild/linux-x64",
  "@esbuild/win32-x64",
];
const DOWNLOADS = "node_modules/.cache/wheel";

/** Stands in the place of the esbuild package. */
export const CHOOSE_ESBUILD = `const { existsSync } = require("node:fs");
if (existsSync(\`\${__dirname}/../@esbuild/\${process.platform}-\${process.arch}\`)) {
  module.exports = require("esbuild-native");
} else {
  module.exports = require("esbuild-wasm");
}
`;

export function gatherDependencies(): PackageFolder[] {
  const locked: Record<string, Locked> = JSON.parse(
    readFileSync("package-lock.json", "utf8"),
  ).packages;
  const versions = Object.fromEntries([
    ...COMPILED.map((name) => [name, locked[`node_modules/${name}`].version]),
    ["esbuild-wasm", locked["node_modules/esbuild"].version],
  ]);
  mkdirSync(DOWNLOADS, { recursive: true });
  writeFileSync(`${DOWNLOADS}/package.json`, JSON.stringify({ dependencies: versions }));
  // Without --force, npm refuses a package that is for another system.
  const install = "npm install --force --ignore-scripts --prefer-offline --no-audit --prefix .";
  execSync(`${install} --loglevel error`, {
    cwd: DOWNLOADS,
    stdio: ["ignore", "ignore", "inherit"],
  });

  const portable = Object.entries(locked)
    .filter(([path, { dev }]) => path !== "" && !dev)
    .filter(([path, { os }]) => !(os && path.startsWith("node_modules/@")) && existsSync(path))
    .map(([folder]) => ({ folder, name: folder.slice("node_modules/".length) }));
  return [
    ...portable.map((each) =>
      each.name === "esbuild" ? { ...each, name: "esbuild-native" } : each,
    ),
    ...Object.keys(versions).map((name) => ({ folder: `${DOWNLOADS}/node_modules/${name}`, name })),
  ];
}
