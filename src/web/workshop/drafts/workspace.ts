/** Reads a bot's file, or a zip of its workspace, as the files of a draft. */
import { type UnzipFileInfo, unzipSync } from "fflate";
import { botsAmong } from "../../../bots/syntax.js";
import { decodeText } from "../../../catalogue/decode.js";
import type { InputFile } from "../../../catalogue/flags.js";
import { InputError, within } from "../../../core/errors.js";
import { stemOf } from "./draft-file.js";

export type Files = Record<string, string>;

/** A browser keeps about 5 MB for all of a site's saved data. */
const MAX_DRAFT_BYTES = 1_000_000;
const MAX_FILES = 200;
const CODE = /\.(py|ts|m?js)$/i;
const DATA = /\.(json|txt|csv)$/i;
/** Larger data is seldom a bot's: a workspace also holds results and saved games. */
const MAX_DATA_BYTES = 100_000;
/** What tools leave behind. */
const LITTER = /(^|\/)(\.[^/]*|__MACOSX|__pycache__|node_modules|site-packages|venv)(\/|$)/;

/** `leftOut` is given the paths in a zip that a draft cannot hold. */
export function readFiles({ name, bytes }: InputFile, leftOut: string[]): Files {
  if (/\.zip$/i.test(name)) return withoutOuterFolders(unzip(bytes, leftOut));
  if (bytes.length > MAX_DRAFT_BYTES) throw tooLarge();
  return { [name.replace(CODE, (extension) => extension.toLowerCase())]: decodeText(bytes) };
}

/** One file if the choice is plain, and otherwise the bots for the user to pick from. */
export function botFilesAmong(files: Files, zipName: string): string[] {
  const code = Object.keys(files).filter((path) => CODE.test(path));
  const bots = botsAmong(code.map((path) => ({ path, text: files[path] }))).sort();
  const named = bots.filter((path) => stemOf(path) === zipName);
  return named.length > 0 ? named : bots;
}

function tooLarge(): InputError {
  return new InputError(
    `too large for the workshop, which takes ${MAX_FILES} files and 1 MB of code; run it in a terminal`,
  );
}

function unzip(bytes: Uint8Array, leftOut: string[]): Files {
  let [count, total] = [0, 0];
  // It sees each entry's size before that entry is unpacked.
  const filter = ({ name, originalSize, size }: UnzipFileInfo): boolean => {
    const isWanted = CODE.test(name) || (DATA.test(name) && originalSize <= MAX_DATA_BYTES);
    const path = tidyPath(name);
    if (path.endsWith("/") || LITTER.test(path)) return false;
    if (!isWanted) {
      leftOut.push(path);
      return false;
    }
    total += Math.max(originalSize, size);
    if (++count > MAX_FILES || total > MAX_DRAFT_BYTES) throw tooLarge();
    return true;
  };
  let entries: Record<string, Uint8Array>;
  try {
    entries = unzipSync(bytes, { filter });
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError("not a zip that can be read; make it again");
  }
  return Object.fromEntries(
    Object.entries(entries).map(([name, data]) => [
      tidyPath(name),
      within(name, () => decodeText(data)),
    ]),
  );
}

/** Some Windows tools write backslashes. */
function tidyPath(name: string): string {
  return name.replace(/[\\/]+/g, "/").replace(/^(\.?\/)+/, "");
}

/** A zip of a folder has that folder around everything. Bots import `players` by its name. */
function withoutOuterFolders(files: Files): Files {
  const entries = Object.entries(files);
  const outer = /^[^/]+\//.exec(entries[0]?.[0] ?? "")?.[0];
  const isKept = !outer || /^(players|pyrat_workspace)\/$/.test(outer);
  if (isKept || !entries.every(([path]) => path.startsWith(outer))) return files;
  return withoutOuterFolders(
    Object.fromEntries(entries.map(([path, text]) => [path.slice(outer.length), text])),
  );
}
