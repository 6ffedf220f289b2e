import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { folderWith, json, ROOT } from "../../support/command.js";
import { blocksOf } from "../../support/languages.js";
import { runPython, TEST_PYTHON, testWithPackages } from "../../support/python.js";

const test = testWithPackages("gymnasium", "pytest", "matplotlib");
const env = { GRIDARENA_PYTHON: TEST_PYTHON };

test("the environments pass test_envs.py", () => {
  const args = ["-m", "pytest", "-q", "-p", "no:cacheprovider", "test/bridge/envs/test_envs.py"];
  const { status, stdout } = runPython(args, { env });
  expect(status, stdout).toBe(0);
});

test("the example trains a bot, which takes its weights into a tournament", () => {
  const cwd = folderWith();
  cpSync(join(ROOT, "examples/learning"), cwd, { recursive: true });
  const { stdout, stderr } = runPython(["train.py", "--steps", "30", "--games", "4"], { cwd, env });
  expect(stdout, stderr).toMatch(/^learner .*\nrandom .*\nchampion /m);
  expect(readdirSync(cwd)).toContain("curve.png");
  // As a loose file, and as a student's folder that holds the training script too.
  for (const name of ["learner.py", "train.py", "weights.npz"])
    cpSync(join(cwd, name), join(cwd, "class/ada", name));
  const tournament = "tournament mines learner.py class --preset beginner --games 2 --db t.db";
  const { standings } = json(tournament, { cwd, env });
  expect(standings.map(({ name, forfeits }) => [name, forfeits]).sort()).toEqual([
    ["ada", 0],
    ["learner", 0],
  ]);
});

test("the manual's programs run, and its policy is a bot", () => {
  const programs = blocksOf("learning.md").flatMap(({ code }) => {
    const name = code.match(/^# (\w+\.py)/)?.[1];
    return name ? [[name, code]] : [];
  });
  const cwd = folderWith(Object.fromEntries(programs));
  const weights = "numpy.save('weights.npy', numpy.ones((4, 11 * 14 * 21)))";
  const { stdout, stderr } = runPython(["-c", `import first, both, numpy; ${weights}`], { cwd });
  expect(stdout, stderr).toMatch(/\n(True|False)\n$/);
  expect(json("replay episode.json", { cwd }).verified).toBe(true);
  const { players } = json("sim minotaur --bot Linear.py --games 1 --max-turns 5", { cwd, env });
  expect(players[0].forfeits).toBe(0);
});
