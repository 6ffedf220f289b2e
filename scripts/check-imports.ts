/** Checks that imports point one way, and that no folder is crowded. Usage: check-imports.ts [project folder] */
import { readdirSync } from "node:fs";
import { builtinModules } from "node:module";
import { cruise, type IForbiddenRuleType } from "dependency-cruiser";

/** From the bottom up. A folder imports nothing from a layer above its own. */
const LAYERS = [
  ["core"],
  ["catalogue"],
  ["games"],
  ["arena"],
  ["files", "pages"],
  ["bots"],
  ["runner", "store", "viewing"],
  ["sim", "tournament", "classroom"],
  ["terminal", "web", "bridge", "lab"],
  ["server"],
  ["cli", "api"],
];

/** More are not taken in at a glance. */
const MOST_FILES = 15;

const NODE_MODULE = `^(node:.*|${builtinModules.join("|")})$`;

/** The workshop hands the entry points to users' bots. */
const WORKSHOP_LIBRARIES = "^src/web/workshop/runner/libraries.ts$";

const RULES: IForbiddenRuleType[] = [
  // Imports of types count too.
  { name: "no-cycles", from: {}, to: { circular: true } },
  ...LAYERS.map((folders, height) => ({
    name: "imports-point-down",
    from: { path: `^src/(${folders.join("|")})/`, pathNot: WORKSHOP_LIBRARIES },
    to: {
      path: "^src/",
      pathNot: `^src/(${LAYERS.slice(0, height + 1)
        .flat()
        .join("|")})/`,
    },
  })),
  { name: "imports-resolve", from: {}, to: { couldNotResolve: true } },
  {
    name: "no-game-imports-another",
    from: { path: "^src/games/([^/]+)/" },
    to: { path: "^src/games/", pathNot: "^src/games/$1/" },
  },
  {
    name: "sim-tournament-and-classroom-stay-apart",
    from: { path: "^src/(sim|tournament|classroom)/" },
    to: { path: "^src/(sim|tournament|classroom)/", pathNot: "^src/$1/" },
  },
  {
    name: "engines-use-no-node-module",
    from: { path: "^src/(core|catalogue|games)/" },
    to: { dependencyTypes: ["core"] },
  },
  {
    name: "games-are-known-through-the-catalogue",
    // The lab is set on one game.
    from: {
      path: "^src/(arena|bots|runner|store|sim|tournament|classroom|server|terminal|cli)/",
      pathNot: "^src/classroom/lab/",
    },
    to: { path: "^src/games/[^/]+/" },
  },
  {
    name: "command-and-entry-points-stay-apart",
    from: { path: "^src/api/" },
    to: { path: "^src/cli/" },
  },
  {
    name: "web-imports-no-other-front-end",
    from: { path: "^src/web/" },
    to: {
      path: "^src/",
      pathNot: "^src/((core|catalogue|games|arena|viewing|api|web)/|bots/syntax)",
    },
  },
  {
    name: "browser-code-reaches-no-node-module",
    from: { path: "^src/(web|arena)/" },
    to: { path: NODE_MODULE, reachable: true },
  },
  {
    name: "only-a-web-board-knows-its-game",
    from: { path: "^src/web/", pathNot: "^src/web/games/[^/]+/" },
    to: { path: "^src/games/[^/]+/" },
  },
  {
    name: "nothing-imports-the-browser-app",
    from: { pathNot: "^src/web/" },
    to: { path: "^src/web/" },
  },
];

process.chdir(process.argv[2] ?? ".");
const { output } = await cruise(["src"], {
  validate: true,
  ruleSet: { forbidden: RULES.map((rule) => ({ ...rule, severity: "error" })) },
  tsPreCompilationDeps: true,
  doNotFollow: { path: "node_modules" },
  enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "default"] },
});
if (typeof output === "string") throw new Error(`Expected a report, got: ${output}`);

const problems = output.summary.violations.map(
  ({ rule, from, to, cycle }) =>
    `${rule.name}: ${[from, ...(cycle?.map(({ name }) => name) ?? [to])].join(" -> ")}`,
);

const entries = readdirSync("src", { recursive: true, withFileTypes: true });
const files = entries.filter((entry) => entry.isFile());
for (const folder of new Set(files.map(({ parentPath }) => parentPath))) {
  const count = files.filter(({ parentPath }) => parentPath === folder).length;
  if (count > MOST_FILES)
    problems.push(`crowded-folder: ${folder} has ${count} files, over ${MOST_FILES}`);
}
for (const { name } of entries.filter(
  (entry) => entry.parentPath === "src" && entry.isDirectory(),
)) {
  if (!LAYERS.flat().includes(name)) problems.push(`folder-has-no-layer: src/${name}`);
}

// With a TypeScript that it does not support, dependency-cruiser reads nothing and reports success.
const written = files.filter(({ name }) => /\.tsx?$/.test(name));
const read = output.modules.filter(({ source }) => /^src\/.*\.tsx?$/.test(source));
if (read.length === 0 || read.length < written.length) {
  problems.push(`read ${read.length} of ${written.length} modules`);
}

console.log(problems.join("\n") || `Import rules hold in ${read.length} modules.`);
process.exitCode = problems.length > 0 ? 1 : 0;
