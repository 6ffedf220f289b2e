import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished } from "vitest";
import {
  button,
  eventually,
  gauges,
  minesBoard,
  newPage,
  PHONE,
  press,
  result,
  SITE,
  savedReplay,
  stored,
  testsInChromium,
  tile,
  visit,
  visitBoard,
} from "./support.js";

const test = testsInChromium("phones, and use offline");

const REST_MS = 200;

/** Real touches, which the browser itself may turn into a scroll. Each finger is [from, to]. */
async function drag(page, ...fingers) {
  const screen = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  const at = (share) =>
    fingers.map(([[x, y], [toX, toY]], id) => ({
      id,
      x: x + (toX - x) * share,
      y: y + (toY - y) * share,
    }));
  for (let count = 1; count <= fingers.length; count++)
    await touch("touchStart", at(0).slice(0, count));
  for (const share of [0.5, 1]) await touch("touchMove", at(share));
  // A finger that lifts on the move flings the board, and the next tap would only stop it.
  await setTimeout(REST_MS);
  await touch("touchEnd", []);
  await screen.detach();
}

const boardBox = (page) => page.locator(".board-scroller > *").boundingBox();
const scrolled = (page) => page.locator(".board-scroller").evaluate(({ scrollLeft }) => scrollLeft);

/** Fits the board, pinches it to twice that, and pans it with one finger. */
async function fitPinchAndPan(page) {
  await button(page, "Fit the board").tap();
  const fitted = await boardBox(page);
  expect(fitted.x).toBeGreaterThanOrEqual(0);
  expect(fitted.x + fitted.width).toBeLessThanOrEqual(PHONE.viewport.width);
  const y = fitted.y + fitted.height / 2;
  await drag(
    page,
    [
      [155, y],
      [115, y],
    ],
    [
      [235, y],
      [275, y],
    ],
  );
  await eventually(async () => (await boardBox(page)).width / fitted.width).toBeCloseTo(2, 1);
  // The spot between the fingers has stayed between them.
  const { x, width } = await boardBox(page);
  expect(x + width / 2).toBeCloseTo(195, -1);
  const before = await scrolled(page);
  await drag(page, [
    [250, y],
    [150, y],
  ]);
  await eventually(() => scrolled(page)).toBeGreaterThan(before + 40);
}

const EXPERT = minesBoard(["*.*.*.".repeat(5), ...Array(15).fill("*.....".repeat(5))].join("/"));
const HALL = ["s".padEnd(61), ...Array(39).fill(" ".repeat(61)), "f".padStart(61)];

test("expert Mines is fitted, pinched and panned, and no tile opens", async () => {
  const page = await visitBoard("mines", EXPERT, PHONE);
  const shaded = () => eventually(() => page.locator(".board-shade").getAttribute("data-sides"));
  await shaded().toBe("right");
  expect((await tile(page, 0).boundingBox()).width).toBeGreaterThan(30);
  await fitPinchAndPan(page);
  await shaded().toMatch(/^left/);
  expect((await stored(page)).games.mines.clicks).toBe(0);
});

test("so is a large maze, and no turn is spent; a swipe moves once it is fitted", async () => {
  const board = { grid: HALL, level: "tracker", minotaurStart: { row: 30, col: 30 }, maxTurns: 99 };
  const page = await visitBoard("minotaur", board, PHONE);
  await fitPinchAndPan(page);
  await button(page, "Fit the board").tap();
  await drag(page, [
    [200, 300],
    [200, 380],
  ]);
  await eventually(async () => (await savedReplay(page, "minotaur")).moves).toEqual([["down"]]);
});

test("so is the editor's, and nothing is drawn; a finger draws once it is fitted", async () => {
  const page = await visit("edit/minotaur", PHONE);
  await fitPinchAndPan(page);
  expect(await button(page, "Undo").isDisabled()).toBe(true);
  await button(page, "Fit the board").tap();
  const { x, y, width } = await boardBox(page);
  const cell = (col, row) => [x + ((col + 0.5) * width) / 21, y + ((row + 0.5) * width) / 21];
  await drag(page, [cell(2, 1), cell(5, 1)]);
  await eventually(async () => (await stored(page))?.maze[1]).toMatch(/^\*s\*{5} /);
});

test("the board stays still when a hint, the odds and a result come and go", async () => {
  const page = await visitBoard("mines", EXPERT, PHONE);
  await tile(page, 153).tap();
  await page.locator(".board-scroller").evaluate((element) => element.scrollTo(999, 0));
  await page.evaluate(() => scrollTo(0, 40));
  const still = await boardBox(page);
  await button(page, "Hint").tap();
  await page.locator("[data-highlight]").first().waitFor();
  const hint = await page.locator(".advice").boundingBox();
  expect(hint.y + hint.height).toBeLessThan(PHONE.viewport.height);
  await button(page, "Odds").tap();
  await page.locator(".risk").first().waitFor();
  expect(await boardBox(page)).toEqual(still);
  await tile(page, 174).tap();
  await result(page).toContain("3BV/s");
  expect(await boardBox(page)).toEqual(still);

  await page.evaluate(() => scrollTo(0, 9999));
  const atTheFoot = await boardBox(page);
  await press(page, "u");
  await page.locator(".ending").waitFor({ state: "detached" });
  expect(await boardBox(page)).toEqual(atTheFoot);
});

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

test("the app can be installed, works with no server, and updates with its data whole", async () => {
  let rewrite = (bytes) => bytes;
  let up = true;
  const server = createServer((request, response) => {
    if (!up) return request.destroy();
    const name = /^\/class\/([\w.-]*)/.exec(request.url)?.[1] || "index.html";
    response.setHeader("Content-Type", TYPES[extname(name)] ?? "application/octet-stream");
    response.end(rewrite(readFileSync(join(SITE, name)), name));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const site = `http://127.0.0.1:${server.address().port}/class/`;
  const page = await newPage({ ...PHONE, serviceWorkers: "allow" });
  await page.goto(site);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const tools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await tools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  up = false;
  await page.reload();
  await page.goto(`${site}#/workshop/minotaur`);
  await button(page, "TypeScript").tap();
  await button(page, "Watch").tap();
  await page.locator(".viewer").waitFor();
  await page.goto(`${site}#/play/minotaur`);
  await button(page, "Go up").tap();
  await gauges(page).toContain("Moves 1");
  const saved = await stored(page);

  const version = () => page.locator("html").getAttribute("data-version");
  const old = await version();
  rewrite = (bytes, name) =>
    /^(index|offline)\./.test(name) ? String(bytes).replaceAll(old, "newer") : bytes;
  up = true;
  await page.reload();
  expect(await version()).toBe("newer");
  await eventually(() =>
    page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)),
  ).toBe(true);
  up = false;
  await page.reload();
  await gauges(page).toContain("Moves 1");
  expect(await version()).toBe("newer");
  expect(await stored(page)).toEqual(saved);
});
