/** A draft as the files that are played, and as the one file that leaves the browser. */
import { strToU8, zipSync } from "fflate";
import type { InputFile } from "../../../catalogue/flags.js";
import { mainPathOf } from "../../store/drafts.js";
import type { Draft } from "../../store/format.js";
import type { Program } from "../messages.js";

export function programOf(draft: Draft): Program {
  const main = mainPathOf(draft);
  return { name: draft.name, main, files: { [main]: draft.source, ...draft.helpers } };
}

/** Of the files in a zip, the command line plays one of this name before any other. */
export const NAMED_BOT = /(?<=^|\/)(bot)\.(py|ts|m?js)$/i;

/** A helper that is named bot moves into a folder of that name, where Python imports it as before. */
export function helperPath(path: string, main: string): string {
  if (NAMED_BOT.test(main)) return path;
  return path.replace(NAMED_BOT, /py$/.test(path) ? "$1/__init__.$2" : "$1/index.$2");
}

/** The draft with other files, of which `main` is the bot's. */
export function withFiles(
  { game, name }: Pick<Draft, "game" | "name">,
  main: string,
  files: Program["files"],
): Draft {
  const { [main]: source, ...others } = files;
  const helpers = Object.fromEntries(
    Object.entries(others).map(([path, text]) => [helperPath(path, main), text]),
  );
  return { game, name, source, path: main, ...(Object.keys(helpers).length > 0 && { helpers }) };
}

export function stemOf(path: string): string {
  return path.replace(/^.*\/|\.\w+$/g, "");
}

export function extensionOf(path: string): string {
  return path.slice(path.lastIndexOf(".") + 1);
}

/** Of the bots in a zip, the command line plays the one that the zip is named after. */
export function downloadName({ main, files }: Program): string {
  return `${stemOf(main)}.${Object.keys(files).length > 1 ? "zip" : extensionOf(main)}`;
}

/** What Download saves, and the command line runs: the bot's file, or a zip if it has helpers. */
export function draftAsFile(draft: Draft): InputFile {
  const program = programOf(draft);
  const name = downloadName(program);
  if (!name.endsWith(".zip")) return { name, bytes: strToU8(draft.source) };
  const entries = Object.entries(program.files).map(([path, text]) => [path, strToU8(text)]);
  return { name, bytes: zipSync(Object.fromEntries(entries)) };
}
