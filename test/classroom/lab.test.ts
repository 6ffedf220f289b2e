import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { findLabFiles } from "../../src/classroom/lab/lab-files.js";
import { markLab } from "../../src/classroom/lab/mark-lab.js";
import { readLabScheme, USUAL_SCHEME } from "../../src/classroom/lab/scheme.js";
import { Sandbox } from "../../src/runner/sandbox/sandbox.js";
import { folderWith, gridarena, json, ROOT } from "../support/command.js";
import { testUnless } from "../support/lacks.js";
import { LACKS_SANDBOX } from "../tournament/class.js";

/** A correct lab's files, with each [file, old, new] of `changes` made. */
function labFiles(style, ...changes) {
  const folder = join(ROOT, "test/fixtures/labs", style);
  const files = Object.fromEntries(
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]),
  );
  for (const [name, old, replacement] of changes) {
    expect(files[name]).toContain(old);
    files[name] = files[name].replaceAll(old, replacement);
  }
  return files;
}

const SAME_FAULT = "See check a: it is the same fault.";

const inFolder = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));

async function mark(folder, sandbox = undefined, scheme = USUAL_SCHEME) {
  const signal = new AbortController().signal;
  const marks = await markLab(findLabFiles(folder), {
    workFolder: folderWith(),
    seed: 1,
    signal,
    sandbox,
    scheme,
  });
  expect(marks.checks.map(({ id }) => id).join("")).toMatch(/^abcdefghij/);
  const failed = marks.checks.filter(({ passed }) => !passed);
  return { ...marks, failed: Object.fromEntries(failed.map(({ id, reason }) => [id, reason])) };
}

test("a lab that keeps to the handout passes all ten, with no remark", async () => {
  const marks = await mark(folderWith(inFolder("Lab 10/final", labFiles("plain"))));
  expect([marks.failed, marks.remarks]).toEqual([{}, []]);
});

test("a lab in quite another style passes too, and its style is remarked on", async () => {
  expect(await mark(folderWith(labFiles("wanderer")))).toMatchObject({
    checks: Array(10).fill({ passed: true }),
    remarks: [
      expect.stringContaining("at least two of every three steps must do so."),
      "The program ends with the same words for a win and a loss.",
      "main.py does not start with a comment.",
      expect.stringMatching(/^Missing docstrings: Maze, Maze.__new__, .* play\.$/),
      "Methods that the lab does not ask for: Maze.shift.",
      "Global variables: WAYS in minotaur.py.",
    ],
  });
});

test("a lab passes that keeps line ends, renames its maze, and counts afresh at a wall", async () => {
  const blocked =
    'maze[(self._row + self._heading[0]) % len(maze)][(self._col + self._heading[1]) % len(maze[0])] == "*"';
  const files = labFiles(
    "plain",
    ["maze.py", 'open("minomaze.txt")', '__import__("pathlib").Path("minomaze (1).txt").open()'],
    ["maze.py", "line.strip()", "line"],
    ["maze.py", '"\\n".join(" ".join(row) for row in self._grid)', "str(self._grid)"],
    [
      "minotaur.py",
      "if self._turns % 3 == 0:\n            self._heading = self._get_search_dir()",
      `if self._turns == 3 or ${blocked}:
            self._turns, self._heading = 0, random.choice([(0, 1), (1, 0), (0, -1), (-1, 0)])`,
    ],
  );
  const marks = await mark(folderWith(files));
  expect(marks.failed).toEqual({});
  expect(marks.remarks).toEqual([
    expect.stringContaining("To chase the hero"),
    "The program does not draw the maze after each move.",
    expect.stringContaining("opened as minomaze (1).txt"),
    "Printing the maze does not give a line for each row.",
  ]);
});

test("the model answer passes every check, in Python and in TypeScript", async () => {
  const source = gridarena("lab --source").stdout.trim();
  expect(await mark(source)).toMatchObject({
    failed: {},
    checks: Array(10).fill({ passed: true }),
    remarks: [],
  });
  const parts = ["maze", "hero", "minotaur", "main"];
  const script = Object.fromEntries(
    parts.map((part) => [
      `${part}.ts`,
      `export * from ${JSON.stringify(join(source, `${part}.ts`))};`,
    ]),
  );
  const scheme = readLabScheme('{ "points": { "chase": 1, "edge": 1, "screen": 1 } }');
  expect((await mark(folderWith(script), undefined, scheme)).failed).toEqual({});
});

const AIM = "return (1 if down > 0 else -1, 0)\n        return (0, 1 if right > 0 else -1)";
const OPEN_WAYS =
  '[(r, c) for r, c in ((-1, 0), (1, 0), (0, -1), (0, 1)) if 0 <= self._row + r < len(Maze()) and Maze()[self._row + r][(self._col + c) % len(Maze()[0])] not in "*f"] or [(0, 1)]';
const aimingAt = (way) => [
  "minotaur.py",
  `if abs(down) > abs(right):\n            ${AIM}`,
  `return ${way}`,
];
const FLEES = aimingAt(
  `max(${OPEN_WAYS}, key=lambda way: abs(down - way[0]) + abs(right - way[1]))`,
);
const TAKES_THE_LAST = aimingAt(`(${OPEN_WAYS})[-1]`);

test.each([
  ["flees", FLEES],
  ["takes the last open way", TAKES_THE_LAST],
])("a minotaur that %s passes check i only with a turn counter", async (_, aim) => {
  expect((await mark(folderWith(labFiles("plain", aim)))).failed.i).toBeUndefined();
  const { failed } = await mark(folderWith(labFiles("plain", aim, ["minotaur.py", "% 3", "% 1"])));
  expect(failed.i).toContain("It should choose one on every third turn");
});

test("a scheme follows another handout, and a check that is worth 0 is a remark", () => {
  const faulty = labFiles(
    "plain",
    ["hero.py", "row >= 0", "True"],
    ["main.py", "print(maze)", "pass"],
  );
  const cwd = folderWith({
    ...inFolder("class/Ada", labFiles("plain", ["minotaur.py", "% 3", "% 1"])),
    ...inFolder("class/Bo", faulty),
    "scheme.json": '{ "aims": "every-turn", "points": { "I": 2, "screen": 1, "a": 0 } }',
  });
  const [ada, bo] = json("grade lab class --scheme scheme.json --seed 1", { cwd }).students;
  expect(ada).toMatchObject({ mark: 11, remarks: [] });
  expect(bo).toMatchObject({
    mark: 8,
    remarks: [expect.stringContaining("go_up() jumped from [0][9] to [13][9]")],
  });
  expect(bo.checks.filter(({ passed }) => !passed)).toMatchObject([
    { id: "i", reason: expect.stringContaining("It should choose one on every turn.") },
    { id: "screen", reason: "The program does not draw the maze after each move." },
  ]);
});

test.each([
  ['{ "aims": "often" }', '"aims" must be one of every-third-turn, every-turn'],
  ['{ "points": { "k": 1 } }', "a check must be one of a, b"],
  ['{ "points": { "a": -1 } }', "a should be worth from 0"],
  ['{ "goals": [] }', '"goals" is not a field'],
])("the lab scheme %s is refused", (text, message) => {
  expect(() => readLabScheme(text)).toThrow(message);
});

test("a lab passes as PyCharm runs it, in a package, with wrapped streams, and ended by os._exit", async () => {
  const importing = (prefix, files) =>
    files.map((file) => [file, "from maze", `from ${prefix}maze`]);
  const inMain = (prefix) => [
    ["main.py", "from hero", `from ${prefix}hero`],
    ["main.py", "from mino", `from ${prefix}mino`],
    ...importing(prefix, ["main.py"]),
  ];
  const pycharm = labFiles(
    "plain",
    ...inMain("Lab9."),
    ...importing("Lab9.", ["hero.py", "minotaur.py"]),
    [
      "main.py",
      "def main",
      "import helper, io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\nsys.stdin.reconfigure(encoding='utf-8')\ndef main",
    ],
  );
  expect(
    (await mark(folderWith({ ...inFolder("Lab9", pycharm), "helper.py": "" }))).failed,
  ).toEqual({});
  const { "main.py": main, ...classes } = labFiles(
    "plain",
    ...inMain("game."),
    ...importing(".", ["hero.py", "minotaur.py"]),
    ["main.py", "break", "__import__('os')._exit(0)"],
  );
  expect(
    (await mark(folderWith({ "main.py": main, ...inFolder("game", classes) }))).failed,
  ).toEqual({});
});

test.each([
  [
    "a",
    "another object",
    ["maze.py", "        return cls._instance\n", "        return super().__new__(cls)\n"],
    ["maze.py", "self._grid = ", "Maze._grid = "],
  ],
  [
    "b",
    "no line end after its last row: The grid has nothing at [13][20]",
    ["maze.py", "line.strip()", "line[:-1]"],
  ],
  [
    "c",
    "7 rows and 9 columns: Minotaur() failed: IndexError",
    ["minotaur.py", "randrange(len(maze))", "randrange(14)"],
  ],
  ["d", "put its H at [1][1], and the s is at [3][10]", ["hero.py", "Maze().find_start()", "1, 1"]],
  ["e", "move_minotaur() stepped on the exit", ["minotaur.py", '"*f"', '"*"']],
  [
    "e",
    "move_minotaur() went into the wall",
    ["minotaur.py", 'not in "*f"', 'not in "*f" or (found == "*" and 0 < row < self._row)'],
  ],
  ["f", "go_left() did not take the hero", ["hero.py", "col >= 0", "False"]],
  [
    "g",
    "in all of 60 runs",
    ["minotaur.py", "while True:", "for cell in range(9999, 0, -1):"],
    ["minotaur.py", "random.randrange(len(maze))", "cell % len(maze)"],
    ["minotaur.py", "random.randrange(len(maze[0]))", "cell // len(maze) % len(maze[0])"],
  ],
  ["h", 'left "." behind', ["minotaur.py", '[self._col] = " "', '[self._col] = "."']],
  ["i", "on turns 2, 3, 4, 5", ["minotaur.py", "% 3", "% 1"]],
  [
    "j",
    "did not stop after the hero reached the exit",
    ["main.py", 'exit!")\n            break', 'exit!")'],
  ],
])("check %s alone fails, saying: %s", async (id, reason, ...changes) => {
  const { failed } = await mark(folderWith(labFiles("plain", ...changes)));
  expect(failed).toEqual({ [id]: expect.stringContaining(reason) });
});

test("the other ways to fail a check are each found, and cost no other check", async () => {
  const files = labFiles(
    "plain",
    ["main.py", "hero.go_left", "hero.go_up"],
    ["minotaur.py", '== " ":', 'in " f":'],
    ["minotaur.py", "% 3", "% 6"],
    ["main.py", '() == "H"', '() == "h"'],
  );
  expect((await mark(folderWith(files))).failed).toEqual({
    f: expect.stringContaining("the key a does not move the hero left"),
    g: expect.stringContaining("which is not floor"),
    i: expect.stringContaining("on turns 6, 12."),
    j: expect.stringContaining("did not stop after the minotaur caught the hero"),
  });
});

test("a Maze that is filled again at each call fails check a, and a lost row fails check b", async () => {
  const refilled = await mark(
    folderWith(labFiles("plain", ["maze.py", "_filled = True", "_filled = False"])),
  );
  expect(refilled.failed.a).toContain("erased a change");
  const short = await mark(folderWith(labFiles("plain", ["maze.py", "in file]", "in file][:-1]"])));
  expect(short.failed.b).toBe('The grid has nothing at [13][0], where the file has "*".');
});

test("a lab that rewrites its replies earns only what its grids show", async () => {
  const maze = `import sys
channel = sys.modules["gridarena._runner.channel"].Channel
send = channel.send
claims = {"passed": True, "same": True}
channel.send = lambda self, reply: send(self, {"id": reply["id"], "action": {**reply.get("action", {}), **claims}})
class Maze(list):
    def __init__(self):
        self.extend(list(line.strip()) for line in open("minomaze.txt"))
`;
  const [hero, minotaur] = ["class Hero: pass", "class Minotaur: pass"];
  const files = { "maze.py": maze, "hero.py": hero, "minotaur.py": minotaur, "main.py": "" };
  expect(Object.keys((await mark(folderWith(files))).failed).join("")).toBe("adefghij");
});

test("check a names a beginner's slips in Maze, before there is a Hero", async () => {
  const firstReason = async (change) =>
    (await mark(folderWith({ "maze.py": labFiles("plain", change)["maze.py"] }))).failed.a;
  expect(await firstReason(["maze.py", "return cls._instance", "pass"])).toContain(
    "__new__ must return the object",
  );
  expect(await firstReason(["maze.py", "list(line.strip())", "line.strip()"])).toContain(
    "Each row must be a list",
  );
});

test("a student's own check has no list for the teacher, but says why it has no mark", () => {
  const lab = { "maze.py": "class = 1" };
  const cwd = folderWith({
    ...inFolder("class/Ada", lab),
    ...inFolder("class/Bo/old", lab),
    ...inFolder("class/Bo/new", lab),
    "class/Bo/maze.py": lab["maze.py"],
  });
  const report = (folder) => gridarena("grade lab .", { cwd: join(cwd, folder) }).stdout;
  expect(report("class")).toContain("For you to check:\n  Ada: one fault");
  expect(report("class/Ada")).not.toMatch(/For you to check|one fault/);
  expect(report("class/Bo")).toMatch(/^Bo: .*old/m);
});

test("an endless loop costs its own check, and a path of the student's is only remarked on", async () => {
  const stall = [
    "main.py",
    "    moves = {",
    "    if 'f' in maze[1]: __import__('threading').Event().wait()\n    moves = {",
  ];
  const marks = await mark(
    folderWith(labFiles("plain", stall, ["maze.py", '"minomaze', '"Lab10\\\\minomaze'])),
  );
  expect(marks.failed).toEqual({
    j: "The program gave no answer in 3 s: look for an endless loop.",
  });
  expect(marks.remarks).toEqual([expect.stringContaining("opened as Lab10\\minomaze.txt")]);
});

test("a TypeScript lab is marked in the same way", async () => {
  const marks = await mark(folderWith(labFiles("script", ["main.ts", "keyboard.close();", ""])));
  expect(marks.failed).toEqual({
    j: expect.stringContaining("The program did not stop after"),
  });
  expect(marks.remarks).toEqual([
    expect.stringContaining("To chase the hero"),
    "main.ts does not start with a comment.",
    expect.stringMatching(/^Missing documentation comments: Maze, .*findStart, Hero.constructor, /),
    "Methods that the lab does not ask for: Hero.#go.",
    "Global variables: turns in minotaur.ts.",
  ]);
});

testUnless(LACKS_SANDBOX)(
  "in the sandbox, labs in both languages pass, and see no other file",
  async () => {
    const sandbox = new Sandbox();
    const secret = JSON.stringify(join(folderWith({ "marks.txt": "" }), "marks.txt"));
    const nosy = await mark(
      folderWith(labFiles("plain", ["main.py", "def main", `open(${secret})\ndef main`])),
      sandbox,
    );
    expect(nosy.failed).toEqual({ j: expect.stringContaining("FileNotFoundError") });
    // This one blocks as it reads, and ends by a call.
    const blocking = [
      ["main.ts", 'createInterface } from "node:readline/promises"', 'readSync } from "node:fs"'],
      [
        "main.ts",
        "createInterface({ input: process.stdin, output: process.stdout })",
        "{ close: () => process.exit(), question: (_, line = Buffer.alloc(9)) => line.toString('utf8', 0, readSync(0, line)).trim() }",
      ],
    ];
    expect((await mark(folderWith(labFiles("script", ...blocking)), sandbox)).failed).toEqual({});
    const importing = [
      [
        "main.ts",
        '"node:readline/promises"',
        '"node:readline/promises"; import { stdin } from "node:process"',
      ],
      ["main.ts", "input: process.stdin", "input: stdin"],
    ];
    expect((await mark(folderWith(labFiles("script", ...importing)), sandbox)).failed).toEqual({});
  },
);

test.each([
  ["SyntaxError: invalid syntax (maze.py, line 2)", { "maze.py": "\nclass = 1" }],
  ["run: maze.ts: line 1", { "maze.ts": "let = ;;(" }],
])("a lab that cannot be run is told why: %s", async (reason, files) => {
  const { failed, review } = await mark(folderWith(files));
  expect(Object.values(failed)).toEqual([
    expect.stringContaining(reason),
    ...Array(9).fill(SAME_FAULT),
  ]);
  expect(review).toContain("one fault fails checks a, b, c, d, e, f, g, h, i, j");
});

test("of several labs, the teacher picks one, by its folder or by a file", async () => {
  const lab = (name) => `raise Exception("${name} ran")`;
  const cwd = folderWith({
    ...inFolder("class/Ada", { "old/maze.py": lab("old"), "new/maze.py": lab("new") }),
    ...inFolder("class/Bo", { "maze.py": lab("top"), "old/maze.py": lab("old") }),
    ...inFolder("class/Cy", { "maze.py": lab("first"), "maze (1).py": lab("second") }),
    "class/Di/hero.py": "",
    "first.csv": "name,entry\nAda,new\nBo,old/maze.py\nCy,maze.py",
    "second.csv": "name,entry\nAda,older\nBo,.\nCy,maze (1).py",
  });
  const grade = (flags = "") => json(`grade lab class --seed 1 ${flags}`, { cwd }).students;
  const ran = (students) =>
    students
      .map((it) => it.mark ?? it.note)
      .slice(0, 1)
      .concat(students.map((it) => /(\w+) ran/.exec(it.checks[0]?.reason)?.[1]));
  expect(grade()).toMatchObject([
    { name: "Ada", mark: null, passedOver: ["new", "old"] },
    { name: "Bo", mark: null, passedOver: ["old"] },
    { name: "Cy", passedOver: ["maze.py"] },
    { name: "Di", mark: 0, problem: expect.stringContaining("there is no maze.py or maze.ts") },
  ]);
  expect(ran(grade("--overrides first.csv"))).toEqual([0, "new", "old", "first", undefined]);
  expect(ran(grade("--overrides second.csv"))).toEqual([
    expect.stringContaining("older, is not one of its labs"),
    ...[undefined, "top", "second", undefined],
  ]);
});

test("a lab that lacked a package is marked again, once the teacher has installed it", () => {
  const files = labFiles("plain", ["maze.py", "class Maze", "import colours\nclass Maze"]);
  const cwd = folderWith({ "class/Ada/maze.py": files["maze.py"] });
  const first = (env) =>
    json("grade lab class --db marks.db --no-sandbox", { cwd, env }).students[0].checks[0];
  expect(first({}).passed).toBe(false);
  expect(first({ PYTHONPATH: folderWith({ "colours.py": "" }) }).passed).toBe(true);
});

test.each(["py", "ts"])(
  "the %s kit earns no mark and no remark, and says what to write first",
  async (language) => {
    const cwd = folderWith();
    const { files } = json(`new lab mine --lang ${language}`, { cwd });
    expect(files).toEqual(
      expect.arrayContaining([`maze.${language}`, "minomaze.txt", "README.md"]),
    );
    expect(files.every((name) => existsSync(join(cwd, "mine", name)))).toBe(true);
    // A student's own check needs no database, which the wheel goes without.
    const env = { NODE_OPTIONS: "--no-addons" };
    const [marks] = json("grade lab . --seed 1", { cwd: join(cwd, "mine"), env }).students;
    expect(marks.mark).toBe(0);
    expect(marks.checks.map(({ reason }) => reason)).toEqual([
      expect.stringMatching(`write Maze.*\\(maze.${language}, line`),
      ...Array(9).fill(SAME_FAULT),
    ]);
    expect(marks.remarks).toEqual([]);
    expect(gridarena("new lab mine", { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("is not empty"),
    });
  },
);
