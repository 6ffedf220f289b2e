/** The code that students were given to start from. */
import { existsSync } from "node:fs";
import { listFiles, readSource } from "../../bots/folders.js";
import { isFile, kindOfFile } from "../../bots/paths.js";
import type { Source } from "../../bots/syntax.js";
import { InputError, within } from "../../core/errors.js";
import { packagePath } from "../../files/package-path.js";

/** Our starter bots and examples, and the teacher's own file or folder. */
export function readStarters(teachers?: string): Source[] {
  const ours = readSources(packagePath("examples"));
  if (teachers === undefined) return ours;
  const given = within(teachers, () => (existsSync(teachers) ? readSources(teachers) : []));
  if (given.length > 0) return [...ours, ...given];
  throw new InputError(`${teachers}: no code there; --starter takes a file of code, or a folder`);
}

export function readSources(path: string): Source[] {
  const files = isFile(path) ? [path] : listFiles(path);
  return files.filter(kindOfFile).map(readSource);
}
