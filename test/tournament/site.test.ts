import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { expect } from "vitest";
import { verifyReplay } from "../../src/arena/play/replays.js";
import { json } from "../support/command.js";
import { newPage, PHONE, testsInChromium } from "../web/support.js";
import { folderWithFixture } from "./class.js";

const test = testsInChromium("a tournament's site");
const MARKUP_NAME = "<img src=x onerror=alert(1)>";

async function openSite(options) {
  const cwd = folderWithFixture();
  const report = json("report class.db --html site --logs", { cwd });
  const page = await newPage(options);
  await page.goto(pathToFileURL(join(cwd, "site/index.html")).href);
  return { page, report };
}

async function expectSound(page) {
  const { violations } = await new AxeBuilder({ page }).exclude(".mount").analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);
  expect(await page.locator("body :is(img, script, b):not(.mount *)").count()).toBe(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
}

test("from a disk, the standings lead to a forfeit, its log and its replay", async () => {
  const { page, report } = await openSite();
  const cells = (selector) => page.locator(selector).allTextContents();
  expect(await cells("#standings tbody th")).toEqual(report.standings.map(({ name }) => name));
  expect(await cells("#knockout .through .bot")).toEqual(["greedy"]);
  expect(await cells("#head-to-head tbody tr:nth-child(3) td")).toEqual(["0–2", "", "", "2–0"]);
  expect(await cells("#not-ranked pre")).toEqual([expect.stringContaining("line 1, column 7")]);
  await expectSound(page);

  await page.locator("#standings .trouble").click();
  await page.waitForURL(/#forfeits$/);
  expect(await cells("#forfeits h3")).toEqual(["turn failed: <b>bold</b>\ufffd[31m"]);
  expect(await cells("#forfeits pre")).toEqual([
    expect.stringContaining("=1+1.js:4"),
    "1 │ about to fail",
  ]);
  await expectSound(page);

  await page.locator("#forfeits .letters a").first().click();
  await page.locator(".mount").getByRole("slider").waitFor();
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Save the replay" }).click();
  const { forfeits } = verifyReplay(readFileSync(await (await download).path(), "utf8"));
  expect(forfeits).toMatchObject([{ turn: 1 }]);
});

test("markup in a name or a log stays text, on a phone in the dark too", async () => {
  const { page } = await openSite({ ...PHONE, colorScheme: "dark" });
  await page.locator("#knockout .letters a").first().click();
  await page.locator(".mount").getByText(MARKUP_NAME).first().waitFor();
  expect(await page.locator("h1").textContent()).toContain(MARKUP_NAME);
  expect(await page.locator("#logs pre").textContent()).toContain(
    "</pre><script>alert(2)</script>",
  );
  await expectSound(page);
});
