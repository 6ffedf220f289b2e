import { expect } from "vitest";
import { mines } from "../../src/api/mines.js";
import { minotaur } from "../../src/api/minotaur.js";
import { Match } from "../../src/core/match.js";
import { boardStream } from "../../src/core/randomness/streams.js";
import { formatReplay } from "../../src/core/replay.js";
import {
  address,
  alertOf,
  beginRanked,
  button,
  chooseLevel,
  eventually,
  fixture,
  gauges,
  heading,
  minesBoard,
  openFile,
  press,
  result,
  savedReplay,
  sharedRoute,
  startLevel,
  stored,
  storeText,
  testsInChromium,
  textOf,
  tile,
  visit,
  visitBoard,
} from "./support.js";

const test = testsInChromium("records");

async function restore(page, text) {
  await openFile(page, "gridarena-store.json", text);
  await page.getByText(/^Restored/).waitFor();
}

test("a ranked game that was downloaded halfway has one result, wherever it ends", async () => {
  const page = await visit("play/mines");
  const { safe } = await beginRanked(page);
  const halfway = await storeText(page);
  for (const cell of safe) await tile(page, cell).click();
  await result(page).toContain("Cleared!");
  const finished = await storeText(page);
  const oneWin = [{ played: 1, won: 1, streak: 1 }];

  await restore(page, halfway);
  await beginRanked(page);
  expect((await stored(page)).records).toMatchObject(oneWin);

  // The other device still has the game, or has left it for another.
  for (const leavesIt of [false, true]) {
    const other = await visit("play/mines", { store: halfway });
    await other.evaluate(() => Object.assign(window, { name: "77" }));
    if (leavesIt) await beginRanked(other);
    await restore(other, finished);
    if (!leavesIt) await beginRanked(other);
    expect((await stored(other)).records).toMatchObject(oneWin);
  }
});

test("a download cannot wind a ranked game back, or take back a hint, but can bring it forward", async () => {
  const page = await visit("play/mines");
  const { safe } = await beginRanked(page);
  const early = await storeText(page);
  await tile(page, safe[0]).click();
  const later = await storeText(page);
  await press(page, "h n");
  await restore(page, early);
  expect((await stored(page)).shelved.mines).toMatchObject([{ standing: "practice" }]);

  for (const [store, file] of [
    [early, later],
    [later, early],
  ]) {
    const other = await visit("play/mines", { store });
    await restore(other, file);
    expect((await savedReplay(other, "mines")).moves).toHaveLength(2);
    expect((await stored(other)).shelved.mines).toEqual([]);
  }
});

test("sharing a ranked maze asks first, and opening its board makes it practice", async () => {
  const page = await visit("play/minotaur");
  await gauges(page).toContain("Moves 0");
  await press(page, "w");
  await button(page, "Share").click();
  await button(page, "Keep it ranked").click();
  await page.goto(address(sharedRoute("minotaur", (await savedReplay(page, "minotaur")).board)));
  await button(page, "Back to it").click();
  await gauges(page).toContain("Moves 1");
  await heading(page).toContain("Practice");
});

test("a first flag starts a no-guess game's clock, and a pause bars hints and odds", async () => {
  const page = await visit("play/mines");
  await startLevel(page, ["Beginner", "Hard logic"]);
  await tile(page, (await savedReplay(page, "mines")).board.mines[0]).click({ button: "right" });
  await press(page, "p");
  await button(page, "Resume").waitFor();
  await press(page, "h o");
  expect(await button(page, "Hint").isDisabled()).toBe(true);
  const game = (await stored(page)).games.mines;
  expect(game.standing).toBe("open");
  expect(game.milliseconds).toBeGreaterThan(0);
});

test("a size is one level however it is typed, and a field with no mines sets no record", async () => {
  const page = await visit("play/mines");
  for (const Size of ["9X9", "9×9", " 09 x 9"]) {
    await startLevel(page, ["Custom"], { Size, Mines: "00" });
    expect((await stored(page)).games.mines.level.id).toBe("9x9/0 opening");
  }
  await tile(page, 0).click();
  await result(page).toContain("Cleared!");
  expect((await stored(page)).records).toEqual([]);
  await button(page, "Level").click();
  await chooseLevel(page, [], { Size: "0x0" });
  await alertOf(page).toMatch(/^The size's width must be/);
});

test("records that version 1 kept under several spellings become one", async () => {
  const data = JSON.parse(fixture("browser-store-1.json"));
  const own = data.records.find(({ game }) => game === "mines");
  const level = { id: own.level.id.replace("x", "X"), label: own.level.label };
  data.records.push({ ...own, level, played: 3, won: 2 });
  const page = await visit("play/mines", { store: JSON.stringify(data) });
  await button(page, "Records").click();
  await textOf(page.getByRole("dialog")).toMatch(/2x2\/1 · Safe startPlayed4Won3 /);
});

test("practice games wait until they are discarded, and a shared board is restored", async () => {
  const page = await visitBoard("mines", minesBoard("*.*/.../*.*"));
  const unplayed = await storeText(page);
  await tile(page, 4).click();
  await page.goto(address(sharedRoute("mines", minesBoard("**./..."))));
  await button(page, "Back to it").waitFor();
  await beginRanked(page);
  expect((await stored(page)).shelved.mines).toHaveLength(2);
  await button(page, "Discard it").first().click();
  await button(page, "Discard").click();
  await button(page, "Back to it").click();
  await eventually(async () => (await savedReplay(page, "mines")).moves).toHaveLength(1);
  await heading(page).toContain("A shared board");

  const other = await visit("play/mines");
  await restore(other, unplayed);
  await heading(other).toContain("A shared board");
});

test("a whole link clears the error of a cut one, and + zooms with nothing in focus", async () => {
  const board = minotaur.generate({}, boardStream(1));
  const route = sharedRoute("minotaur", board);
  const page = await visit(route.slice(0, -20));
  await alertOf(page).toContain("cut short");
  await gauges(page).toContain("Moves 0");
  await page.goto(address(route));
  await heading(page).toContain("A shared board");
  await alertOf(page).toBe("");
  const width = async () => (await page.locator(".board").boundingBox()).width;
  const before = await width();
  await page.evaluate(() => document.activeElement.blur());
  await press(page, "+");
  await eventually(width).toBeGreaterThan(before);
});

test("an opened maze stays for another minotaur, and another go starts it elsewhere", async () => {
  const board = minotaur.generate({ size: { width: 15, height: 15 } }, boardStream(1));
  const page = await visitBoard("minotaur", board);
  await startLevel(page, ["Hunter"]);
  await heading(page).toContain("A shared board · Hunter");
  const first = (await savedReplay(page, "minotaur")).board;
  await press(page, "n");
  await button(page, "Another go").click();
  const now = async () => (await savedReplay(page, "minotaur")).board;
  await eventually(async () => (await now()).minotaurStart).not.toEqual(first.minotaurStart);
  expect(await now()).toMatchObject({ grid: board.grid, level: "hunter" });
  expect((await stored(page)).shelved.minotaur).toEqual([]);
});

test("the daily board follows the date, counts once, and keeps a streak of days", async () => {
  const page = await visit("", { clock: true });
  const card = textOf(page.getByRole("region", { name: "Daily result" }));
  async function win(date) {
    await page.clock.setSystemTime(`${date}T12:00:00`);
    await page.goto(address("play/mines/daily"));
    await eventually(async () => (await stored(page))?.games.mines.seed).toBe(`daily-${date}`);
    const { board } = await savedReplay(page, "mines");
    const options = { preset: "intermediate", difficulty: "medium" };
    expect(board).toEqual(mines.generate(options, boardStream(`daily-${date}`)));
    // All but the last move are put into the saved game, since clicking them would take long.
    const state = mines.start(board);
    const moves = [];
    while (!state.over) {
      const move = state
        .legalActions()
        .find(({ type, x, y }) => type === "open" && !board.mines.includes(y * 16 + x));
      state.step([move]);
      moves.push([move]);
    }
    const [last] = moves.pop();
    const match = new Match(mines, board, { soloName: "you" });
    for (const move of moves) match.step(move);
    const data = await stored(page);
    data.games.mines.replay = formatReplay(match.replay());
    await page.evaluate((text) => localStorage.setItem("gridarena", text), JSON.stringify(data));
    await page.reload();
    await button(page, "Resume").click();
    await tile(page, last.y * 16 + last.x).click();
  }
  await win("2027-02-28");
  await win("2027-03-01");
  await card.toMatch(/^Mines 2027-03-01: won in [\d.]+ s. Streak: 2 days.Copy$/);
  await press(page, "n");
  await heading(page).toContain("Beginner");
  await button(page, "Daily").click();
  await heading(page).toBe("Daily board Practice");
  await win("2027-03-03");
  await card.toContain("Streak: 1 day.");
});
