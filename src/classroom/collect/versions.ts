/** Brings each student's uploads together, and puts them in order of time. */

import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, relative } from "node:path";
import { innermost, listFiles } from "../../bots/folders.js";
import { hashOfFiles } from "../../bots/package.js";
import { isFile, isFolder, pathFrom } from "../../bots/paths.js";
import { hashOf } from "../../files/hash.js";
import { lookUpIn } from "../roster/identify.js";
import { membersOf } from "../roster/match.js";
import type { Roster } from "../roster/read-roster.js";
import { attempt } from "./attempt.js";
import type { Label, Piece } from "./labels.js";
import type { Upload } from "./sort-out.js";
import { compareTimes, timeOf } from "./times.js";

export interface Version extends Upload {
  /** What the teacher knows it by, among this student's versions. */
  readonly title: string;
  /** The best evidence first: the platform's date, and then the times of its files and its download. */
  readonly times: readonly number[];
}

/** A student is known by a platform's account or, across downloads, by the roster. */
export function byStudent(uploads: readonly Upload[], roster?: Roster): Upload[][] {
  const lookUp = lookUpIn(roster);
  const students: { account: string; enrolled: unknown; uploads: Upload[] }[] = [];
  for (const found of uploads) {
    const upload = { ...found, label: firstRepository(found.label, uploads, lookUp) };
    const { name, account: { platform, id } = {} } = upload.label;
    // With no account, a zip and the folder beside it that has its name are one student's.
    const account = platform ? `${platform} ${id} ${name}` : upload.origin.replace(/\.zip$/i, "");
    // Canvas may give a group's next upload the number of another member.
    const isGroup = roster && membersOf(roster, name).length > 0;
    const enrolled = isGroup ? name : lookUp(upload.label);
    const student = students.find(
      (other) =>
        other.account === account ||
        (enrolled && other.enrolled === enrolled && !other.uploads.some(isBeside(upload))),
    );
    if (student) student.uploads.push(upload);
    else students.push({ account, enrolled, uploads: [upload] });
  }
  return students.map((student) => student.uploads);
}

/** Whether two uploads are of one download. */
export function isBeside({ origin }: Upload): (other: Upload) => boolean {
  return (other) => dirname(other.origin) === dirname(origin);
}

/** GitHub Classroom calls the second repository of `ada` `ada-1`, which could also be a login. */
function firstRepository(
  label: Label,
  uploads: readonly Upload[],
  lookUp: (label: Label) => unknown,
): Label {
  const id = label.account?.platform === "github" && /^(.+)-\d$/.exec(label.account.id)?.[1];
  if (!id || lookUp(label)) return label;
  const first: Label = { ...label, name: id, account: { platform: "github", id } };
  const exists = lookUp(first) || uploads.some((other) => other.label.account?.id === id);
  return exists ? first : label;
}

/** The latest first, without those that are the same as a later one. */
export async function versionsOf(uploads: readonly Upload[]): Promise<Version[]> {
  if (uploads.length === 1) return [{ ...uploads[0], title: "", times: [] }];
  const read: (Version & { hash: string })[] = [];
  for (const upload of uploads) {
    const { value: files = [] } = await attempt(() => filesOf(upload.pieces.map(unwrapped)));
    const { value: hash = upload.origin } = await attempt(() => hashOfUpload(files));
    const newest = Math.max(0, ...files.map(({ path }) => statSync(path).mtimeMs));
    const times = [timeOf(upload.label.date), newest, timeOnDisk(dirname(upload.origin))];
    read.unshift({ ...upload, title: titleOf(upload, uploads), times, hash });
  }
  const isUnpacked = ({ origin, hash }: (typeof read)[number]): boolean =>
    read.some((other) => other.hash === hash && `${other.origin}.zip` === origin);
  return read
    .filter((version) => !isUnpacked(version))
    .sort((a, b) => compareTimes(b.times, a.times))
    .filter(({ hash }, at, all) => all.findIndex((other) => other.hash === hash) === at);
}

/** Of two downloads that nothing else tells apart, the one that is named last is the later. */
export function isOrderKnown([latest, next]: readonly Version[]): boolean {
  if (!next || !isBeside(latest)(next)) return true;
  const isDated = latest.label.date !== undefined;
  return isDated && compareTimes(latest.times, next.times) !== 0;
}

/** Each file, with its path in the submission. */
export function filesOf(pieces: readonly Piece[]): Required<Piece>[] {
  return pieces.flatMap(({ path, file = basename(path) }) => {
    if (!isFolder(path)) return isFile(path) ? { path, file } : [];
    return listFiles(path).map((item) => ({ path: item, file: pathFrom(path, item) }));
  });
}

/** A zip often has one more folder round the same files. */
function unwrapped(piece: Piece): Piece {
  return isFolder(piece.path) ? { path: innermost(piece.path) } : piece;
}

function hashOfUpload(files: readonly Required<Piece>[]): string {
  // One file at a time, since an upload may be large.
  const each = files.map(({ path, file }) =>
    hashOfFiles([{ path: file, bytes: readFileSync(path) }]),
  );
  return hashOf(each.sort());
}

function titleOf(upload: Upload, all: readonly Upload[]): string {
  const own = upload.label.date ?? basename(upload.origin);
  const beside = all.filter(isBeside(upload)).length;
  const download = relative(".", dirname(upload.origin)) || ".";
  if (beside === all.length) return own;
  return beside === 1 ? download : `${download}/${own}`;
}

function timeOnDisk(path: string): number {
  return existsSync(path) ? statSync(path).mtimeMs : timeOnDisk(dirname(path));
}
