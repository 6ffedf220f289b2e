import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { folderWith, ROOT } from "../support/command.js";

test("sim, tournament and classroom share only the floors below them", () => {
  const project = folderWith({
    "src/bots/a.ts": 'import "../store/b.js";',
    "src/store/b.ts": "",
    "src/tournament/c.ts": 'import "../store/b.js"; import "./d.js";',
    "src/tournament/d.ts": "",
    "src/classroom/e.ts": 'import "../tournament/d.js";',
    "src/server/f.ts": 'import "../classroom/e.js"; import "../tournament/c.js";',
  });
  const args = ["--import", "tsx", "scripts/check-imports.ts", project];
  const { stdout } = spawnSync(process.execPath, args, { cwd: ROOT, encoding: "utf8" });
  expect(stdout.replaceAll("src/", "").trim().split("\n").sort()).toEqual([
    "imports-point-down: bots/a.ts -> store/b.ts",
    "sim-tournament-and-classroom-stay-apart: classroom/e.ts -> tournament/d.ts",
  ]);
});
