import { chmodSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { nameSubmissions } from "../../src/bots/submission.js";
import { unpack } from "../../src/bots/unpack.js";
import { discoverBots } from "../../src/classroom/bots/discover.js";
import { findEntry } from "../../src/games/index.js";
import { zipOf } from "../classroom/support.js";
import { folderWith } from "../support/command.js";
import { pythonBot, scriptBot } from "../tournament/class.js";

async function discover(folder, operands = ["bots"], known = [], more = {}) {
  const paths = operands.map((operand) => join(folder, operand));
  const found = await discoverBots(
    {
      entry: findEntry("pyrat"),
      home: folder,
      isPrivate: (path) => path.endsWith("roster.csv"),
      ...more,
      workFolder: folderWith(),
    },
    paths,
  );
  return { ...found, bots: nameSubmissions(found.submissions, known) };
}

/** By name: the bot's main file and then all its files, or else its problem. */
const outline = ({ bots }) =>
  Object.fromEntries(
    bots.map(({ name, source, problem }) => [
      name,
      problem ?? `${source.main}: ${source.files.map(({ path }) => path).join(" ")}`,
    ]),
  );

test("loose files are bots, with what they import; helpers and litter are not", async () => {
  const found = await discover(
    folderWith({
      "bots/ada.ts": scriptBot("", 'import "./lib/paths.js"; import "./helper.js";'),
      "bots/helper.ts": "console.log(1);",
      "bots/lib/paths.ts": "console.log(2);",
      "bots/bob.py": pythonBot("", "import os, tools as t\nfrom players.more import (\n  a,\n  b)"),
      "bots/tools.py": "from pack import deep  # import unused",
      "bots/more.py": "",
      "bots/pack/__init__.py": "",
      "bots/pack/deep.py": "",
      "bots/cy.pdf": "",
      "bots/.DS_Store": "",
      "bots/__MACOSX/ada.ts": "",
    }),
  );
  expect(outline(found)).toEqual({
    ada: "ada.ts: ada.ts helper.ts lib/paths.ts",
    bob: "bob.py: bob.py more.py pack/__init__.py pack/deep.py tools.py",
  });
  expect(found.strays.map(({ path }) => basename(path))).toEqual(["cy.pdf"]);
});

test("a student's folder is one bot, and its main file is found", async () => {
  const folder = folderWith({
    "bots/ada/bot.ts": scriptBot(),
    "bots/ada/bot.js": scriptBot(),
    "bots/ada/old.ts": scriptBot(),
    "bots/bob/players/Greedy.py": pythonBot("", "from players.Base import Base"),
    "bots/bob/players/Base.py": pythonBot(),
    "bots/bob/games/main.py": "from players.Greedy import MyBot",
    "bots/bob/venv/pyvenv.cfg": "",
    "bots/bob/players/__pycache__/Base.pyc": "",
    "bots/cy/run": "#!/bin/sh",
    "bots/di/One.py": pythonBot(),
    "bots/di/Two.py": pythonBot(),
    "bots/ed/essay.pdf": "",
    "bots/flo/ai.js": scriptBot("", 'import "heap";'),
    "bots/flo/node_modules/heap/package.json": '{"main": "main.js"}',
    "bots/flo/node_modules/heap/main.js": "",
    "bots/flo/node_modules/unused/index.js": "",
  });
  expect(outline(await discover(folder))).toEqual({
    ada: "bot.ts: bot.js bot.ts old.ts",
    bob: "players/Greedy.py: games/main.py players/Base.py players/Greedy.py",
    cy: "run: run",
    di: "several files could be the bot (One.py, Two.py); name just one of them bot.py",
    ed: expect.stringContaining("no bot in its folder"),
    flo: "ai.js: ai.js node_modules/heap/main.js node_modules/heap/package.json",
  });
});

test("a workspace's players folder brings along what its bots import from the workspace", async () => {
  const folder = folderWith({
    "players/Greedy.py": pythonBot("", "from utils.heap import Heap"),
    "utils/heap.py": "",
  });
  expect(outline(await discover(folder, ["players"]))).toEqual({
    Greedy: "players/Greedy.py: players/Greedy.py utils/heap.py",
  });
});

test("a file saved as UTF-16 with CRLF gives the same imports", async () => {
  const saved = (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
  const folder = folderWith({
    "bots/ada.ts": saved(scriptBot("", 'import "./a.js";')),
    "bots/a.js": "",
    "bots/bob.py": saved(pythonBot("", "import b")),
    "bots/b.py": "",
  });
  expect(outline(await discover(folder))).toEqual({
    ada: "ada.ts: a.js ada.ts",
    bob: "bob.py: b.py bob.py",
  });
});

test("a loose program is a bot, but not any file that is marked executable", async () => {
  const folder = folderWith({ "bots/ada": "#!/bin/sh\n", "bots/notes": "Marks" });
  for (const name of ["ada", "notes"]) chmodSync(join(folder, "bots", name), 0o755);
  expect(outline(await discover(folder))).toEqual({ ada: "ada: ada" });
});

test("equal names are told apart, and a bot keeps its name when a namesake joins", async () => {
  const folder = folderWith({
    "a/bot.ts": scriptBot(),
    "b/bot.ts": scriptBot(),
    "bots/ada.py": pythonBot(),
    "bots/ada.ts": scriptBot(),
  });
  const names = async (operands, known) =>
    (await discover(folder, operands, known)).bots.map(({ name }) => name);
  expect(await names(["a/bot.ts", "b/bot.ts", "a/bot.ts"])).toEqual(["a/bot", "b/bot"]);
  expect(await names(["a"])).toEqual(["a"]);
  expect(await names(["a", "b", "bots"])).toEqual(["a", "b", "ada", "ada-2"]);
  expect(await names(["bots"], [{ name: "ada", origin: "./bots/ada.ts" }])).toEqual([
    "ada-2",
    "ada",
  ]);
});

test("a fingerprint follows the bot's own files, and nothing else", async () => {
  const files = {
    "bots/ada.ts": scriptBot("", 'import "./h.js";'),
    "bots/h.ts": "",
    "bots/bob/bot.py": pythonBot(),
  };
  const prints = async (more) =>
    (await discover(folderWith({ ...files, ...more }))).bots.map(({ source }) => source.id);
  const [ada, bob] = await prints({});
  expect(await prints({ "bots/bob/.git/HEAD": "", "bots/notes.txt": "" })).toEqual([ada, bob]);
  expect(await prints({ "bots/h.ts": "// new" })).toEqual([expect.not.stringMatching(ada), bob]);
  expect(await prints({ "bots/bob/table.json": "" })).toEqual([
    ada,
    expect.not.stringMatching(bob),
  ]);
});

test("no link or import brings in a file from outside the bot's folder", async () => {
  const folder = folderWith({
    "marks.json": "{}",
    "bots/ada/bot.py": pythonBot("", "import linked"),
    "bots/bob/bot.ts": scriptBot("", 'import marks from "../../marks.json"; console.log(marks);'),
    "bots/cy.ts": scriptBot("", 'import "./di.js";'),
    "bots/di.ts": scriptBot(),
  });
  symlinkSync(join(folder, "marks.json"), join(folder, "bots/ada/linked.py"));
  expect(outline(await discover(folder, ["bots"], [], { trusted: true }))).toMatchObject({
    ada: "bot.py: bot.py",
    bob: "it imports marks.json from outside its folder; move that file in",
    cy: "cy.ts: cy.ts di.ts",
  });
  expect(outline(await discover(folder))).toMatchObject({
    cy: expect.stringContaining("it imports another submission"),
    di: "di.ts: di.ts",
  });
});

test("a student is not taken for a helper because a rival imports from their folder", async () => {
  const folder = folderWith({
    "bots/ada.py": pythonBot("", "import bob.tools"),
    "bots/bob/bot.py": pythonBot(),
    "bots/bob/tools.py": "",
  });
  expect(outline(await discover(folder))).toEqual({
    ada: expect.stringContaining("it imports another submission"),
    bob: "bot.py: bot.py tools.py",
  });
});

test("a rival's zip is not taken along as weights", async () => {
  const folder = folderWith({
    "bots/ada.py": pythonBot("", 'open("bob.zip")'),
    "bots/bob.zip": zipOf({ "bot.py": pythonBot() }),
  });
  expect(outline(await discover(folder))).toEqual({
    ada: "ada.py: ada.py",
    bob: "bot.py: bot.py",
  });
});

test("a loose file takes the data that its code names, but nobody else's", async () => {
  const data = {
    "table.json": '{ "points": [1, 2] }',
    "data/deep/a.bin": "",
    "model.zip": zipOf({ "weights.bin": "" }),
    "q.csv": "\ufeff1.5,-2e3\r\n",
    "ada.npz": "",
  };
  const others = {
    "week-2.json": Buffer.from('\ufeff{ "goals": [] }', "utf16le"),
    "lab.json": '{ "points": { "i": 2 } }',
    "out.json": '{ "seed": "1", "students": [] }',
    "group-b.csv": "Ada Li\nBo Ng\n",
    "group-b.xlsx": "",
    "notes.txt": "Cy: 4",
    "seed.sqlite": "",
    "cy.npz": "",
    "cy_route.json": "[]",
  };
  const opens = [...Object.keys({ ...data, ...others }), "bob", "bob.zip", "..", "/"];
  const files = {
    ...data,
    ...others,
    "ada.py": pythonBot("", `# "unused.bin"\nNAMES = ${JSON.stringify(opens)}`),
    "bob/bot.py": pythonBot(),
    "bob/secret.bin": "",
    "cy.py": pythonBot("", '"""\nimport ada\n"""\nimport cy_tools'),
    "cy_tools.py": "",
    "di.ts": scriptBot("", "new URL(`./table.json`, import.meta.url);"),
    "ed.py": pythonBot("", "import cy_tools"),
    "flo.ts": scriptBot("", 'import notes from "./notes.txt"; console.log(notes);'),
    "unused.bin": "",
  };
  const folder = folderWith(
    Object.fromEntries(Object.entries(files).map(([path, text]) => [`bots/${path}`, text])),
  );
  const ada = "ada.py: ada.npz ada.py data/deep/a.bin model.zip q.csv table.json";
  const found = await discover(folder);
  expect(outline(found)).toEqual({
    ada,
    bob: "bot.py: bot.py secret.bin",
    cy: "cy.py: cy.py cy_tools.py",
    di: "di.ts: di.ts table.json",
    ed: expect.stringContaining("not its own"),
    flo: expect.stringContaining("not its own"),
  });
  expect(found.strays.map(({ path }) => basename(path))).toEqual(["unused.bin"]);

  // Marked alone, it gets no more.
  writeFileSync(join(folder, "bots/bob.zip"), zipOf({ "bot.py": pythonBot(), "w.npz": "" }));
  const alone = await discover(folder, ["bots/ada.py"], [], { isForClass: true });
  expect(outline(alone)).toEqual({ ada });
  // A student who checks one of their own bots may build on another.
  expect(outline(await discover(folder, ["bots/ed.py"]))).toEqual({
    ed: "ed.py: cy_tools.py ed.py",
  });
  expect(outline(await discover(folder, ["bots/ada.py"])).ada).toContain("notes.txt");
});

test("a loose file takes nothing from a classmate's folder, in or out of the run", async () => {
  const folder = folderWith({
    "bots/bo.py": pythonBot("", 'import bo_lib.search, shared.tools\nopen("bo/w.npz")'),
    "bots/bo/w.npz": "",
    "bots/bo_lib/search.py": "",
    "bots/shared/tools.py": "",
    "bots/cy/bot.py": pythonBot(),
    "bots/cy/tools.py": "",
    "bots/di.py": pythonBot("", 'import shared.tools\nopen("bo/w.npz")'),
    "bots/ed.py": pythonBot("", "import bo_lib.search"),
    "bots/flo.py": pythonBot("", "import cy.tools"),
  });
  const refused = expect.stringContaining("not its own");
  expect(outline(await discover(folder))).toMatchObject({
    bo: "bo.py: bo.py bo/w.npz bo_lib/search.py shared/tools.py",
    di: "di.py: di.py shared/tools.py",
    ed: refused,
    flo: refused,
  });
  const late = await discover(folder, ["bots/flo.py"], [], { isForClass: true });
  expect(outline(late)).toEqual({ flo: refused });
});

test("a class with no name and no base class is a bot too", async () => {
  const folder = folderWith({
    "bots/ada/new.js": 'export default class { turn() { return "nothing"; } }',
    "bots/ada/old.js": scriptBot(),
    "bots/bo/bot.js": scriptBot(),
  });
  expect(outline(await discover(folder)).ada).toContain("(new.js, old.js)");
});

test("a path works from the entry file's folder, and from the top of its workspace", () => {
  const paths = ["players/Bot.py", "players/b.csv", "data/a.csv"];
  const files = paths.map((path) => ({ path, bytes: Buffer.from(path) }));
  const { cwd } = unpack({ kind: "python", main: paths[0], args: [], files }, folderWith());
  const read = (path) => readFileSync(`${cwd}/${path}`, "utf8");
  expect(["b.csv", "players/b.csv"].map(read)).toEqual([paths[1], paths[1]]);
  expect(["data/a.csv", "../data/a.csv"].map(read)).toEqual([paths[2], paths[2]]);
});

test("a folder that is too large is that student's problem alone", async () => {
  const folder = folderWith({ "bots/ada/bot.py": pythonBot(), "bots/bob.py": pythonBot() });
  writeFileSync(join(folder, "bots/ada/film.mp4"), Buffer.alloc(33 * 2 ** 20));
  expect(outline(await discover(folder))).toEqual({
    ada: expect.stringContaining("past the limit of 2000 files or 32 MB"),
    bob: "bob.py: bob.py",
  });
});

test("a package cannot be unpacked outside its folder", () => {
  const home = join(folderWith(), "home");
  const files = [{ path: "../../escaped", bytes: Buffer.from("") }];
  expect(() => unpack({ folder: "bot", files }, home)).toThrow("lies outside its folder");
  expect(() => unpack({ folder: "..", files: [] }, home)).toThrow("lies outside its folder");
});

test("a list of options is a bot for each, told apart by name and by fingerprint", async () => {
  const folder = folderWith({ "Ada.py": pythonBot() });
  const { bots } = await discover(folder, ["Ada.py", "Ada.py:depth=1,2"]);
  expect(bots.map(({ name, source }) => [name, source.options])).toEqual([
    ["Ada", undefined],
    ["Ada:depth=1", { depth: 1 }],
    ["Ada:depth=2", { depth: 2 }],
  ]);
  expect(new Set(bots.map(({ source }) => source.id)).size).toBe(3);
});
