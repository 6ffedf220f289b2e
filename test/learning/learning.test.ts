import { expect } from "vitest";
import { runPython, TEST_PYTHON, testWithPackages } from "../support/python.js";

const test = testWithPackages("gymnasium", "pytest");
const env = { GRIDARENA_PYTHON: TEST_PYTHON };

test("the environments pass test_envs.py", () => {
  const args = ["-m", "pytest", "-q", "-p", "no:cacheprovider", "test/learning/test_envs.py"];
  const { status, stdout } = runPython(args, { env });
  expect(status, stdout).toBe(0);
});
