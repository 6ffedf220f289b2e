import { expect } from "vitest";
import {
  alertOf,
  button,
  chooseLevel,
  eventually,
  gauges,
  minesBoard,
  PHONE,
  press,
  result,
  savedReplay,
  startLevel,
  stored,
  testsInChromium,
  textOf,
  tile,
  visit,
  visitBoard,
} from "./support.js";

const test = testsInChromium("Mines");

const nameOf = (page, cell) => eventually(() => tile(page, cell).getAttribute("aria-label"));
const movesOf = async (page) =>
  (await savedReplay(page, "mines")).moves.map(([{ type, x, y }]) => `${type} ${x},${y}`);
const playing = (layout, options) => visitBoard("mines", minesBoard(layout), options);

/** A chord on 1,1 with 0,0 flagged opens seven tiles, and leaves the game going. */
const CHORDABLE = "*..*./...*./...*.";
const NUMBER = 6;

async function centre(page, cell) {
  const { x, y, width, height } = await tile(page, cell).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test("all four orders of two buttons, and the middle one, give one chord and no flag", async () => {
  const page = await playing(CHORDABLE);
  const orders = [
    ...["left right left right", "left right right left"],
    ...["right left left right", "right left right left", "middle middle"],
  ];
  await tile(page, NUMBER).click();
  await tile(page, 0).click({ button: "right" });
  for (const order of orders) {
    await tile(page, NUMBER).hover();
    const buttons = order.split(" ");
    for (const name of buttons.slice(0, buttons.length / 2))
      await page.mouse.down({ button: name });
    await eventually(() => page.locator("[data-pressed]").count()).toBe(7);
    for (const name of buttons.slice(buttons.length / 2)) await page.mouse.up({ button: name });
    await eventually(() => page.locator("[data-pressed]").count()).toBe(0);
    expect(await movesOf(page), order).toEqual(["open 1,1", "mark 0,0", "chord 1,1"]);
    await press(page, "u");
    await nameOf(page, 1).toMatch(/hidden/);
  }
});

test("a flag goes down on the press, a tile opens on the release, and sliding off cancels", async () => {
  const page = await playing(CHORDABLE);
  await tile(page, NUMBER).hover();
  await page.mouse.down();
  await page.locator("[data-pressed]").waitFor();
  await page.mouse.move(5, 400);
  await page.mouse.up();
  expect(await movesOf(page)).toEqual([]);

  // The 1.5 click: the right button stays down from the flag to the chord.
  await tile(page, NUMBER).click();
  await tile(page, 0).hover();
  await page.mouse.down({ button: "right" });
  await nameOf(page, 0).toMatch(/flagged/);
  await tile(page, NUMBER).hover();
  await page.mouse.down();
  await page.mouse.up();
  await page.mouse.up({ button: "right" });
  expect(await movesOf(page)).toEqual(["open 1,1", "mark 0,0", "chord 1,1"]);
});

test("in flag mode a tap never opens, a tap on a number chords, and the mode survives a reload", async () => {
  const page = await playing(CHORDABLE, PHONE);
  await tile(page, NUMBER).tap();
  await button(page, "Flag").tap();
  await page.reload();
  await button(page, "Resume").tap();
  expect(await button(page, "Flag").getAttribute("aria-pressed")).toBe("true");
  await tile(page, 0).tap();
  await tile(page, NUMBER).tap();
  await eventually(() => movesOf(page)).toEqual(["open 1,1", "mark 0,0", "chord 1,1"]);
});

test("a long press flags, chords, or in flag mode may open, and neither a pan nor a pinch opens a tile", async () => {
  const page = await playing(CHORDABLE, { ...PHONE, clock: true });
  await page.clock.pauseAt(Date.now() + 600_000);
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  const [corner, middle] = [await centre(page, 0), await centre(page, 7)];

  await touch("touchStart", middle);
  await touch("touchMove", { x: middle.x + 25, y: middle.y });
  await touch("touchEnd");
  await touch("touchStart", middle);
  await touch("touchStart", { ...middle, id: 0 }, { ...corner, id: 1 });
  await touch("touchEnd");
  async function hold(cell) {
    await touch("touchStart", await centre(page, cell));
    await page.clock.runFor(400);
    await touch("touchEnd");
  }
  await hold(0);
  await nameOf(page, 0).toMatch(/flagged/);
  expect(await movesOf(page)).toEqual(["mark 0,0"]);

  await page.clock.resume();
  await button(page, "Flag").tap();
  await hold(3);
  await button(page, "Options").tap();
  await page.getByLabel("a long press opens").check();
  await button(page, "Close").tap();
  await hold(NUMBER);
  await hold(NUMBER);
  await eventually(() => movesOf(page)).toEqual(["mark 0,0", "mark 3,0", "open 1,1", "chord 1,1"]);
});

test("question marks are off at first; when on, they follow the flag, open, and count as none", async () => {
  const page = await playing(CHORDABLE);
  const mark = (cell) => tile(page, cell).click({ button: "right" });
  await mark(0);
  await tile(page, 0).click({ modifiers: ["Control"] });
  await nameOf(page, 0).toMatch(/hidden$/);

  await button(page, "Options").click();
  await page.getByLabel("Question marks").check();
  await press(page, "Escape");
  for (const state of ["flagged", "question mark", "hidden", "flagged", "question mark"]) {
    await mark(0);
    await nameOf(page, 0).toBe(`Row 1, column 1: ${state}`);
  }
  await gauges(page).toContain("Mines 4");
  await mark(NUMBER);
  await mark(NUMBER);
  await tile(page, NUMBER).click();
  await nameOf(page, NUMBER).toBe("Row 2, column 2: 1");
  await tile(page, NUMBER).click({ button: "middle" });
  expect((await movesOf(page)).at(-1)).toBe("open 1,1");
});

test("records are kept by level, and playing on after a loss changes none", async () => {
  const page = await visit("play/mines");
  async function play(wins) {
    await nameOf(page, 0).toMatch(/hidden$/);
    const { mines, width, height } = (await savedReplay(page, "mines")).board;
    const safe = [...Array(width * height).keys()].filter((cell) => !mines.includes(cell));
    for (const cell of wins ? safe : [safe[0], mines[0]]) await tile(page, cell).click();
    await result(page).toContain(wins ? "Cleared!" : "Kaboom!");
    return safe;
  }
  await startLevel(page, ["Custom", "Safe"], { Size: "2x2", Mines: "2" });
  await play(true);
  await result(page).toContain("New record");
  await startLevel(page, ["Custom"], { Mines: "1" });
  for (let game = 0; game < 3; game++) {
    await play(true);
    await press(page, "n");
  }
  const safe = await play(false);
  await press(page, "u");
  for (const cell of safe.slice(1)) await tile(page, cell).click();
  await result(page).toContain("Cleared!");
  await press(page, "r");
  await nameOf(page, safe[1]).toMatch(/hidden$/);
  for (const cell of safe.slice(1)) await tile(page, cell).click();
  await result(page).toContain("Cleared!");

  await page.reload();
  await button(page, "Records").click();
  const record = (name) => textOf(page.getByRole("region", { name }));
  await record("2x2/1").toMatch(
    /Played4Won3 \(75%\)Streak0 \(best 3\)Best time\d+\.\d{3} sWith no flags/,
  );
  await record("2x2/2").toMatch(/Played1Won1 /);
});

test("the keyboard alone wins; arrows stop at the edge; a tile's name gives its place and state", async () => {
  const page = await playing("*../.../...");
  const focused = () => eventually(() => page.evaluate(() => document.activeElement.ariaLabel));
  await press(page, "ArrowUp ArrowLeft f");
  await focused().toBe("Row 1, column 1: flagged");
  await press(page, "Space End ArrowRight");
  await focused().toBe("Row 1, column 3: hidden");
  expect(await page.locator(".minefield [tabindex='0']").count()).toBe(1);
  await press(page, "ArrowLeft ArrowDown Enter");
  await focused().toBe("Row 2, column 2: 1");
  await press(page, "Space");
  await result(page).toMatch(/Cleared!.*3BV13BV\/s.*Clicks4IOE0\.25/);
});

test("the clock starts at the first opening, runs by itself past 999, and pausing hides the board", async () => {
  const page = await playing(CHORDABLE, { clock: true });
  await tile(page, 0).click({ button: "right" });
  await page.clock.fastForward(500_000);
  await gauges(page).toMatch(/Time 0$/);
  await tile(page, NUMBER).click();
  await page.clock.fastForward(1_000_000);
  await gauges(page).toMatch(/Time 10\d\d$/);

  await press(page, "p");
  await tile(page, NUMBER).waitFor({ state: "hidden" });
  await page.clock.fastForward(1_000_000);
  await press(page, "p");
  await tile(page, 3).click();
  await result(page).toMatch(/Time10\d\d\.\d{3} s/);
});

test("a window that is left saves its time, and Another ignores the taps that ended a game", async () => {
  const page = await playing(CHORDABLE, { clock: true });
  await tile(page, NUMBER).click();
  await page.clock.pauseAt(Date.now() + 600_000);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  expect((await stored(page)).games.mines.milliseconds).toBeGreaterThan(500_000);

  await tile(page, 3).click();
  await result(page).toContain("Time");
  expect(await button(page, "Another").isDisabled()).toBe(true);
  await page.clock.resume();
  await eventually(() => button(page, "Another").isEnabled()).toBe(true);
});

test("a hint explains itself, the odds are exact, and a loss shows what went wrong", async () => {
  const page = await playing(".*../..../*...");
  await tile(page, 11).click();
  await press(page, "o");
  await nameOf(page, 1).toBe("Row 1, column 2: hidden, 100% risk");
  await nameOf(page, 0).toBe("Row 1, column 1: hidden, 0% risk");
  await nameOf(page, 4).toBe("Row 2, column 1: hidden, 50% risk");
  await press(page, "h");
  await textOf(page.locator(".advice")).toMatch(/The \d at A \(row \d, column \d\) .* safe/);
  await textOf(tile(page, 0).locator(".tile-letter")).toMatch(/^[A-Z]$/);
  expect(await page.locator("[data-highlight=clue]").count()).toBeGreaterThan(0);

  await tile(page, 0).click({ button: "right" });
  await tile(page, 1).click();
  await nameOf(page, 1).toMatch(/exploded mine/);
  await nameOf(page, 0).toMatch(/wrongly flagged/);
  await nameOf(page, 8).toMatch(/: mine/);
  await result(page).toMatch(/There was a safe move.*3BV1 of 3.*On course for/);
});

test("a no-guess board is cleared by its hints, which makes it practice", async () => {
  const page = await visit("play/mines");
  await startLevel(page, ["Custom", "No guessing"], { Size: "6x5", Mines: "7" });
  const ended = page.getByRole("region", { name: "Result" });
  while ((await ended.count()) === 0) {
    await press(page, "h");
    const advised = page.locator("[data-highlight=safe], [data-highlight=guess]").first();
    expect(await advised.getAttribute("data-highlight")).toBe("safe");
    await advised.click();
    await advised.waitFor({ state: "detached" });
  }
  await result(page).toContain("Cleared!");
  await button(page, "Records").click();
  await textOf(page.getByRole("dialog")).toContain("Finish a game");
});

test("a level that cannot be dealt is refused with its limit, and the game goes on", async () => {
  const page = await playing(CHORDABLE);
  await tile(page, NUMBER).click();
  await button(page, "Level").click();
  await chooseLevel(page, ["Custom", "Opening"], { Size: "5x5", Mines: "17" });
  await alertOf(page).toContain("at most 16");
  await chooseLevel(page, [], { Size: "900x900" });
  await alertOf(page).toContain("10000 cells");
  await press(page, "Escape");
  await nameOf(page, NUMBER).toBe("Row 2, column 2: 1");
});

test("with a secret count, a loss for want of flags says so, and tells the count", async () => {
  const board = { ...minesBoard("**.."), mineCount: { min: 1, max: 3 }, win: "marks" };
  const page = await visitBoard("mines", board);
  await tile(page, 3).click();
  await textOf(page.locator(".advice")).toBe(
    "To win, open every safe tile and also flag every mine.",
  );
  await tile(page, 0).click();
  await result(page).toMatch(/needs every mine flagged\. Flagging all .* would have won.*Mines2/);
  await result(page).toMatch(/3BV is the fewest clicks.*IOE is your efficiency/);
});
