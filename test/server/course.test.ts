import { spawn } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync, zipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { readCourse } from "../../src/server/course/read-course.js";
import { folderWith, gridarena, json, ROOT, start } from "../support/command.js";
import { testUnless } from "../support/lacks.js";
import { startRedis } from "../support/redis.js";
import { LACKS_SANDBOX } from "../tournament/class.js";
import {
  COURSE,
  CRASHER,
  courseFolder,
  eventually,
  FUTURE,
  passDeadline,
  ROSTER,
  SANDBOX,
  SCHEME,
  SITTER,
  serve,
  signIn,
  walker,
} from "./support.js";

const marksIn = async ({ teacher }) =>
  Object.fromEntries(
    (await teacher.html("/teacher/overview.csv"))
      .trim()
      .split("\n")
      .slice(1)
      .map((row) => [row.split(",")[0], row.split(",").at(-3)]),
  );

test("a deadline marks the last good version, and only the teacher lets late work count", async () => {
  const server = await serve(courseFolder({ ladder: undefined }));
  const { teacher } = server;
  const [ada, bo, cy, di] = await Promise.all(["Ada", "Bo", "Cy", "Di"].map(server.student));
  expect(await ada.upload(walker(), "week-1")).toMatchObject({
    version: 1,
    accepted: true,
    late: false,
    mark: 4,
    outOf: 4,
  });
  expect(await ada.upload(CRASHER, "week-1")).toMatchObject({
    version: 2,
    accepted: false,
    problem: expect.stringMatching(/bot\.js.*3/),
  });
  await cy.upload(walker(), "week-1");
  expect(await di.upload(SITTER, "week-1")).toMatchObject({ version: 2, accepted: true, mark: 0 });
  expect(await marksIn(server)).toEqual({ Ada: "", Bo: "", Cy: "", Di: "" });

  await passDeadline(server);
  const late = await cy.upload(walker("late"), "week-1");
  expect(late).toMatchObject({ version: 3, late: true, mark: 4 });
  expect(await marksIn(server)).toEqual({ Ada: "4", Bo: "", Cy: "0", Di: "0" });
  const sheet = await teacher.html("/teacher/assignments/week-1");
  expect(sheet).toContain("Version 2 does not work, so version 1 counts.");
  expect(sheet).toContain("Version 3 is late.");
  expect(await ada.html("/assignments/week-1")).not.toContain("Your mark");
  expect((await cy.html("/")).match(/Practice [^<]+/g)).toEqual(["Practice 0 / 4"]);
  const zip = await (
    await teacher.ask("/teacher/assignments/week-1/submissions.zip")
  ).arrayBuffer();
  const files = Object.entries(unzipSync(new Uint8Array(zip))).map(([name, bytes]) => [
    name,
    `${Buffer.from(bytes)}`,
  ]);
  expect(Object.fromEntries(files)).toEqual({ "Ada/bot.js": walker(), "Cats/bot.js": SITTER });

  const decide = (id, form) => teacher.post(`/teacher/students/${id}/assignments/week-1`, form);
  await decide(3, { upload: late.page.split("/").at(-1) });
  for (const mark of ["5", "good"]) {
    const refused = await decide(1, { mark, comment: "Well done" });
    expect(refused.status).toBe(400);
    expect(await refused.text()).toMatch(
      new RegExp(
        `Nothing was saved: .*should be a number.*<form.*value="${mark}".*value="Well done"`,
      ),
    );
  }
  expect(await marksIn(server)).toMatchObject({ Ada: "4" });
  await decide(1, { mark: "15/20" });
  expect(await marksIn(server)).toMatchObject({ Ada: "3" });
  await decide(1, { mark: "2,5", comment: "Shorter <paths>" });
  await decide(2, { due: FUTURE });
  await teacher.post("/teacher/assignments/week-1/release");
  expect(await bo.upload(walker(), "week-1")).toMatchObject({ late: false });
  expect(await bo.html("/assignments/week-1")).not.toContain("Your mark");
  const concerns = () => teacher.html("/teacher/assignments/week-1");
  expect(await concerns()).toContain("marked when the extension ends");
  expect(await concerns()).not.toContain("came after you");
  await Promise.all([ada.upload(SITTER, "week-1"), di.upload(SITTER, "week-1")]);
  expect((await concerns()).match(/Version \d came after you [^,]+/g)).toEqual([
    "Version 3 came after you set the mark",
    "Version 4 came after you chose a version",
    "Version 4 came after you chose a version",
  ]);
  await decide(2, { due: new Date().toISOString() });
  await eventually(() => marksIn(server)).toEqual({ Ada: "2.5", Bo: "4", Cy: "4", Di: "4" });
  expect(await ada.html("/assignments/week-1")).toMatch(
    /Your mark: 2.5 out of 4.*Shorter &lt;paths>/,
  );

  const goals = [{ ...SCHEME.goals[0], points: 10 }];
  writeFileSync(join(server.folder, "scheme.json"), JSON.stringify({ ...SCHEME, goals }));
  await eventually(() => marksIn(server)).toEqual({ Ada: "6.25", Bo: "10", Cy: "10", Di: "10" });
  expect(await concerns()).toContain("You gave 2.5 out of 4.");
  const csv = join(server.folder, "marks.csv");
  json(["report", server.folder, "--csv", csv]);
  expect(readFileSync(csv, "utf8")).toContain(
    "name,email,week-1,week-1 (outOf),total\nAda,ada@example.org,6.25,10,6.25\n",
  );
  expect(
    gridarena(["report", server.folder, "--csv", join(server.folder, "roster.csv")]).status,
  ).toBe(2);
});

test("work that only a mistake in course.json refused counts once that is corrected", async () => {
  const server = await serve(courseFolder({ ladder: undefined, ...assigned({ entry: "Old.js" }) }));
  const ada = await server.student("Ada");
  await ada.upload({ "Old.js": SITTER }, "week-1");
  const { page, accepted } = await ada.upload({ "New.js": walker() }, "week-1");
  expect(accepted).toBe(false);
  server.edit((course) => Object.assign(course.assignments[0], { entry: "New.js,Old.js" }));
  await eventually(() => ada.verdictAt(page)).toMatchObject({ accepted: true, mark: 4 });
  await passDeadline(server);
  expect(await marksIn(server)).toMatchObject({ Ada: "4" });
});

test("the teacher picks the file of an upload that has no clear one, and it is marked", async () => {
  const server = await serve(
    courseFolder({ assignments: [{ ...COURSE.assignments[0], entry: "Mine.js" }] }),
  );
  const { teacher } = server;
  const ada = await server.student("Ada");
  const { page, accepted } = await ada.upload({ "a.js": SITTER, "b.js": walker() }, "week-1");
  expect(accepted).toBe(false);
  await passDeadline(server);
  expect(await teacher.html(page)).toContain('<option value="b.js">');
  expect(await ada.html(page)).not.toContain("File to mark");

  await teacher.post(`/teacher${page}/entry`, { entry: "c.js" });
  expect((await ada.verdictAt(page)).problem).toContain("c.js, is not among the submitted files");
  await teacher.post(`/teacher${page}/entry`, { entry: "b.js" });
  await eventually(() => teacher.html("/teacher/overview.csv")).toContain("ada@example.org,4,4");
  expect(await ada.html(page)).toContain("File used: b.js");
});

test("no practice mark by an earlier scheme is shown, and the version that counts gets a new one", async () => {
  const server = await serve(courseFolder({ ladder: undefined }));
  const ada = await server.student("Ada");
  const first = await ada.upload(walker("a"), "week-1");
  const last = await ada.upload(walker("b"), "week-1");
  const goals = [{ ...SCHEME.goals[0], points: 20 }];
  writeFileSync(join(server.folder, "scheme.json"), JSON.stringify({ ...SCHEME, goals }));
  await eventually(() => ada.verdictAt(last.page)).toMatchObject({ mark: 20, outOf: 20 });
  expect(await ada.verdictAt(first.page)).toMatchObject({ accepted: true, mark: null });
  expect(await ada.html(first.page)).toMatch(/It runs.*The scheme has changed/);
  const badges = (await ada.html("/assignments/week-1")).match(/Practice \d[^<]+/g);
  expect(new Set(badges)).toEqual(new Set(["Practice 20 / 20"]));
});

test("an assignment's gradebook has no row for a student with no mark, or with no identifier", async () => {
  const assignments = ["week-1", "week-2"].map((name) => ({ ...COURSE.assignments[0], name }));
  const roster = `Name,Email,Max Points
Ada,ada@example.org,20
Bo,bo@example.org,20
Cy,cy@example.org,20
Di,,20`;
  const { teacher, folder } = await serve(
    courseFolder({ assignments, ladder: undefined }, { "roster.csv": roster }),
  );
  const give = (id, name, mark) =>
    teacher.post(`/teacher/students/${id}/assignments/${name}`, { mark });
  await give(1, "week-1", "3");
  await give(2, "week-2", "4");
  await give(3, "week-1", "0");
  await give(4, "week-1", "2");
  const gradebook = (name) => teacher.html(`/teacher/assignments/${name}/gradebook.csv`);
  expect(await gradebook("week-1")).toBe(
    "name,Email,mark,outOf\nAda,ada@example.org,15,20\nCy,cy@example.org,0,20\n",
  );
  expect(await gradebook("week-2")).toBe("name,Email,mark,outOf\nBo,bo@example.org,20,20\n");
  expect(await teacher.html("/teacher/assignments/week-1")).toMatch(
    /href="[^"]*week-1\/gradebook.csv".*Di has a mark but no row, because the roster has no Email/s,
  );

  // Without addresses, Moodle takes marks only in its worksheet's own column.
  writeFileSync(
    join(folder, "roster.csv"),
    "Identifier,Full name,Status,Grade,Maximum Grade\nParticipant 1,Ada,Submitted,,100.00",
  );
  await eventually(() => gradebook("week-1")).toBe(
    "name,Identifier,Grade,mark,outOf\nAda,Participant 1,75,75,100\n",
  );
});

test("the overview scales each assignment to its own maximum in the roster", async () => {
  const assignments = ["week-1", "week-2"].map((name) => ({ ...COURSE.assignments[0], name }));
  const { teacher, folder } = await serve(courseFolder({ assignments, ladder: undefined }));
  for (const { name } of assignments)
    await teacher.post(`/teacher/students/1/assignments/${name}`, { mark: "3" });
  const gives = (roster, cells) => {
    writeFileSync(join(folder, "roster.csv"), roster);
    return eventually(() => teacher.html("/teacher/overview.csv")).toContain(`,${cells}\n`);
  };
  const moodle = (heading = "", cell = "") =>
    `Identifier,Full name,Email address,Status,Grade,Maximum Grade${heading}
Participant 1,Ada,ada@example.org,Submitted,,100.00${cell}`;
  await gives(moodle(), "75,100,75,100,150");
  expect(await teacher.html("/teacher")).toContain("week-1 is scaled from 4 to");
  await gives(moodle(",week-2 - Max Points", ",20"), "75,100,15,20,90");
  const canvas = `Student,ID,SIS Login ID,Section,Week 1 (7),Quiz (8)
Points Possible,,,,20.00,5.00
Ada,1,ada@example.org,A,,`;
  await gives(canvas, "15,20,3,4,18");
  expect(await teacher.html("/teacher")).toContain("week-2 is not scaled");
});

test("edits are taken up without loss, and an acknowledged upload survives kill -9", async () => {
  const first = await serve(courseFolder({ ladder: undefined }));
  const [ada, bo] = [await first.student("Ada"), await first.student("Bo")];
  const { page } = await bo.upload(walker(), "week-1");
  const save = (name, text) => writeFileSync(join(first.folder, name), text);

  save("course.json", "{ half an edit");
  await eventually(() => first.teacher.html("/teacher")).toContain("Your last edit is not in use");
  expect((await bo.ask(page)).status).toBe(200);
  save("course.json", JSON.stringify(COURSE));
  save("roster.csv", ROSTER.replace(/Bo.*\n/, ""));
  await eventually(() => first.teacher.html("/teacher")).toContain("no longer lists Bo");
  expect((await bo.ask(page)).status).toBe(401);
  // Bo is back under a new name and in a group, Ada has a new address, and Eve is new.
  save(
    "roster.csv",
    "Name;Email;Group\nEve;e@example.org;Owls\nRobert;BO@example.org;Owls\nAda;al@example.org;\n",
  );
  await eventually(() => first.linkOf("Robert")).toBe(bo.link);
  expect(readFileSync(join(first.folder, "invites.csv"), "utf8")).toContain(
    `\nAda,al@example.org,${ada.link}\n`,
  );
  expect([(await bo.ask(page)).status, (await ada.ask(page)).status]).toEqual([200, 404]);

  const receipts = [];
  for (const words of "abcd") receipts.push(await (await ada.send(walker(words), "week-1")).json());
  first.child.kill("SIGKILL");
  await first.ended;
  const second = await serve(first.folder);
  const again = await signIn(ada.link.replace(ada.origin, second.teacher.origin));
  for (const [at, { page }] of receipts.entries()) {
    expect(await again.verdictAt(page)).toMatchObject({ version: at + 1, accepted: true, mark: 4 });
  }
  expect(gridarena(["serve", first.folder, "--port", "0", SANDBOX]).stderr).toContain(
    "server is running on it",
  );
});

test("submit sends a workspace, and workers play the ladder until it rests", async () => {
  const { url } = await startRedis();
  start(["worker", "--redis", url, "--jobs", "2", SANDBOX]);
  const ladder = { sim: `${COURSE.ladder.sim} --mud-percentage 0` };
  const server = await serve(courseFolder({ ladder }), [SANDBOX, "--redis", url, "--jobs", "4"]);
  const cwd = folderWith({
    "mine/Bot.js": 'import Walker from "./lib/walker.js";\nexport default class extends Walker {}',
    "mine/lib/walker.js": walker(),
    "Sitter.js": SITTER,
    "Large.js": `// ${"x".repeat(7_000_000)}`,
    "Broken.js": "export default class {\n  turn( {\n}",
  });
  const submit = (path, name) =>
    json(["submit", path], { cwd, env: { GRIDARENA_LINK: server.linkOf(name) } });
  expect(submit("mine/Bot.js", "Ada")).toEqual({
    version: 1,
    accepted: true,
    late: false,
    problem: null,
    mark: null,
    outOf: null,
  });
  const broken = gridarena(["submit", "Broken.js", "--to", server.linkOf("Ada"), "--json"], {
    cwd,
  });
  expect(broken.status).toBe(2);
  expect(JSON.parse(broken.stdout)).toMatchObject({
    version: 2,
    accepted: false,
    problem: expect.stringContaining("Broken.js"),
  });
  submit("Sitter.js", "Cy");
  const misaddressed = [
    "submit",
    "Large.js",
    "--to",
    server.linkOf("Bo"),
    "--assignment",
    "week-9",
  ];
  expect(gridarena(misaddressed, { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("It has: ladder"),
  });
  await eventually(() => server.teacher.html("/ladder")).toMatch(
    /2 bots, and [1-9]\d* games.*resting/,
  );
  const standings = () => json(["report", server.folder]).standings;
  const settled = standings();
  expect(settled).toMatchObject([
    { name: "Ada", version: 1, losses: 0 },
    { name: "Cats", version: 1 },
  ]);

  await server.teacher.post("/teacher/ladder/freeze");
  expect(submit("mine", "Di")).toMatchObject({ version: 2, accepted: true, late: true });
  expect(standings()).toEqual(settled);
  expect(gridarena(["submit", "Sitter.js", "--to", server.linkOf("Bo")], { cwd }).stdout).toContain(
    "The ladder is frozen",
  );
});

test("the lab and a teacher's tests can be assignments", async () => {
  const assignments = [
    { name: "lab", scheme: "lab", due: FUTURE },
    { name: "sums", scheme: "sums.json", due: FUTURE },
  ];
  const files = {
    "sums.json": JSON.stringify({ goals: [{ name: "Adds", points: 2, tests: "test_sums.py" }] }),
    "test_sums.py": "from sums import add\n\ndef test_add():\n    assert add(1, 2) == 3\n",
  };
  const ada = await (await serve(courseFolder({ assignments, ladder: undefined }, files))).student(
    "Ada",
  );
  const names = readdirSync(join(ROOT, "src/lab")).filter((name) => name.endsWith(".py"));
  const answer = names.map((name) => [`lab/${name}`, readFileSync(join(ROOT, "src/lab", name))]);
  const [lab, sums, broken, noLab, lacking] = await Promise.all([
    ada.upload({ "lab.zip": zipSync(Object.fromEntries(answer)) }, "lab"),
    ada.upload({ "sums.py": "def add(a, b):\n    return a + b\n" }, "sums"),
    ada.upload({ "sums.py": "def add(a, b:\n" }, "sums"),
    ada.upload({ "main.py": "" }, "lab"),
    ada.upload({ "sums.py": "import tensorflow.no_such_part\n" }, "sums"),
  ]);
  expect(lab).toMatchObject({ accepted: true, mark: 10, outOf: 10 });
  expect(sums).toMatchObject({ accepted: true, mark: 2 });
  expect(broken).toMatchObject({
    accepted: false,
    problem: expect.stringMatching(/sums\.py.*line 1/s),
  });
  expect(noLab).toMatchObject({ accepted: false, mark: 0 });
  expect(lacking).toMatchObject({ accepted: false, mark: null });
});

testUnless(LACKS_SANDBOX)("a full disk refuses an upload, and says so", async () => {
  const [course, disk] = [courseFolder(), folderWith()];
  const script = 'cp "$1"/* "$2" && exec "$3" "$4" serve "$2" --port 0 --no-sandbox';
  const smallDisk = [
    "--die-with-parent",
    "--dev-bind",
    "/",
    "/",
    "--size",
    "8000000",
    "--tmpfs",
    disk,
  ];
  const words = [
    "sh",
    "-c",
    script,
    "sh",
    course,
    disk,
    process.execPath,
    join(ROOT, "dist/cli.js"),
  ];
  const child = spawn("bwrap", [...smallDisk, ...words]);
  onTestFinished(() => void child.kill("SIGKILL"));
  let said = "";
  child.stdout.on("data", (text) => (said += text));
  await eventually(() => said).toContain("/join/");
  const teacher = await signIn(/http\S+/.exec(said)[0]);
  const [link] = /http:[^<]+/.exec(await (await teacher.post("/teacher/students/1/link")).text());
  const response = await (await signIn(link)).send(SITTER);
  expect([response.status, (await response.json()).error]).toEqual([
    507,
    expect.stringContaining("disk is full"),
  ]);
  expect(await teacher.html("/teacher")).toContain("0 uploads");
});

test("new course writes a course that can be read, for each game, and never over another", async () => {
  const cwd = folderWith();
  for (const game of ["pyrat", "mines", "minotaur"]) {
    json(["new", "course", game, "--game", game], { cwd });
    expect((await readCourse(join(cwd, game))).assignments[0].due).toBeGreaterThan(Date.now());
  }
  expect(gridarena("new course pyrat", { cwd }).stderr).toContain("left alone");
});

const assigned = (fields) => ({ assignments: [{ ...COURSE.assignments[0], ...fields }] });
test.each([
  [assigned({ due: "2027-02-01 23:59" }), "offset from UTC"],
  [assigned({ due: "2027-02-30T23:59:00Z" }), "2027-02-30"],
  [assigned({ name: "Ladder" }), "is taken"],
  [assigned({ scheme: "gone.json" }), "gone.json: no such file"],
  [assigned({ deadline: FUTURE }), '"deadline" is not a field'],
  [{ ladder: { sim: "--sise 5x5" } }, "\"ladder\": unknown option '--sise'"],
  [{ ladder: { bots: ["gredy"] } }, "name one of"],
])("a fault in course.json is named: %j", async (course, cause) => {
  await expect(readCourse(courseFolder(course))).rejects.toThrow(cause);
});
