import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { folderWith, gridarena, json, ROOT, start } from "../support/command.js";
import { gatedBot, pythonBot, QUICK, query } from "../tournament/class.js";
import { newPage, PHONE, testsInChromium } from "../web/support.js";
import { moodle, zipOf } from "./support.js";

const BOARDS = "--size 5x5 --cheese 3 --start corners --max-turns 40 --forfeit-time 60000";
const DUEL = `--against random3 --games 4 ${BOARDS}`;
const scheme = (...goals) => JSON.stringify({ allow: ["bots"], goals });
const WINS = { name: "Wins", points: 6, sim: DUEL, winRate: 0.75 };
const RACE = {
  name: "Race",
  points: 4,
  sim: `--solo --games 2 ${BOARDS}`,
  turnsWithin: 1,
  of: "greedy",
};
const GREEDY = 'export { Greedy as default } from "gridarena/pyrat";';
const saying = (text) => expect.stringContaining(text);

test("the same scheme in a later week has a seed and a gradebook of its own", () => {
  const week = (folder, ...names) =>
    Object.fromEntries(names.map((name) => [`${folder}/${name}.js`, `${GREEDY} // ${folder}`]));
  const cwd = folderWith({
    "s.json": scheme({ ...RACE, sim: `--solo --games 1 ${BOARDS}` }),
    ...{ ...week("one", "ada", "bo", "cy"), ...week("two", "ada", "bo"), ...week("late", "cy") },
  });
  const line = (folder, csv) => `grade pyrat ${folder} --scheme s.json --csv ${csv}`;
  const { seed } = json(line("one", "1.csv"), { cwd });
  const before = readFileSync(join(cwd, "1.csv"), "utf8");
  expect(gridarena(line("two", "1.csv"), { cwd })).toMatchObject({
    status: 2,
    stderr: saying("1.csv: most of these students had other work"),
  });
  expect(readFileSync(join(cwd, "1.csv"), "utf8")).toBe(before);
  const second = json(line("two", "2.csv"), { cwd }).seed;
  expect(second).not.toBe(seed);
  expect(json(line("late", "1.csv"), { cwd }).seed).toBe(seed);
  expect(json(line("two late", "2.csv"), { cwd }).seed).toBe(second);
});

test("a goal of tests that is added to a scheme makes no new assignment", () => {
  const race = { ...RACE, sim: `--solo --games 1 ${BOARDS}` };
  const files = ["ada", "bo"].flatMap((name) => [
    [`class/${name}/bot.js`, GREEDY],
    [`class/${name}/sums.py`, "TWO = 2"],
    [`class/${name}/report.pdf`, name],
  ]);
  const cwd = folderWith({
    "s.json": scheme(race),
    "test_sums.py": "import sums\n\ndef test_two():\n    assert sums.TWO == 2\n",
    ...Object.fromEntries(files),
  });
  const line = "grade pyrat class --scheme s.json --csv marks.csv";
  const { seed } = json(line, { cwd });
  const tests = { name: "Sums", points: 1, tests: "test_sums.py" };
  writeFileSync(join(cwd, "s.json"), scheme(race, tests));
  expect(json(line, { cwd }).seed).toBe(seed);
});

test("a download becomes marks, a gradebook and a page for each student alone", () => {
  const cwd = folderWith({
    "s.json": scheme(WINS, RACE),
    "roster.csv": "Nom;Prénom;Courriel\nNG;Zoe;z@x.edu\nLi;Bo;b@x.edu\nAbsent;Élodie;e@x.edu\n",
    "class.zip": zipOf({
      [moodle("Zoë Ng", 1, "bot.js")]: GREEDY,
      [moodle("Bo Li", 2, "Crash.py")]: pythonBot('print("my own log"); 1 / 0'),
      [moodle("=1+1", 3, "Typo.py")]: "class (",
    }),
  });
  const report = json(
    "grade pyrat class.zip --scheme s.json --roster roster.csv --csv marks.csv --feedback pages --seed 1",
    { cwd },
  );
  expect(report).toMatchObject({
    missing: ["Élodie Absent"],
    students: [
      {
        name: "=1+1",
        mark: 0,
        checks: [{ id: "Wins", reason: saying("could not be run") }, { id: "Race" }],
      },
      {
        name: "Bo Li",
        mark: 0,
        checks: [{ reason: saying("ZeroDivisionError") }, { reason: saying("out of reach") }],
      },
      {
        name: "Zoë Ng",
        mark: 10,
        outOf: 10,
        checks: [{ passed: true, close: true }, { passed: true }],
      },
    ],
  });

  const csv = readFileSync(join(cwd, "marks.csv"), "utf8");
  expect(csv[0]).toBe("\ufeff");
  const table = parse(csv, { bom: true });
  expect(table.map((row) => row.pop())).toEqual([
    "assignment",
    ...Array(2).fill(saying("pyrat s.json (")),
  ]);
  expect(table).toEqual([
    ["name", "Courriel", "mark", "outOf", "Wins", "Race", "note", "computed"],
    ["Bo Li", "b@x.edu", "0", "10", "0", "0", expect.stringMatching(/^forfeited: .*ZeroDiv/), "0"],
    ["Zoë Ng", "z@x.edu", "10", "10", "6", "4", "too close to be sure: Wins", "10"],
  ]);
  expect(parse(readFileSync(join(cwd, "marks-to-check.csv"))).slice(1)).toEqual([
    ["'=1+1", "", "", "", "", "0", saying("not matched with the roster")],
    ["Élodie Absent", "", "", "", "", "", saying("missing")],
  ]);

  const files = readdirSync(join(cwd, "pages")).sort();
  expect(files[1]).toBe("Bo Li_2_assignsubmission_file_feedback.html");
  const pages = files.map((file) => readFileSync(join(cwd, "pages", file), "utf8"));
  const holders = (text) => pages.map((page) => page.includes(text));
  expect(["=1+1", "Typo.py"].map(holders)).toEqual(Array(2).fill([true, false, false]));
  expect(["Bo Li", "my own log", "Crash.py"].map(holders)).toEqual(
    Array(3).fill([false, true, false]),
  );
  expect(holders("Zoë")).toEqual([false, false, true]);
});

test("a student who is in two downloads gets one page, for the platform to return", () => {
  const zip = zipOf({ [moodle("Ada", 1, "Typo.py")]: "class (" });
  const cwd = folderWith({ "s.json": scheme(WINS), "a.zip": zip, "b.zip": zip });
  json("grade pyrat a.zip b.zip --scheme s.json --feedback pages", { cwd });
  expect(readdirSync(join(cwd, "pages"))).toEqual([saying("Ada_1_assignsubmission_file_")]);
});

test("a goal's games are those that sim plays with its flags", () => {
  const sim = `${DUEL.replace("random3", "rival.py:asleep=true")} --mud-percentage 0 --mud-percentage 60`;
  const cwd = folderWith({
    "rival.py": `${pythonBot("assert self.asleep; return Action.NOTHING", "from pyrat import Action")}
    def __init__(self, asleep):
        super().__init__()
        self.asleep = asleep
`,
    "s.json": scheme({ name: "a", points: 1, sim, meanScore: 0 }),
    "ada.py": pythonBot(),
  });
  const [{ meanScore }] = json(`sim pyrat --bot ada.py --seed 5 --jobs 1 ${sim}`, { cwd }).players;
  const { students } = json("grade pyrat ada.py --scheme s.json --seed 5", { cwd });
  expect(students[0].checks[0].reason).toContain(
    `Scored ${Number(meanScore.toFixed(2))} on average`,
  );
});

test("killed halfway, it plays only the rest, and gives the marks of an unbroken run", async () => {
  const cwd = folderWith({ "s.json": scheme(WINS), gate: "" });
  writeFileSync(join(cwd, "ada.js"), gatedBot(cwd, 2));
  const line = "grade pyrat ada.js --scheme s.json --csv marks.csv --no-sandbox";
  const run = start(line, cwd);
  await expect.poll(() => existsSync(join(cwd, "waiting")), { timeout: 60_000 }).toBe(true);
  run.child.kill("SIGKILL");
  await run.ended;
  expect(existsSync(join(cwd, "marks.csv"))).toBe(false);
  for (const file of ["gate", "tally"]) rmSync(join(cwd, file));

  const resumed = json(line, { cwd });
  expect(readFileSync(join(cwd, "tally"), "utf8")).toBe("xx");
  expect(json(`${line} --db unbroken.db --seed ${resumed.seed}`, { cwd })).toEqual(resumed);
});

test("a faulty scheme, or a file in the way, is refused before any game", () => {
  const files = {
    "bad.json": scheme({ ...WINS, winRate: 75 }),
    "rival.json": scheme({ ...WINS, sim: "--against boss.py" }),
    "s.json": scheme(WINS),
    "boss.py": "class (",
    "mine.csv": "name,mark\nAda,9\n",
  };
  const cwd = folderWith(files);
  const refusal = (flags) => gridarena(`grade pyrat greedy ${flags}`, { cwd });
  const refused = (text) => ({ status: 2, stdout: "", stderr: saying(text) });
  expect(refusal("--scheme bad.json")).toMatchObject(refused("bad.json: goal 1: winRate"));
  expect(refusal("--scheme s.json --csv mine.csv")).toMatchObject(refused("left alone"));
  expect(refusal("--scheme s.json --db mine.csv")).toMatchObject(refused("left alone"));
  expect(readdirSync(cwd).sort()).toEqual(Object.keys(files).sort());
  expect(refusal("--scheme rival.json")).toMatchObject(refused("boss does not start"));
});

test("a fault of the scheme's own bot is never a silent gift, and a lacking package is not kept", () => {
  const cwd = folderWith({
    "rival.json": scheme({ ...WINS, sim: `--against boss.py --games 2 ${BOARDS}` }),
    "of.json": scheme({ ...RACE, of: "boss.py" }),
    "boss.py": pythonBot("import installed_later"),
    "packages/installed_later.py": "",
  });
  const line = "grade pyrat greedy --csv marks.csv --scheme";
  expect(gridarena(`${line} rival.json`, { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/rival.json: the goal .* opponent boss .*'installed_later'/),
  });
  expect(existsSync(join(cwd, "marks.csv"))).toBe(false);
  expect(gridarena(`${line} of.json`, { cwd })).toMatchObject({
    status: 2,
    stderr: saying("boss forfeits a game"),
  });

  const env = { PYTHONPATH: join(cwd, "packages") };
  expect(gridarena(`${line} rival.json`, { cwd, env }).status).toBe(0);
  expect(readFileSync(join(cwd, "marks.csv"), "utf8")).not.toContain("forfeited");
});

test("a student checks one lab and is left no file, and a class of labs is marked from its zip", () => {
  const plain = join(ROOT, "test/fixtures/labs/plain");
  const lab = Object.fromEntries(
    readdirSync(plain)
      .filter((file) => file.endsWith(".py"))
      .map((file) => [file, readFileSync(join(plain, file))]),
  );
  const own = folderWith({ ...lab, "hero.py": "class (" });
  expect(gridarena("grade lab .", { cwd: own }).stdout).toMatch(/d, not passed: .*SyntaxError/);
  expect(readdirSync(own).sort()).toEqual(Object.keys(lab).sort());

  const resent = Object.entries(lab).map(([file, text], at) => [
    `ada_1_${at}_${file.replace(".", "-1.")}`,
    text,
  ]);
  const files = {
    ...Object.fromEntries(resent),
    "bo_LATE_2_9_lab.zip": zipOf(lab),
    "cy_3_8_lab.rar": "",
  };
  const cwd = folderWith({ "class.zip": zipOf(files) });
  const { students, alike, late } = json("grade lab class.zip --seed 1 --feedback pages", { cwd });
  expect(students.map(({ name, mark }) => [name, mark])).toEqual([
    ["ada", 10],
    ["bo", 10],
    ["cy", null],
  ]);
  expect({ alike, late }).toEqual({ alike: [["ada", "bo"]], late: ["bo"] });
  expect(readFileSync(join(cwd, "pages/cy.html"), "utf8")).toContain("submit a .zip");
});

test("--check plays nothing, and a tournament keeps its notes for the report", () => {
  const files = {
    [moodle("Zoë (late)", 1, "a/Bot.py")]: pythonBot(),
    [moodle("Bo", 2, "a.py")]: "import nothing_such",
  };
  const cwd = folderWith({
    "class.zip": zipOf(files),
    "roster.csv": "name,email\nzoe,z@x.edu\nBo,b@x.edu\nCy,c@x.edu",
  });
  const line = `tournament pyrat class.zip greedy --roster roster.csv --db class.db --games 1 ${QUICK}`;
  const notes = { missing: ["Cy"], late: ["Zoë"], alike: [] };
  expect(json(`${line} --check`, { cwd })).toEqual({
    entered: [
      { name: "Zoë", file: "Bot.py" },
      { name: "greedy", file: "greedy" },
    ],
    rejected: [{ name: "Bo", problem: saying("nothing_such") }],
    ...notes,
  });
  expect(readdirSync(cwd).sort()).toEqual(["class.zip", "roster.csv"]);

  // Its reader goes at the first line, long before the game is played.
  const script = `{ "$0" "$1" ${line}; echo $? > status; } 2>&1 | head -1`;
  spawnSync("sh", ["-c", script, process.execPath, join(ROOT, "dist/cli.js")], { cwd });
  expect(readFileSync(join(cwd, "status"), "utf8")).toBe("0\n");
  expect(query(cwd, "SELECT id FROM games")).toHaveLength(1);
  const report = json("report class.db --csv standings.csv", { cwd });
  expect(report).toMatchObject({ remaining: 0, ...notes });
  expect(JSON.stringify(report)).not.toContain("@");
  const rows = parse(readFileSync(join(cwd, "standings.csv")), { columns: true });
  expect(Object.fromEntries(rows.map(({ name, email }) => [name, email]))).toEqual({
    Zoë: "z@x.edu",
    greedy: "",
    Bo: "b@x.edu",
  });
});

testsInChromium("feedback pages")(
  "a page needs no other file, and shows its mistakes on a phone",
  async () => {
    const cwd = folderWith({
      "s.json": scheme(RACE),
      "class/<b>Al/bot.py": pythonBot(
        'print("</script><img src=x>"); draw([0], text="mine")',
        "from gridarena import draw",
      ),
    });
    json("grade pyrat class --scheme s.json --feedback pages --seed 1", { cwd });
    const page = await newPage(PHONE);
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.goto(pathToFileURL(join(cwd, "pages/_b_Al.html")).href);
    await page
      .locator(".mount")
      .first()
      .getByText(/wasted/)
      .first()
      .waitFor();
    expect(await page.locator("h1").textContent()).toBe("<b>Al: 0 out of 4");
    expect(await page.locator("#games .slip > ul").first().textContent()).toMatch(
      /Turn \d+ \(\d+ turns? wasted\)/,
    );
    expect(await page.locator(".printout").first().textContent()).toContain("</script><img src=x>");
    const replay = JSON.parse(await page.locator(".replay-text").first().textContent());
    expect(replay.drawings[0].text).toBe("mine");
    expect(await page.locator(".printed-lines").count()).toBe(0);
    expect(requests.filter((url) => !/^(data|blob):/.test(url))).toHaveLength(1);
    expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(
      true,
    );
    const { violations } = await new AxeBuilder({ page }).exclude(".mount").analyze();
    expect(violations.map(({ id }) => id)).toEqual([]);
  },
);
