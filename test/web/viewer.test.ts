/** The replay viewer: a game's story, and staying in sight and in place. */
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { formatReplay } from "../../src/core/replay.js";
import { LiveViewer } from "../../src/viewing/live-viewer.js";
import { played, scripted } from "../support/review.js";
import {
  botThat,
  button,
  eventually,
  newPage,
  openFile,
  PHONE,
  press,
  SITE,
  testsInChromium,
  textOf,
  visit,
  watch,
} from "./support.js";

const test = testsInChromium("the viewer");
const place = (page) => textOf(page.locator(".scrubber > span"));
const panel = (page) => textOf(page.getByRole("region", { name: "Mistakes" }));

/** In the window, and not hidden by the edge of the board's frame. */
const isInSight = (locator) =>
  locator.evaluate(
    (element) =>
      new Promise((resolve) => {
        new IntersectionObserver(([seen]) => resolve(seen.intersectionRatio > 0.99)).observe(
          element,
        );
      }),
  );

async function open(replay, options) {
  const page = await visit("", options);
  await openFile(page, "game.json", formatReplay(replay));
  await panel(page).toMatch(/^\d+ mistake/);
  return page;
}

/** A 45x15 field with no walls, where the second player loses a race far to the east. */
function lostRace() {
  const cells = [...Array(45 * 15).keys()];
  const beside = (cell) => [
    cell - 45,
    cell + 45,
    cell % 45 > 0 && cell - 1,
    cell % 45 < 44 && cell + 1,
  ];
  const links = (cell) => beside(cell).filter((other) => other !== false && other in cells);
  const maze = Object.fromEntries(
    cells.map((c) => [c, Object.fromEntries(links(c).map((n) => [n, 1]))]),
  );
  const players = [
    ["greedy", 0],
    ["a bot with a long name", 44],
    ["random1", 38],
  ].map(([name, start]) => ({ name, team: name, start }));
  const moves = Array(2).fill(["south", "west", "east"]);
  return scripted("pyrat", { width: 45, height: 15, maze, cheese: [40, 630, 631], players }, moves)
    .replay;
}

test("on a phone, a lost race is in sight with its reason and its cell, and a reload keeps the turn", async () => {
  const page = await open(lostRace(), PHONE);
  await panel(page).toMatch(/^0 mistakes, 1 lost race.*It was losing from turn 2/);
  expect(await page.locator(".race-marks button").count()).toBe(1);
  const gaugeTops = await page
    .locator(".gauge")
    .evaluateAll((all) => all.map((one) => one.offsetTop));
  expect(new Set(gaugeTops).size).toBe(1);

  await page.getByRole("button", { name: /^Turn 1: 2 turns spent, 2 turns too late/ }).click();
  await textOf(page.locator(".cell-labels text")).toBe("40");
  for (const part of [".cell-labels rect", ".moment-words"])
    expect(await isInSight(page.locator(part))).toBe(true);
  await panel(page).toMatch(/The champion's opinion: it would choose \w+/);

  await press(page, "ArrowRight");
  await place(page).toBe("1 / 2");
  await page.reload();
  await place(page).toBe("1 / 2");
});

test("on a phone, a mistake on an expert board is in sight with its reason", async () => {
  const { replay } = await played("mines", ["champion"], 1, { preset: "expert", maxTurns: 30 });
  const mine = replay.board.mines.findLast((cell) => cell % 30 > 25);
  const moves = [
    ...replay.moves.slice(0, 20),
    { type: "open", x: mine % 30, y: Math.floor(mine / 30) },
  ];
  const page = await open(scripted("mines", replay.board, moves).replay, PHONE);
  await press(page, "m");
  await place(page).toBe("20 / 21");
  for (const part of [".overlay .wrong rect", ".moment-words"])
    expect(await isInSight(page.locator(part))).toBe(true);
});

test("in the workshop, the keys need no click, and the printed lines are beside the board", async () => {
  const page = await visit("workshop/minotaur", { viewport: { width: 1280, height: 800 } });
  await button(page, "TypeScript").click();
  await watch(page, botThat('console.log("going up"); return "up";'));
  await panel(page).toMatch(/^\d+ mistake/);
  await press(page, "ArrowRight");
  await page.getByRole("button", { name: "Play", exact: true }).waitFor();
  const [board, lines] = [".board-scroller", ".printed-lines"].map((part) => page.locator(part));
  await eventually(() => Promise.all([board, lines].map(isInSight))).toEqual([true, true]);
  const { x, width } = await board.boundingBox();
  expect((await lines.boundingBox()).x).toBeGreaterThan(x + width);
});

test("of two viewers in another page, the keys go to the one in sight, with no click", async () => {
  const page = await newPage();
  await page.setContent('<div id="a"></div><div style="height: 200vh"></div><div id="b"></div>');
  await page.addStyleTag({ path: join(SITE, "viewer.css") });
  await page.addScriptTag({ path: join(SITE, "viewer.js") });
  await page.evaluate((text) => {
    for (const id of "ab") window.gridarenaViewer.mount(document.getElementById(id), text);
    document.getElementById("b").scrollIntoView();
  }, formatReplay(lostRace()));
  await press(page, "ArrowRight");
  await place(page).toBe("0 / 2\n1 / 2");
});

test("a live page says that its watch has ended, and finds the next, under the service worker too", async () => {
  const first = await LiveViewer.start();
  onTestFinished(() => first.close());
  const { url } = first;
  first.show({ caption: "the first watch" });
  const page = await newPage({ serviceWorkers: "allow" });
  await page.goto(new URL("index.html", url).href);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.goto(url);
  expect(await page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
  await textOf(page.locator("header")).toContain("the first watch");

  first.close();
  await textOf(page.getByRole("status")).toContain("The watch has ended");
  const next = await LiveViewer.start({ port: Number(new URL(url).port) });
  onTestFinished(() => next.close());
  next.show({ caption: "the next watch" });
  await textOf(page.locator("header")).toMatch(/the next watchWaiting/);
});
