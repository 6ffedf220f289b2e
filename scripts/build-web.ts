/** Builds dist/web: a static site, and the replay viewer that other pages embed. */
import { cpSync, readFileSync, rmSync } from "node:fs";
import { type BuildOptions, build } from "esbuild";
import { starterPath } from "../src/catalogue/bot-kit.js";
import { GAME_IDS } from "../src/games/index.js";
import { buildOffline } from "./build-offline.js";
import { buildPython } from "./build-python.js";
import { draftDeclarations } from "./draft-declarations.js";
import { pythonNames } from "./python-names.js";

const OUT = "dist/web";

const STARTERS = Object.fromEntries(
  GAME_IDS.map((id) => {
    const [py, ts] = (["py", "ts"] as const).map((language) =>
      readFileSync(starterPath(id, language), "utf8"),
    );
    return [id, { py, ts }];
  }),
);

const PYTHON_NAMES = Object.fromEntries(GAME_IDS.map((id) => [id, pythonNames(id)]));

const BUNDLE = {
  bundle: true,
  minify: true,
  metafile: true,
  outdir: OUT,
  target: ["chrome123", "firefox120", "safari17.5"],
  tsconfig: "src/web/tsconfig.json",
} satisfies BuildOptions;

/** Builds dist/web, and returns the paths of the files that went into it. */
export async function buildWeb(): Promise<string[]> {
  rmSync(OUT, { recursive: true, force: true });
  cpSync("src/web/static", OUT, { recursive: true });
  cpSync("exercises", `${OUT}/exercises`, { recursive: true });
  const python = await buildPython(BUNDLE);
  const results = await Promise.all([
    // The app is split, so that the workshop and its editor load on demand.
    build({
      ...BUNDLE,
      entryPoints: { app: "src/web/main.tsx" },
      // As text, since esbuild would put an object in the first page's chunk.
      define: {
        STARTERS: JSON.stringify(JSON.stringify(STARTERS)),
        PYTHON_NAMES: JSON.stringify(JSON.stringify(PYTHON_NAMES)),
        PYTHON_BYTES: String(python.bytes),
      },
      format: "esm",
      splitting: true,
      chunkNames: "[name]-[hash]",
    }),
    // Classic scripts, each whole in itself: they run from file://, in a worker or from a blob.
    build({
      ...BUNDLE,
      entryPoints: {
        viewer: "src/web/viewer.tsx",
        course: "src/web/course/course.ts",
        projector: "src/web/course/projector.ts",
        live: "src/web/replay/live.tsx",
        background: "src/web/background/main.ts",
        runner: "src/web/workshop/runner/main.ts",
      },
      format: "iife",
    }),
    build({
      ...BUNDLE,
      entryPoints: { language: "src/web/workshop/language/main.ts" },
      define: { DECLARATIONS: JSON.stringify(draftDeclarations(["gridarena", ...GAME_IDS])) },
      format: "iife",
    }),
    build({
      ...BUNDLE,
      entryPoints: [
        "src/web/styles/app.css",
        "src/web/styles/viewer.css",
        "src/web/styles/report.css",
        "src/web/styles/workshop.css",
      ],
    }),
    build({ ...BUNDLE, entryPoints: ["src/web/course/course.css"] }),
  ]);
  await buildOffline(BUNDLE);
  return [...python.inputs, ...results.flatMap(({ metafile }) => Object.keys(metafile.inputs))];
}
