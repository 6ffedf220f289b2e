// What other systems need, as far as it shows on this one. test/windows has the rest.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { chooseEntryFile } from "../../src/bots/entry-file.js";
import { listFiles } from "../../src/bots/folders.js";
import { shellCommand } from "../../src/core/values/text.js";
import { folderWith, gridarena } from "../support/command.js";

test("generate --out writes a board's bytes, and never over a file", () => {
  const cwd = folderWith();
  const line = "generate mines --preset expert --format mbf --seed 1 --out board.mbf";
  expect(gridarena(line, { cwd })).toMatchObject({ status: 0, stdout: "" });
  const bytes = readFileSync(join(cwd, "board.mbf"));
  expect([bytes.length, ...bytes.subarray(0, 4)]).toEqual([4 + 2 * 99, 30, 16, 0, 99]);
  writeFileSync(join(cwd, "board.mbf"), "mine");
  expect(gridarena(line, { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("left alone"),
  });
  expect(readFileSync(join(cwd, "board.mbf"), "utf8")).toBe("mine");
});

test("with no native code, a tournament says what to do, and sim still works", () => {
  const options = { cwd: folderWith(), env: { NODE_OPTIONS: "--no-addons" } };
  expect(gridarena("tournament pyrat greedy random1 --db class.db", options)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^error: .*native part of libsql.*Install gridarena again.*\n$/),
  });
  expect(gridarena("sim minotaur --bot shortest --games 1", options).status).toBe(0);
});

test("a program for Windows gives way to run or a bot, and alone it is named as the cause", async () => {
  const mainOf = async (...names) => {
    const folder = folderWith(Object.fromEntries(names.map((name) => [name, ""])));
    return (await chooseEntryFile(folder, listFiles(folder), {})).slice(folder.length + 1);
  };
  expect(await mainOf("run.cmd", "run")).toBe("run");
  expect(await mainOf("run.bat", "bot.py")).toBe("bot.py");
  await expect(mainOf("run.exe")).rejects.toThrow("run.exe runs only on Windows");
});

test("a command to copy is quoted as every shell reads it, where that can be done", () => {
  expect(shellCommand(["my bots\\Ada.py", "$5.py", "a\\"])).toBe(`"my bots\\Ada.py" '$5.py' 'a\\'`);
});
