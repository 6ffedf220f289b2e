/** The parts of the machine that a sandboxed bot may read: programs and libraries, and no data. */
import { execFileSync } from "node:child_process";
import { existsSync, lstatSync, readdirSync, readlinkSync } from "node:fs";
import { isAbsolute, join, resolve } from "node:path";
import { InputError } from "../../core/errors.js";
import { packagePath } from "../../files/package-path.js";
import { findPython } from "../loading/python.js";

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

const SYSTEM_PATH = ["/usr/local/bin", "/usr/bin", "/bin"];

const ASK_FOR_PREFIXES = "import sys; print(sys.prefix); print(sys.base_prefix)";

/** Bubblewrap's options for the system's programs, Node, Python, Java and gridarena itself. */
export function runtimeMounts(): string[] {
  const system = SYSTEM.filter((path) => existsSync(path)).flatMap((path) =>
    lstatSync(path).isSymbolicLink() ? ["--symlink", readlinkSync(path), path] : bind(path),
  );
  const others = [
    process.execPath,
    ...librariesOfNode(),
    ...["package.json", "dist", "python"].map(packagePath),
    ...foldersOfPython(),
    ...foldersOfJava(),
  ].filter((path) => existsSync(path) && !SYSTEM.some((seen) => `${path}/`.startsWith(`${seen}/`)));
  return [...system, ...[...new Set(others)].flatMap(bind)];
}

/** Where a script in the sandbox finds its programs. */
export function runtimePath(): string {
  return [...inJavaHome("bin"), ...SYSTEM_PATH].join(":");
}

function bind(path: string): string[] {
  return ["--ro-bind", path, path];
}

/** Some builds of Node, such as conda's, load libraries from folders of their own. */
function librariesOfNode(): string[] {
  const report = process.report.getReport() as { sharedObjects?: string[] };
  return (report.sharedObjects ?? []).filter(isAbsolute).map((path) => resolve(path));
}

/** Its library and its packages, in a virtual environment or not. Nothing, if there is none. */
function foldersOfPython(): string[] {
  try {
    return execFileSync(findPython(), ["-I", "-c", ASK_FOR_PREFIXES], { encoding: "utf8" })
      .trim()
      .split("\n")
      .flatMap((prefix) => ["bin", "lib", "lib64", "pyvenv.cfg"].map((name) => join(prefix, name)));
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

function foldersOfJava(): string[] {
  const settings = readdirSync("/etc").filter((name) => JAVA_SETTINGS.test(name));
  return [...settings.map((name) => join("/etc", name)), ...inJavaHome("bin", "lib", "conf")];
}

function inJavaHome(...names: string[]): string[] {
  const home = process.env.JAVA_HOME;
  return home ? names.map((name) => resolve(home, name)) : [];
}
