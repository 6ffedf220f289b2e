// Never a silent guess: whose each file is, which one counts, and what is said of the others.
import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { EntryPattern } from "../../src/bots/entry-pattern.js";
import { readUpload } from "../../src/classroom/bots/student-bot.js";
import { withWorkFolder } from "../../src/runner/process/cleanup.js";
import { folderWith, gridarena, json } from "../support/command.js";
import { pythonBot } from "../tournament/class.js";
import { gather, moodle, zipOf } from "./support.js";

const [OLD, NEW] = [pythonBot("", "# old"), pythonBot("", "# new")];
const NEEDS_TOOLS = pythonBot("", "import tools # new");
const on = (day, contents) => ({ contents, day });
const saying = (text) => expect.stringContaining(text);

/** By name: what would be played, and what the gradebook would say. */
async function choicesIn(files, options = {}) {
  const { students } = await gather(
    options.operands ? files : { "class.zip": zipOf(files) },
    options,
  );
  const choices = students.map(({ name, source, marked, passedOver = [], undecided }) => {
    const main = source?.files.find(({ path }) => path === source.main);
    const plays = /# (old|new)/.exec(Buffer.from(main?.bytes ?? []).toString())?.[1];
    return [name, undecided ? { undecided, passedOver } : [plays, marked, ...passedOver]];
  });
  return Object.fromEntries(choices);
}

const ada = (files) =>
  Object.fromEntries(Object.entries(files).map(([path, file]) => [moodle("Ada", 1, path), file]));

describe("of one student's files", () => {
  test.each([
    [{ "Bot.py": on(1, OLD), "Bot (1).py": on(2, NEW) }, ["new", "Bot (1).py", "Bot.py"]],
    [{ "Bot.py": on(2, NEW), "Bot (1).py": on(1, OLD) }, ["new", "Bot.py", "Bot (1).py"]],
    [{ "A (10).py": NEW, "A (9).py": OLD }, ["new", "A (10).py", "A (9).py"]],
    [{ "Bot.py": NEW, "Bot (1).py": NEW }, ["new", "Bot (1).py"]],
    [
      { "w.zip": zipOf({ "A.py": OLD }), "w (1).zip": zipOf({ "A.py": NEW }) },
      ["new", "A.py", "w.zip"],
    ],
    [{ "Bot.py": OLD, "Bot_v2.py": NEW }, ["old", "Bot.py", "Bot_v2.py"]],
    [{ "Bot.py": OLD, "final.zip": zipOf({ "Bot.py": NEW }) }, ["old", "Bot.py", "final.zip"]],
    [{ "Bot.py": NEW, "pictures.zip": zipOf({ "a.png": "" }) }, ["new", "Bot.py"]],
    [
      { "A.py": OLD, "B.py": NEW },
      { undecided: saying("several"), passedOver: ["A.py", "B.py"] },
    ],
    [
      { "Bot.txt": NEW, "notes.txt": "turn" },
      { undecided: saying("may be the bot"), passedOver: ["Bot.txt"] },
    ],
    [{ "work.rar": "" }, { undecided: saying("not opened"), passedOver: [] }],
  ])("what is taken and passed over is recorded (%#)", async (files, choice) => {
    expect(await choicesIn(ada(files))).toEqual({ Ada: choice });
  });

  test.each([
    ["Bot.py", ["old", "Bot.py", "Bot (1).py", "final.zip", "x/Other.py"]],
    ["x\\other.py", ["old", "x/Other.py", "Bot.py", "final.zip", "Bot (1).py"]],
    ["final.zip", ["new", "Last.py", "Bot.py"]],
    [
      "Gone.py",
      { undecided: saying("Gone.py, is not among"), passedOver: ["Bot.py", "final.zip"] },
    ],
  ])("the teacher can pick %s", async (pick, choice) => {
    const files = {
      "Bot.py": OLD,
      "Bot (1).py": NEW,
      "final.zip": zipOf({ "Last.py": NEW }),
      "x/Other.py": `${OLD}\n`,
    };
    expect(await choicesIn(ada(files), { pick })).toEqual({ Ada: choice });
  });

  test("a bot that was only guessed at gives no 0, and the short list settles it", () => {
    const still = pythonBot("return 'nothing'");
    const eats = "--solo --size 3x3 --cell-percentage 100 --cheese 7 --games 1 --max-turns 60";
    const cwd = folderWith({
      "s.json": JSON.stringify({ goals: [{ name: "Eats", points: 10, sim: eats, meanScore: 1 }] }),
      "class/ada/Bot.py": still,
      "class/ada/Bot_v2.py": NEW,
      "class/bo/Bot.py": still,
      "picks.csv": "name,entry\nada,Bot_v2.py",
    });
    const grade = (flags = "") =>
      json(`grade pyrat class --scheme s.json --seed 1 ${flags}`, { cwd }).students;
    expect(grade()).toMatchObject([{ mark: null, note: saying("Bot_v2.py") }, { mark: 0 }]);
    expect(grade("--overrides picks.csv")).toMatchObject([
      { mark: 10, note: "marked: Bot_v2.py; passed over: Bot.py" },
      { mark: 0 },
    ]);
  });
});

describe("of one student's versions", () => {
  const download = (file) => zipOf({ [moodle("Ada", 1, "Bot.py")]: file });

  test.each([
    ["the newer files", on(2, NEW), on(1, OLD), "a.zip", "b.zip"],
    ["the one that is named last", OLD, NEW, "b.zip", "a.zip"],
  ])("two downloads give %s", async (_, a, b, later, earlier) => {
    const files = { "a.zip": download(a), "b.zip": download(b) };
    expect(await choicesIn(files, { operands: ["a.zip", "b.zip"] })).toEqual({
      Ada: ["new", saying(`${later}/Bot.py`), saying(earlier)],
    });
  });

  test("the same files twice need no note, and a roster joins folders that have no account", async () => {
    const files = {
      "a.zip": zipOf({ "ada/A.py": OLD, "bo/A.py": NEW }),
      "b.zip": zipOf({ "Ada/A.py": NEW, "bo/A.py": NEW }),
    };
    const options = { operands: ["a.zip", "b.zip"], roster: "name\nAda\nBo" };
    expect(await choicesIn(files, options)).toEqual({
      Ada: ["new", saying("b.zip/A.py"), saying("a.zip")],
      bo: ["new", "A.py"],
    });
  });

  test("a second repository waits for the teacher, unless it is another student's", async () => {
    const files = { "m-submissions/m-ada/A.py": OLD, "m-submissions/m-ada-1/A.py": NEW };
    expect(await choicesIn(files)).toEqual({
      ada: { undecided: saying("not clear"), passedOver: ["m-ada-1", "m-ada"] },
    });
    expect(await choicesIn(files, { pick: "m-ada-1" })).toEqual({
      ada: ["new", "m-ada-1/A.py", "m-ada"],
    });
    const roster = "identifier,github_username\nAda,ada\nAdam,ada-1";
    expect(Object.keys(await choicesIn(files, { roster }))).toEqual(["Ada", "Adam"]);
  });
});

describe("a download is read", () => {
  test("from Blackboard, whose logins and titles may hold underscores", async () => {
    const attempt = (login, time, file) =>
      `Week_1_${login}_attempt_2026-09-14-10-22-${time}${file}`;
    const files = {
      [attempt("a_lee", 31, ".txt")]: "Name: Ann Lee (a_lee)\nAssignment: Week_1",
      [attempt("a_lee", 31, "_my_bot.py")]: NEW,
      [attempt("a_lee", "09", ".txt")]: "Name: Ann Lee (a_lee)\n",
      [attempt("a_lee", "09", "_Bot.py")]: OLD,
      [attempt("b_lee", 31, "_Bot.py")]: OLD,
    };
    expect(
      await choicesIn(files, { roster: "Name,Username\nAnn Lee,a_lee\nBo Lee,b_lee" }),
    ).toEqual({
      "Ann Lee": ["new", "2026-09-14-10-22-31/my_bot.py", "2026-09-14-10-22-09"],
      "Bo Lee": ["old", "Bot.py"],
    });
  });

  test.each(["/", " - "])("from Brightspace, where each upload is an attempt (%s)", async (gap) => {
    const upload = (date, file) => `41230-88811 - Ann Lee-Ng - ${date}${gap}${file}`;
    const { bots, students, said } = await gather({
      "class.zip": zipOf({
        "index.html": "",
        [upload("Sep 9, 2026 1130 PM", "Bot.py")]: OLD,
        [upload("Oct 1, 2026 1205 AM", "tools.py")]: "",
        [upload("Oct 1, 2026 905 AM", "Last.py")]: NEEDS_TOOLS,
        [upload("Oct 1, 2026 105 PM", "report.pdf")]: "",
      }),
    });
    expect(bots).toEqual({ "Ann Lee-Ng": "Last.py tools.py" });
    expect(students[0].marked).toBe("Oct 1, 2026 905 AM/Last.py");
    expect(said).toHaveLength(1);
  });

  test("from Gradescope, for each member of a group", async () => {
    const list = `---
submission_1:
  :submitters:
  - :name: "Zo\\xEB Ng"
    :sid: '007'
    :email: z@x.edu
  - :name: Bo Li
    :sid:
    :email: bo2@x.edu
  :created_at: !ruby/object:ActiveSupport::TimeWithZone
    utc: 2026-09-14 10:00:00.000000000 Z
`;
    const files = { "x/submission_metadata.yml": list, "x/submission_1/A.py": NEW };
    const roster = "name,email\nZoë Ng,z@x.edu\nBo Li,bo1@x.edu\nBo Li,bo2@x.edu";
    const { students, missing } = await gather({ "class.zip": zipOf(files) }, { roster });
    expect(students.map(({ enrolled }) => enrolled.details)).toEqual([["bo2@x.edu"], ["z@x.edu"]]);
    expect(missing).toHaveLength(1);
  });

  test("by --names", async () => {
    const files = {
      "Week_1_ada_try(1)_my_bot.py": OLD,
      "Week_1_ada_try(2)_my_bot.py": NEEDS_TOOLS,
      "Week_1_ada_try(2)_tools.py": "",
      "Week_1_bo_try(1)_work.zip": zipOf({ "A.py": OLD }),
    };
    expect(await choicesIn(files, { names: "{assignment}_{login}_try({date})_{file}" })).toEqual({
      ada: ["new", "2/my_bot.py", "1"],
      bo: ["old", "A.py"],
    });
    await expect(choicesIn(files, { names: "{login}+{file}" })).rejects.toThrow("matches no file");
    await expect(choicesIn(files, { names: "{user}_{file}" })).rejects.toThrow("its fields are");
    await expect(choicesIn(files, { names: "{date}_{file}" })).rejects.toThrow("whose a file is");
  });

  test.each([
    [["hw_1_1001_bot.py", "hw_1_1002_bot.py"], 2],
    [["lab_2_1001_ada.py", "lab_2_1002_bo.py"], 2],
    [["leeann_120_1001_Bot.py", "leeann_120_1002_Bot-1.py"], 1],
  ])("as Canvas's only if it is: %j", async (names, students) => {
    const files = Object.fromEntries(names.map((name) => [name, NEW]));
    expect(Object.keys(await choicesIn(files))).toHaveLength(students);
  });

  test.each(["gradebook_2026_101_Week1.zip", "2025-26 - Lab 3 - Spring 2026.zip"])(
    "whatever the zip is called: %s",
    async (zip) => {
      const files = { [zip]: zipOf({ "ada/A.py": OLD, "bo/A.py": NEW }) };
      expect(Object.keys(await choicesIn(files, { operands: [zip] }))).toEqual(["ada", "bo"]);
    },
  );

  test("with students whose folders look hidden, or like an environment", async () => {
    const files = {
      [moodle(". Rahul", 1, "A.py")]: NEW,
      [moodle(".NET", 2, "A.py")]: NEW,
      [moodle("Cy", 3, "A.py")]: NEW,
      [moodle("Cy", 3, "pyvenv.cfg")]: "",
      [moodle("Cy", 3, "lib/B.py")]: OLD,
      [`._${moodle("Cy", 3, "A.py")}`]: "",
      "venv/pyvenv.cfg": "",
      "venv/bin/B.py": OLD,
    };
    const expected = { ". Rahul": "A.py", ".NET": "A.py", Cy: "A.py" };
    expect((await gather({ "class.zip": zipOf(files) })).bots).toEqual(expected);
    expect((await gather(files, { operands: ["."] })).bots).toEqual(expected);
  });
});

describe("before any game", () => {
  test("a download that matches nobody on the roster is refused", async () => {
    const section = (...names) =>
      zipOf(Object.fromEntries(names.map((name, id) => [moodle(name, id, "A.py"), NEW])));
    const files = { "a.zip": section("Ada", "Guest"), "b.zip": section("Cy", "Di") };
    const read = (...operands) => gather(files, { operands, roster: "name\nAda\nBo" });
    expect(Object.keys((await read("a.zip")).bots)).toEqual(["Ada", "Guest"]);
    await expect(read("a.zip", "b.zip")).rejects.toThrow("it has Cy, and the roster has Ada");
  });

  test("a named pipe in the class folder is left out", () => {
    const cwd = folderWith({ "class/ada.py": NEW, "class/bo/A.py": NEW });
    execFileSync("mkfifo", ["class/cy.py", "class/di.py.txt", "class/bo/B.py"], { cwd });
    symlinkSync("cy.py", join(cwd, "class/ed.py"));
    const { status, stdout, stderr } = gridarena("tournament pyrat class --check", { cwd });
    expect([status, stdout]).toEqual([0, saying("2 bots entered")]);
    expect(stderr).toContain("left out: class/cy.py, class/di.py.txt, class/ed.py.");
  });

  test("a full temporary folder is named, with the fix", async () => {
    const full = Object.assign(new Error("no space left on device"), { code: "ENOSPC" });
    await expect(withWorkFolder(() => Promise.reject(full))).rejects.toThrow(/is full.*set TMPDIR/);
  });
});

test("a zip beside its own folder counts as a second version, unless the two are the same", async () => {
  const files = {
    ...{ "class/Ada/Bot.py": OLD, "class/Ada.zip": zipOf({ "Bot.py": NEW }) },
    ...{ "class/Bo/Bot.py": NEW, "class/Bo.zip": zipOf({ "Bo/Bot.py": NEW }) },
  };
  const operands = ["class"];
  expect(await choicesIn(files, { operands })).toEqual({
    Ada: {
      undecided: saying("not clear which"),
      passedOver: expect.arrayContaining(["Ada", "Ada.zip"]),
    },
    Bo: ["new", "Bot.py"],
  });
  expect((await choicesIn(files, { operands, pick: "Ada.zip" })).Ada).toEqual([
    "new",
    "Ada.zip/Bot.py",
    "Ada",
  ]);
});

test("a Canvas group is marked from its later download, whichever member sent it", async () => {
  const files = {
    "a.zip": zipOf({ "team1_11_501_Bot.py": on(1, OLD) }),
    "b.zip": zipOf({ "team1_12_502_Bot.py": on(2, NEW) }),
  };
  const roster = "Student,ID,SIS Login ID,Group\nAda Li,11,ada,Team 1\nBo Ng,12,bo,Team 1";
  const { team1, ...others } = await choicesIn(files, { operands: ["b.zip", "a.zip"], roster });
  expect([team1[0], others]).toEqual(["new", {}]);
});

test("a file keeps its ending when the student's name follows its own", async () => {
  const files = { "Bot - Ada Li.py": NEEDS_TOOLS, "tools - Ada Li.py": "", "Bot - Bo Ng.py": OLD };
  const { bots } = await gather({ "class.zip": zipOf(files) }, { names: "{file} - {name}" });
  expect(bots).toEqual({ "Ada Li": "Bot.py tools.py", "Bo Ng": "Bot.py" });
});

test("a second copy of a student's work, or Moodle's default group, is not taken for a stranger", async () => {
  const files = {
    ...{ "class/Ada Li.py": OLD, "class/Ada Li (1).py": NEW },
    [`class/${moodle("Default group-Bo Ng", 2, "Bot.py")}`]: NEW,
  };
  const { students, said } = await gather(files, {
    operands: ["class"],
    roster: "name\nAda Li\nBo Ng",
  });
  expect(students.flatMap(({ enrolled }) => enrolled?.name ?? [])).toEqual(["Bo Ng"]);
  expect(said).toEqual(["2 submissions could be that of Ada Li, so none is taken for it."]);
});

test("one upload is read as a submission of a class is", async () => {
  const cwd = folderWith({
    "Bot (1).py.txt": NEW,
    "work.zip": zipOf({ "w/A.py": OLD, "w/B.py": NEW }),
  });
  expect(await readUpload({ path: join(cwd, "Bot (1).py.txt") })).toMatchObject({
    source: { main: "Bot.py" },
  });
  const readZip = (wanted) => readUpload({ path: join(cwd, "work.zip") }, wanted);
  expect(await readZip({})).toMatchObject({ problem: saying("several files") });
  expect(await readZip({ pattern: new EntryPattern("b") })).toMatchObject({ marked: "B.py" });
});

test("a loose bot gets none of the teacher's files, and no 0 for the lack of a file", () => {
  const sim = "--solo --size 3x3 --cheese 1 --games 1 --forfeit-time 60000";
  const goals = [
    { name: "Adds", points: 2, tests: "test_sums.py" },
    { name: "Eats", points: 1, sim, meanScore: 1 },
  ];
  const cwd = folderWith({
    "s.json": JSON.stringify({ goals }),
    "test_sums.py": "from sums import add\n\ndef test_add():\n    assert add(1, 2) == 3\n",
    "ada.py": pythonBot("", 'open("table.csv")'),
    "eve.py": pythonBot("", 'open("week-1.csv")'),
    "fay.py": pythonBot("", 'open("test_sums.py")'),
    "gus.py": "from ada import MyBot\nclass Mine(MyBot): pass",
    "table.csv": "1,2\n",
    "week-1.csv": "name,mark\nada,9\n",
  });
  expect(json("grade pyrat ada.py eve.py fay.py --scheme s.json --seed 1", { cwd })).toMatchObject({
    students: [{ problem: null }, { mark: null }, { problem: saying("FileNotFoundError") }],
  });
  // A late student is marked alone, and still may not borrow a classmate's bot.
  expect(json("grade pyrat gus.py --scheme s.json --csv marks.csv", { cwd })).toMatchObject({
    students: [{ mark: 0, problem: saying("imports another submission") }],
  });
  // Its feedback goes to the student, so it must not be able to quote the teacher's file.
  expect(json("grade pyrat eve.py --scheme s.json --feedback out", { cwd })).toMatchObject({
    students: [{ mark: null }],
  });
});

test("a tested module that has another version gives no 0, until the teacher picks", () => {
  const [wrong, right] = ["0", "a + b"].map((sum) => `def add(a, b):\n    return ${sum}\n`);
  const cwd = folderWith({
    "s.json": JSON.stringify({ goals: [{ name: "Adds", points: 2, tests: "test_sums.py" }] }),
    "test_sums.py": "from sums import add\n\ndef test_add():\n    assert add(1, 2) == 3\n",
    ...{ "class/Ada/sums.py": wrong, "class/Ada/sums_final.py": right },
    ...{ "class/Bo/sums.py": wrong, "class/Bo/v2/sums.py": right },
    ...{ "class/Cy/sums.py": wrong, "class/Cy/sums_tools.py": "def show(): pass" },
    "picks.csv": "name,entry\nAda,sums_final.py\nBo,sums.py",
  });
  const marks = (flags) =>
    json(`grade pyrat class --scheme s.json ${flags}`, { cwd }).students.map(({ mark }) => mark);
  expect(marks("")).toEqual([null, null, 0]);
  expect(marks("--overrides picks.csv")).toEqual([2, 0, 0]);
});
