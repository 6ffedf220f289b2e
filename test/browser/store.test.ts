import { expect } from "vitest";
import {
  address,
  alertOf,
  button,
  downloadBy,
  eventually,
  fixture,
  gauges,
  newPage,
  press,
  setSource,
  storeText,
  testsInChromium,
  textOf,
  visit,
} from "./support.js";

const test = testsInChromium("saved data");

/** Written by the first release. Never change it: every later version must open it. */
const FORMAT_1 = fixture("browser-store-1.json");
const altered = (change) => {
  const data = JSON.parse(FORMAT_1);
  change(data);
  return JSON.stringify(data);
};

test("a format 1 store opens, with its games, records, draft, maze and settings", async () => {
  const page = await visit("play/mines", { store: FORMAT_1 });
  await button(page, "Resume").click();
  await gauges(page).toContain("Mines 9");
  expect(await page.getByRole("gridcell", { name: "question mark" }).count()).toBe(1);
  expect(await page.locator("html").getAttribute("data-theme")).toBe("dark");
  await button(page, "Records").click();
  await textOf(page.getByRole("dialog")).toMatch(/2x2\/1 · Safe startPlayed1Won1 .*Best time/);

  await page.goto(address("play/minotaur"));
  await gauges(page).toContain("Moves 4");
  await page.goto(address("play/pyrat"));
  await gauges(page).toContain("random3");
  await press(page, ".");
  await eventually(() => storeText(page)).toContain('[\\"nothing\\",');
  await page.goto(address("edit/minotaur"));
  await page.getByText("20 columns").waitFor();
  await page.goto(address("workshop/mines"));
  await textOf(page.getByRole("textbox", { name: "Bot source" })).toBe("// My first draft");
  expect(await page.getByRole("alert").count()).toBe(0);
});

test.each([
  [
    "from a newer version",
    altered((data) => Object.assign(data, { version: 2 })),
    /newer gridarena.*Upgrade/,
  ],
  ["cut short", FORMAT_1.slice(0, 500), /damaged: not valid JSON/],
  [
    "of the wrong shape",
    altered((data) => Object.assign(data.records[0], { won: "all" })),
    /damaged: records.0.won/,
  ],
  [
    "with a game that cannot be replayed",
    altered(({ games }) => Object.assign(games.minotaur, { replay: games.mines.replay })),
    /damaged: the game of Minotaur's Maze/,
  ],
])("a store %s is reported and never overwritten, and play goes on", async (_, store, message) => {
  const page = await visit("play/minotaur", { store });
  await alertOf(page).toMatch(message);
  await gauges(page).toContain("Moves 0");
  await press(page, "w");
  await gauges(page).toContain("Moves 1");
  await button(page, "Switch light and dark").click();
  expect(await storeText(page)).toBe(store);
  expect((await downloadBy(page, "Download the saved data")).text).toBe(store);
});

test("a damaged store that is set aside is kept, and saving starts again", async () => {
  const page = await visit("", { store: "{broken" });
  await button(page, "Set it aside").click();
  await alertOf(page).toBe("");
  expect(await page.evaluate(() => Object.values(localStorage))).toContain("{broken");
  expect(JSON.parse(await storeText(page)).version).toBe(1);
});

test("two tabs keep each other's work", async () => {
  const first = await visit("workshop/mines");
  const second = await first.context().newPage();
  await second.goto(address("play/minotaur"));
  await gauges(second).toContain("Moves 0");
  await setSource(first, "// Written in the first tab");
  await eventually(() => storeText(second)).toContain("first tab");
  await press(second, "w");
  const { drafts, games } = JSON.parse(await storeText(second));
  expect(drafts).toMatchObject([{ source: "// Written in the first tab" }]);
  expect(JSON.parse(games.minotaur.replay).moves).toEqual([["up"]]);
  await second.close();
});

test("a full store is reported, and play goes on", async () => {
  const page = await newPage();
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("no room", "QuotaExceededError");
    };
  });
  await page.goto(address("play/minotaur"));
  await alertOf(page).toContain("not saving your games, records or bots (no room)");
  await press(page, "w");
  await gauges(page).toContain("Moves 1");
});
