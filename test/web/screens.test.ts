import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { expect } from "vitest";
import {
  address,
  button,
  fixture,
  minesBoard,
  newPage,
  openFile,
  PHONE,
  press,
  SITE,
  sharedRoute,
  testsInChromium,
  visit,
} from "./support.js";

const test = testsInChromium("accessibility and page weight");

/** Calls `check` on each screen and dialog, once it has settled. */
async function tour(page, check) {
  async function stop(name, route, ready) {
    if (route !== undefined) await page.goto(address(route));
    await page.locator(ready).first().waitFor();
    // A replay that played on would be drawn again and again while it is checked.
    if (ready.startsWith(".viewer")) await page.getByRole("slider").press("End");
    await check(name);
  }
  await stop("home", "", ".game-card");
  await page.goto(address(sharedRoute("mines", minesBoard("*.*./**../*.*./***."))));
  for (const cell of [1, 3, 6, 7, 9]) await page.locator(`[data-cell="${cell}"]`).click();
  await press(page, "o h");
  await stop("Mines", undefined, "[data-highlight]");
  await page.locator('[data-cell="0"]').click();
  await stop("a result", undefined, ".ending .explanation");
  await button(page, "Level").click();
  await stop("a dialog", undefined, "dialog");
  await page.goto(address("play/minotaur"));
  await button(page, "Odds").click();
  await stop("Minotaur's Maze", undefined, ".move-odds");
  await press(page, "w n");
  await stop("a way back", undefined, ".way-back");
  await stop("PyRat", "play/pyrat", ".pantry-floor");
  await stop("the editor", "edit/minotaur", "tr:last-child td + td");
  await stop("watching", "watch/minotaur", ".viewer");
  await openFile(page, "teams.json", fixture("replays/pyrat-teams.json"));
  await stop("a replay", undefined, ".viewer .pantry-floor");
  await page.goto(address("workshop/mines/two-numbers"));
  await button(page, "TypeScript").click();
  await page.getByRole("button", { name: /^Show hint/ }).click();
  await stop("an exercise", undefined, ".lesson-hint");
  await page.goto(address("workshop/mines"));
  await page.getByRole("combobox", { name: "Games" }).selectOption("20");
  await button(page, "Measure").click();
  await page.getByText("Played 20 games").waitFor();
  await page.locator(".game-numbers button").first().click();
  await stop("the workshop", undefined, ".viewer");
  await button(page, "Delete this bot").click();
  await stop("a question", undefined, "dialog");
}

test.each([
  ["a desktop in the light", { viewport: { width: 1280, height: 800 }, colorScheme: "light" }],
  ["a phone in the dark", { ...PHONE, colorScheme: "dark" }],
])(
  "on %s, axe finds nothing serious and no screen scrolls sideways",
  async (_, options) => {
    const page = await visit("", options);
    // Over the faint dots of the background, axe would pass any contrast unjudged.
    await page.addStyleTag({ content: "body { background: none }" });
    // The tour stays in one document, so axe is compiled only once.
    await page.evaluate(axe.source);
    const findings = [];
    await tour(page, async (screen) => {
      const { violations } = await page.evaluate(() =>
        window.axe.run({ resultTypes: ["violations"] }),
      );
      for (const { id, impact, nodes } of violations) {
        if (impact === "serious" || impact === "critical")
          findings.push(`${screen}: ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
      }
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      if (width > page.viewportSize().width) findings.push(`${screen} is ${width} pixels wide`);
    });
    expect(findings).toEqual([]);
  },
  300_000,
);

test("in any folder of a static host, the first page is under 150 kB and nothing is asked elsewhere", async () => {
  const page = await newPage();
  const folder = new URL("/class/games/", address()).href;
  const fileOf = (url) => join(SITE, url.slice(folder.length).split("?")[0]);
  const asked = [];
  await page.context().route(/^http/, (route) => {
    const url = route.request().url();
    asked.push(url);
    if (!url.startsWith(folder)) return route.abort();
    return route.fulfill({ path: fileOf(url) });
  });
  await page.goto(`${folder}index.html`);
  await page.locator(".game-card").first().waitFor();
  const sizes = [...new Set(asked)].map((url) => gzipSync(readFileSync(fileOf(url))).length);
  expect(sizes.length).toBeGreaterThan(2);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(150_000);

  await page.getByRole("link", { name: "Play", exact: true }).first().click();
  await page.locator(".stage").waitFor();
  expect(asked.join()).not.toContain("workshop");
  await page.getByRole("link", { name: "Workshop" }).click();
  await button(page, "TypeScript").click();
  await button(page, "Watch").click();
  await page.locator(".viewer").waitFor();
  expect(asked.filter((url) => !url.startsWith(folder) || url.includes("python"))).toEqual([]);
});
