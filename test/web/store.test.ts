import { expect } from "vitest";
import {
  address,
  alertOf,
  beginRanked,
  button,
  downloadBy,
  eventually,
  fixture,
  gauges,
  heading,
  openFile,
  press,
  result,
  savedReplay,
  secondTab,
  setSource,
  sharedRoute,
  sourceOf,
  stored,
  storeText,
  testsInChromium,
  textOf,
  tile,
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

test("its open draft, watched bot and tile size are kept, and nothing is lost by saving again", async () => {
  const store = fixture("browser-store-1-drafts.json");
  const page = await visit("workshop/pyrat", { store });
  await sourceOf(page).toBe("// The second draft");
  await page.goto(address("watch/pyrat"));
  await gauges(page).toContain("random4");
  await page.goto(address("play/mines"));
  await button(page, "Options").click();
  expect(await page.getByRole("radio", { name: "Large" }).isChecked()).toBe(true);
  await page.getByLabel("Question marks").check();
  expect(await stored(page)).toMatchObject({ ...JSON.parse(store), version: 2 });
});

test("a game that format 1 kept on its shelf can be gone back to", async () => {
  const page = await visit("play/minotaur", { store: fixture("browser-store-1-shelved.json") });
  await button(page, "Back to it").click();
  await gauges(page).toContain("Moves 1");
  expect((await stored(page)).games.minotaur.standing).toBe("open");
});

test.each([
  [
    "from a newer version",
    altered((data) => Object.assign(data, { version: 3 })),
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
  const since = JSON.parse((await downloadBy(page, "Download what you did since")).text);
  expect(JSON.parse(since.games.minotaur.replay).moves).toEqual([["up"]]);
});

test("a damaged store that is set aside is kept, and saving starts again", async () => {
  const page = await visit("", { store: "{broken" });
  await button(page, "Set it aside").click();
  await alertOf(page).toBe("");
  expect(await page.evaluate(() => Object.values(localStorage))).toContain("{broken");
  expect(JSON.parse(await storeText(page)).version).toBe(2);
});

test("two tabs follow one game, and its result counts once", async () => {
  const first = await visit("play/mines");
  const { safe } = await beginRanked(first);
  const second = await secondTab(first, "play/mines");
  await button(second, "Resume").click();
  await tile(second, safe[0]).click();
  await button(first, "Resume").click();
  const [victory] = await Promise.all([
    first.locator(".victory").textContent(),
    tile(first, safe[1]).click(),
  ]);
  expect(victory).toBe("Cleared!Your first win at this level");
  for (const tab of [first, second]) await result(tab).toContain("Cleared!");
  expect((await stored(first)).records).toMatchObject([{ played: 1, won: 1 }]);
});

test("a tab that has not heard of another's moves cannot save over them", async () => {
  const first = await visit("play/mines");
  const { safe, mines } = await beginRanked(first);
  // A change that is made in the page itself raises no storage event.
  const during = await storeText(first);
  for (const cell of safe) await tile(first, cell).click();
  const after = await storeText(first);
  await first.evaluate((text) => localStorage.setItem("gridarena", text), during);
  await first.reload();
  await button(first, "Resume").click();
  await first.evaluate((text) => localStorage.setItem("gridarena", text), after);
  await tile(first, mines[0]).click();
  await result(first).toContain("Cleared!");
  expect((await stored(first)).records).toMatchObject([{ played: 1, won: 1 }]);
});

test("two tabs each keep their own draft open, and both drafts are saved", async () => {
  const first = await visit("workshop/mines");
  await sourceOf(first).toContain("class MyBot");
  const second = await secondTab(first, "workshop/mines");
  await button(second, "New bot").click();
  await second.getByRole("textbox", { name: "Name" }).fill("Other");
  await button(second, "Create").click();
  await setSource(second, "// In the second tab");
  await textOf(first.getByLabel("Draft").locator("option")).toBe("Other.py\nMyBot.py");
  await setSource(first, "// In the first tab");
  await first.reload();
  await sourceOf(first).toBe("// In the first tab");
  await sourceOf(second).toBe("// In the second tab");
  expect((await stored(first)).drafts).toMatchObject([
    { name: "Other", source: "// In the second tab" },
    { name: "MyBot", source: "// In the first tab" },
  ]);
});

test("in a ranked game of Mines, Same board, Share and Replay each ask first, and make it practice", async () => {
  const page = await visit("play/mines");
  for (const name of ["Same board", "Share", "Replay"]) {
    await beginRanked(page);
    await button(page, name).click();
    await button(page, "Keep it ranked").click();
    expect((await stored(page)).games.mines).toMatchObject({ standing: "open", clicks: 1 });
    await button(page, name).click();
    await button(page, "Make it practice").click();
    expect((await stored(page)).games.mines.standing).toBe("practice");
    if (name === "Share") await button(page, "Close").click();
  }
  expect((await stored(page)).records).toEqual([]);
});

test("a link, Play it and New game leave a way back to a ranked game, until another is begun", async () => {
  const page = await visit("play/minotaur");
  await gauges(page).toContain("Moves 0");
  await press(page, "w");
  const { board } = await savedReplay(page, "minotaur");
  const ways = [
    () => page.goto(address(sharedRoute("minotaur", { ...board, level: "hunter" }))),
    async () => {
      await page.getByRole("link", { name: "Editor" }).click();
      await button(page, "Play it").click();
      // A practice game that is left in its turn does not push the ranked one out.
      await heading(page).toContain("Your maze");
      await press(page, "w r");
    },
    () => press(page, "n"),
  ];
  for (const leave of ways) {
    await leave();
    await button(page, "Back to it").first().click();
    await gauges(page).toContain("Moves 1");
    expect(await stored(page)).toMatchObject({
      games: { minotaur: { standing: "open" } },
      records: [],
    });
  }
  await press(page, "n");
  await page.getByText("A move here counts it as lost.").waitFor();
  await press(page, "w");
  await page.getByText("You left a ranked game").waitFor({ state: "detached" });
  expect((await stored(page)).records).toMatchObject([{ played: 1, won: 0 }]);
});

test("Watch shows the same game after a reload, and both editors can undo after a visit elsewhere", async () => {
  const page = await visit("watch/minotaur");
  await page.getByLabel("Bot", { exact: true }).selectOption("shortest");
  await textOf(page.locator(".command-line")).toContain("shortest");
  const watched = await downloadBy(page, "Save replay");
  await page.reload();
  expect(await downloadBy(page, "Save replay")).toEqual(watched);

  const goTo = (name) => page.getByRole("link", { name, exact: true }).click();
  await goTo("Editor");
  await button(page, "Add a row").click();
  await goTo("Workshop");
  await setSource(page, "// Typed by mistake");
  await goTo("Editor");
  await button(page, "Undo").click();
  await page.getByText("14 rows").waitFor();
  await goTo("Workshop");
  await page.getByRole("textbox", { name: "Bot source" }).press("ControlOrMeta+z");
  await sourceOf(page).toContain("class MyBot");
});

test("with a full store, play goes on, and the download holds all that was done and restores it", async () => {
  const page = await visit("play/minotaur", { store: FORMAT_1 });
  await gauges(page).toContain("Moves 4");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("no room", "QuotaExceededError");
    };
  });
  await press(page, "w");
  await alertOf(page).toContain("not saving your games, records or bots (no room)");
  await gauges(page).toContain("Moves 5");
  await page.getByRole("link", { name: "Workshop" }).click();
  await setSource(page, "// Never saved");
  const { name, text } = await downloadBy(page, "Download the saved data");

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  for (const news of ["3 unfinished games, 2 bots", "0 unfinished games, 0 bots"]) {
    await openFile(page, name, text);
    await page.getByText(`Restored ${news}`).waitFor();
    const { games, drafts, records, maze } = JSON.parse(text);
    expect(await stored(page)).toMatchObject({ games, drafts, records, maze });
  }
  await sourceOf(page).toBe("// Never saved");
  expect((await savedReplay(page, "minotaur")).moves).toHaveLength(5);
});
