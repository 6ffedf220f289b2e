/** Finds the caller's own Python, so that their packages are there. */
import { spawnSync } from "node:child_process";
import { InputError } from "../../core/errors.js";
import { IS_WINDOWS } from "../process/windows.js";

const OLDEST_MINOR_VERSION = 10;
const ASK_LIMIT_MS = 20_000;
const ASK = `import sys
if sys.version_info >= (3, ${OLDEST_MINOR_VERSION}): sys.stdout.buffer.write(sys.executable.encode())`;

/** On Windows a virtual environment has only `python`, and `python3` would be some other one. */
const USUAL_NAMES = IS_WINDOWS ? ["python", "py", "python3"] : ["python3", "python", "py"];

let found: string | undefined;

/** The interpreter itself, rather than a version manager's slow script in front of it. */
export function findPython(): string {
  found ??= search();
  return found;
}

function search(): string {
  const chosen = process.env.GRIDARENA_PYTHON;
  const candidates = chosen ? [chosen] : USUAL_NAMES;
  for (const program of candidates) {
    const answer = spawnSync(program, ["-c", ASK], { encoding: "utf8", timeout: ASK_LIMIT_MS });
    if (answer.status === 0 && answer.stdout) return answer.stdout;
  }
  throw new InputError(
    `a Python bot needs Python 3.${OLDEST_MINOR_VERSION} or later (tried ${candidates.join(", ")}); install it, or set GRIDARENA_PYTHON to its path`,
  );
}
