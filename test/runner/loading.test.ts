/** Bots' files as people bring them, and what a bot is given as it starts and ends. */
import { chmodSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { bundleBot } from "../../src/runner/loading/bundle.js";
import { folderWith, gridarena, json } from "../support/command.js";
import { pyratBot } from "../support/languages.js";
import { asCommand, NODE_IMPORTS, OPEN_BOARD, rawBot, wanderer } from "./bots.js";

const alone = (command, bot, ...flags) => [
  ...[command, "pyrat", "--bot", bot, ...OPEN_BOARD, "--max-turns", "2", ...flags],
];

async function bundled(files) {
  const folder = folderWith(files);
  const { path } = await bundleBot(
    "pyrat",
    join(folder, Object.keys(files)[0]),
    join(folder, "out"),
  );
  return readFileSync(path, "utf8");
}

describe("a script bot's file", () => {
  const latin1 = (text) => Buffer.from(text, "latin1");

  test("is refused for UTF-16 that does not say so", async () => {
    const files = { "a.ts": Buffer.from("let a;", "utf16le") };
    await expect(bundled(files)).rejects.toThrow("a.ts: this file is not UTF-8");
  });

  test.each([
    ["Latin-1", { "a.ts": latin1('// été\nconsole.log("café\u00a0");') }],
    ["UTF-16", { "a.ts": Buffer.from('\ufeffconsole.log("café\u00a0");', "utf16le") }],
    ["a name in capitals", { "BOT.TS": 'console.log("café\u00a0" as string);' }],
  ])("keeps its text with %s", async (_, files) => {
    expect(await bundled(files)).toContain('"caf\\xE9\\xA0"');
  });

  test("is refused, at its line, for a misspelt import", async () => {
    await expect(
      bundled({ "a.ts": 'import { Plaier } from "gridarena/pyrat"; Plaier;' }),
    ).rejects.toThrow(
      /a\.ts: line 1, column 10: No matching export in "gridarena\/pyrat" for import "Plaier"/,
    );
  });
});

test.each([
  ["console.log(globalThis[name], process.argv, setTimeout, 'import(name)');", false],
  ['import { readFileSync } from "node:fs"; export const unused = 1;', false],
  ['import { readFileSync } from "node:fs"; readFileSync("a");', true],
  ['require("path");', true],
  ["import(name);", true],
])("whether %s imports from Node: %s", async (code, expected) => {
  const folder = folderWith({ "a.ts": code });
  const bundle = await bundleBot("pyrat", join(folder, "a.ts"), join(folder, "out"));
  expect(bundle.importsNode).toBe(expected);
});

test.each([
  ["needs only the language", ""],
  ["uses Node", "await new Promise((wake) => setTimeout(wake, 1));"],
])("a top-level await that never settles is named, in a bot that %s", (_, first) => {
  const cwd = folderWith({ "a.ts": `${first} await new Promise(() => {});${wanderer("", "")}` });
  expect(gridarena(alone("watch", "a.ts"), { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(
      "a.ts: a top-level await waits for a promise that never settles",
    ),
  });
});

test.each([
  [
    "a.py",
    pyratBot(
      'import sys; print("out of memory", file=sys.__stderr__); raise ValueError("out of memory?")',
    ),
    "ValueError: out of memory?",
  ],
  [
    "a.js",
    wanderer('fs.writeSync(2, "FATAL ERROR: out of memory\\n"); process.exit(3);'),
    "the bot exited with code 3",
  ],
])("%s speaks of memory, and its real error is given", (file, source, reason) => {
  const cwd = folderWith({ [file]: source });
  const [forfeit] = json(alone("watch", file), { cwd }).forfeits;
  expect(forfeit.reason).toContain(`turn failed: ${reason}`);
});

test("a Python bot that really has no memory left is told so", () => {
  const cwd = folderWith({ "a.py": pyratBot("bytearray(2**31)") });
  expect(json(alone("watch", "a.py"), { cwd }).forfeits[0].reason).toMatch(/ran out of memory/);
});

describe("a bot saves its work as it exits", () => {
  const inPython = `import atexit, time
atexit.register(lambda: (time.sleep(1), open("model", "w").write("saved")))${pyratBot()}`;
  const inJavaScript = `process.on("exit", () => { sleep(500); fs.writeFileSync("model", "saved"); });${wanderer("", NODE_IMPORTS)}`;

  test.each([
    ["sim", "a.py", inPython, ["--games", "1"]],
    ["watch", "a.py", inPython, []],
    ["sim", "a.js", inJavaScript, ["--games", "1"]],
  ])("after %s of %s", (command, file, source, flags) => {
    const cwd = folderWith({ [file]: source });
    json(alone(command, file, ...flags), { cwd });
    expect(readFileSync(join(cwd, "model"), "utf8")).toBe("saved");
  });
});

describe.each([
  ["a.ts", []],
  ["a.ts", ["--isolate"]],
  ["a.py", []],
])("%s %j", (file, hosting) => {
  const files = {
    "a.ts": `import { draw } from "gridarena";
      import { Player } from "gridarena/pyrat";
      export default class A extends Player {
        constructor({ cell = 0 } = {}) { super(); this.cell = cell; }
        turn() { draw([this.cell + 1], { color: "red" }); console.log("hi"); return "east"; }
      }`,
    "a.py": `from gridarena import draw${pyratBot('draw([self.cell + 1], color="red"); print("hi"); return Action.EAST', "A")}
    def __init__(self, cell=0): self.cell = cell`,
  };

  test("gets its options, and its lines and drawings reach the replay", () => {
    const cwd = folderWith(files);
    const flags = ["--games", "1", "--save-worst", "worst", ...hosting];
    json(alone("sim", `${file}:cell=6`, ...flags), { cwd });
    const { logs, drawings } = JSON.parse(readFileSync(join(cwd, "worst/worst-1.json"), "utf8"));
    expect(drawings).toMatchObject([1, 2].map((turn) => ({ turn, cells: [7], color: "red" })));
    expect(logs).toEqual([1, 2].map((turn) => ({ turn, seat: 0, text: "hi" })));
  });

  test("is refused an option that it does not know", () => {
    const line = alone("sim", `${file}:sell=6`, "--games", "1", ...hosting);
    expect(gridarena(line, { cwd: folderWith(files) })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("A has no option sell"),
    });
  });
});

test("a program gets its options, and its lines and drawings reach the replay", () => {
  const cwd = folderWith({
    "raw.mjs": rawBot(`if (request.options) globalThis.cell = request.options.cell;
      const notes = [{ type: "draw", cells: [cell + 1] }, { type: "log", text: "hi\\n" }];
      if (request.view.turn === 2) for (const note of notes) out(JSON.stringify(note) + "\\n");
      out(reply);`),
  });
  const bots = ["random2", "--bot", `${asCommand("raw.mjs")}:cell=6`];
  json(alone("watch", ...bots, "--save", "game.json"), { cwd });
  expect(JSON.parse(readFileSync(join(cwd, "game.json"), "utf8"))).toMatchObject({
    logs: [{ turn: 2, seat: 1, text: "hi" }],
    drawings: [{ turn: 2, seat: 1, cells: [7] }],
  });
});

test.skipIf(process.platform === "win32")("a run script with CRLF is named, or else mended", () => {
  const cwd = folderWith({
    "ada/run": `#!/bin/sh\r\nexec "${process.execPath}" raw.mjs\r\n`,
    "ada/raw.mjs": rawBot('out(reply.replace("north", "up"));'),
  });
  chmodSync(join(cwd, "ada/run"), 0o755);
  expect(gridarena("sim minotaur --bot cmd:./ada/run", { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("has Windows line endings (CRLF)"),
  });
  expect(json("tournament minotaur . --check", { cwd })).toMatchObject({
    entered: [{ name: "ada" }],
    rejected: [],
  });
});

test("bots write nothing in their own folder, so it may be read-only", () => {
  const cwd = folderWith({
    "a.py": `import helper${pyratBot()}`,
    "b.ts": wanderer("", ""),
    "helper.py": "",
  });
  expect(json(alone("watch", "a.py", "--bot", "b.ts"), { cwd }).forfeits).toEqual([]);
  expect(readdirSync(cwd)).toEqual(["a.py", "b.ts", "helper.py"]);
});

test("a temporary folder that cannot be written in is named, with the mend", () => {
  const cwd = folderWith({ "a.ts": wanderer("", "") });
  const env = { TMPDIR: join(cwd, "a.ts"), TEMP: join(cwd, "a.ts") };
  expect(gridarena(alone("watch", "a.ts"), { cwd, env })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/cannot write in this temporary folder .*; set T\w+ to another/),
  });
});

test("a bot that shares a process still has all of Node", () => {
  const cwd = folderWith({
    "a.ts": wanderer(
      `assert.deepEqual(path.parse("a").name.split(""), [weights.name]);
      assert(os.cpus() instanceof Object && readFile("a.ts") instanceof Promise);
      assert.deepEqual(path.parse("a"), { ...path.parse("a") });`,
      `import assert from "node:assert/strict";
      import { readFile } from "node:fs/promises";
      import path from "path";
      import { name } from "package";
      const os = await import(import.meta.resolve("os"));
      const weights = JSON.parse(await readFile(new URL(import.meta.resolve(name)), "utf8"));`,
    ),
    "node_modules/package/index.js":
      'exports.name = require("node:util").format("./%s.json", "w");',
    "w.json": '{ "name": "a" }',
  });
  expect(json(alone("sim", "a.ts", "--games", "1"), { cwd }).players[0].firstFault).toBeNull();
});

test("a program refuses an option in its reply to start", () => {
  const cwd = folderWith({
    "raw.mjs": rawBot(
      'out(JSON.stringify({ type: "error", message: "no " + Object.keys(request.options) }) + "\\n");',
    ),
  });
  expect(gridarena(alone("watch", `${asCommand("raw.mjs")}:depth=3`), { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(": no depth"),
  });
});
