import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, gridarena, ROOT } from "../support/command.js";

const node = (args, cwd) => spawnSync(process.execPath, args, { cwd, encoding: "utf8" });
const codeBlocks = (path, language) =>
  [
    ...readFileSync(join(ROOT, path), "utf8").matchAll(
      new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, "g"),
    ),
  ].map(([, code]) => code);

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
    codeBlocks("docs/library.md", "ts").map((code, index) => [`program${index}.ts`, code]),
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

test("the manual's commands work", () => {
  // These pages build on their own code blocks, so test/languages follows them step by step.
  const followedElsewhere = ["tutorial.md", "protocol.md"];
  const manual = readdirSync(join(ROOT, "docs")).filter(
    (page) => page.endsWith(".md") && !followedElsewhere.includes(page),
  );
  const pages = ["README.md", ...manual.map((page) => `docs/${page}`)];
  const commands = pages
    .flatMap((page) => codeBlocks(page, "sh"))
    .flatMap((block) => [...block.matchAll(/^(?:npx )?gridarena ([^#>\n]*)(?:> (\S+))?/gm)]);
  expect(commands.length).toBeGreaterThan(10);
  // A program whose first line is a comment with a file's name is saved as that file.
  const programs = pages
    .flatMap((page) => ["py", "ts", "js"].flatMap((language) => codeBlocks(page, language)))
    .map((code) => [/^(?:#|\/\/) ([\w/]+\.\w+)\n/.exec(code)?.[1], code]);
  const cwd = folderWith(Object.fromEntries(programs.filter(([name]) => name)));
  for (const [line, args, outputFile] of commands) {
    const { status, stdout, stderr } = gridarena(args, { cwd });
    expect(status, `${line}\n${stderr}`).toBe(0);
    if (outputFile) writeFileSync(join(cwd, outputFile), stdout);
  }
});
