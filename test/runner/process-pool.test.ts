import { expect, onTestFinished, test } from "vitest";
import { DEFAULT_LIMITS } from "../../src/arena/fixtures/limits.js";
import { makePackage } from "../../src/bots/package.js";
import { ProcessPool } from "../../src/runner/local/process-pool.js";
import { folderWith } from "../support/command.js";

test.each([
  [1000, [true, true]],
  [1, [false, true]],
])("with %i MB for waiting processes, the two last used stay: %j", async (megabytes, staying) => {
  const pool = new ProcessPool(folderWith(), undefined, megabytes);
  onTestFinished(() => pool.close());
  const rules = { game: "pyrat", limits: { ...DEFAULT_LIMITS, startupMs: 60_000 } };
  const processes = [];
  for (const main of ["random1", "random2"]) {
    const source = makePackage({ kind: "built-in", main, args: [], files: [] });
    await pool.lend(rules, [{ name: main, source }], async ([{ process }]) => {
      expect(await process.start()).toBeUndefined();
      processes.push(process);
    });
  }
  expect(processes.map(({ lastFailure }) => !lastFailure)).toEqual(staying);
});
