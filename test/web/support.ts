/** Runs the built app in Chromium. The files that one process runs share one browser. */
import { readFileSync } from "node:fs";
import type { Server } from "node:http";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { type Browser, chromium, type Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { serveFolder } from "../../src/viewing/web-server.js";
import { ROOT } from "../support/command.js";
import { findBrowser } from "./browsers.js";

export const SITE = join(ROOT, "dist/web");
export const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };

const PATIENCE = { timeout: 60_000, interval: 50 };
const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-software-rasterizer",
  // No page lives long enough to repay an optimizing compiler, or frequent collections.
  "--js-flags=--no-opt --no-maglev --no-flush-bytecode --single-threaded-gc --min-semi-space-size=64",
  // A window's own menus and spare processes cost as much as the tests. The rest would call home.
  `--disable-features=${[
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,PaintHolding",
    "SpareRendererForSitePerProcess,DestroyProfileOnBrowserClose,HttpsUpgrades,Translate",
    "AimEnabled,OptimizationHints,NetworkTimeServiceQuerying,MediaRouter,LensOverlay",
  ]}`,
];

let executablePath: string | undefined;
let browser: Browser;
let server: Server;
/** By their options. Starting a profile costs more than most tests do. */
const idlePages = new Map<string, Page>();

const testWithChromium = test.extend({
  chromium: [
    // biome-ignore lint/correctness/noEmptyPattern: Vitest reads from it that nothing else is needed
    async ({}, use) => {
      server = await serveFolder(SITE, 0);
      browser = await chromium.launch({ executablePath, args: FLAGS });
      await use(browser);
      await browser.close();
      server.close().closeAllConnections();
    },
    { scope: "worker", auto: true },
  ],
});

/** Gives the `test` to use, which skips if there is no Chromium. */
export function testsInChromium(subject) {
  executablePath = findBrowser("Chromium", subject);
  return executablePath ? testWithChromium : test.skip;
}

export const address = (route = "") => `http://127.0.0.1:${server.address().port}/#/${route}`;

/**
 * Runs in each page, so that a test meets the same boards every time: on a few, one move ends the
 * game. The window's name keeps the generator's state through a reload.
 */
function steadyChance() {
  if (window !== top) return;
  Math.random = () => {
    const state = (Number(window.name || 2) * 48_271) % 2_147_483_647;
    window.name = String(state);
    return state / 2_147_483_647;
  };
}

async function pageInNewProfile(options) {
  const context = await browser.newContext({
    viewport: { width: 960, height: 720 },
    reducedMotion: "reduce",
    serviceWorkers: "block",
    ...options,
  });
  context.setDefaultTimeout(PATIENCE.timeout);
  await context.addInitScript(steadyChance);
  return context.newPage();
}

/** Lends the test a page, and fails the test if the page throws. */
function lend(page, giveBack) {
  const errors = [];
  const note = (error) => errors.push(error.stack);
  page.on("pageerror", note);
  onTestFinished(async ({ task }) => {
    page.off("pageerror", note);
    if (giveBack && task.result.state !== "fail") giveBack();
    else await page.context().close();
    expect(errors).toEqual([]);
  }, 60_000);
  return page;
}

/** A blank page in a profile of its own, for a test that leaves a mark on it. */
export async function newPage(options = {}) {
  return lend(await pageInNewProfile(options));
}

/** Runs as a page loads, since the page before it saves its game as it goes. */
function takeNextStore() {
  const store = window === top ? sessionStorage.getItem("next store") : null;
  if (store === null) return;
  localStorage.clear();
  sessionStorage.clear();
  window.name = "1";
  if (store) localStorage.setItem("gridarena", store);
}

/** Opens the app afresh, with `store` as its only saved data. With `clock`, the test rules time. */
export async function visit(route = "", { store, clock, ...options } = {}) {
  const key = JSON.stringify({ clock, options });
  const page = idlePages.get(key) ?? (await pageInNewProfile(options));
  idlePages.delete(key);
  lend(page, clock ? undefined : () => idlePages.set(key, page));
  if (clock) await page.clock.install();
  if (page.url() === "about:blank") {
    await page.addInitScript(takeNextStore);
    await page.goto(new URL("icon.svg", address()).href);
  }
  await page.evaluate(
    ([url, store]) => {
      sessionStorage.setItem("next store", store);
      history.replaceState(null, "", url);
      scrollTo(0, 0);
    },
    [address(route), store ?? ""],
  );
  await page.reload();
  await page.locator(".top-bar").waitFor();
  await page.getByText("Opening…").waitFor({ state: "detached" });
  return page;
}

/** The workshop opens in Python. */
export async function visitInTypeScript(game) {
  const page = await visit(`workshop/${game}`);
  await button(page, "TypeScript").click();
  return page;
}

/** The route of a shared board, made without the app's help: it pins the format of links. */
export function sharedRoute(game, board, bots = []) {
  const json = JSON.stringify({ version: 1, board, seed: "1", bots });
  return `play/${game}/${deflateSync(json).toString("base64url")}`;
}

export async function visitBoard(game, board, { bots, ...options } = {}) {
  const page = await visit(sharedRoute(game, board, bots), options);
  await page.locator(".stage").waitFor();
  return page;
}

/** "*../.../..." as a board. */
export function minesBoard(layout) {
  const rows = layout.split("/");
  const mines = [...rows.join("")].flatMap((sign, cell) => (sign === "*" ? [cell] : []));
  return {
    ...{ width: rows[0].length, height: rows.length, mines, spares: [] },
    ...{ mineCount: { min: mines.length, max: mines.length }, first: "any", win: "open" },
    maxTurns: 1000,
  };
}

/** Plays a move in a new ranked game of Mines, on a field where no click opens two tiles. */
export async function beginRanked(page) {
  await startLevel(page, ["Custom", "Safe"], { Size: "3x3", Mines: "6" });
  await tile(page, 4).click();
  const { mines, spares } = (await savedReplay(page, "mines")).board;
  const laid = [...mines, ...spares].filter((cell) => cell !== 4).slice(0, 6);
  return { mines: laid, safe: [0, 1, 2, 3, 5, 6, 7, 8].filter((cell) => !laid.includes(cell)) };
}

/** Another tab of the same browser. */
export async function secondTab(page, route) {
  const tab = await page.context().newPage();
  onTestFinished(() => tab.close());
  await tab.goto(address(route));
  return tab;
}

export const stored = async (page) => JSON.parse(await storeText(page));
export const heading = (page) => textOf(page.locator(".side-title p"));
export const sourceOf = (page) => textOf(page.getByRole("textbox", { name: "Bot source" }));
export const tile = (page, cell) => page.locator(`[data-cell="${cell}"]`);
export const eventually = (read) => expect.poll(read, PATIENCE);
export const textOf = (locator) =>
  eventually(async () => (await locator.allTextContents()).join("\n"));
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const result = (page) => textOf(page.getByRole("region", { name: "Result" }));
export const gauges = (page) => textOf(page.locator(".gauge"));
export const alertOf = (page) => textOf(page.getByRole("alert"));
export const storeText = (page) => page.evaluate(() => localStorage.getItem("gridarena"));
export const fixture = (path) => readFileSync(join(ROOT, "test/fixtures", path), "utf8");

export async function savedReplay(page, game) {
  return JSON.parse(JSON.parse(await storeText(page)).games[game].replay);
}

export async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/** Gives a file to the picker that a button opens. */
export async function openFile(page, name, contents, buttonName = "Open a file") {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, buttonName).click(),
  ]);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });
}

export async function downloadBy(page, buttonName) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, buttonName).click(),
  ]);
  const bytes = readFileSync(await download.path());
  return { name: download.suggestedFilename(), text: String(bytes), bytes };
}

/** Picks tiles and fills fields in the level dialog, which must be open, and starts. */
export async function chooseLevel(page, picks, fields = {}) {
  const dialog = page.getByRole("dialog");
  for (const pick of picks)
    await dialog.getByRole("radio", { name: new RegExp(`^${pick}`) }).check();
  for (const [name, value] of Object.entries(fields))
    await dialog.getByRole("textbox", { name }).fill(value);
  await button(page, "Start").click();
}

export async function startLevel(page, picks, fields) {
  await button(page, "Level").click();
  await chooseLevel(page, picks, fields);
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

export async function setSource(page, source) {
  await page.getByRole("textbox", { name: "Bot source" }).focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(source);
}

/** A bot for Minotaur's Maze. `turn` is its line 5, and `top` its line 2. */
export const botThat = (turn, top = "") => `import { Player } from "gridarena/minotaur";
${top}
export default class MyBot extends Player {
  turn(maze: unknown): string {
    ${turn}
  }
}`;

export async function watch(page, source) {
  await setSource(page, source);
  await button(page, "Watch").click();
}

/** Runs in a page. The workshop's time limit then counts only the seconds of `passSeconds`. */
export function holdTimeLimit() {
  const { setInterval } = window;
  window.setInterval = (tick, ms) => {
    if (ms !== 1000) return setInterval(tick, ms);
    window.passSeconds = (seconds) => Array.from({ length: seconds }, tick);
  };
}

/** Adds a file to the open draft. */
export async function addFile(page, name, source) {
  await button(page, "Add a file").click();
  await page.getByRole("textbox", { name: "Name" }).fill(name);
  await button(page, "Create").click();
  await sourceOf(page).toBe("");
  await setSource(page, source);
}

/** In the list of completions, which ignores keys for a moment after it opens. */
export async function selectFirstName(page) {
  await page.waitForTimeout(200);
  await page.keyboard.press("ArrowDown");
}
