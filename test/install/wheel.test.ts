/** The wheel as a student gets it: installed in a fresh virtual environment, with only Node beside. */
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { ROOT } from "../support/command.js";
import { runPython, TEST_PYTHON, testWithPackages } from "../support/python.js";

const home = mkdtempSync(join(tmpdir(), "wheel é "));
const venv = join(home, "venv");
const workspace = join(home, "pyrat_workspace");

/** PATH holds the environment's programs and Node, and nothing else. */
function shell(line, { cwd = home, status = 0, env = {} } = {}) {
  const PATH = `${join(venv, "bin")}:${join(home, "node")}`;
  const result = spawnSync("/bin/sh", ["-c", line], {
    cwd,
    env: { PATH, HOME: home, LANG: "C.UTF-8", ...env },
    encoding: "utf8",
  });
  expect(result.status, `${line}\n${result.stdout}${result.stderr}`).toBe(status);
  return result.stdout + result.stderr;
}

beforeAll(() => {
  // Without the script that comes first, since the build is there already.
  const packed = spawnSync("npm", ["run", "wheel", "--ignore-scripts", "--", home], { cwd: ROOT });
  expect(packed.status, String(packed.stderr)).toBe(0);
  mkdirSync(join(home, "node"));
  symlinkSync(process.execPath, join(home, "node/node"));
  // Pip is borrowed, since giving the environment its own takes longer than all the rest.
  expect(runPython(["-m", "venv", "--without-pip", venv]).status).toBe(0);
  const wheel = join(home, `gridarena-${manifest.version}-py3-none-any.whl`);
  const pip = ["-m", "pip", "--python", venv, "install", "--no-index", "--no-compile", wheel];
  const installed = spawnSync(TEST_PYTHON, pip, { encoding: "utf8" });
  expect(installed.status, installed.stderr).toBe(0);
}, 300_000);

afterAll(() => rmSync(home, { recursive: true, force: true }), 120_000);

test("a student follows the course's page, from the workspace on", () => {
  const page = readFileSync(join(ROOT, "docs/pyrat-course.md"), "utf8");
  const steps = [...page.slice(page.indexOf("## 2.")).matchAll(/```(console|py)\n(.*?)```/gs)];
  let printed = "";
  let cwd = home;
  for (const [, language, code] of steps) {
    if (language === "py") writeFileSync(join(cwd, /^# (\S+)/.exec(code)[1]), code);
    else printed += shell(code.trim().replaceAll("\n", " && "), { cwd });
    cwd = workspace;
  }
  expect(printed).toMatch(/Workspace created.*no display.*Nearest ate \d.*Nearest is better/s);
  expect(printed).not.toMatch(/crashed|forfeited/);
});

test("the samples run, and the workspace's players can be imported from anywhere", () => {
  expect(shell("python games/visualize_random_players.py", { cwd: workspace })).toContain(
    "Random4 took",
  );
  shell("python -c 'import players.Random4, players.TemplatePlayer'");
});

testWithPackages("nbclient", "ipykernel")("a notebook shows its game inline", () => {
  const source = `from pyrat import Game
import pyrat, gridarena
from players.Random3 import Random3
game = Game(maze_width=5, maze_height=4, nb_cheese=2, trace_length=5)
game.add_player(Random3())
print(game.start()["players"]["Random3"]["score"], pyrat.__file__)`;
  const run = `import json, nbclient, nbformat.v4 as v4
book = v4.new_notebook(cells=[v4.new_code_cell(${JSON.stringify(source)})])
nbclient.execute(book)
print(json.dumps(book.cells[0].outputs))`;
  writeFileSync(join(home, "run.py"), run);
  // Jupyter is borrowed, since there may be no index to install it from.
  const jupyter = runPython(["-c", "import nbclient; print(end=nbclient.__path__[0])"]).stdout;
  shell("python run.py > outputs.json", { env: { PYTHONPATH: dirname(jupyter) } });
  const [game, printed] = JSON.parse(readFileSync(join(home, "outputs.json"), "utf8"));
  expect(game.data["text/html"]).toMatch(/^<iframe.*gridarenaViewer.mount/s);
  expect(printed.text).toContain(`2.0 ${venv}`);
});

test("the command is there too, and says what it cannot do without npm", () => {
  shell("gridarena new pyrat Ada --lang ts && gridarena new pyrat Bob --lang py");
  expect(shell("gridarena sim pyrat --bot Ada.ts", { status: 1 })).toMatch(
    /^error: TypeScript and JavaScript bots need gridarena's npm package/,
  );
  expect(shell("gridarena tournament pyrat Bob.py greedy --db class.db", { status: 1 })).toContain(
    "tournaments need gridarena's npm package",
  );
});
