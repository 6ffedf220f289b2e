/** The parts of the machine that a sandboxed bot may read: programs and libraries, and no data. */
import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { dirname, isAbsolute, join, resolve } from "node:path";
import which from "which";
import { packagePath } from "../../files/package-path.js";
import { lookForPython } from "../loading/python.js";

const CODE_FOLDERS = ["bin", "sbin", "lib", "lib32", "lib64", "libexec", "share", "include"];

/** Not all of /usr: in a container, the class's own files often lie in /usr/src. */
const SYSTEM = [
  ...["/", "/usr", "/usr/local"].flatMap((prefix) =>
    CODE_FOLDERS.map((name) => join(prefix, name)),
  ),
  "/etc/ld.so.cache",
  "/etc/alternatives",
];

/** Distributions move these out of Java's own folder, and it does not start without them. */
const JAVA_SETTINGS = /^(java(-.*)?|crypto-policies)$/;

export interface Runtimes {
  /** Bubblewrap's options that show them. */
  readonly mounts: readonly string[];
  /** The variables by which programs find them. */
  readonly env: Readonly<Record<string, string>>;
  /** The folders of Python's packages, among them. */
  readonly packages: readonly string[];
  /** Those, and the prefixes that npm installs under. */
  readonly installFolders: readonly string[];
}

/** No bot sees `privatePaths`, even if they lie among the libraries. */
export function findRuntimes(privatePaths: readonly string[]): Runtimes {
  const secrets = [process.cwd(), homedir(), tmpdir(), ...privatePaths]
    .filter((path) => existsSync(path))
    .map((path) => realpathSync(path));
  // PYTHONPATH may well name the folder that the teacher works in.
  const isLibrary = (path: string): boolean =>
    isAbsolute(path) && existsSync(path) && !secrets.some((it) => holds(realpathSync(path), it));
  const python = lookForPython();
  const packages = python?.packages.filter(isLibrary) ?? [];
  const [pythonPath, libraryPath] = [process.env.PYTHONPATH, process.env.LD_LIBRARY_PATH].map(
    (list = "") => list.split(":").filter(isLibrary),
  );
  const java = foldersOfJava();
  const programs = [process.execPath, ...(python ? [python.executable] : [])];
  const shown = outermost([
    ...SYSTEM,
    ...programs,
    ...librariesOfNode(),
    ...["package.json", "dist", "python"].map(packagePath),
    ...(python?.prefixes ?? []).flatMap((prefix) => within(prefix, "bin lib lib64 pyvenv.cfg")),
    ...packages,
    ...libraryPath,
    ...java,
  ]);
  const hidden = secrets.filter((secret) => shown.some((path) => holds(path, dirname(secret))));
  const bins = [...programs.toReversed().map(dirname), ...java.filter((it) => it.endsWith("/bin"))];
  return {
    mounts: [...shown.flatMap(show), ...outermost(hidden).flatMap(hide)],
    env: {
      PATH: [...bins, "/usr/local/bin", "/usr/bin", "/bin"].join(":"),
      PYTHONPATH: pythonPath.join(":"),
      PYTHONHOME: process.env.PYTHONHOME ?? "",
      PYTHONUSERBASE: python?.userBase ?? "",
      LD_LIBRARY_PATH: libraryPath.join(":"),
    },
    packages,
    installFolders: [...packages, "/usr", "/usr/local", ...(python?.prefixes ?? [])],
  };
}

/** Those that exist, and all that their links lead to, less any that lies in another. */
function outermost(paths: readonly string[]): string[] {
  const existing = paths.filter((path) => existsSync(path));
  const all = [...new Set(existing.flatMap((path) => [...followLinks(path), realpathSync(path)]))];
  return all.filter((path) => !all.some((other) => other !== path && holds(other, path)));
}

function followLinks(path: string): string[] {
  if (!lstatSync(path).isSymbolicLink()) return [path];
  return [path, ...followLinks(resolve(realpathSync(dirname(path)), readlinkSync(path)))];
}

/** A link stays a link, since Python finds its library by following it. */
function show(path: string): string[] {
  const [, target] = followLinks(path);
  return target ? ["--symlink", target, path] : ["--ro-bind", path, path];
}

function hide(path: string): string[] {
  return statSync(path).isDirectory()
    ? ["--tmpfs", path, "--remount-ro", path]
    : ["--ro-bind", "/dev/null", path];
}

function holds(folder: string, path: string): boolean {
  return `${path}/`.startsWith(join(folder, "/"));
}

function within(folder: string, names: string): string[] {
  return names.split(" ").map((name) => resolve(folder, name));
}

/** Some builds of Node, such as conda's, load libraries from folders of their own. */
function librariesOfNode(): string[] {
  const report = process.report.getReport() as { sharedObjects?: string[] };
  return (report.sharedObjects ?? []).filter(isAbsolute).map((path) => resolve(path));
}

function foldersOfJava(): string[] {
  const java = which.sync("java", { nothrow: true });
  const home = process.env.JAVA_HOME || (java && resolve(realpathSync(java), "../.."));
  const settings = readdirSync("/etc").filter((name) => JAVA_SETTINGS.test(name));
  return home ? [...settings.map((it) => join("/etc", it)), ...within(home, "bin lib conf")] : [];
}
