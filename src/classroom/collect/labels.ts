/** Says whose each file or folder is, by its name. */
import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { isFolder } from "../../bots/paths.js";
import type { Fields, NamedItem, Platform } from "./platforms.js";
import type { Account } from "./student-files.js";

const LATE_MARK = /^LATE[ _-]+|[ _-]+LATE$|(_|\s-\s)[Ll]ate$|[ _-]*[([][Ll](ate|ATE)[)\]]/;

export interface Label {
  readonly name: string;
  readonly late: boolean;
  readonly account?: Account;
  /** Of this attempt, as the platform writes it. */
  readonly date?: string;
}

/** A file or folder of a submission. */
export interface Piece {
  readonly path: string;
  /** The name that the student gave it. A folder has none: its contents are taken. */
  readonly file?: string;
}

/** One attempt by one student. Later uploads come last. */
export interface Labelled {
  readonly label: Label;
  readonly pieces: readonly Piece[];
}

/** The platform that has named these items of one folder, and those that it has named. */
export function findPlatform(
  paths: readonly string[],
  platforms: readonly Platform[],
): { platform: Platform; items: NamedItem[] } | undefined {
  for (const platform of platforms) {
    const items = paths.flatMap((path) => {
      const fields = platform.pattern.exec(basename(path).normalize())?.groups;
      return fields && !(platform.name === "canvas" && isFolder(path)) ? { path, fields } : [];
    });
    if (items.length > 0 && (platform.isSure?.(items, paths) ?? true)) return { platform, items };
  }
  return undefined;
}

/** The attempts among a folder's items, and the paths that no platform has named. */
export function labelDownload(
  paths: readonly string[],
  platforms: readonly Platform[],
): { attempts: Labelled[]; rest: readonly string[] } {
  const found = findPlatform(paths, platforms);
  if (!found) return { attempts: [], rest: paths };
  const { platform, items } = found;
  const isWork = (path: string): boolean => !platform.own?.test(basename(path));
  const groups = new Map<string, NamedItem[]>();
  for (const item of withoutAssignment(items)) {
    const { name, first, last, login, id, date } = item.fields;
    const key = JSON.stringify([name, first, last, login, id, date]);
    groups.set(key, [...(groups.get(key) ?? []), item]);
  }
  const attempts = [...groups.values()].flatMap((group) => {
    group.sort((a, b) => Number(a.fields.upload ?? 0) - Number(b.fields.upload ?? 0));
    const pieces = group
      .filter(({ path }) => isWork(path))
      .map(({ path, fields: { file, ending = "" } }) => ({
        path,
        file: file ? file + ending : undefined,
      }));
    const late = group.some(({ fields }) => fields.late);
    const owners = platform.ownersOf?.(group) ?? [group[group.length - 1].fields];
    return owners.map((owner) => ({ label: labelOf(platform, owner, late), pieces }));
  });
  // One folder may hold the downloads of two platforms.
  const named = new Set(items.map(({ path }) => path));
  const others = labelDownload(
    paths.filter((path) => !named.has(path) && isWork(path)),
    platforms.filter((other) => other !== platform && !other.isSure),
  );
  return { attempts: [...attempts, ...others.attempts], rest: others.rest };
}

/** In `Week_1_ada` and `Week_1_bo`, what both begin with is the assignment, and no part of a login. */
function withoutAssignment(items: readonly NamedItem[]): readonly NamedItem[] {
  const logins = items.map(({ fields }) => (fields.assignment && fields.login) || "");
  const separator = basename(items[0].path).normalize()[items[0].fields.assignment?.length ?? 0];
  const shared = new Set(logins).size > 1 ? sharedStart(logins, separator) : "";
  return items.map(({ path, fields }) => ({
    path,
    fields: { ...fields, login: fields.login?.slice(shared.length) },
  }));
}

function labelOf({ name: platform }: Platform, fields: Fields, late: boolean): Label {
  const { first, last, login, id = login ?? "", date, prefix, upload, file } = fields;
  const spelled = fields.name ?? (last && [first, last].filter(Boolean).join(" "));
  const label = plainLabel(spelled ?? login ?? id);
  const account: Account = {
    ...{ platform, id },
    login: login ?? (platform === "other" ? fields.id : undefined),
    ...(platform === "moodle" && { returnPrefix: `${prefix}file_` }),
    ...(platform === "canvas" && upload && { returnPrefix: prefix, returnedAs: file }),
  };
  return { name: label.name, late: late || label.late, account, date };
}

/** For a folder or a zip that is one student's, among its `siblings`. */
export function labelStudent(path: string, siblings: readonly string[]): Label {
  const name = isFolder(path)
    ? basename(path)
    : basename(path).replace(/(\.\w+){1,2}$/, dropEnding);
  const prefix = repositoryPrefix(path, siblings);
  if (!prefix || !name.startsWith(prefix) || name === prefix) return plainLabel(name);
  const id = name.slice(prefix.length);
  return { name: id, late: false, account: { platform: "github", id } };
}

/** `ada.lovelace.zip` keeps its middle, and `ada.py.txt` does not. */
function dropEnding(ending: string): string {
  return ending.replace(/(\.(py|m?[jt]s|tar))?\.\w+$/i, "");
}

function plainLabel(text: string): Label {
  const name = text.normalize().replace(LATE_MARK, "").trim() || text;
  return { name, late: LATE_MARK.test(text) };
}

/** GitHub Classroom clones `ASSIGNMENT-USER` into `ASSIGNMENT-submissions`, which may be renamed. */
function repositoryPrefix(path: string, siblings: readonly string[]): string | undefined {
  const named = /^(.+-)submissions$/.exec(basename(dirname(path)))?.[1];
  if (named && basename(path).startsWith(named)) return named;
  const clones = siblings.filter((other) => existsSync(join(other, ".git")));
  if (clones.length < 2 || !clones.includes(path)) return undefined;
  const names = clones.map((clone) => basename(clone));
  return sharedStart(names, "-");
}

/** The longest start of all the names that ends in a separator. */
function sharedStart(names: readonly string[], separator: string): string {
  const words = names[0].split(separator);
  const starts = words.map((_, count) => [...words.slice(0, count), ""].join(separator));
  return starts.findLast((start) => names.every((name) => name.startsWith(start))) ?? "";
}
