/** Runs Python programs that import gridarena, with the packages that .ci/run installs. */
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "./command.js";
import { testUnless } from "./lacks.js";

const INSTALLED_BY_CI = join(tmpdir(), "ci-python-tools/bin/python");

export const TEST_PYTHON = existsSync(INSTALLED_BY_CI) ? INSTALLED_BY_CI : "python3";

/** As in a built clone, on a machine with no display. */
export const PYTHON_ENV = {
  PATH: process.env.PATH,
  PYTHONPATH: join(ROOT, "python"),
  PYTHONDONTWRITEBYTECODE: "1",
  PYTHONUTF8: "1",
};

export function runPython(args: string[], { cwd = ROOT, env = {}, input = "" } = {}) {
  return spawnSync(TEST_PYTHON, args, {
    cwd,
    input,
    env: { ...PYTHON_ENV, ...env },
    encoding: "utf8",
    maxBuffer: 2 ** 26,
    timeout: 100_000,
  });
}

/** `test`, for tests that need these Python packages. */
export function testWithPackages(...packages: string[]) {
  const check =
    "import importlib.util as u, sys; sys.exit(not all(map(u.find_spec, sys.argv[1:])))";
  const found = runPython(["-c", check, ...packages]).status === 0;
  return testUnless(found ? undefined : `${TEST_PYTHON} lacks one of ${packages.join(", ")}`);
}
