import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { folderWith, ROOT } from "../support/command.js";

const check = (files) =>
  spawnSync(process.execPath, ["--import", "tsx", "scripts/check-imports.ts", folderWith(files)], {
    cwd: ROOT,
    encoding: "utf8",
  });

test("the import check names each broken rule", () => {
  const { status, stdout } = check({
    "src/core/a.ts": 'import "node:fs"; import "../games/one/b.js";',
    "src/games/one/b.ts": 'import "../two/c.js";',
    "src/games/two/c.ts": 'import "../../arena/d.js";',
    "src/arena/d.ts": 'import "../cli/e.js";',
    "src/cli/e.ts": 'import "../games/one/b.js";',
  });
  expect(status).toBe(1);
  expect(new Set(stdout.match(/^[a-z-]+(?=:)/gm))).toEqual(
    new Set([
      "no-cycles",
      "core-stands-alone",
      "engines-use-no-node-module",
      "no-game-imports-another",
      "games-import-only-core-and-catalogue",
      "arena-imports-no-front-end",
      "games-are-known-through-the-catalogue",
      "nothing-imports-the-command-or-the-entry-points",
    ]),
  );
});

test("the import check fails if it read no module", () => {
  expect(check({ "src/notes.txt": "" })).toMatchObject({
    status: 1,
    stdout: "read 0 of 0 modules\n",
  });
});
