/** Confines a bot with bubblewrap. docs/reference/sandbox.md says what that covers. */
import { spawnSync } from "node:child_process";
import { dirname } from "node:path";
import which from "which";
import { InputError } from "../../core/errors.js";
import type { Launch } from "../loading/launch.js";
import { lookForPython } from "../loading/python.js";
import { explainTrial, NEEDS_BUBBLEWRAP, NEEDS_LINUX } from "./failures.js";
import { libraryMounts } from "./library-mounts.js";
import { ownCopy } from "./own-copy.js";
import { findRuntimes, type Runtimes } from "./runtimes.js";

/** Threads count too, and Node has about a dozen. */
const MAX_PROCESSES = 64;
const MAX_OPEN_FILES = 256;
const SCRATCH_BYTES = 64 * 2 ** 20;
/** Python's multiprocessing keeps its locks in /dev/shm. */
const SCRATCH_FOLDERS = ["/tmp", "/dev/shm"];
const NOBODY = 65534;
const TRIAL_LIMIT_MS = 60_000;
const KEPT_VARIABLES =
  /^(PYTHON(HASHSEED|UNBUFFERED|UTF8)|OMP_NUM_THREADS|TZ|LANG|LC_\w+|BOT_\w+|GRIDARENA_ALLOW)$/;

const APART = words("--unshare-pid --unshare-net --unshare-ipc --unshare-uts --unshare-cgroup-try");

/** The system exempts root from the cap on processes, so root's bots are run as nobody. */
const IDENTITIES = {
  user: {
    options: words("--unshare-user --disable-userns --cap-drop ALL"),
    before: [],
    // Otherwise bubblewrap's own first process would outlive each game, within the bot's reach.
    forForking: ["--as-pid-1"],
  },
  root: {
    options: words("--cap-drop ALL --cap-add CAP_SETUID --cap-add CAP_SETGID"),
    // A user namespace for each gives each bot a count of processes of its own.
    before: words(
      `setpriv --reuid=${NOBODY} --regid=${NOBODY} --clear-groups --inh-caps=-all unshare --user`,
    ),
    forForking: [],
  },
};

function identity(): Record<"options" | "before" | "forForking", readonly string[]> {
  return IDENTITIES[process.getuid?.() === 0 ? "root" : "user"];
}

/** Succeeds only if Node runs in the sandbox, and the cap on processes holds there. */
const NODE_TRIAL = '"$0" -e 0 && ! prlimit --nproc=1 sh -c "true & wait" 2>/dev/null';
/** Succeeds only if Python runs there, and may read its packages. */
const PYTHON_TRIAL = `import json, os, sys
for path in sys.argv[1:]: os.access(path, os.R_OK) or sys.exit("cannot read " + path)`;

/** Making one costs nothing. It looks at the machine when it is first used. */
export class Sandbox {
  readonly #privatePaths: readonly string[];
  readonly #trials = new Map<string, string | undefined>();
  #found?: Runtimes;

  /** No bot sees `privatePaths`, even if they lie among the libraries. */
  constructor(privatePaths: readonly string[] = []) {
    this.#privatePaths = privatePaths;
  }

  /** Why it does not work on this machine, and what to do; or nothing, if it works. */
  get problem(): string | undefined {
    if (process.platform !== "linux") return NEEDS_LINUX;
    if (!which.sync("bwrap", { nothrow: true })) return NEEDS_BUBBLEWRAP;
    const said = this.#try(["/bin/sh", "-c", NODE_TRIAL, process.execPath]);
    return said === undefined ? undefined : explainTrial(said);
  }

  /** The same for the user's Python, if there is one. */
  get pythonProblem(): string | undefined {
    const python = lookForPython()?.executable;
    const said = python && this.#try([python, "-c", PYTHON_TRIAL, ...this.#runtimes.packages]);
    if (said === undefined) return undefined;
    return `${python} does not work in the sandbox (${said}); set GRIDARENA_PYTHON to another Python`;
  }

  /** Call it before any student's Python, which would otherwise take the blame. */
  checkPython(): void {
    if (this.pythonProblem) throw new InputError(this.pythonProblem);
  }

  /** `home` holds all the bot's files. The bot gets a copy, and sees no other folder of the user's. */
  confine(launch: Launch, home: string): Launch {
    const copy = ownCopy(home, launch.cwd, SCRATCH_BYTES);
    const own = [...copy.mounts, ...libraryMounts(launch.allow, this.#runtimes.installFolders)];
    const kept = Object.entries(launch.env).filter(([name]) => KEPT_VARIABLES.test(name));
    const env: Record<string, string> = {
      ...Object.fromEntries(kept),
      ...this.#runtimes.env,
      HOME: "/tmp",
    };
    if (launch.warm === "forks") {
      // The parent gives the sandbox up if a game leaves anything there.
      env.GRIDARENA_SCRATCH = SCRATCH_FOLDERS.join(":");
      env.GRIDARENA_OWN_FILES = home;
      own.push(...identity().forForking);
    }
    const argv = this.#command([...copy.before, ...launch.argv], own);
    return { argv, cwd: "/", env, warm: launch.warm };
  }

  get #runtimes(): Runtimes {
    this.#found ??= findRuntimes(this.#privatePaths);
    return this.#found;
  }

  #command(argv: readonly string[], own: readonly string[]): string[] {
    const { options, before } = identity();
    const mounts = [...this.#runtimes.mounts, ...own];
    return [
      ...[which.sync("bwrap"), "--die-with-parent", ...APART, ...options, "--hostname", "sandbox"],
      ...words("--proc /proc --dev /dev"),
      ...SCRATCH_FOLDERS.flatMap((at) =>
        words(`--perms 1777 --size ${SCRATCH_BYTES} --tmpfs ${at}`),
      ),
      ...parentFolders(mounts).flatMap((folder) => ["--dir", folder]),
      ...mounts,
      ...words("--chdir / --remount-ro /dev --remount-ro / --"),
      ...before,
      ...words(
        `prlimit --nproc=${MAX_PROCESSES} --nofile=${MAX_OPEN_FILES} --fsize=${SCRATCH_BYTES} --`,
      ),
      ...argv,
    ];
  }

  /** Runs a program in the sandbox, once. If it fails, gives the first line that it printed. */
  #try(argv: readonly string[]): string | undefined {
    if (!this.#trials.has(argv[0])) {
      const [program, ...args] = this.#command(argv, []);
      const options = { env: this.#runtimes.env, timeout: TRIAL_LIMIT_MS };
      const { status, stderr, error } = spawnSync(program, args, options);
      const said = error?.message ?? String(stderr).trim().split("\n")[0];
      this.#trials.set(argv[0], status === 0 ? undefined : said);
    }
    return this.#trials.get(argv[0]);
  }
}

/** Left to itself, bubblewrap makes these for their owner alone, who may not be the bot. */
function parentFolders(mounts: readonly string[]): string[] {
  const folders = new Set<string>();
  for (const [index, word] of mounts.entries()) {
    if (!["--ro-bind", "--symlink", "--tmpfs"].includes(word)) continue;
    const path = mounts[index + (word === "--tmpfs" ? 1 : 2)];
    for (let up = dirname(path); up !== "/"; up = dirname(up)) folders.add(up);
  }
  return [...folders].sort();
}

function words(line: string): string[] {
  return line.split(" ");
}
