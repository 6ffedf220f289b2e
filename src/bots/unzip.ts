/** Opens a zip that anyone may have made: within limits, and with nothing written outside its folder. */
import { isUtf8 } from "node:buffer";
import { mkdirSync, utimesSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import zlib from "node:zlib";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import { InputError, quote } from "../core/errors.js";
import { isDiskFull } from "../files/files.js";
import { ENVIRONMENT_PART, LITTER, MAX_BOT_FILES } from "./folders.js";
import { isDocument } from "./paths.js";

const MB = 2 ** 20;
const LIMITS = {
  download: { files: 200_000, megabytes: 4096 },
  submission: { files: 5000, megabytes: 128 },
};
const MAX_FILE_MB = 256;
const MAX_DEPTH = 40;
const UTF8_FLAG = 0x800;
const MODE = { kind: 0o170000, link: 0o120000, executable: 0o100 };
const PACKAGES = "node_modules";
/** The files by which a folder is known for an environment of Python's, or of conda's. */
const ENVIRONMENT_SIGN = /^(.+\/|)pyvenv\.cfg$/;
const CONDA_SIGN = /^(.+\/)conda-meta\//;

/** The fault of no one student, so it must stop the command. */
export class DownloadTooLarge extends InputError {}

/** How much may still be unpacked. Zips inside zips share one, or they could multiply it. */
export class Allowance {
  readonly #limit: { readonly files: number; readonly megabytes: number };
  readonly #download?: Allowance;
  #files = 0;
  #bytes = 0;

  /** A download's, or else a submission's, which also draws on its download's. */
  constructor(limit: keyof typeof LIMITS, download?: Allowance) {
    this.#limit = LIMITS[limit];
    this.#download = download;
  }

  spend(files: number, bytes: number): void {
    if (!this.#fits(this.#files + files, this.#bytes + bytes)) {
      const limit = `the limit of ${this.#limit.files} files or ${this.#limit.megabytes} MB`;
      throw this.#limit === LIMITS.download && this.#fits(files, bytes)
        ? new DownloadTooLarge(`all together, it unpacks to more than ${limit}; take it in parts`)
        : new InputError(`it unpacks to more than ${limit}; remove what is not needed`);
    }
    this.#download?.spend(files, bytes);
    this.#files += files;
    this.#bytes += bytes;
  }

  #fits(files: number, bytes: number): boolean {
    return files <= this.#limit.files && bytes <= this.#limit.megabytes * MB;
  }
}

interface Member {
  readonly entry: Entry;
  /** With forward slashes. */
  readonly path: string;
}

/**
 * Unpacks into a new folder. A fault of the whole zip is an error. A fault of one file may be one
 * student's alone, so those are returned, by the path that the file would have had.
 */
export async function unzip(
  file: string,
  folder: string,
  allowance: Allowance,
): Promise<Map<string, string>> {
  const zip = await openZip(file);
  try {
    const members = worthUnpacking(await listMembers(zip));
    if (members.some(({ entry }) => entry.isEncrypted())) {
      throw new InputError("it is locked with a password; zip the files again without one");
    }
    const written = members.filter((member) => !isDocument(member.path) && !faultOf(member));
    const bytes = written.reduce((sum, { entry }) => sum + entry.uncompressedSize, 0);
    allowance.spend(members.length, bytes);
    mkdirSync(folder, { recursive: true });
    const faults = new Map<string, string>();
    for (const member of members) {
      const target = join(folder, ...safePart(member.path));
      const fault = await writeMember(zip, member, target).catch(explain(member));
      if (fault) faults.set(target, fault);
    }
    return faults;
  } finally {
    zip.close();
  }
}

/** One student's zip, in which any fault is theirs. */
export async function unzipSubmission(
  file: string,
  folder: string,
  allowance = new Allowance("submission"),
): Promise<void> {
  const [fault] = (await unzip(file, folder, allowance)).values();
  if (fault) throw new InputError(fault);
}

/** The paths of the files in a zip, which stays shut. */
export async function pathsInZip(file: string): Promise<string[]> {
  const zip = await openZip(file);
  const members = await listMembers(zip).finally(() => zip.close());
  return worthUnpacking(members).map(({ path }) => path);
}

function openZip(file: string): Promise<ZipFile> {
  return orDamaged(yauzl.openPromise(file, { autoClose: false, decodeStrings: false }));
}

async function listMembers(zip: ZipFile): Promise<Member[]> {
  if (zip.entryCount > LIMITS.download.files) {
    throw new InputError(
      `it lists more than the limit of ${LIMITS.download.files} files; leave out environments and .git folders`,
    );
  }
  const list = async (): Promise<Member[]> => {
    const members: Member[] = [];
    for await (const entry of zip.eachEntry()) members.push({ entry, path: pathOf(entry) });
    return members;
  };
  return orDamaged(list());
}

function pathOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry): string {
  // macOS writes names in UTF-8, and does not set the flag that says so.
  const flags = isUtf8(fileNameRaw) ? UTF8_FLAG : generalPurposeBitFlag & ~UTF8_FLAG;
  const name = yauzl.getFileNameLowLevel(flags, fileNameRaw, extraFields, false);
  return name.normalize().replace(/^(\.?\/)+/, "");
}

/** Links are left out, since one may lead anywhere. So are environments, and what tools leave. */
function worthUnpacking(members: readonly Member[]): Member[] {
  const [environments, condas] = [ENVIRONMENT_SIGN, CONDA_SIGN].map(
    (sign) => new Set(members.map(({ path }) => sign.exec(path)?.[1])),
  );
  const kept = members.filter(({ entry, path }) => {
    if ((modeOf(entry) & MODE.kind) === MODE.link || path === "") return false;
    let above = "";
    return path.split("/", MAX_DEPTH).every((name) => {
      // The sign itself stays, so that the folder is known on the disk too.
      const isPart =
        environments.has(above) && ENVIRONMENT_PART.test(name) && name !== "pyvenv.cfg";
      above += `${name}/`;
      return (
        !isPart && !condas.has(above) && (name === ".." || name === PACKAGES || !LITTER.test(name))
      );
    });
  });
  // A small package may be one that the bot imports. A large folder of them is a project's tools.
  const packages = new Map<string | undefined, number>();
  const owner = ({ path }: Member): string | undefined => /^(.*?)node_modules\//.exec(path)?.[1];
  for (const member of kept) packages.set(owner(member), (packages.get(owner(member)) ?? 0) + 1);
  return kept.filter(
    (member) => owner(member) === undefined || (packages.get(owner(member)) ?? 0) <= MAX_BOT_FILES,
  );
}

function faultOf({ entry, path }: Member): string | undefined {
  if (yauzl.validateFileName(path)) {
    return `the zip holds ${quote(path)}, which leads out of its folder; zip the files again`;
  }
  if (path.split("/").length > MAX_DEPTH) {
    return `the zip has folders more than ${MAX_DEPTH} deep; zip only the work itself`;
  }
  if (entry.uncompressedSize > MAX_FILE_MB * MB && !isDocument(path)) {
    return `${basename(path)} is larger than the limit of ${MAX_FILE_MB} MB; leave it out`;
  }
  return undefined;
}

/** As much of a path as stays inside the folder. */
function safePart(path: string): string[] {
  const names = path.split("/", MAX_DEPTH);
  const end = names.findIndex((name) => name === ".." || /^[a-z]:/i.test(name));
  return end < 0 ? names : names.slice(0, end);
}

/** Returns the file's fault, if it has one. A document is never read, so only its name is kept. */
async function writeMember(
  zip: ZipFile,
  member: Member,
  target: string,
): Promise<string | undefined> {
  const { entry, path } = member;
  const fault = faultOf(member);
  if (path.endsWith("/") || safePart(path).join("/") !== path) {
    mkdirSync(target, { recursive: true });
    return fault;
  }
  mkdirSync(dirname(target), { recursive: true });
  const mode = modeOf(entry) & MODE.executable ? 0o755 : 0o644;
  writeFileSync(target, "", { flag: "wx", mode });
  if (fault || isDocument(path)) return fault;
  const bytes = await buffer(await zip.openReadStreamPromise(entry));
  // The library leaves this check to us, and Node has had the function since 20.15.
  if (zlib.crc32 && zlib.crc32(bytes) !== entry.crc32) throw new Error("wrong checksum");
  writeFileSync(target, bytes);
  // Its time tells which of two versions is the later.
  const time = Math.max(0, entry.getLastModDate().getTime() / 1000);
  utimesSync(target, time, time);
  return undefined;
}

function explain({ path }: Member): (error: NodeJS.ErrnoException) => string {
  return (error) => {
    if (isDiskFull(error)) throw error;
    const cause = error.code === "EEXIST" ? "is in the zip twice" : "cannot be read from the zip";
    return `${basename(path)} ${cause}; zip the files again`;
  };
}

function modeOf({ externalFileAttributes }: Entry): number {
  return externalFileAttributes >>> 16;
}

function orDamaged<T>(work: Promise<T>): Promise<T> {
  return work.catch((error: NodeJS.ErrnoException) => {
    throw new InputError(
      error.code === "EACCES"
        ? "permission denied"
        : "it is damaged, or is not a zip file; make it, or download it, again",
    );
  });
}
