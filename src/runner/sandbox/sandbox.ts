/** Confines a bot with bubblewrap. docs/tournaments-sandbox.md says what that does and does not do. */
import { spawnSync } from "node:child_process";
import { chmodSync, readdirSync, statSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { isFile } from "../../bots/bot-source.js";
import { InputError } from "../../core/errors.js";
import type { Launch } from "../loading/launch.js";
import { explainTrial } from "./failures.js";
import { runtimeMounts, runtimePath } from "./runtimes.js";

/** Threads count too, and Node has about a dozen. */
const MAX_PROCESSES = 64;
const MAX_OPEN_FILES = 256;
const SCRATCH_BYTES = 64 * 2 ** 20;
/** Python's multiprocessing keeps its locks in /dev/shm. */
const SCRATCH_FOLDERS = ["/tmp", "/dev/shm"];
const NOBODY = 65534;
const PROBE_LIMIT_MS = 60_000;
const KEPT_VARIABLES =
  /^(PYTHON(HASHSEED|UNBUFFERED|UTF8)|OMP_NUM_THREADS|TZ|LANG|LC_\w+|BOT_\w+)$/;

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
const PROBE = '"$0" -e 0 && ! prlimit --nproc=1 sh -c "true & wait" 2>/dev/null';

export class Sandbox {
  readonly #bwrap: string;
  readonly #runtimes = runtimeMounts();

  private constructor(bwrap: string) {
    this.#bwrap = bwrap;
  }

  /** Tries a sandbox out, and refuses if it does not work. `otherwise` is the user's way round. */
  static open(otherwise: string): Sandbox {
    const refuse = (cause: string): never => {
      throw new InputError(`no sandbox: ${cause}; ${otherwise}`);
    };
    if (process.platform !== "linux") refuse("it needs Linux");
    const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
    const bwrap = folders.map((folder) => join(folder, "bwrap")).find(isFile);
    const sandbox = new Sandbox(bwrap ?? refuse("bubblewrap (bwrap) is not installed"));
    const problem = sandbox.#probe();
    return problem ? refuse(problem) : sandbox;
  }

  /** `home` holds all the bot's files. It is the only folder of the user's that the bot can read. */
  confine(launch: Launch, home: string): Launch {
    openToAll(home);
    const own = ["--ro-bind", home, home, "--chdir", launch.cwd];
    const kept = Object.entries(launch.env).filter(([name]) => KEPT_VARIABLES.test(name));
    const env: Record<string, string> = {
      ...Object.fromEntries(kept),
      PATH: runtimePath(),
      HOME: "/tmp",
    };
    if (launch.warm === "forks") {
      // The parent gives the sandbox up if a game leaves anything there.
      env.GRIDARENA_SCRATCH = SCRATCH_FOLDERS.join(":");
      own.push(...identity().forForking);
    }
    return { argv: this.#command(launch.argv, own), cwd: "/", env, warm: launch.warm };
  }

  #command(argv: readonly string[], own: readonly string[]): string[] {
    const { options, before } = identity();
    const mounts = [...this.#runtimes, ...own];
    return [
      ...[this.#bwrap, "--die-with-parent", ...APART, ...options, "--hostname", "sandbox"],
      ...words("--proc /proc --dev /dev"),
      ...SCRATCH_FOLDERS.flatMap((at) =>
        words(`--perms 1777 --size ${SCRATCH_BYTES} --tmpfs ${at}`),
      ),
      ...parentFolders(mounts).flatMap((folder) => ["--dir", folder]),
      ...mounts,
      ...words("--remount-ro /dev --remount-ro / --"),
      ...before,
      ...words(
        `prlimit --nproc=${MAX_PROCESSES} --nofile=${MAX_OPEN_FILES} --fsize=${SCRATCH_BYTES} --`,
      ),
      ...argv,
    ];
  }

  #probe(): string | undefined {
    const [program, ...args] = this.#command(["/bin/sh", "-c", PROBE, process.execPath], []);
    const { status, stderr, error } = spawnSync(program, args, {
      env: { PATH: runtimePath() },
      encoding: "utf8",
      timeout: PROBE_LIMIT_MS,
    });
    return status === 0 ? undefined : explainTrial(error?.message ?? stderr.trim().split("\n")[0]);
  }
}

/** Left to itself, bubblewrap makes these for their owner alone, who may not be the bot. */
function parentFolders(mounts: readonly string[]): string[] {
  const folders = new Set<string>();
  for (const [index, word] of mounts.entries()) {
    if (word !== "--ro-bind") continue;
    for (let up = dirname(mounts[index + 2]); up !== "/"; up = dirname(up)) folders.add(up);
  }
  return [...folders].sort();
}

/** The work folder round it stays closed to the machine's other users. */
function openToAll(path: string): void {
  const stats = statSync(path);
  chmodSync(path, stats.mode & 0o100 ? 0o755 : 0o644);
  if (stats.isDirectory()) for (const name of readdirSync(path)) openToAll(join(path, name));
}

function words(line: string): string[] {
  return line.split(" ");
}
