import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished } from "vitest";
import { GAME_IDS } from "../../src/games/index.js";
import { folderWith, json } from "../support/command.js";
import {
  address,
  alertOf,
  botThat,
  button,
  downloadBy,
  eventually,
  heading,
  openFile,
  setSource,
  sourceOf,
  storeText,
  testsInChromium,
  textOf,
  visit,
  watch,
} from "./support.js";

const test = testsInChromium("the workshop");

const output = (page) => textOf(page.getByRole("region", { name: "Output" }));

/** Runs the command that the page shows, as a shell would split it. */
async function runShown(code, files) {
  const split = spawnSync("sh", ["-c", `printf '%s\\n' ${await code.textContent()}`]);
  return json(String(split.stdout).trimEnd().split("\n").slice(1), { cwd: folderWith(files) });
}

/** Measures the draft, and checks each bot's figures against `sim` on the downloaded file. */
async function expectSameAsSim(page) {
  await page.getByLabel("Games", { exact: true }).and(page.locator("select")).selectOption("20");
  await button(page, "Measure").click();
  await page.getByText("Played 20 games.").waitFor();
  const { name, text } = await downloadBy(page, "Download");
  const { players, verdict } = await runShown(page.locator(".command-line code"), { [name]: text });
  await textOf(page.locator(".verdict")).toBe(verdict);
  expect(players).toHaveLength(2);
  for (const player of players) {
    const shown = page.getByRole("region", { name: player.name }).locator("dd");
    const figures = [player.wins, player.draws, player.losses, player.meanScore, player.turns.mean];
    const gaps = (await shown.allTextContents()).map((text, at) => Math.abs(text - figures[at]));
    expect(gaps).toHaveLength(5);
    expect(Math.max(...gaps)).toBeLessThan(0.0051);
  }
}

test.each(GAME_IDS)("the %s starter plays, and measures as it does in a terminal", async (game) => {
  const page = await visit(`workshop/${game}`);
  await button(page, "Watch").click();
  await button(page, "Last turn").click();
  await textOf(page.locator(".viewer-ending")).toMatch(/after \d+ turns?\.$/);
  await expectSameAsSim(page);
});

test("Math.random is seeded as in a terminal, whatever the seed, and a lost game opens", async () => {
  const page = await visit("workshop/minotaur");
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
  const { turns } = await runShown(opened.locator(".command-line code"), { "MyBot.ts": text });
  await textOf(opened.locator(".viewer-ending")).toBe(`MyBot lost after ${turns} turns.`);
  await alertOf(page).toBe("");
});

test("drawings, errors and each printed line are shown once, as text, with the line at fault", async () => {
  const page = await visit("workshop/minotaur");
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
  await alertOf(page).toBe("On turn 1: turn failed: <i>oops\n  at MyBot.ts, line 6");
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

test("an endless loop costs one click, and not the page or the code", async () => {
  const page = await visit("workshop/minotaur");
  const source = botThat(
    'while (true) {\nfor (const word of ["still", "here"]) console.log(word);\n}',
  );
  await watch(page, source);
  await output(page).toContain("Only the first 2000 lines are shown.");
  await page.getByText("in the loop at line 5").waitFor();
  await button(page, "Stop").click();
  await alertOf(page).toBe(
    "On turn 1: still in this loop when it was stopped\n  at MyBot.ts, line 5",
  );
  await eventually(() => page.frames().length + page.workers().length).toBe(1);

  await page.reload();
  expect((await downloadBy(page, "Download")).text).toBe(source);
  await watch(page, botThat('return "up";'));
  await button(page, "Last turn").waitFor();
});

test("a watched game keeps the end of a long log, printed as a terminal would", async () => {
  const page = await visit("workshop/minotaur");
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
  const page = await visit("workshop/minotaur");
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
  const page = await visit("workshop/minotaur");
  await setSource(page, botThat('return "up";'));
  await openFile(page, "MyBot.ts", botThat('return "down";'));
  await page
    .getByText("Opened MyBot.ts as MyBot2.ts, since you have a MyBot.ts already.")
    .waitFor();
  await textOf(page.getByLabel("Draft").locator("option")).toBe("MyBot.ts\nMyBot2.ts");
  await textOf(page.getByRole("textbox", { name: "Bot source" })).toContain('"down"');

  await button(page, "Delete this bot").click();
  await button(page, "Delete").click();
  await textOf(page.getByRole("textbox", { name: "Bot source" })).toContain('"up"');
  expect(JSON.parse(await storeText(page)).drafts).toHaveLength(1);
});

test("a Python bot is answered with the command that runs it, and a Python maze opens", async () => {
  const page = await visit();
  await openFile(page, "my bot.py", "from pyrat import Player\nclass Mine(Player): ...\n");
  await alertOf(page).toMatch(
    /cannot run Python.*\ngridarena watch pyrat --bot "my bot.py" --web$/,
  );
  await openFile(page, "maze.py", "maze = {0: {1: 1}, 1: {0: 1, 2: 1}, 2: {1: 1}}\n");
  await heading(page).toContain("maze.py");
});

test("names are completed with their docs, and imported if need be", async () => {
  const page = await visit("workshop/mines");
  await setSource(page, 'import type { View } from "gridarena/mines";\n(view: View) => view.');
  await page.getByRole("option", { name: "tiles" }).waitFor();
  await textOf(page.locator(".code-docs")).toMatch(
    /View\.changed.*The tiles that the last move changed/,
  );
  await page.keyboard.insertText("tiles && pointsAr");
  await page.getByRole("option", { name: "pointsAround" }).click();
  await sourceOf(page).toMatch(
    /^import {.*pointsAround.*} from "gridarena\/mines";.*&& pointsAround$/,
  );
});
