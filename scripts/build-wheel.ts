/**
 * Packs the last build as a wheel: the Python packages, with the npm package inside one of them.
 * Usage: build-wheel.ts [folder to write it in]
 */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { zipSync } from "fflate";
import manifest from "../package.json" with { type: "json" };

type Files = Record<string, Buffer>;

const NAME = `${manifest.name}-${manifest.version}`;
const TAG = "py3-none-any";
const ENGINE = "gridarena/_engine";
/** Caches, declarations, and bytecode that only this machine's Node could use. */
const LEFT_OUT = /__pycache__|\/\.|^dist\/types\/|\.bytecode$/;
/** So that one build always gives the same bytes. */
const FILE_DATE = new Date(2020, 0);

/** These need code that is compiled for each system, or a server, so the wheel goes without. */
const NEEDED_FOR: Record<keyof typeof manifest.dependencies, string> = {
  esbuild: "TypeScript and JavaScript bots",
  libsql: "tournaments",
  bullmq: "Redis queues",
  ioredis: "Redis queues",
};

const METADATA = `Metadata-Version: 2.1
Name: ${manifest.name}
Version: ${manifest.version}
Summary: ${manifest.description}
License: ${manifest.license}
Requires-Python: >=3.10
Requires-External: node (${manifest.engines.node})
Provides-Extra: envs
Requires-Dist: gymnasium>=1.1; extra == "envs"
Requires-Dist: numpy; extra == "envs"
Provides-Extra: pettingzoo
Requires-Dist: gymnasium>=1.1; extra == "pettingzoo"
Requires-Dist: numpy; extra == "pettingzoo"
Requires-Dist: pettingzoo; extra == "pettingzoo"
`;

function filesIn(folder: string, target: string): Files {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((name) => name.replaceAll(sep, "/"))
    .filter((name) => !LEFT_OUT.test(`${folder}/${name}`) && statSync(join(folder, name)).isFile())
    .sort();
  return Object.fromEntries(
    names.map((name) => [`${target}/${name}`, readFileSync(join(folder, name))]),
  );
}

/** In the place of each dependency, a module that says why it is not there. */
function refusals(): Files {
  const entries = Object.entries(NEEDED_FOR).flatMap(([name, use]) => {
    const message = `${use} need gridarena's npm package: the Python wheel has no ${name}`;
    const folder = `${ENGINE}/node_modules/${name}`;
    return [
      [`${folder}/index.js`, Buffer.from(`throw new Error(${JSON.stringify(message)});\n`)],
      [`${folder}/package.json`, Buffer.from(JSON.stringify({ name, main: "index.js" }))],
    ];
  });
  return Object.fromEntries(entries);
}

function recordOf(files: Files, ownPath: string): Buffer {
  const lines = Object.entries(files).map(
    ([path, bytes]) =>
      `${path},sha256=${createHash("sha256").update(bytes).digest("base64url")},${bytes.length}\n`,
  );
  return Buffer.from(`${lines.join("")}${ownPath},,\n`);
}

const info = `${NAME}.dist-info`;
const files: Files = {
  ...filesIn("python/gridarena", "gridarena"),
  ...filesIn("python/pyrat", "pyrat"),
  // The engine runs bots with its own copy of `python`, which installing PyRat cannot overwrite.
  ...filesIn("python", `${ENGINE}/python`),
  ...filesIn("dist", `${ENGINE}/dist`),
  ...filesIn("examples", `${ENGINE}/examples`),
  ...filesIn("src/lab", `${ENGINE}/src/lab`),
  ...refusals(),
  [`${ENGINE}/package.json`]: readFileSync("package.json"),
  [`${info}/LICENSE`]: readFileSync("LICENSE"),
  [`${info}/METADATA`]: Buffer.from(METADATA),
  [`${info}/WHEEL`]: Buffer.from(
    `Wheel-Version: 1.0\nGenerator: ${manifest.name}\nRoot-Is-Purelib: true\nTag: ${TAG}\n`,
  ),
  [`${info}/entry_points.txt`]: Buffer.from(
    "[console_scripts]\ngridarena = gridarena.__main__:main\n",
  ),
};
files[`${info}/RECORD`] = recordOf(files, `${info}/RECORD`);

const path = join(process.argv[2] ?? ".", `${NAME}-${TAG}.whl`);
writeFileSync(path, zipSync(files, { mtime: FILE_DATE }));
console.log(`Wrote ${path}`);
