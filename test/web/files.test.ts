import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import { verifyReplay } from "../../src/arena/play/replays.js";
import { folderWith, gridarena, ROOT } from "../support/command.js";
import {
  address,
  alertOf,
  button,
  downloadBy,
  eventually,
  fixture,
  gauges,
  heading,
  minesBoard,
  newPage,
  openFile,
  press,
  SITE,
  savedReplay,
  sharedRoute,
  startLevel,
  stored,
  testsInChromium,
  textOf,
  tile,
  visit,
  visitBoard,
} from "./support.js";

const test = testsInChromium("files, links and replays");

const REPLAYS = readdirSync(join(ROOT, "test/fixtures/replays")).map((name) =>
  fixture(`replays/${name}`),
);
const boardOf = (page, game) =>
  eventually(async () => (await savedReplay(page, game).catch(() => undefined))?.board);

test("viewer.js shows every recorded game from file://, and removes itself", async () => {
  const folder = folderWith({
    "page.html": `<!doctype html><link rel="stylesheet" href="viewer.css"><script src="viewer.js"></script>
      <p class="button">The page's own</p><div id="here"></div>`,
  });
  for (const name of ["viewer.js", "viewer.css"]) cpSync(join(SITE, name), join(folder, name));
  const page = await newPage();
  await page.goto(pathToFileURL(join(folder, "page.html")).href);
  const mount = (text) =>
    page.evaluate((text) => {
      window.unmount?.();
      window.unmount = gridarenaViewer.mount(document.getElementById("here"), text);
    }, text);

  for (const text of REPLAYS) {
    const { moves, outcome } = JSON.parse(text);
    await mount(text);
    await page.getByRole("slider").press("End");
    await textOf(page.locator(".scrubber")).toBe(`${moves.length} / ${moves.length}`);
    await textOf(page.locator(".viewer-ending")).toMatch(outcome ? /won|lost|draw/ : /unfinished/);
  }
  await mount("{}");
  await alertOf(page).toContain("not a gridarena replay");
  expect(await page.locator("p.button").evaluate((p) => getComputedStyle(p).display)).toBe("block");
  await page.evaluate(() => window.unmount());
  expect(await page.locator("#here").innerHTML()).toBe("");
});

test("a dropped replay shows the same position at a turn, from either side", async () => {
  const page = await visit();
  const text = fixture("replays/pyrat-teams.json");
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "<b>teams.json"));
    return transfer;
  }, text);
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await page.getByText("<b>teams.json").waitFor();
  const position = () => page.getByRole("img").getAttribute("aria-label");
  const start = await position();
  await page.getByRole("slider").fill("3");
  const third = await position();
  expect(third).not.toBe(start);
  await press(page, "ArrowRight ArrowRight ArrowLeft ArrowLeft");
  expect(await position()).toBe(third);
  await press(page, "Home");
  expect(await position()).toBe(start);
  await button(page, "Play").click();
  await eventually(position).not.toBe(start);
});

test("a game that PyRat saved opens as a replay, and a damaged one is refused by name", async () => {
  const page = await visit();
  const saved = (actions) => `
game_config = {'fixed_maze': {0: {1: 1}, 1: {0: 1, 2: 1}, 2: {1: 1}}, 'fixed_cheese': [2]}
player_descriptions = [{'name': 'Ada', 'team': 'A', 'location': 0, 'actions': [${actions}]}]`;
  await openFile(page, "damaged.py", saved("Action.UP"));
  await alertOf(page).toContain("damaged.py: Ada: an action must be");
  await openFile(page, "game.py", saved("Action.EAST, Action.EAST"));
  await page.getByRole("slider").press("End");
  await textOf(page.locator(".viewer-ending")).toBe("Ada won after 2 turns.");
});

test("a watched game is the one that its command plays", async () => {
  const page = await visit("watch/pyrat");
  await page.getByLabel("Bot", { exact: true }).selectOption("random4");
  await gauges(page).toContain("random4");
  const { text } = await downloadBy(page, "Save replay");
  const command = (await page.locator(".command-line code").textContent()).trim().split(" ");
  const { stdout } = gridarena([...command.slice(1), "--json"]);
  const { turns, players } = verifyReplay(text);
  expect(JSON.parse(stdout)).toMatchObject({ turns, players });
});

test("each kind of board file opens in its own game", async () => {
  const page = await visit();
  await openFile(page, "a.txt", "\ufeffMy board\r\n*..\r\n..*\r\n");
  await boardOf(page, "mines").toMatchObject({ width: 3, height: 2, mines: [0, 5] });
  await openFile(page, "b.mbf", Uint8Array.of(4, 3, 0, 1, 2, 1));
  await boardOf(page, "mines").toMatchObject({ width: 4, height: 3, mines: [6] });
  await openFile(
    page,
    "c.txt",
    Buffer.from("\ufeff*****\n*s..*\n*...*\n*..f*\n*****\n", "utf16le"),
  );
  await boardOf(page, "minotaur").toMatchObject({ grid: expect.arrayContaining(["*s  *"]) });
  await openFile(page, "d.txt", "({0: {1: 1}, 1: {0: 1, 2: 4}, 2: {1: 4}}, [0])");
  await boardOf(page, "pyrat").toMatchObject({ width: 3, cheese: [0] });
  await openFile(page, "no-walls.txt", "s  f\n");
  await boardOf(page, "minotaur").toMatchObject({ grid: ["s  f"] });
  await openFile(page, "bare.json", "[[0, 1], [1, 0]]");
  await boardOf(page, "pyrat").toMatchObject({
    cheese: [expect.any(Number)],
    maze: { 1: { 0: 1 } },
    width: 2,
  });
  await openFile(page, "e.mine", "3x1x1\nH1H\n");
  await textOf(page.locator(".risk")).toBe("50\n50");
});

test("a bad file or link is refused by name, and the game in progress stays", async () => {
  const page = await visitBoard("mines", minesBoard("*../.../..*"));
  const forged = { ...JSON.parse(fixture("replays/minotaur-hunter.json")), outcome: [] };
  const files = [
    ["notes.txt", "Buy cheese", "notes.txt: not a replay, a maze, a board or a bot"],
    ["photo.png", Uint8Array.of(137, 80, 0, 0), "photo.png: not a replay"],
    ["maze.txt", "*****\n*s..*\n*...*\n*****\n", "maze.txt: the maze has no exit"],
    ["lines.txt", "+--+--+\n|s    |\n+--+--+\n", "lines.txt: the maze has no exit"],
    ["ai.map", "type octile\nheight 1\nwidth 3\nmap\n@..\n", "ai.map: this Moving AI map has no"],
    ["ragged.txt", "*..\n..\n", "ragged.txt: line 2"],
    ["huge.txt", `*${".".repeat(199)}\n`.repeat(200), "huge.txt: too large for the browser"],
    ["forged.json", JSON.stringify(forged), "forged.json: the moves give"],
  ];
  for (const [name, contents, message] of files) {
    await openFile(page, name, contents);
    await alertOf(page).toContain(message);
  }
  const links = [
    [sharedRoute("mines", minesBoard("*.")).slice(0, -9), "damaged or cut short"],
    [sharedRoute("mines", { ...minesBoard("*."), mines: [7] }), "This link's board"],
    [sharedRoute("mines", " ".repeat(3_000_000)), "too large"],
  ];
  for (const [route, message] of links) {
    await page.goto(address(route));
    await alertOf(page).toContain(message);
  }
  await boardOf(page, "mines").toMatchObject({ width: 3, mines: [0, 8] });
});

async function share(page) {
  await button(page, "Share").click();
  await button(page, "Make it practice").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  const file = await downloadBy(page, "Save a file");
  await press(page, "Escape");
  return { link, file };
}

test("a file shared before the first click is the sender's game, and keeps its count secret", async () => {
  const page = await visit("play/mines");
  await startLevel(page, ["Small", "Safe"]);
  const { board } = await savedReplay(page, "mines");
  const { file } = await share(page);
  await openFile(page, file.name, file.text);
  await heading(page).toBe("mines-board.json Practice");
  await boardOf(page, "mines").toEqual(board);
  await gauges(page).toContain("Mines 4 to 8");
  await tile(page, board.mines[0]).click();
  await tile(page, board.mines[0]).and(page.locator(".open")).waitFor();
});

test("after the first click, a link, a file and Same board all begin at the sender's start", async () => {
  const page = await visit("play/mines");
  await startLevel(page, ["Custom", "Safe"], { Size: "6x6", Mines: "20" });
  // Opening a mine first pushes it aside.
  const [displaced] = (await savedReplay(page, "mines")).board.mines;
  await tile(page, displaced).click();
  const { link, file } = await share(page);
  const tiles = () => page.locator("[data-cell]").allTextContents();
  const sent = await tiles();
  await button(page, "Replay").click();
  expect(verifyReplay((await downloadBy(page, "Save replay")).text).turns).toBe(1);
  await page.reload();
  await page.getByRole("link", { name: "Your game" }).click();

  const ways = [
    [() => button(page, "Same board").click(), "6x6/20 · Safe start"],
    [() => page.goto(link), "A shared board"],
    [() => openFile(page, file.name, file.text), file.name],
  ];
  for (const [open, title] of ways) {
    await open();
    await heading(page).toContain(title);
    const { board, moves } = await savedReplay(page, "mines");
    expect(moves).toEqual([]);
    expect(board.mines).toHaveLength(20);
    expect(board.mines).not.toContain(displaced);
    await eventually(tiles).toEqual(sent);
  }
});

test("a board that names the hunter has it, in play and in the heading, whatever was picked", async () => {
  const page = await visit("play/minotaur");
  await startLevel(page, ["Classic", "Hunter"]);
  const { board } = await savedReplay(page, "minotaur");
  await button(page, "Share").click();
  await button(page, "Make it practice").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  const { name, text } = await downloadBy(page, "Save a file");
  await press(page, "Escape");
  await startLevel(page, ["Wanderer"]);
  await openFile(page, name, text);
  await heading(page).toBe("minotaur-board.json · Hunter Practice");
  await boardOf(page, "minotaur").toEqual(board);
  await page.goto(link);
  await heading(page).toBe("A shared board · Hunter Practice");
});

test("New game on a maze from a file offers another go at it, or a new board", async () => {
  const page = await visit();
  await openFile(page, "mine.txt", "s      f\n");
  await heading(page).toBe("mine.txt · Tracker Practice");
  await press(page, "w");
  await button(page, "New game").click();
  await button(page, "Another go").click();
  await gauges(page).toContain("Moves 0");
  await boardOf(page, "minotaur").toMatchObject({ grid: ["s      f"] });
  await press(page, "n");
  await button(page, "A new board").click();
  await heading(page).toBe("Classic · Tracker ");
});

test("the links of the first release open, whole", async () => {
  const page = await visit();
  for (const line of fixture("browser-links-1.jsonl").trim().split("\n")) {
    const { route, game, board, seed, bots } = JSON.parse(line);
    await page.goto(address(route));
    await page.waitForURL(address(`play/${game}`));
    expect((await savedReplay(page, game)).board).toEqual(board);
    expect((await stored(page)).games[game]).toMatchObject({ seed, bots });
  }
});

test("a player with no team is called by its name alone", async () => {
  const page = await visit();
  const game = `game_config = {'fixed_maze': {0: {1: 1}, 1: {0: 1}}, 'fixed_cheese': [1]}
player_descriptions = [{'name': 'Random3', 'team': '', 'location': 0, 'actions': [Action.EAST]}]`;
  await openFile(page, "game.py", game);
  await gauges(page).toBe("Random3 0\nLeft 1");
});
