import { spawnSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, ROOT } from "../support/command.js";
import { codeBlocks } from "./manual.js";

const node = (args, cwd) => spawnSync(process.execPath, args, { cwd, encoding: "utf8" });

/** A user's project, with the built package in it and none of our development tools. */
function projectWith(files) {
  const folder = folderWith({ "package.json": '{"type": "module"}', ...files });
  for (const part of ["package.json", "dist"]) {
    cpSync(join(ROOT, part), join(folder, "node_modules/gridarena", part), { recursive: true });
  }
  return folder;
}

test.each(["", "/minotaur", "/mines", "/pyrat", "/lab"])(
  "gridarena%s exports what it promises",
  (entry) => {
    const promised = readFileSync(
      join(ROOT, `test/fixtures/exports${entry || "/gridarena"}.txt`),
      "utf8",
    );
    const script = `console.log(Object.keys(await import("gridarena${entry}")).join("\\n"))`;
    expect(node(["--input-type=module", "-e", script], projectWith({})).stdout).toBe(promised);
  },
);

test("the manual's programs compile under strict types, and run", () => {
  const programs = Object.fromEntries(
    codeBlocks("docs/reference/library.md", "ts").map((code, index) => [
      `program${index}.ts`,
      code,
    ]),
  );
  const names = Object.keys(programs);
  expect(names.length).toBeGreaterThan(0);
  const cwd = projectWith(programs);
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  expect(
    node([tsc, "--strict", "--module", "nodenext", "--target", "es2022", ...names], cwd),
  ).toMatchObject({ status: 0, stdout: "" });
  for (const name of names) {
    expect(node([name.replace(/ts$/, "js")], cwd)).toMatchObject({
      status: 0,
      stderr: "",
      stdout: expect.stringMatching(/\S/),
    });
  }
});
