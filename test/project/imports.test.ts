import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, ROOT } from "../support/command.js";
import { python } from "../support/languages.js";

const check = (files) =>
  spawnSync(process.execPath, ["--import", "tsx", "scripts/check-imports.ts", folderWith(files)], {
    cwd: ROOT,
    encoding: "utf8",
  });

test("the import check names each broken rule", () => {
  const crowd = Array.from({ length: 16 }, (_, index) => [`src/lab/${index}.css`, ""]);
  const { status, stdout } = check({
    "src/core/a.ts": 'import "node:fs"; import "../games/one/b.js";',
    "src/games/one/b.ts": 'import "../two/c.js";',
    "src/games/two/c.ts": "",
    "src/arena/play/d.ts": 'import "../measure/e.js";',
    "src/arena/measure/e.ts": 'import "node:fs"; import "../../bridge/f.js";',
    "src/bridge/f.ts": 'import type { G } from "./g.js"; export type F = G[];',
    "src/bridge/g.ts": 'import type { F } from "./f.js"; export interface G { f: F }',
    "src/classroom/h.ts": 'import "../cli/i.js";',
    "src/cli/i.ts": 'import "../games/two/c.js";',
    "src/utilities/j.ts": "",
    ...Object.fromEntries(crowd),
  });
  expect(status).toBe(1);
  expect(stdout.replaceAll("src/", "").trim().split("\n").sort()).toEqual([
    "browser-code-reaches-no-node-module: arena/measure/e.ts -> fs",
    "browser-code-reaches-no-node-module: arena/play/d.ts -> fs",
    "crowded-folder: lab has 16 files, over 15",
    "engines-use-no-node-module: core/a.ts -> fs",
    "folder-has-no-layer: utilities",
    "games-are-known-through-the-catalogue: cli/i.ts -> games/two/c.ts",
    "imports-point-down: arena/measure/e.ts -> bridge/f.ts",
    "imports-point-down: classroom/h.ts -> cli/i.ts",
    "imports-point-down: core/a.ts -> games/one/b.ts",
    "no-cycles: bridge/f.ts -> bridge/g.ts -> bridge/f.ts",
    "no-game-imports-another: games/one/b.ts -> games/two/c.ts",
  ]);
});

test("the import check fails if it read no module", () => {
  expect(check({ "src/notes.txt": "" })).toMatchObject({
    status: 1,
    stdout: "read 0 of 0 modules\n",
  });
});

test("the check of Python's imports finds a circle through a package and a function", () => {
  const folder = folderWith({
    "pyrat/__init__.py": "from pyrat import game",
    "pyrat/game.py": "def start():\n    from gridarena.kit import Kit",
    "gridarena/kit.py": "from pyrat import Maze",
  });
  const { status, stderr } = python([join(ROOT, "scripts/check_python_imports.py"), folder]);
  expect([status, stderr]).toEqual([1, expect.stringContaining("gridarena.kit -> pyrat")]);
});
