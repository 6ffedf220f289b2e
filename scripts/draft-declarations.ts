/** The declarations from which the workshop completes names. dist/types must be built already. */
import { readFileSync } from "node:fs";
import { posix } from "node:path";
import manifest from "../package.json" with { type: "json" };

const LIBRARY = "node_modules/typescript/lib";
const INSTALLED = "/node_modules/gridarena";
const CONSOLE =
  "declare const console: { /** Prints under Output. */ log(...values: unknown[]): void };";

/** By the path at which a project that had installed the package would find each. */
export function draftDeclarations(libraries: readonly string[]): Record<string, string> {
  const files: Record<string, string> = {
    "/lib/console.d.ts": CONSOLE,
    [`${INSTALLED}/package.json`]: JSON.stringify({
      name: manifest.name,
      exports: manifest.exports,
    }),
  };

  // A set's loop also visits what is added along the way.
  const languageParts = new Set(["es2023"]);
  for (const part of languageParts) {
    const text = readFileSync(`${LIBRARY}/lib.${part}.d.ts`, "utf8");
    files[`/lib/${part}.d.ts`] = text;
    for (const [, next] of text.matchAll(/<reference lib="(.+?)"/g)) languageParts.add(next);
  }

  const paths = new Set(libraries.map((name) => `dist/types/api/${name}.d.ts`));
  for (const path of paths) {
    const text = readFileSync(path, "utf8");
    files[`${INSTALLED}/${path}`] = text;
    for (const [, next] of text.matchAll(/(?:from |import\()"(\..+?)\.js"/g))
      paths.add(posix.join(path, "..", `${next}.d.ts`));
  }
  return files;
}
