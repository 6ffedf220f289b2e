/**
 * What a loose bot may take from its folder, where the teacher's files and other students' may lie
 * too. It depends on the files alone, so it also holds for those that the command does not name.
 */
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { holdsBot } from "../../bots/entry-file.js";
import { MAX_BOT_MB } from "../../bots/folders.js";
import { isBotsFolder, isFile, isFolder, isZip, stemOf } from "../../bots/paths.js";
import { holdsWork, mayBeStudents } from "./workspace.js";

const CODE = /\.(py|[cm]?[jt]sx?)$/i;
const WEIGHTS = /\.(np[yz]|pth?|onnx|safetensors|keras|h5|pkl|pickle|joblib|bin)$/i;
const TABLE = /\.(csv|tsv|txt|dat)$/i;
const NUMBERS = /^[-+\d\s.,;e[\]()]*$/i;
/** A scheme, a course, or the `--json` of a command. */
const OUR_JSON = /"(goals|aims|roster|students|standings|entered)"\s*:|"points"\s*:\s*\{/;

/** Data is weights, JSON, or a table of numbers. No list of students or of marks is among these. */
export function isCodeOrData(path: string): boolean {
  if (path.includes("node_modules")) return true;
  if (isFolder(path)) return !holdsWork(path);
  if (CODE.test(path) || WEIGHTS.test(path)) return true;
  if (statSync(path).size > MAX_BOT_MB * 2 ** 20) return false;
  if (isZip(path)) return isSavedModel(path);
  if (TABLE.test(path)) return NUMBERS.test(asciiOf(path));
  return /\.json$/i.test(path) && !OUR_JSON.test(asciiOf(path));
}

/**
 * The submissions that a file or folder is, or is named after: `ada.npz`, `ada_tools.py` and `ada/`
 * belong to `ada.py`.
 */
export function ownersOf(path: string): string[] {
  const folder = dirname(path);
  // A workspace has one author.
  if (isBotsFolder(folder) || path.includes("node_modules")) return [];
  const name = `${basename(path).toLowerCase()}.`;
  const begins = (bot: string): boolean =>
    [...".-_ "].some((mark) => name.startsWith(stemOf(bot).toLowerCase() + mark));
  const bots = readdirSync(folder)
    .filter(begins)
    .map((file) => join(folder, file))
    .filter((it) => isFile(it) && holdsBot([it]));
  if (bots.length === 0 && isFolder(path) && mayBeStudents(path) && holdsWork(path)) return [path];
  return bots.filter((bot) => bots.every((other) => stemOf(other).length <= stemOf(bot).length));
}

/** Unlike a submission or a download, it has weights, and no code. */
function isSavedModel(zip: string): boolean {
  const names: string[] = [];
  try {
    unzipSync(readFileSync(zip), { filter: ({ name }) => names.push(name) < 0 });
  } catch {
    return false;
  }
  const isWork = (name: string): boolean => CODE.test(name) || /\.zip$/i.test(name);
  return names.some((name) => WEIGHTS.test(name)) && !names.some(isWork);
}

/** The same in any encoding: without a byte order mark, or the zeros of UTF-16. */
function asciiOf(path: string): string {
  return readFileSync(path, "latin1")
    .replace(/^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)/, "")
    .replaceAll("\0", "");
}
