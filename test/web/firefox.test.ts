/** The main jobs, at phone size. Puppeteer drives a stock Firefox, which Playwright cannot. */
import type { Server } from "node:http";
import { join } from "node:path";
import puppeteer, { type Browser, type Page } from "puppeteer-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { GAME_IDS } from "../../src/games/index.js";
import { addressOf, serveFolder } from "../../src/viewing/web-server.js";
import { folderWith } from "../support/command.js";
import { findBrowser } from "./browsers.js";
import { expectFiguresOfSim, PYTHON_BOTS } from "./same-as-sim.js";
import {
  botThat,
  eventually,
  fixture,
  holdTimeLimit,
  minesBoard,
  SITE,
  sharedRoute,
  stored,
} from "./support.js";

const executablePath = findBrowser("Firefox", "the main jobs");
const PATIENCE_MS = 110_000;

let server: Server;
let browser: Browser;
let page: Page;

const go = (route, tab = page) => tab.goto(`${addressOf(server)}#/${route}`);
const textOf = (selector, tab = page) =>
  eventually(() => tab.$$eval(selector, (all) => all.map((one) => one.textContent).join("\n")));
const savedMoves = async (game) => JSON.parse((await stored(page)).games[game].replay).moves;
const tap = async (selector) => (await page.waitForSelector(selector)).tap();
const buttonNamed = (name) => `::-p-xpath(//button[normalize-space()="${name}"])`;
const push = (name) => tap(buttonNamed(name));
/** Unlike a tap, it waits for a page that is scrolling to a result. */
const click = (name) => page.locator(buttonNamed(name)).click();
const boardWidth = () =>
  page.$eval(".board-scroller > *", (one) => one.getBoundingClientRect().width);

async function dropBot(name, source) {
  await page.evaluate(
    (name, source) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([source], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    name,
    source,
  );
  await textOf(".cm-content").toContain(source.split("\n")[4]);
}

async function watchBot(name, source) {
  await dropBot(name, source);
  await click("Watch");
}

/** What Download hands to the browser. */
async function downloadedText() {
  await page.evaluate(() => {
    const create = URL.createObjectURL;
    URL.createObjectURL = (blob) => {
      window.downloaded = blob;
      return create(blob);
    };
    HTMLAnchorElement.prototype.click = () => {};
  });
  await click("Download");
  return page.evaluate(() => window.downloaded.text());
}

describe.skipIf(!executablePath)("in Firefox", { timeout: 300_000 }, () => {
  const errors = [];
  beforeAll(async () => {
    server = await serveFolder(SITE, 0);
    browser = await puppeteer.launch({
      browser: "firefox",
      executablePath,
      timeout: PATIENCE_MS,
      defaultViewport: { width: 390, height: 800 },
      extraPrefsFirefox: {
        "dom.ipc.processPrelaunch.enabled": false,
        "dom.w3c_touch_events.enabled": 1,
        "ui.prefersReducedMotion": 1,
      },
    });
    [page] = await browser.pages();
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => errors.push(error));
    await page.goto(`${addressOf(server)}icon.svg`);
    await page.evaluate(
      (text) => localStorage.setItem("gridarena", text),
      fixture("browser-store-1.json"),
    );
  }, 300_000);

  afterAll(async () => {
    await browser?.close();
    server.close().closeAllConnections();
    expect(errors).toEqual([]);
  }, PATIENCE_MS);

  test("a game of PyRat that the first release saved goes on, and Space is the game's", async () => {
    await go("play/pyrat");
    await page.locator(".help summary").click();
    const { length } = await savedMoves("pyrat");
    await page.keyboard.press(" ");
    await eventually(async () => (await savedMoves("pyrat"))[length]?.[0]).toBe("nothing");
  });

  test("Mines from a link is flagged, pinched and won, and another tab follows", async () => {
    await go(sharedRoute("mines", minesBoard("*.*/.../...")));
    await textOf(".side-title p").toContain("A shared board");
    await tap('[data-cell="7"]');
    await push("Flag");
    await tap('[data-cell="0"]');
    await textOf(".gauge").toContain("Mines 1");

    const fitted = await boardWidth();
    const { touchscreen } = page;
    const fingers = [
      await touchscreen.touchStart(160, 200),
      await touchscreen.touchStart(220, 200),
    ];
    await fingers[1].move(250, 200);
    for (const finger of fingers) await finger.end();
    await eventually(async () => (await boardWidth()) / fitted).toBeCloseTo(1.5, 1);
    expect(await savedMoves("mines")).toHaveLength(2);

    const other = await browser.newPage();
    await go("play/mines", other);
    await textOf(".gauge", other).toContain("Mines 1");
    await page.bringToFront();
    await push("Resume");
    await tap('[data-cell="3"]');
    for (const tab of [page, other]) await textOf(".ending", tab).toContain("Cleared!");
    await other.close();
  });

  test("a maze is loaded, drawn on, solved and played to its end", async () => {
    await go("edit/minotaur");
    const folder = folderWith({ "maze.txt": "*******\n*s   f*\n*******\n" });
    const [chooser] = await Promise.all([page.waitForFileChooser(), push("Load")]);
    await chooser.accept([join(folder, "maze.txt")]);
    await textOf(".stepper").toContain("7 columns");
    await tap(".sketch");
    await textOf(".maze-verdict").toContain("No way to the exit");
    await push("Undo");
    await textOf(".maze-verdict").toContain("%");
    await push("Play it");
    await textOf(".side-title p").toContain("Your maze");
    while (!(await page.$(".ending"))) await push("Go right");
    await textOf(".ending").toMatch(/(exit in|lasted) [1-4] move/);
  });

  test("the workshop finds a faulty line, opens a lost game, and stops an endless loop", async () => {
    await go("workshop/minotaur");
    await page.waitForSelector(".cm-content");
    await watchBot("Faulty.ts", botThat('throw new Error("oops");'));
    await textOf("[role=alert]").toBe("On turn 1: oops\n  at Faulty.ts, line 5");
    await click("Measure");
    await textOf(".verdict").toContain("is better than Faulty");
    await click("Game 2");
    await page.waitForSelector('[aria-label="Game 2"] .viewer');

    await page.evaluate(holdTimeLimit);
    await watchBot("Endless.ts", botThat("while (true);"));
    await textOf(".trial-status").toContain("busy at line 5");
    await click("Stop");
    await textOf("[role=alert]").toMatch(/still busy.*Endless.ts, line 5$/s);
  });

  test.each(GAME_IDS)("a Python bot for %s measures as it does in a terminal", async (game) => {
    await go(`workshop/${game}`);
    await page.waitForSelector(".cm-content");
    await dropBot("Snake.py", PYTHON_BOTS[game]);
    await page.select(".bench .field:nth-child(2) select", "20");
    await click("Measure");
    await textOf(".trial-status").toBe("Played 20 games.");
    const [command, verdict, ...figures] = await page.evaluate(() =>
      [".command-line code", ".verdict", ".standing dd"].flatMap((selector) =>
        [...document.querySelectorAll(selector)].map((one) => one.textContent),
      ),
    );
    expectFiguresOfSim({ command, verdict, figures }, { "Snake.py": await downloadedText() });
  });
});
