/** Checks that imports point one way. Usage: check-imports.ts [project folder] */
import { readdirSync } from "node:fs";
import { builtinModules } from "node:module";
import { cruise, type IForbiddenRuleType } from "dependency-cruiser";

const RULES: IForbiddenRuleType[] = [
  {
    name: "no-cycles",
    from: {},
    to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
  },
  { name: "imports-resolve", from: {}, to: { couldNotResolve: true } },
  {
    name: "core-stands-alone",
    from: { path: "^src/core/" },
    to: { path: "^src/", pathNot: "^src/core/" },
  },
  {
    name: "catalogue-imports-only-core",
    from: { path: "^src/catalogue/" },
    to: { path: "^src/", pathNot: "^src/(core|catalogue)/" },
  },
  {
    name: "games-import-only-core-and-catalogue",
    from: { path: "^src/games/" },
    to: { path: "^src/", pathNot: "^src/(core|catalogue|games)/" },
  },
  {
    name: "no-game-imports-another",
    from: { path: "^src/games/([^/]+)/" },
    to: { path: "^src/games/", pathNot: "^src/games/$1/" },
  },
  {
    name: "engines-use-no-node-module",
    from: { path: "^src/(core|catalogue|games)/" },
    to: { dependencyTypes: ["core"] },
  },
  {
    name: "arena-imports-no-front-end",
    from: { path: "^src/arena/" },
    to: { path: "^src/", pathNot: "^src/(core|catalogue|games|arena)/" },
  },
  {
    name: "games-are-known-through-the-catalogue",
    // The lab is set on one game.
    from: { path: "^src/(arena|classroom|terminal|cli)/", pathNot: "^src/classroom/lab/" },
    to: { path: "^src/games/[^/]+/" },
  },
  {
    name: "nothing-imports-the-command-or-the-entry-points",
    // The workshop hands the entry points to users' bots.
    from: { pathNot: ["^src/cli/", "^src/web/workshop/runner/libraries.ts$"] },
    to: { path: "^src/(cli|api)/" },
  },
  {
    name: "web-imports-no-other-front-end",
    from: { path: "^src/web/" },
    to: { path: "^src/", pathNot: "^src/(core|catalogue|games|arena|api|web)/" },
  },
  {
    name: "web-reaches-no-node-module",
    from: { path: "^src/web/" },
    to: { path: `^(node:.*|${builtinModules.join("|")})$`, reachable: true },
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
  ({ rule, from, to }) => `${rule.name}: ${from} -> ${to}`,
);

// With a TypeScript that it does not support, dependency-cruiser reads nothing and reports success.
const written = readdirSync("src", { recursive: true, encoding: "utf8" }).filter((file) =>
  /\.tsx?$/.test(file),
);
const read = output.modules.filter(({ source }) => /^src\/.*\.tsx?$/.test(source));
if (read.length === 0 || read.length < written.length) {
  problems.push(`read ${read.length} of ${written.length} modules`);
}

console.log(problems.join("\n") || `Import rules hold in ${read.length} modules.`);
process.exitCode = problems.length > 0 ? 1 : 0;
