import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { folderWith, json, ROOT } from "../support/command.js";
import { testUnless } from "../support/lacks.js";
import {
  LACKS_SANDBOX,
  printedIn,
  pythonBot,
  QUICK,
  query,
  scriptBot,
} from "../tournament/class.js";

const confinedTest = testUnless(LACKS_SANDBOX);
const TWO_GAMES = `tournament pyrat ada greedy --games 2 --jobs 1 --db class.db ${QUICK}`;
const forfeitsIn = (cwd) =>
  query(cwd, "SELECT forfeit_reason FROM seats WHERE bot = 'ada'").map((it) => it.forfeit_reason);

const python = (write) =>
  pythonBot(
    `if game_state.turn == 1: write()`,
    `import logging, mmap, os
def write():
    print(open("notes.txt").read(), os.path.exists("log" + ".txt"), os.path.exists(__file__ + ".d"))
    ${write}`,
  );
const script = scriptBot(
  "this.done ??= write();",
  `import fs from "node:fs";
  function write() {
    const cache = import.meta.filename + ".d";
    const found = [fs.existsSync("log" + ".txt"), fs.existsSync(cache)];
    console.log(fs.readFileSync("notes.txt", "utf8"), ...found);
    for (const file of ["notes.txt", "log.txt", cache]) fs.writeFileSync(file, "new");
    return true;
  }`,
);
const MAP = `with open("notes.txt", "r+b") as file: mapped = mmap.mmap(file.fileno(), 0)
    mapped[:] = mapped[:].upper()`;

const WRITERS = [
  ["a log", "bot.py", python('logging.basicConfig(filename="log.txt")')],
  ["a cache beside itself", "players/bot.py", python('os.mkdir(__file__ + ".d")')],
  ["over its own file", "players/bot.py", python('open("notes.txt", "w").write("new")')],
  ["through mmap", "bot.py", python(MAP)],
  ["in TypeScript", "bot.ts", script],
];
for (const [what, main, code] of WRITERS) {
  confinedTest(`a bot writes ${what}, and neither its next game nor the real files show it`, () => {
    const cwd = folderWith({ [`ada/${main}`]: code, "ada/notes.txt": "old" });
    const listing = () => readdirSync(join(cwd, "ada"), { recursive: true });
    const before = listing();
    json(TWO_GAMES, { cwd });
    expect(forfeitsIn(cwd)).toEqual([null, null]);
    expect(printedIn(cwd).join().toLowerCase()).toBe("old false false,old false false");
    expect(printedIn(cwd).join()).not.toContain("OLD");
    expect([listing(), readFileSync(join(cwd, "ada/notes.txt"), "utf8")]).toEqual([before, "old"]);
  });
}

confinedTest("the room in a bot's folder is limited", () => {
  const fill = `for name in "ab": open(name, "wb").write(bytes(40_000_000))`;
  const cwd = folderWith({ "ada/bot.py": pythonBot(fill) });
  json(TWO_GAMES, { cwd });
  expect(forfeitsIn(cwd)).toEqual(Array(2).fill(expect.stringContaining("No space left")));
});

confinedTest("a bot that only reads its files keeps its warm parent", () => {
  const tell = `print(open("notes.txt").read(), open(f"/proc/{os.getppid()}/stat").read().split()[21])`;
  const cwd = folderWith({
    "ada/bot.py": pythonBot("", `import os\n${tell}`),
    "ada/notes.txt": "",
  });
  json(TWO_GAMES, { cwd });
  const [first, second] = printedIn(cwd);
  expect([first, second]).toEqual([expect.stringMatching(/\d/), first]);
});

confinedTest("a lab that writes a log earns full marks, in both languages", () => {
  const logs = {
    py: 'open("log.txt", "w").close()',
    ts: 'import { writeFileSync as save } from "node:fs"; save("log.txt", ""); save(import.meta.dirname + "/log.txt", "");',
  };
  const files = Object.entries(logs).flatMap(([ending, log]) =>
    ["maze", "hero", "minotaur", "main"].map((part) => {
      const labs = join(ROOT, "test/fixtures/labs", ending === "py" ? "plain" : "script");
      const code = readFileSync(join(labs, `${part}.${ending}`), "utf8");
      return [`labs/${ending}/${part}.${ending}`, part === "maze" ? `${code}\n${log}\n` : code];
    }),
  );
  const cwd = folderWith(Object.fromEntries(files));
  const { students } = json("grade lab labs", { cwd });
  expect(students.map(({ mark }) => mark)).toEqual([10, 10]);
  expect(readdirSync(join(cwd, "labs"), { recursive: true }).join()).not.toContain("log.txt");
});
