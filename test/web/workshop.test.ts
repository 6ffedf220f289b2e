import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished } from "vitest";
import { GAME_IDS } from "../../src/games/index.js";
import { expectSameAsSim, runShown } from "./same-as-sim.js";
import {
  addFile,
  address,
  alertOf,
  botThat,
  button,
  downloadBy,
  eventually,
  fixture,
  heading,
  holdTimeLimit,
  openFile,
  PHONE,
  selectFirstName,
  setSource,
  sourceOf,
  storeText,
  testsInChromium,
  textOf,
  visit,
  visitInTypeScript,
  watch,
} from "./support.js";

const test = testsInChromium("the workshop");

const output = (page) => textOf(page.getByRole("region", { name: "Output" }));

test.each(GAME_IDS)("the %s starter plays, and measures as it does in a terminal", async (game) => {
  const page = await visitInTypeScript(game);
  await button(page, "Watch").click();
  await button(page, "Last turn").click();
  await textOf(page.locator(".viewer-ending")).toMatch(/after \d+ turns?\.$/);
  await expectSameAsSim(page);
});

test("Math.random is seeded as in a terminal, whatever the seed, and a lost game opens", async () => {
  const page = await visitInTypeScript("minotaur");
  await setSource(
    page,
    botThat('return ["up", "down", "left", "right"][Math.floor(Math.random() * 4)];'),
  );
  await page.getByLabel("Seed").fill("it's $two words");
  await expectSameAsSim(page);

  expect(await page.getByRole("radio", { name: "Lost" }).isChecked()).toBe(true);
  const lost = page.getByRole("button", { name: /^Game \d+$/ }).last();
  await lost.click();
  const opened = page.getByRole("region", { name: await lost.textContent() });
  await button(opened, "Last turn").click();
  const { text } = await downloadBy(page, "Download");
  const { turns } = await runShown(await opened.locator(".command-line code").textContent(), {
    "MyBot.ts": text,
  });
  await textOf(opened.locator(".viewer-ending")).toBe(`MyBot lost after ${turns} turns.`);
  await alertOf(page).toBe("");
});

test("drawings, errors and each printed line are shown once, as text, with the line at fault", async () => {
  const page = await visitInTypeScript("minotaur");
  await watch(
    page,
    botThat(
      'console.log("<b>hi</b>", new Set([1])); draw([maze.exit], { text: "<u>" });\n    throw new Error("<i>oops");',
      'import { draw } from "gridarena"; console.log("loaded");',
    ),
  );
  await textOf(page.locator(".viewer-side")).toContain("turn 1<b>hi</b> [1]");
  await output(page).toBe("loading loaded");
  await button(page, "First turn").click();
  await textOf(page.locator(".viewer .board")).toBe("<u>");
  await alertOf(page).toBe("On turn 1: <i>oops\n  at MyBot.ts, line 6");
  await textOf(page.locator(".faulty-line")).toContain("throw new Error");

  const faults = [
    [botThat("return 1 +;"), /Unexpected token\n {2}at MyBot.ts, line 5/],
    [botThat('return "sideways";'), /an action must be one of up, down, left, right/],
    [botThat("return fs;", 'import fs from "node:fs";'), /cannot import "node:fs"/],
    [botThat("return drow();", 'import { drow } from "gridarena";'), /no export named "drow".*5$/s],
    ["export const answer = 42;", /no bot here/],
  ];
  for (const [source, message] of faults) {
    await watch(page, source);
    await alertOf(page).toMatch(message);
  }
});

test("an endless loop ends by itself or by Stop, and costs neither the page nor the code", async () => {
  const page = await visitInTypeScript("minotaur");
  const source = botThat(
    'while (true) {\nfor (const word of ["still", "here"]) console.log(word);\n}',
  );
  await page.evaluate(holdTimeLimit);
  await watch(page, source);
  await output(page).toContain("Only the first 2000 lines are shown.");
  await page.getByText("busy at line 5").waitFor();
  await page.evaluate(() => passSeconds(10));
  await button(page, "Stop").click();
  await alertOf(page).toBe(
    "On turn 1: your bot was still busy when it was stopped\n  at MyBot.ts, line 5",
  );
  await button(page, "Measure").click();
  await page.getByText("busy at line 5").waitFor();
  await page.evaluate(() => passSeconds(11));
  await alertOf(page).toMatch(/^On game 1, turn 1: your bot gave no answer in 10 seconds/);
  await textOf(page.locator(".faulty-line")).toContain("while (true)");
  await eventually(() => page.frames().length + page.workers().length).toBe(1);

  await page.reload();
  expect((await downloadBy(page, "Download")).text).toBe(source);
  await watch(page, botThat('return "up";'));
  await button(page, "Last turn").waitFor();
});

test("a watched game keeps the end of a long log, printed as a terminal would", async () => {
  const page = await visitInTypeScript("minotaur");
  const last = 'console.assert(false, "%s is %d", "a", 1, { b: undefined })';
  await watch(page, botThat(`for (let n = 0; n < 2500; n++) console.log(n); ${last}; throw 1;`));
  const printed = textOf(page.getByRole("region", { name: "Printed lines" }));
  await printed.toContain('Assertion failed: a is 1 {"b":"undefined"}');
});

test("a dropped bot goes to the game that it imports, whatever its comments say", async () => {
  const page = await visit();
  const source = '// From gridarena/minotaur\nimport { Player } from "gridarena/pyrat";';
  await openFile(page, "Ported.ts", source);
  await page.waitForURL(/workshop\/pyrat$/);
});

test("a bot can reach neither a server nor the page's storage", async () => {
  const requests = [];
  const listener = createServer((request, response) => {
    requests.push(request.url);
    response.setHeader("Access-Control-Allow-Origin", "*").end();
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void listener.close().closeAllConnections());
  const url = `http://127.0.0.1:${listener.address().port}/`;
  const attempts = `
    const attempts = {
      request() { const call = new XMLHttpRequest(); call.open("GET", "${url}", false); call.send(); },
      script() { importScripts("${url}"); },
      database() { indexedDB.open("gridarena"); },
      storage() { localStorage.clear(); },
    };
    for (const [name, attempt] of Object.entries(attempts)) {
      try { attempt(); console.log(name, "worked"); } catch { console.log(name, "refused"); }
    }`;
  const page = await visitInTypeScript("minotaur");
  await watch(page, botThat("return null;", attempts));
  await output(page).toMatch(/request refused.*script refused.*database refused.*storage refused/s);
  expect(requests).toEqual([]);
});

test("even as a page of its own, the sandbox has no script outside its frame with no origin", async () => {
  const page = await visit();
  await page.goto(new URL("sandbox.html", address()).href);
  expect(await page.locator("script").count()).toBe(0);
  expect(await page.frames()[1].evaluate(() => self.origin)).toBe("null");
});

test("a bot's file opens as a new draft, and replaces none", async () => {
  const page = await visitInTypeScript("minotaur");
  await setSource(page, botThat('return "up";'));
  await openFile(page, "MyBot.ts", botThat('return "down";'));
  await page.getByText("Opened MyBot.ts as MyBot2.ts, since you have a MyBot already.").waitFor();
  await textOf(page.getByLabel("Draft").locator("option")).toBe("MyBot.ts\nMyBot2.ts");
  await textOf(page.getByRole("textbox", { name: "Bot source" })).toContain('"down"');

  await button(page, "Delete this bot").click();
  await button(page, "Delete").click();
  await textOf(page.getByRole("textbox", { name: "Bot source" })).toContain('"up"');
  expect(JSON.parse(await storeText(page)).drafts).toHaveLength(1);
});

test("a Python file with no bot in it opens as a maze", async () => {
  const page = await visit();
  await openFile(page, "maze.py", "maze = {0: {1: 1}, 1: {0: 1, 2: 1}, 2: {1: 1}}\n");
  await heading(page).toContain("maze.py");
});

test("names are completed with their docs, and imported if need be", async () => {
  const page = await visitInTypeScript("mines");
  await setSource(page, 'import type { View } from "gridarena/mines";\n(view: View) => view.');
  await page.getByRole("option", { name: "tiles" }).waitFor();
  await selectFirstName(page);
  await textOf(page.locator(".code-docs")).toMatch(
    /View\.changed.*The tiles that the last move changed/,
  );
  await page.keyboard.insertText("tiles && pointsAr");
  await page.getByRole("option", { name: "pointsAround" }).click();
  await sourceOf(page).toMatch(
    /^import {.*pointsAround.*} from "gridarena\/mines";.*&& pointsAround$/,
  );
});

test("Enter starts a new line while names are on offer, and Tab takes one", async () => {
  const page = await visitInTypeScript("minotaur");
  await setSource(page, "const here = 1, hereafter = 2;\nlet best = here");
  await page.getByRole("option", { name: "hereafter" }).waitFor();
  // The editor ignores keys for a moment after the list opens.
  await page.waitForTimeout(200);
  await page.keyboard.press("Enter");
  await page.keyboard.insertText("hereaf");
  await page.getByRole("option", { name: "hereafter" }).waitFor();
  await page.waitForTimeout(200);
  await page.keyboard.press("Tab");
  expect((await downloadBy(page, "Download")).text).toMatch(/best = here\n *hereafter$/);
});

test("a wrong answer or a misspelt method is marked, with the likely fix", async () => {
  const page = await visitInTypeScript("minotaur");
  const early = botThat('return "up";').replace("  turn(", "  preprocesing() {} turn(");
  const faults = [
    [botThat('return "Up";'), /Did you mean "up"\?/],
    [botThat('"up";'), /ends in a return/],
    [botThat('return "up";').replace("turn(", "trun("), /trun\. Did you mean turn\?/],
    [early, /preprocesing\. Did you mean preprocessing\?/],
  ];
  for (const [source, message] of faults) {
    await watch(page, source);
    await alertOf(page).toMatch(message);
    await textOf(page.locator(".faulty-line")).toContain("(maze: unknown)");
  }
});

test("a draft imports its other files, and each game loads them afresh", async () => {
  const page = await visitInTypeScript("minotaur");
  const turn = 'return ["right", "down", "up", "left"][step() % 7 % 4];';
  await setSource(page, botThat(turn, 'import { step } from "./count.js";'));
  await addFile(page, "count", "let steps = 0;\nexport const step = (): number => steps++;");
  await expectSameAsSim(page);

  await setSource(page, "export function step() {\n  throw new Error('oops');\n}");
  await button(page, "MyBot.ts").click();
  await button(page, "Watch").click();
  await alertOf(page).toMatch(/oops\n {2}at count.ts, line 2\n {2}at MyBot.ts, line 5$/);
  await textOf(page.locator(".faulty-line")).toContain("throw new Error");
});

test("an exercise's check withholds what its scheme does not allow", async () => {
  const page = await visit("workshop/pyrat/breadth-first");
  await button(page, "TypeScript").click();
  await setSource(
    page,
    'import { Greedy } from "gridarena/pyrat";\nexport default class A extends Greedy {}',
  );
  await button(page, "Check").click();
  await alertOf(page).toContain("Greedy is not allowed here");
  await setSource(page, fixture("exercises/pyrat/breadth-first.ts"));
  await button(page, "Check").click();
  await page.getByRole("link", { name: "3. Breadth-first search (passed)" }).waitFor();
});

test("an exercise shows mistakes only in a game that failed its check, and fits a phone", async () => {
  const page = await visit("workshop/pyrat/walls", PHONE);
  await button(page, "TypeScript").click();
  await button(page, "Check").click();
  await page.getByRole("heading", { name: "1 mistake" }).waitFor();
  await setSource(page, fixture("exercises/pyrat/walls.ts"));
  await button(page, "Watch").click();
  await textOf(page.locator(".viewer")).toMatch(/\/ [1-9]\d/);
  expect(await page.getByRole("region", { name: "Mistakes" }).count()).toBe(0);
  const editor = page.locator(".cm-scroller");
  expect(await editor.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
});

test("progress in the exercises travels with the saved data, and replaces no code", async () => {
  const page = await visit("workshop/mines/one-number");
  await button(page, "TypeScript").click();
  await button(page, "Show hint 1 of 2").click();
  await setSource(page, fixture("exercises/mines/one-number.ts"));
  await button(page, "Check").click();
  await page.getByRole("link", { name: "Next exercise" }).waitFor();
  await eventually(() => storeText(page)).toContain('"passed":true');
  const saved = await storeText(page);

  const other = await visit("workshop/mines/one-number");
  await button(other, "TypeScript").click();
  await setSource(other, "// Begun here");
  await openFile(other, "saved.json", saved);
  await other.getByRole("link", { name: /^1\..*passed/ }).waitFor();
  await button(other, "Show hint 2 of 2").waitFor();
  await sourceOf(other).toBe("// Begun here");
  await other.getByRole("link", { name: "My bots" }).click();
  await sourceOf(other).toContain("export default class MyBot");
  const { drafts } = JSON.parse(await storeText(other));
  expect(drafts.map(({ source }) => source)).toContain(fixture("exercises/mines/one-number.ts"));
});

test("a teacher's own exercise plays, and a broken one says what is wrong", async () => {
  const goal = { name: "Gets out", points: 1, sim: "--maze way.txt --games 3", winRate: 0.1 };
  const files = {
    "list.txt": "\ufeffmy first\r\nbroken\r\n",
    "my first/lesson.md": "# Go right\r\nJust that.",
    "my first/starter.ts": botThat('return "right";'),
    "my first/way.txt": "******\n*sf  *\n******\n",
    "my first/scheme.json": JSON.stringify({ goals: [goal] }),
    "broken/lesson.md": "",
    "broken/starter.ts": "",
    "broken/scheme.json": JSON.stringify({ goals: [{ ...goal, sim: "--sise 9x9" }] }),
  };
  const page = await visit();
  await page.route(/exercises/, (route) => {
    const body = files[decodeURI(route.request().url()).split("minotaur/")[1]];
    return route.fulfill(body === undefined ? { status: 404 } : { body });
  });
  onTestFinished(() => page.unrouteAll());
  await page.goto(address("workshop/minotaur"));
  await page.getByRole("link", { name: "1. Go right" }).click();
  await alertOf(page).toContain("only in the other language");
  await button(page, "TypeScript").click();
  await button(page, "Check").click();
  await page.getByRole("link", { name: "Next exercise" }).click();
  await alertOf(page).toMatch(/broken\/scheme.json: the goal "Gets out".*--sise/);
});
