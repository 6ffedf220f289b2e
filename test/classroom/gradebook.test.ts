import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { unzipSync } from "fflate";
import { afterEach, expect, test, vi } from "vitest";
import { Flags } from "../../src/catalogue/flags.js";
import { checkFeedbackFolder } from "../../src/classroom/feedback/write-feedback.js";
import { readOverrides } from "../../src/classroom/gradebook/overrides.js";
import { identify } from "../../src/classroom/roster/identify.js";
import { formatMarks } from "../../src/cli/classroom/marks-table.js";
import { publishMarks } from "../../src/cli/classroom/publish-marks.js";
import { readClassFlags } from "../../src/cli/classroom/read-class.js";
import { readJudgement } from "../../src/cli/classroom/read-judgement.js";
import { readFile } from "../../src/files/files.js";
import { folderWith } from "../support/command.js";

afterEach(() => vi.restoreAllMocks());

const WORKSHEET = `Identifier,Full name,Email address,Status,Grade,Maximum Grade
Participant 1,Ada Li,ada@x.edu,Submitted,,100.00
Participant 2,Bo Ng,bo@x.edu,Submitted - 1 day late,,100.00
Participant 3,Cy Oh,cy@x.edu,No submission,55.00,100.00
Participant 4,Di Po,di@x.edu,Submitted,,100.00
Participant 5,Ed Qi,,Submitted,,100.00
`;
const CANVAS = `Student,ID,SIS User ID,SIS Login ID,Section,Maze (7),Wins (8)
    Points Possible,,,,,20.00,5.00
"Li, Ada",1,s1,ada,A,,4
"Ng, Bo",2,s2,bo,A,,4
"Oh, Cy",3,s3,cy,A,EX,4
`;

const work = (name, points, more) => ({ name, points, ...more });
const onMoodle = (name, id) => ({
  account: { platform: "moodle", id, returnPrefix: `${name}_${id}_assignsubmission_file_` },
});
const onCanvas = (name, id, returnedAs = "Bot.py", upload = 9) => ({
  account: { platform: "canvas", id, returnedAs, returnPrefix: `${name}_${id}_${upload}_` },
});

/** A teacher's folder, in which work that has earned so many points of 10 is published. */
function desk(files) {
  const home = folderWith(files);
  const text = (file) => readFileSync(join(home, file), "utf8");
  const grade = async (
    works,
    { "out-of": outOf, title = "Maze", goal = "Wins", entry, ...paths } = {},
  ) => {
    const given = {
      csv: "marks.csv",
      ...(files["roster.csv"] && { roster: "roster.csv" }),
      ...paths,
    };
    const values = new Map(Object.entries(given).map(([flag, file]) => [flag, join(home, file)]));
    if (entry) values.set("entry", entry);
    if (outOf) values.set("out-of", outOf);
    const flags = new Flags(values.set("json", true), readFile);
    const said = [];
    const say = (line) => said.push(line);
    const { roster } = await readClassFlags(flags);
    const task = { subject: "pyrat", title, points: 10 };
    const judgement = await readJudgement(flags, task, { roster, say });
    const { students, missing } = identify(works, roster);
    judgement.overrides?.check(students, [], judgement.outOf);
    if (paths.feedback) checkFeedbackFolder(flags.text("feedback"));
    const marked = students.map((student) => ({
      ...student,
      checks: student.undecided ? [] : [{ id: goal, share: student.points / 10, reason: "Why." }],
    }));
    const criteria = [{ id: goal, points: 10, demand: "Win." }];
    const printed = vi.spyOn(process.stdout, "write").mockReturnValue(true);
    publishMarks(
      { title, criteria, students: marked, missing, roster, notes: {} },
      judgement,
      flags,
      say,
    );
    return { ...JSON.parse(printed.mock.lastCall[0]), said: said.join("\n") };
  };
  const rows = (file = "marks.csv") => parse(text(file), { bom: true, columns: true });
  return {
    ...{ home, text, grade, rows },
    marks: () =>
      Object.fromEntries(rows().map(({ name, Student, mark }) => [name ?? Student, mark])),
    edit: (file, change) => writeFileSync(join(home, file), change(text(file))),
  };
}

/** Moodle's import: an unknown or blank address aborts it, and an empty mark erases one. */
function importIntoMoodle(existing, rows) {
  const after = { ...existing };
  for (const { "Email address": address, mark } of rows) {
    if (!Object.hasOwn(existing, address)) throw new Error(`aborted at ${address}`);
    after[address] = mark === "" ? null : Number(mark);
  }
  return after;
}

/** Canvas's: it checks the headings, finds an assignment by its title, and takes a blank as a change. */
function importIntoCanvas(existing, text) {
  const [headings, ...rows] = parse(text, { bom: true });
  expect(headings.slice(0, headings.indexOf("mark")).join()).toMatch(
    /^Student,ID,(SIS.*,)?Section$/,
  );
  const after = structuredClone(existing);
  for (const row of rows) {
    for (const [at, heading] of headings.entries()) {
      const title = heading === "mark" ? "Maze" : heading;
      if (title in after[row[1]]) after[row[1]][title] = row[at];
    }
  }
  return after;
}

test("Moodle imports the gradebook whole, to its own scale, and nobody else's mark changes", async () => {
  const { grade, rows } = desk({ "roster.csv": WORKSHEET });
  const { students } = await grade([
    work("Ada Li", 10, { marked: "Bot (1).py", passedOver: ["Bot.py"] }),
    work("Ann Stranger", 3),
    work("Bo Ng", 7.5),
    work("Di Po", 0, { undecided: "two files could be the bot", passedOver: ["a.py", "b.py"] }),
    work("Ed Qi", 10),
  ]);
  const before = { "ada@x.edu": null, "bo@x.edu": 1, "cy@x.edu": 55, "di@x.edu": 66 };
  expect(importIntoMoodle(before, rows())).toEqual({ ...before, "ada@x.edu": 100, "bo@x.edu": 75 });
  expect(rows().map(({ note }) => note)).toEqual([
    "marked: Bot (1).py; passed over: Bot.py",
    "late",
  ]);
  expect(students.map(({ mark }) => mark)).toEqual([100, 30, 75, null, 100]);
  expect(rows("marks-to-check.csv").map(({ name, reason }) => `${name}: ${reason}`)).toEqual([
    "Ann Stranger: not matched with the roster: Ann Stranger is not on the roster.",
    "Di Po: no mark: two files could be the bot; found: a.py, b.py",
    "Ed Qi: the roster has no Email address for them",
    "Cy Oh: missing: nothing was submitted",
  ]);
});

test("Canvas imports it too, and a goal with an assignment's name does not land in that", async () => {
  const { grade, text } = desk({ "roster.csv": CANVAS });
  const works = [work("liada", 5, onCanvas("liada", "1")), work("who", 9, onCanvas("who", "99"))];
  await expect(grade(works, { title: "Week 1" })).rejects.toThrow("give this one's with --out-of");
  await grade(works);
  const before = { 1: { Maze: "", Wins: "4" }, 2: { Maze: "3", Wins: "4" }, 3: { Maze: "EX" } };
  expect(importIntoCanvas(before, text("marks.csv"))).toEqual({
    ...before,
    1: { Maze: "10", Wins: "4" },
  });
});

test.each([
  [
    'name,email,Groups\nAda,a@x.edu,"Lab A, Owls"\nBo,b@x.edu,Owls\nCy,c@x.edu,Rats',
    onMoodle("owls", "7"),
  ],
  ["Student,ID,Section,Group\nAda,1,A,Owls\nBo,2,A,Owls\nCy,3,A,Rats", onCanvas("owls", "2")],
  [
    "name,canvas_user_id,sections,group_name\nAda,1,A,Owls\nBo,2,A,Owls\nCy,3,A,Rats",
    onCanvas("owls", "2"),
  ],
])("with %j, a group's mark goes to each member", async (roster, account) => {
  const { grade, marks } = desk({ "roster.csv": roster, "mine.csv": "name,penalty\nBo,50" });
  const { toCheck } = await grade([work("owls", 8, account)], { overrides: "mine.csv" });
  expect(marks()).toEqual({ Ada: "8", Bo: "4" });
  expect(toCheck).toMatchObject([{ name: "Cy" }]);
});

test("under blind marking, the gradebook is a worksheet that Moodle takes back", async () => {
  const { grade, rows } = desk({
    "roster.csv": `ID,Status,Bewertung,Bestwertung,Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung)
Teilnehmer/in7,Abgegeben,,"20,00",gestern,-
Teilnehmer/in8,Abgegeben,,"20,00",gestern,-`,
  });
  await grade([work("Teilnehmerin", 5, onMoodle("Teilnehmerin", "8"))]);
  expect(rows()).toMatchObject([
    { ID: "Teilnehmer/in8", Bewertung: "10", "Zuletzt geändert (Bewertung)": "-" },
  ]);
});

test("with no roster it says that the file cannot be imported, and no control character gets in", async () => {
  const { grade, marks, home } = desk({});
  const { said } = await grade([work("A\u001b[2Jda", 1)], { "out-of": "3" });
  expect(said).toContain("No platform can import it, since it has only names. Add --roster");
  expect(marks()).toEqual({ "A\ufffd[2Jda": "0.3" });
  expect(existsSync(join(home, "marks-to-check.csv"))).toBe(false);
});

const THREE = [work("Ada Li", 10), work("Bo Ng", 5), work("Di Po", 2)];

test.each([
  ["an editor", (text) => text.replace(",50,100,", ",62.5,100,")],
  ["Excel", (text) => text.replaceAll(",", ";").replace(";50;", ";62,5;").replaceAll("\n", "\r\n")],
])(
  "a mark that was changed in %s stays, and marking one student keeps the rest",
  async (_, change) => {
    const { grade, marks, edit } = desk({ "roster.csv": WORKSHEET });
    await grade(THREE);
    edit("marks.csv", change);
    expect((await grade(THREE)).students[1].mark).toBe(62.5);
    const { toCheck } = await grade([work("Di Po", 9)]);
    expect(marks()).toEqual({ "Ada Li": "100", "Bo Ng": "62.5", "Di Po": "90" });
    expect(toCheck.map(({ name }) => name)).toEqual(["Cy Oh", "Ed Qi"]);
    expect((await grade([work("Bo Ng", 8)])).toCheck[0].reason).toContain("now gets 80, not 50");
  },
);

test("marks that a run can neither keep nor write again stop it", async () => {
  const { grade, text, edit } = desk({
    "roster.csv": WORKSHEET,
    "other.csv": "name,email\nAda Li,ada@x.edu",
  });
  await grade(THREE);
  const before = text("marks.csv");
  const one = THREE.slice(0, 1);
  await expect(grade(one, { goal: "Other" })).rejects.toThrow("other goals");
  await expect(grade(one, { "out-of": "20" })).rejects.toThrow("out of 100, not 20");
  await expect(grade(one, { roster: "other.csv", "out-of": "100" })).rejects.toThrow(
    "Bo Ng, whom this roster",
  );
  expect(text("marks.csv")).toBe(before);
  edit("marks.csv", (old) => old.replace("late", "was ill").replaceAll("\n", "\r\n"));
  await expect(grade(THREE)).rejects.toThrow("the note on Bo Ng may be yours");
  edit("marks.csv", (old) => old.replace("computed", "computed,oral"));
  await expect(grade(THREE)).rejects.toThrow("left alone");
});

test("a gradebook is refused to another assignment, even one with the same goals", async () => {
  const { grade, text, edit, marks } = desk({
    ...{ "roster.csv": WORKSHEET, "mine.csv": "name,penalty\nAda Li,10" },
    ...{ "one.json": "{}", "two.json": "{}" },
  });
  const first = { scheme: "one.json", title: ' Labyrinthe,  "été"; 1' };
  await grade(THREE, { ...first, overrides: "mine.csv" });
  const before = text("marks.csv");
  const next = [work("Ada Li", 2)];
  for (const change of [{ scheme: "two.json" }, { title: "Week 2" }, { entry: "AStar.py" }]) {
    await expect(grade(next, { ...first, ...change })).rejects.toThrow(
      /marks for "pyrat .*one\.json.*give --csv another name/,
    );
  }
  expect(text("marks.csv")).toBe(before);

  edit("one.json", () => '{ "goals": [] }');
  await grade(THREE, { ...first, goal: "Corrected" });
  edit("marks.csv", (old) => old.replace(/,(assignment|"pyrat .*)$/gm, ""));
  await grade(next, { scheme: "two.json", goal: "Corrected" });
  expect(marks()).toEqual({ "Ada Li": "18", "Bo Ng": "50", "Di Po": "20" });
});

test("an edit shows in a gradebook that has no column of computed marks", async () => {
  const { grade, marks } = desk({
    "roster.csv": "name,email\nAda Li,a@x.edu\nBo Ng,b@x.edu\nCy Oh,c@x.edu",
    "marks.csv": `\ufeffname,email,mark,outOf,Wins,note
Ada Li,a@x.edu,0,10,0,
Bo Ng,b@x.edu,4,10,0,
Di Po,,0,10,0,not matched with the roster
Cy Oh,c@x.edu,,10,,missing
`,
  });
  await grade(THREE);
  expect(marks()).toEqual({ "Ada Li": "10", "Bo Ng": "4" });
});

test("the short list, filled in, serves as overrides, and they last", async () => {
  const { grade, marks, edit, rows } = desk({ "roster.csv": WORKSHEET });
  const works = [work("Ada Li", 10), work("Di Po", 0, { undecided: "unclear" })];
  await grade(works);
  edit("marks-to-check.csv", (text) =>
    `${text}ada@x.edu,,,10,Too late\n`
      .replace("Di Po,,", "Di Po,,15/20")
      .replace("Cy Oh,,", "Cy Oh,,40"),
  );
  expect((await grade(works)).said).toContain("is not applied. Add --overrides");
  const expected = { "Ada Li": "90", "Cy Oh": "40", "Di Po": "75" };
  for (const flags of [{ overrides: "marks-to-check.csv" }, {}]) {
    const { students, toCheck } = await grade(works, flags);
    expect(marks()).toEqual(expected);
    expect(students.map(({ mark }) => mark)).toEqual([90, 75, 40]);
    expect(toCheck.map(({ name }) => name)).toEqual(["Bo Ng", "Ed Qi"]);
  }
  expect(rows()[0].note).toBe("penalty: 10%; comment: Too late");
  edit("marks-to-check.csv", (text) => text.replace(/^(ada@|Cy Oh).*\n/gm, ""));
  await grade(works);
  expect(marks()).toEqual({ "Ada Li": "100", "Di Po": "75" });
});

test.each([
  ["name,mark\nAda Lee,5", "the row of Ada Lee: no single student has that name"],
  ["name,mark\nAda Li,101", "101 is above the maximum of 100"],
  ["name,mark\nAda Li,good", 'mark should be a number such as 7.5 or 15/20, not "good"'],
  ["name,mark\nAda Li,7,5", "more cells than the headings"],
  ["name,mark\nAda Li,5\nada@x.edu,6", "Ada Li has two rows"],
  ["name,penalty\nAda Li,0.1", "penalty is in per cent"],
  ["name,mark,penality\nAda Li,,5", "is it penalty?"],
  ["Ada Li,5", "its first row should have name"],
])("the overrides %j are refused", async (text, cause) => {
  const { grade } = desk({ "roster.csv": WORKSHEET, "mine.csv": text });
  await expect(grade(THREE, { overrides: "mine.csv" })).rejects.toThrow(cause);
});

test("overrides are read as a spreadsheet saves them", () => {
  expect(readOverrides("Week 4;;\n;;\n Name ;Penalty (%);MARK\nLi, Ada;10 %;7,5\nBo;;\n")).toEqual([
    { name: "Li, Ada", penalty: 10, mark: { value: 7.5 } },
  ]);
});

test("what Canvas returns opens under the student's own file name, and no stale page stays", async () => {
  const { grade, text, home } = desk({ "roster.csv": CANVAS, "pages/mine.html": "<p>Mine" });
  const pages = () => readdirSync(join(home, "pages")).sort();
  const { said } = await grade(
    [
      work("liada", 5, { ...onCanvas("liada", "1"), marked: "b.py", passedOver: ["a\n.py"] }),
      work("ngbo", 5, onCanvas("ngbo", "2", "work.zip")),
      work("ohcy", 5, onCanvas("ohcy", "3", "work.rar")),
      work("who", 5, onCanvas("who", "4")),
    ],
    { feedback: "pages" },
  );
  expect(said).toContain("send them yourself: Oh, Cy");
  const comments = text("pages/liada_1_9_feedback.py");
  expect(comments).toMatch(/^(#.*\n)+#$/);
  expect(comments).toContain("# Li, Ada: 10 out of 20");
  expect(text("pages/Li, Ada.html")).toMatch(/Marked: b.py.*Passed over: a/);
  const [page] = Object.values(unzipSync(readFileSync(join(home, "pages/ngbo_2_9_feedback.zip"))));
  expect(Buffer.from(page).toString()).toContain("10 out of 20");

  await grade([work("liada", 9, onCanvas("liada", "1", "Bot.py", 10))], { feedback: "pages" });
  expect(pages()).toEqual([
    "Li, Ada.html",
    "Oh, Cy.html",
    "liada_1_10_feedback.py",
    "mine.html",
    "ngbo_2_9_feedback.zip",
  ]);
});

test("the table says so when a mark is not the sum of the goals' points", () => {
  const criteria = [{ id: "Wins", points: 10 }];
  const notes = { missing: [], late: [], alike: [] };
  const table = (outOf) =>
    formatMarks({ grades: { title: "Maze", criteria, students: [], outOf, notes }, toCheck: [] });
  expect(table(20)).toContain("points are out of 10, and the mark is scaled to 20");
  expect(table(10)).not.toContain("scaled");
});
