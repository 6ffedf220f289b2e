/** Where a bot should run, so that it finds its data files by the paths that its author wrote. */
import { dirname, resolve } from "node:path";
import { kindOfFile } from "./bot-source.js";
import { findImports, readSource } from "./imports.js";

const QUOTED = /["'`]([^"'`\n]{1,200})(?=["'`])/g;

/**
 * A workspace is run from its top by an editor, and from a folder below by a notebook. So it is the
 * top, unless more of the paths in the code lead to `files` from the folder of the main file.
 */
export async function workingFolderOf(
  main: string,
  top: string,
  files: readonly string[],
): Promise<string> {
  const beside = dirname(main);
  if (beside === top) return top;
  const code = (await findImports(main, top)).files.filter(kindOfFile);
  const texts = code.flatMap((file) => [...readSource(file).matchAll(QUOTED)]);
  const own = new Set(files.map((file) => resolve(top, file)));
  const foundFrom = (folder: string): number =>
    texts.filter(([, text]) => own.has(resolve(folder, text))).length;
  return foundFrom(beside) > foundFrom(top) ? beside : top;
}
