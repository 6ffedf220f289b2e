/** The wheel as a student gets it: installed in a fresh virtual environment, with nothing beside it. */
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import which from "which";
import manifest from "../../package.json" with { type: "json" };
import { ROOT } from "../support/command.js";
import { runPython, TEST_PYTHON, testWithPackages } from "../support/python.js";
import { startRedis } from "../support/redis.js";
import { installWheel, JOBS, toolsFor, writeStandIn } from "./wheel-jobs.mjs";

const home = mkdtempSync(join(tmpdir(), "wheel é "));
const venv = join(home, "venv");
const workspace = join(home, "pyrat_workspace");

/** PATH holds the environment's programs and the sandbox, and no Node. */
const PATH = `${join(venv, "bin")}:${join(home, "tools")}`;

function shell(line, { cwd = home, status = 0, env = {} } = {}) {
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
  mkdirSync(join(home, "tools"));
  symlinkSync(which.sync("bwrap"), join(home, "tools/bwrap"));
  installWheel(TEST_PYTHON, join(home, `gridarena-${manifest.version}-py3-none-any.whl`), home);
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

test("the course's race ends on the player's own error", () => {
  const race = readFileSync(join(workspace, "games/race.py"), "utf8");
  const broken = race.replace("game = ", "Nearest.turn = lambda *_: 1 / 0\ngame = ");
  writeFileSync(join(workspace, "games/broken.py"), broken);
  expect(shell("python games/broken.py", { cwd: workspace })).toMatch(
    /Nearest has crashed on turn \d: ZeroDivisionError.*\n$/,
  );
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

const commands = join(home, "commands");

test.each(Object.keys(JOBS))("gridarena %s works", async (name) => {
  mkdirSync(commands, { recursive: true });
  const redis = name === "worker" ? await startRedis() : undefined;
  const env = { PATH, HOME: home, GRIDARENA_PYTHON: undefined };
  await JOBS[name](toolsFor(join(venv, "bin"), commands, env, redis?.url));
});

test("a system that has no esbuild of its own plays TypeScript through WebAssembly", () => {
  const engine = shell("python -c 'import gridarena; print(end=gridarena.__path__[0])'");
  rmSync(join(engine, "_engine/node_modules/@esbuild"), { recursive: true });
  const line = "gridarena sim pyrat --bot Bob.ts --solo --games 1 --seed 1 --cheese 1 --json";
  shell(`${line} > report.json`, { cwd: commands });
  expect(JSON.parse(readFileSync(join(commands, "report.json"), "utf8")).players[0].forfeits).toBe(
    0,
  );
});

test("pyrat-init makes a workspace for uv, and takes the original's place in one", () => {
  const env = {
    // uv makes an environment of its own, where the stand-in has no Node.
    PATH: [PATH, dirname(process.execPath), dirname(TEST_PYTHON)].join(":"),
    UV_PYTHON: TEST_PYTHON,
    UV_OFFLINE: "1",
    UV_FIND_LINKS: home,
  };
  const cwd = join(home, "course");
  const play = "uv run pyrat_workspace/games/sample_game.py";
  shell("pyrat-init course", { env });
  expect(shell(play, { cwd, env })).toMatch(/'Random2': \d/);
  shell("uv run python -c 'import pyrat_workspace.players.template_player'", { cwd, env });

  writeStandIn(home, "pyrat_game", "pyrat");
  shell("uv remove gridarena && uv add pyrat-game", { cwd, env });
  expect(shell(play, { cwd, env, status: 1 })).toContain("cannot import name 'Game'");
  shell("pyrat-init .", { cwd, env });
  expect(shell(play, { cwd, env })).toMatch(/'Random2': \d/);
});
