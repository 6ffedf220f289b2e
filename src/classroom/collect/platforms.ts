/** How learning platforms name what they export. */
import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { isFolder } from "../../bots/paths.js";
import type { Account } from "./hand-in.js";

/** `Ada Lovelace_12_assignsubmission_file`: a folder, or the start of a file's name. */
const MOODLE = /^((.+?)(?:_(\d+))?_assignsubmission_)[a-z]+(?:_(.*))?$/s;
/** `lovelaceada_LATE_12_345_Bot.py`, with the student's number and then the file's. */
const CANVAS =
  /^((?:(.+?)[_-])??(LATE_|late_)?(\d+|anon_[a-zA-Z\d]+)_)(?:(\d+)_(.+)|((?:text|link)\.html))$/s;
const LATE_MARK = /^LATE[ _-]+|[ _-]+LATE$|(_|\s-\s)[Ll]ate$|[ _-]*[([][Ll](ate|ATE)[)\]]/;

/** Whose a file or folder is. */
export interface Label {
  readonly name: string;
  readonly late: boolean;
  readonly account?: Account;
}

export interface PlatformLabel extends Label {
  readonly account: Account;
  /** The name that the student gave this file. A folder has none. */
  readonly file?: string;
  /** Higher for a later upload. */
  readonly upload: number;
}

/** The items of one folder that a platform has named. */
export function labelExport(paths: readonly string[]): Map<string, PlatformLabel> {
  const labelAll = (read: (path: string) => PlatformLabel | undefined) =>
    paths.flatMap((path): [string, PlatformLabel][] => {
      const label = read(path);
      return label ? [[path, label]] : [];
    });
  const canvas = labelAll(canvasLabel);
  // One file may have such numbers in its name by chance.
  return new Map([...(canvas.length * 2 > paths.length ? canvas : []), ...labelAll(moodleLabel)]);
}

function moodleLabel(path: string): PlatformLabel | undefined {
  const [, prefix, name, id = "", file] = MOODLE.exec(basename(path)) ?? [];
  if (!prefix) return undefined;
  const account = { platform: "moodle", id, returnPrefix: `${prefix}file_` } as const;
  return { ...plainLabel(name), account, file: file || undefined, upload: 0 };
}

function canvasLabel(path: string): PlatformLabel | undefined {
  const [, prefix, name, late, id, upload, file, typed] = CANVAS.exec(basename(path)) ?? [];
  if (!prefix || isFolder(path) || (!name && !id.startsWith("anon"))) return undefined;
  return {
    name: (name ?? id).normalize(),
    late: late !== undefined,
    account: {
      platform: "canvas",
      id,
      returnPrefix: upload && `${prefix}${upload}_`,
      returnedAs: file,
    },
    file: file ?? typed,
    upload: Number(upload ?? 0),
  };
}

/** For a folder or a zip that is one student's, among its `siblings`. */
export function labelStudent(path: string, siblings: readonly string[]): Label {
  const name = isFolder(path)
    ? basename(path)
    : basename(path).replace(/(\.\w+){1,2}$/, dropEnding);
  const prefix = assignmentPrefix(path, siblings);
  if (!prefix || !name.startsWith(prefix) || name === prefix) return plainLabel(name);
  const id = name.slice(prefix.length);
  return { name: id, late: false, account: { platform: "github", id } };
}

/** `ada.lovelace.zip` keeps its middle, and `ada.py.txt` does not. */
function dropEnding(ending: string): string {
  return ending.replace(/(\.(py|m?[jt]s))?\.\w+$/i, "");
}

function plainLabel(text: string): Label {
  const name = text.normalize().replace(LATE_MARK, "").trim() || text;
  return { name, late: LATE_MARK.test(text) };
}

/** GitHub Classroom clones `ASSIGNMENT-USER` into `ASSIGNMENT-submissions`, which may be renamed. */
function assignmentPrefix(path: string, siblings: readonly string[]): string | undefined {
  const named = /^(.+-)submissions$/.exec(basename(dirname(path)))?.[1];
  if (named && basename(path).startsWith(named)) return named;
  const clones = siblings.filter((other) => existsSync(join(other, ".git")));
  if (clones.length < 2 || !clones.includes(path)) return undefined;
  const starts = [...basename(path).matchAll(/-/g)].map(({ index }) =>
    basename(path).slice(0, index + 1),
  );
  return starts.findLast((start) => clones.every((clone) => basename(clone).startsWith(start)));
}
