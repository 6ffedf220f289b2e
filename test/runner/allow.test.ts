/** A submission is given only what `allow` names, however it goes about it. */
import { chmodSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ALLOWANCES, restrictLibrary } from "../../src/catalogue/allow.js";
import { libraryFile, runLibrary } from "../../src/runner/realm/library.js";
import { Sandbox } from "../../src/runner/sandbox/sandbox.js";
import { folderWith, gridarena, json, ROOT } from "../support/command.js";
import { testUnless } from "../support/lacks.js";
import { pyratBot } from "../support/languages.js";

const confined = testUnless(new Sandbox().problem);

const BOARD = "--size 5x5 --cheese 1 --max-turns 50";
const scheme = (fields, sim = "--solo") =>
  JSON.stringify({
    ...fields,
    goals: [{ name: "Eats", points: 10, sim: `${sim} ${BOARD} --games 1`, meanScore: 0.5 }],
  });

const PATHS = `import { Champion, Player, pathToNearest } from "gridarena/pyrat";
export const unused = () => new Champion();
export default class extends Player {
  turn(maze, { playerLocations, cheese }) {
    return maze.locationsToAction(...pathToNearest(maze, playerLocations[this.name], cheese));
  }
}`;
const COMPUTED = `import * as lib from "gridarena/pyrat";
export default class Mine extends lib["Cham" + "pion"] {}`;
const GAME = pyratBot(`game = Game(render_mode=RenderMode.NO_RENDERING)
game.add_player(BuiltInPlayer("champion"))`);

function grade(files, fields, sim?) {
  const own = Object.entries(files).map(([name, text]) => [`class/${name}`, text]);
  const cwd = folderWith({
    ...Object.fromEntries(own),
    "s.json": scheme(fields, sim),
    "rival.ts": COMPUTED,
  });
  const { students } = json("grade pyrat class --scheme s.json --seed 1", { cwd });
  return Object.fromEntries(students.map((it) => [it.name, [it.mark, JSON.stringify(it)]]));
}

const refused = (what) => [0, expect.stringContaining(what)];

confined("by default, a submission has path finding, and no built-in bot", () => {
  const script = `\ngame = Game()\ngame.add_player(BuiltInPlayer("greedy"))\ngame.get_maze()\ngame.start()`;
  const files = {
    "paths.ts": PATHS,
    "computed.ts": COMPUTED,
    "game.py": GAME,
    "foot.py": pyratBot("raise ValueError('it played')") + script,
    "top.py": `from pyrat import *\nGame().get_maze()\n${pyratBot()}`,
  };
  expect(grade(files, {})).toEqual({
    paths: [10, expect.anything()],
    computed: refused("Champion is not allowed here"),
    game: refused("Game, sim and random mazes are not allowed here"),
    foot: refused("it played"),
    top: refused("Game, sim and random mazes are not allowed here"),
  });
});

confined("no file that it can read or run holds what is not allowed", () => {
  const dist = JSON.stringify(join(ROOT, "dist"));
  const files = {
    "paths.ts": PATHS,
    "reader.py": pyratBot(`import os
raise ValueError(sorted(name for _, _, names in os.walk(${dist}) for name in names))`),
    "loader.js": `export default (await import(${dist} + "/" + "pyrat.js".toString())).Champion;`,
  };
  expect(grade(files, { allow: [] })).toEqual({
    paths: refused("pathToNearest is not allowed here"),
    reader: refused("['bot-runner.js', 'lab-driver.js', 'rules.js', 'test-submission.js']"),
    loader: refused("Cannot find module"),
  });
  for (const file of [
    "dist/bot-runner.js",
    "dist/lab-driver.js",
    "dist/test-submission.js",
    libraryFile([]),
  ]) {
    const text = readFileSync(join(ROOT, file), "utf8");
    expect(text).not.toMatch(
      /src\/games\/\w+\/(solver|bots\/(champion|greedy|strategy)|graph\/paths)/,
    );
  }
});

test("the scheme's own opponent is not limited, and a scheme may allow bots", () => {
  expect(
    grade(
      { "still.py": pyratBot("return Action.NOTHING") },
      { allow: [] },
      "--against rival.ts --start corners",
    ).still[0],
  ).toBe(0);
  expect(grade({ "computed.ts": COMPUTED }, { allow: ["Bots"] }).computed[0]).toBe(10);
});

test("a tournament keeps the list that it was begun with", () => {
  const cwd = folderWith({ "computed.ts": COMPUTED });
  const line = `tournament pyrat computed.ts greedy --games 2 ${BOARD} --seed 1 --db`;
  const forfeits = (rest) =>
    json(`${line} ${rest}`, { cwd }).standings.find(({ name }) => name === "computed").forfeits;
  expect([forfeits("a.db"), forfeits("b.db --allow bots"), forfeits("b.db")]).toEqual([2, 0, 0]);
  expect(gridarena(`${line} b.db --allow none`, { cwd }).stderr).toContain(
    '--allow was "bots" and is now "none"',
  );
  expect(gridarena(`${line} c.db --allow path`, { cwd }).status).toBe(2);
});

test("each name whose code the build leaves out is withheld by name too, as in the browser", () => {
  const load = (allow) => runLibrary(createRequire(import.meta.url), allow);
  const [full, bare] = [load(ALLOWANCES), load([])];
  for (const game of ["pyrat", "mines", "minotaur"]) {
    const whole = full.exportsOf(`gridarena/${game}`);
    const byName = restrictLibrary(whole, []);
    const built = bare.exportsOf(`gridarena/${game}`);
    const isStub = (value) => value.name === "refuse";
    for (const name of Object.keys(whole))
      expect(isStub(built[name]), name).toBe(isStub(byName[name]));
  }
});

test("a lab cannot submit the model answer by importing it", () => {
  const cwd = folderWith({ "ada/maze.ts": 'export { Maze } from "gridarena/lab";' });
  const [student] = json("grade lab ada", { cwd }).students;
  expect([student.mark, JSON.stringify(student)]).toEqual(
    refused("gridarena/lab holds the model answer"),
  );
});

confined("a lab cannot load the model answer from the disk", () => {
  const path = JSON.stringify(join(ROOT, "dist/lab.js"));
  const cwd = folderWith({
    "ada/maze.ts": `export const { Maze } = await import(String(${path}));`,
  });
  const [student] = json("grade lab ada", { cwd }).students;
  expect([student.mark, JSON.stringify(student)]).toEqual(refused("Cannot find module"));
});

confined("a lab sees no answer in a copy of gridarena that is installed for Python", () => {
  const packages = folderWith({ "gridarena/_engine/src/lab/maze.py": "", "other.py": "" });
  chmodSync(packages, 0o755);
  const cwd = folderWith({
    "ada/maze.py": `import glob, os
raise Exception([os.path.basename(it) for it in glob.glob("${packages}/**/*.py", recursive=True)])`,
  });
  const [student] = json("grade lab ada --sandbox", {
    cwd,
    env: { PYTHONPATH: packages },
  }).students;
  expect(student.checks[0].reason).toContain("['other.py']");
});
