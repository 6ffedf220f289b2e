/** Gives a realm its own copy of the library. */
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { type Context, Script } from "node:vm";
import { ALLOWANCES, type Allow } from "../../catalogue/allow.js";
import { packagePath } from "../../files/package-path.js";
import type { Runtime } from "./runtime.js";

const scripts = new Map<string, Script>();

/** The build that lacks the code of all that is not allowed. Built-in bots need all the rest. */
export function libraryFile(allow: Allow): string {
  return `dist/library/${allow.includes("bots") ? "all" : ["rules", ...allow].join("-")}.js`;
}

/** With no context, it runs in this process's own realm. */
export function runLibrary(
  require: unknown,
  allow: Allow = ALLOWANCES,
  context?: Context,
): Runtime {
  const file = libraryFile(allow);
  const filename = packagePath(file);
  const script = scripts.get(file) ?? new Script(readFileSync(filename, "utf8"), { filename });
  scripts.set(file, script);
  const url = pathToFileURL(filename).href;
  return run(script, context)(require, url, TextEncoder, TextDecoder, allow);
}

export function run(script: Script, context?: Context): ReturnType<Script["runInThisContext"]> {
  return context ? script.runInContext(context) : script.runInThisContext();
}
