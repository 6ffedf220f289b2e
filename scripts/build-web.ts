/** Builds dist/web: a static site, and the replay viewer that other pages embed. */
import { cpSync, readFileSync, rmSync } from "node:fs";
import { type BuildOptions, build } from "esbuild";
import { starterPath } from "../src/catalogue/bot-kit.js";
import { GAME_IDS } from "../src/games/index.js";
import { buildOffline } from "./build-offline.js";
import { draftDeclarations } from "./draft-declarations.js";

const OUT = "dist/web";

const STARTERS = Object.fromEntries(
  GAME_IDS.map((id) => [id, readFileSync(starterPath(id, "ts"), "utf8")]),
);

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
  const results = await Promise.all([
    // The app is split, so that the workshop and its editor load on demand.
    build({
      ...BUNDLE,
      entryPoints: { app: "src/web/main.tsx" },
      define: { STARTERS: JSON.stringify(STARTERS) },
      format: "esm",
      splitting: true,
      chunkNames: "[name]-[hash]",
    }),
    // Classic scripts, each whole in itself: they run from file://, in a worker or from a blob.
    build({
      ...BUNDLE,
      entryPoints: {
        viewer: "src/web/viewer.tsx",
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
      ],
    }),
  ]);
  await buildOffline(BUNDLE);
  return results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
}
