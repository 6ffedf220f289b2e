import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { findPython } from "../../src/runner/loading/python.js";
import { moodle, zipOf } from "../classroom/support.js";
import { folderWith, gridarena, json } from "../support/command.js";
import { testUnless } from "../support/lacks.js";
import { LACKS_SANDBOX, pythonBot, scriptBot } from "../tournament/class.js";

const confinedTest = testUnless(LACKS_SANDBOX);

/** Any bot that wanders, and does not fail, meets it. */
const goal = { name: "g", points: 10, sim: "--solo --size 3x3 --cheese 1 --games 1", winRate: 1 };
const SCHEME = { "scheme.json": JSON.stringify({ goals: [goal] }) };
const GRADE = "grade pyrat class --scheme scheme.json --seed 1";
const marksOf = ({ students }) => students.map(({ mark }) => mark);

confinedTest("with no flag, a submission reaches no classmate, database or home folder", () => {
  const cwd = folderWith({ ...SCHEME, "class/ada/bot.py": "", "class/bob/bot.ts": scriptBot() });
  const paths = ["class/bob/bot.ts", "gridarena-marks.db", "home"].map((path) => join(cwd, path));
  mkdirSync(paths[2]);
  const peek = `assert not any(map(os.path.exists, ${JSON.stringify(paths)}))`;
  writeFileSync(join(cwd, "class/ada/bot.py"), pythonBot(peek, "import os"));
  // The folder that the teacher works in is no library, whatever PYTHONPATH says.
  const env = { HOME: paths[2], PYTHONPATH: cwd, GRIDARENA_PYTHON: findPython() };
  expect(marksOf(json(GRADE, { cwd, env }))).toEqual([10, 10]);
  expect(marksOf(json(`${GRADE} --no-sandbox`, { cwd, env }))).toEqual([0, 10]);
});

confinedTest("a bot has the packages of a Python that is a link outside its prefix", () => {
  const elsewhere = folderWith({ "path/on_path.py": "" });
  symlinkSync(findPython(), join(elsewhere, "python"));
  symlinkSync("python", join(elsewhere, "python3"));
  const env = {
    GRIDARENA_PYTHON: join(elsewhere, "python3"),
    PYTHONPATH: join(elsewhere, "path"),
    PYTHONUSERBASE: join(elsewhere, "user"),
  };
  const ask = ["-c", "import site; print(site.getusersitepackages(), end='')"];
  const userSite = execFileSync(findPython(), ask, { env, encoding: "utf8" });
  mkdirSync(userSite, { recursive: true });
  writeFileSync(join(userSite, "for_user.py"), "");
  const cwd = folderWith({
    ...SCHEME,
    "class/ada/bot.py": pythonBot("", "import on_path, for_user"),
  });
  expect(marksOf(json(`${GRADE} --sandbox`, { cwd, env }))).toEqual([10]);
});

confinedTest("a Python that fails in the sandbox stops the run, and marks nobody", () => {
  const cwd = folderWith({ ...SCHEME, "class/a/a.py": pythonBot(), "class/b/b.py": pythonBot() });
  const works = JSON.stringify(join(cwd, "scheme.json"));
  const startUp = `import os\nif not os.path.exists(${works}): os._exit(1)`;
  const env = { PYTHONPATH: folderWith({ "sitecustomize.py": startUp }) };
  const refusal = { status: 2, stderr: expect.stringContaining("does not work in the sandbox") };
  expect(gridarena(GRADE, { cwd, env })).toMatchObject(refusal);
  expect(marksOf(json(GRADE.replace("class", "class/a"), { cwd, env }))).toEqual([10]);
});

function machineWithoutBubblewrap() {
  const cwd = folderWith({
    ...SCHEME,
    "class/ada.ts": scriptBot(),
    "class/bob.ts": scriptBot(),
    "download.zip": zipOf({ [moodle("Ada", 1, "bot.ts")]: scriptBot() }),
    "labs/ada/maze.ts": "",
    "labs/bob/maze.ts": "",
  });
  return { cwd, env: { PATH: join(cwd, "bin") } };
}

test.each([
  GRADE,
  "grade pyrat download.zip --scheme scheme.json",
  "grade pyrat class/ada.ts --scheme scheme.json --sandbox",
  "grade lab labs",
  "tournament pyrat class --db class.db",
  "worker --redis not-a-url",
])("with no bubblewrap, %s is refused, with the way forward", (line) => {
  const machine = machineWithoutBubblewrap();
  const stderr = expect.stringMatching(
    /^error: no sandbox: .*(install bubblewrap|Linux).*--no-sandbox/m,
  );
  expect(gridarena(line, machine)).toMatchObject({ status: 2, stderr });
  for (const file of ["class.db", "gridarena-marks.db"]) {
    expect(existsSync(join(machine.cwd, file))).toBe(false);
  }
});

test.each([
  "grade pyrat class/ada.ts --scheme scheme.json",
  "grade lab labs/ada",
  "tournament pyrat class/ada.ts greedy --check",
  "tournament pyrat class --check --no-sandbox",
])("with a broken bubblewrap, %s goes on, with a warning", (line) => {
  const machine = machineWithoutBubblewrap();
  mkdirSync(machine.env.PATH);
  writeFileSync(join(machine.env.PATH, "bwrap"), "#!/bin/sh\nexit 1", { mode: 0o755 });
  const stderr = expect.stringContaining("This code runs with your rights");
  expect(gridarena(line, machine)).toMatchObject({ status: 0, stderr });
});
