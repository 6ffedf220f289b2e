/** How a bot's process is started. */

import { accessSync, constants } from "node:fs";
import { join, resolve } from "node:path";
import which from "which";
import type { BotPackage, Start } from "../../bots/package.js";
import { firstBytes, isFile } from "../../bots/paths.js";
import { FIRST_LINE_BYTES, folderOf, isWindowsScript, unpack } from "../../bots/unpack.js";
import { ALLOW_VARIABLE, type Allow } from "../../catalogue/allow.js";
import type { CatalogueEntry } from "../../catalogue/entry.js";
import { InputError, quote } from "../../core/errors.js";
import { packagePath } from "../../files/package-path.js";
import { type DebugSettings, editorsVariables } from "../debugging/debugging.js";
import type { Warmth } from "../process/protocol.js";
import { IS_WINDOWS, isBatchFile } from "../process/windows.js";
import { type Bundle, bundleBot } from "./bundle.js";
import { findPython } from "./python.js";

/** Plain JSON, so that it can be handed to another process, or wrapped in a sandbox. */
export interface Launch {
  readonly argv: readonly string[];
  readonly cwd: string;
  readonly env: Readonly<Record<string, string>>;
  /** The bundled script of a TypeScript or JavaScript bot. */
  readonly bundle?: Bundle;
  /** How the process serves game after game, and yet keeps nothing of any. */
  readonly warm?: Warmth;
  /** What it may use of the library, if it is limited. */
  readonly allow?: Allow;
  /** It has a debugger, and a pipe for it. */
  readonly debugged?: boolean;
}

/** What programs need in order to find their libraries. Keys and tokens stay behind. */
const PASSED_ON =
  /^(PATH|PATHEXT|HOME|USERPROFILE|(LOCAL)?APPDATA|SYSTEMROOT|COMSPEC|TMP(DIR)?|TEMP|TZ|LANG|LC_\w+|(DY)?LD_LIBRARY_PATH|PYTHON(PATH|HOME|USERBASE)|VIRTUAL_ENV|CONDA_PREFIX|JAVA_HOME|CLASSPATH|BOT_\w+)$/i;

/** Windows knows a program by its ending alone. Other systems ignore these. */
const WINDOWS_ENDINGS = ".EXE;.COM;.CMD;.BAT";

/** Does once what every game of this bot needs. `home` is a new folder, for its files and its bundle. */
export async function prepareLaunch(
  { game }: CatalogueEntry,
  source: BotPackage,
  home: string,
  debug?: DebugSettings,
): Promise<Launch> {
  if (source.kind === "built-in") {
    return { ...launchProgram("bot-runner", [game.id, source.main]), cwd: home };
  }
  const { cwd, ...start } = source.inPlace
    ? { ...source.inPlace, cwd: process.cwd() }
    : await unpackToRun(source, home);
  const finish = (made: Launch): Launch => limited({ ...made, cwd }, source.allow);
  if (source.kind === "command") return finish(launchCommand(start));
  const options = source.options ? [`--options=${JSON.stringify(source.options)}`] : [];
  if (source.kind === "python") {
    const runner = packagePath("python/run_bot.py");
    return finish(launch([findPython(), "-u", runner, game.id, start.main, ...options]));
  }
  const bundle = await bundleBot(game.id, start.main, join(home, "bundle.js"), !!debug);
  const args = [
    game.id,
    "--bundle",
    bundle.path,
    ...(bundle.importsNode ? ["--imports-node"] : []),
  ];
  return finish({ ...launchProgram("bot-runner", [...args, ...options]), bundle });
}

/** The same program, held to what it may use of the library. */
export function limited(launch: Launch, allow?: Allow): Launch {
  if (!allow) return launch;
  return { ...launch, allow, env: { ...launch.env, [ALLOW_VARIABLE]: allow.join() || "none" } };
}

async function unpackToRun(source: BotPackage, home: string): Promise<Start & { cwd: string }> {
  const { main, args, cwd } = unpack(source, home);
  // The bundler runs outside any sandbox, and would copy in whatever file a bot names.
  if (source.kind === "script")
    await (await import("../../bots/imports.js")).ownImports(main, folderOf(source, home));
  // A version manager's stand-in for an interpreter would not work in a sandbox.
  if (main === "node") return { main: process.execPath, args, cwd };
  return { main: /^python3?$/.test(main) ? findPython() : main, args, cwd };
}

/** The same bot under a debugger, if it is one that we can stop. */
export function debugged(launch: Launch, { kind }: BotPackage, settings: DebugSettings): Launch {
  if (kind !== "python" && kind !== "script") return launch;
  const port = kind === "python" ? settings.debugpyPort : undefined;
  const argv = [...launch.argv, port ? `--debug=${port}` : "--debug"];
  return { ...launch, argv, env: { ...launch.env, ...editorsVariables() }, debugged: true };
}

/** The same bot in a warm process, if it and this system allow one. */
export function keptWarm(launch: Launch, { kind }: BotPackage, trusted: boolean): Launch {
  const [program, ...args] = launch.argv;
  // This keeps any library loaded, on any system, but a bot could hide a mark in one on purpose.
  if (kind === "python" && trusted) {
    return { ...launch, argv: [program, ...args, "--reload"], warm: "reloads" };
  }
  // Only Linux lets a parent see every process that a game has left behind.
  if (kind === "python" && process.platform === "linux") {
    return { ...launch, argv: [program, ...args, "--warm"], warm: "forks" };
  }
  if (launch.bundle && !launch.bundle.importsNode) {
    // For the host's realm alone: realm/snapshot.ts says why.
    const argv = [program, "--disallow-code-generation-from-strings", ...args, "--warm"];
    return { ...launch, argv, warm: "realms" };
  }
  return launch;
}

/** One of src/runner/programs. */
export function launchProgram(name: string, args: readonly string[] = []): Launch {
  return launch([process.execPath, packagePath(`dist/${name}.js`), ...args]);
}

export function launch(argv: readonly string[]): Launch {
  const env: Record<string, string> = {
    // Otherwise the order of a set of strings differs from run to run.
    PYTHONHASHSEED: "0",
    PYTHONUNBUFFERED: "1",
    PYTHONUTF8: "1",
    // Each numeric library would start a thread a core, and reserve memory for each.
    OMP_NUM_THREADS: "1",
  };
  for (const [name, value] of Object.entries(process.env)) {
    if (value !== undefined && PASSED_ON.test(name)) env[name] = value;
  }
  return { argv, cwd: process.cwd(), env };
}

function launchCommand({ main: name, args }: Start): Launch {
  const program = findProgram(name);
  // A program need not be readable.
  const isRead = !IS_WINDOWS && isReadable(program);
  if (isRead && isWindowsScript(firstBytes(program, FIRST_LINE_BYTES))) {
    throw new InputError(
      `cmd: ${quote(name)} has Windows line endings (CRLF), so it cannot run; save it with LF`,
    );
  }
  if (IS_WINDOWS && isBatchFile(program) && args.some((word) => word.includes('"'))) {
    throw new InputError(`cmd: a batch file cannot be given a double quote; remove it`);
  }
  return launch([program, ...args]);
}

function findProgram(name: string): string {
  const path = which.sync(name, { nothrow: true, pathExt: WINDOWS_ENDINGS });
  if (path) return resolve(path);
  throw new InputError(`cmd: cannot run ${quote(name)}; ${fixFor(name)}`);
}

function fixFor(name: string): string {
  if (!isFile(name)) return "check its name";
  if (!IS_WINDOWS) return "make it executable, and start its path with ./";
  return "Windows needs an .exe, .cmd or .bat file, such as run.cmd, with ./ before its path";
}

function isReadable(path: string): boolean {
  try {
    accessSync(path, constants.R_OK);
    return true;
  } catch {
    return false;
  }
}
