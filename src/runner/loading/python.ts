/** Finds the caller's own Python, so that their packages are there. */
import { spawnSync } from "node:child_process";
import { InputError } from "../../core/errors.js";
import { IS_WINDOWS } from "../process/windows.js";

const OLDEST_MINOR_VERSION = 10;
const ASK_LIMIT_MS = 20_000;

/** Its first path is the working folder. A package may be a link, or be installed with `pip -e`. */
const ASK = `import sys
assert sys.version_info >= (3, ${OLDEST_MINOR_VERSION})
sys.path = [path for path in sys.path if path]
import os, site
paths = [path for path in sys.path if os.path.exists(path)]
items = [item for path in paths if os.path.isdir(path) and os.access(path, os.R_OK) for item in os.scandir(path)]
paths += [os.path.realpath(item) for item in items if item.is_symlink()]
for name, module in sys.modules.items():
    if name.startswith("__editable__"): paths += getattr(module, "MAPPING", {}).values()
facts = ["", sys.executable, site.getuserbase(), sys.prefix, sys.base_prefix, *paths]
sys.stdout.buffer.write("\\0".join(facts).encode())`;

/** On Windows a virtual environment has only `python`, and `python3` would be some other one. */
const USUAL_NAMES = IS_WINDOWS ? ["python", "py", "python3"] : ["python3", "python", "py"];

export interface Python {
  /** The interpreter itself, rather than a version manager's slow script in front of it. */
  readonly executable: string;
  /** Where `pip install --user` puts things. */
  readonly userBase: string;
  readonly prefixes: readonly string[];
  /** All that it imports from. */
  readonly packages: readonly string[];
}

let found: Python | undefined;

export function findPython(): string {
  const python = lookForPython();
  if (python) return python.executable;
  throw new InputError(
    `a Python bot needs Python 3.${OLDEST_MINOR_VERSION} or later (tried ${candidates().join(", ")}); install it, or set GRIDARENA_PYTHON to its path`,
  );
}

export function lookForPython(): Python | undefined {
  for (const program of candidates()) found ??= ask(program);
  return found;
}

function candidates(): string[] {
  return process.env.GRIDARENA_PYTHON ? [process.env.GRIDARENA_PYTHON] : USUAL_NAMES;
}

function ask(program: string): Python | undefined {
  const answer = spawnSync(program, ["-c", ASK], { encoding: "utf8", timeout: ASK_LIMIT_MS });
  if (answer.status !== 0) return undefined;
  const [, executable, userBase, prefix, basePrefix, ...packages] = answer.stdout.split("\0");
  return executable
    ? { executable, userBase, prefixes: [prefix, basePrefix], packages }
    : undefined;
}
