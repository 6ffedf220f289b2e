/** Gives a realm its own copy of the library. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { type Context, Script } from "node:vm";
import { packagePath } from "../../files/package-path.js";
import type { Inside } from "./inside.js";

let script: Script | undefined;

/** With no context, it runs in this process's own realm. */
export function runLibrary(context?: Context): Inside {
  const filename = packagePath("dist/realm.js");
  script ??= new Script(readFileSync(filename, "utf8"), { filename });
  const url = pathToFileURL(filename).href;
  return run(script, context)(createRequire(url), url, TextEncoder, TextDecoder);
}

export function run(script: Script, context?: Context): ReturnType<Script["runInThisContext"]> {
  return context ? script.runInContext(context) : script.runInThisContext();
}
