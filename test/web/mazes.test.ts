import { expect } from "vitest";
import { folderWith, json } from "../support/command.js";
import {
  address,
  button,
  downloadBy,
  eventually,
  fixture,
  gauges,
  heading,
  newPage,
  openFile,
  PHONE,
  press,
  result,
  savedReplay,
  startLevel,
  stored,
  storeText,
  testsInChromium,
  textOf,
  visit,
  visitBoard,
} from "./support.js";

const test = testsInChromium("Minotaur's Maze, PyRat and the maze editor");

const corridor = (col) => ({
  grid: ["********", "*s  f  *", "********"],
  level: "hunter",
  minotaurStart: { row: 1, col },
  maxTurns: 100,
});
const BEYOND_THE_EXIT = corridor(6);
const IN_THE_WAY = corridor(3);

/** A row: the opponent, mud, two cheeses, the human, mud, and a third cheese. */
const PANTRY = {
  width: 5,
  height: 1,
  maze: { 0: { 1: 9 }, 1: { 0: 9, 2: 1 }, 2: { 1: 1, 3: 1 }, 3: { 2: 1, 4: 3 }, 4: { 3: 3 } },
  cheese: [1, 2, 4],
  players: [
    { name: "you", team: "you", start: 3 },
    { name: "greedy", team: "greedy", start: 0 },
  ],
};

test("Minotaur's Maze is won by keyboard, across a reload", async () => {
  const page = await visitBoard("minotaur", BEYOND_THE_EXIT);
  await press(page, "ArrowRight w");
  await page.reload();
  await gauges(page).toContain("Moves 2");
  await press(page, "d ArrowRight");
  await result(page).toMatch(/^Escaped!.*You found the exit in 4 moves\./);
});

test("it is lost with the mouse, and the odds say so beforehand", async () => {
  const page = await visitBoard("minotaur", IN_THE_WAY);
  await button(page, "Odds").click();
  await textOf(page.locator(".advice dd")).toBe("0%\n0%\n0%\n0%");
  await button(page, "Go right").click();
  await result(page).toContain("Caught!");
  await button(page, "Undo").click();
  await gauges(page).toContain("Moves 0");
});

test("it is won by taps and a swipe", async () => {
  const page = await visitBoard("minotaur", BEYOND_THE_EXIT, PHONE);
  await button(page, "Go right").tap();
  const { x, y, width, height } = await page.locator(".board").boundingBox();
  await page.touchscreen.tap(x + width - 10, y + height / 2);
  const screen = await page.context().newCDPSession(page);
  for (const [type, across] of [["touchStart", 10], ["touchMove", 70], ["touchEnd"]]) {
    const touchPoints = across ? [{ x: x + across, y: y + 20 }] : [];
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await result(page).toContain("in 3 moves");
});

test("a generated maze is played by its odds, and a reload leaves chance as it was", async () => {
  const page = await visit("play/minotaur");
  await startLevel(page, ["Small", "Wanderer"]);
  await press(page, "w w w w");
  const midway = await storeText(page);
  await press(page, "o");
  const keys = [];
  const best = page.locator(".advice dt", { hasText: "best" });
  const ended = page.getByRole("region", { name: "Result" });
  for (await best.or(ended).waitFor(); !(await ended.count()); await best.or(ended).waitFor()) {
    keys.push({ u: "w", l: "a", d: "s", r: "d" }[(await best.textContent())[0]]);
    await press(page, keys.at(-1));
  }
  const played = await savedReplay(page, "minotaur");
  expect(played.board.level).toBe("wanderer");

  const resumed = await visit("play/minotaur", { store: midway });
  await resumed.locator(".stage").waitFor();
  if (keys.length > 0) await press(resumed, keys.join(" "));
  expect(await savedReplay(resumed, "minotaur")).toEqual(played);
});

test("PyRat is won by keyboard against a bot, with mud crossed unasked, across a reload", async () => {
  const page = await visitBoard("pyrat", PANTRY, { bots: ["greedy"] });
  await press(page, "Space d");
  await gauges(page).toBe("you 1\ngreedy 0\nLeft 2");
  await page.reload();
  await page.locator(".stage").waitFor();
  await press(page, "a");
  await eventually(async () => (await savedReplay(page, "pyrat")).moves.length).toBe(7);
  await press(page, "a");
  await result(page).toMatch(/^You win!.*Cheese: 2 to 0, in 8 turns\./);
  expect((await savedReplay(page, "pyrat")).moves[0]).toEqual(["nothing", "east"]);
});

test("it is played to its end by taps on the pad and the board", async () => {
  const page = await visitBoard("pyrat", PANTRY, { bots: ["greedy"], ...PHONE });
  await button(page, "Go left").tap();
  await gauges(page).toContain("you 1");
  await page.locator(".board").tap({ position: { x: 30, y: 30 } });
  await result(page).toMatch(/^You win!.*Cheese: 2 to 0, in 2 turns\./);
});

test("PyRat is lost to the champion by waiting, and the loss is recorded", async () => {
  const page = await visit("play/pyrat");
  await startLevel(page, ["Custom", "champion"], { Size: "4x4", Cheese: "1", Mud: "0" });
  await press(page, Array(16).fill(".").join(" "));
  await result(page).toContain("You lose");
  await button(page, "Records").click();
  await textOf(page.getByRole("dialog")).toMatch(/against championPlayed1Won0/);
});

test("a seed gives PyRat's own board", async () => {
  const page = await visit("play/pyrat");
  await startLevel(page, ["From a seed"], { Seed: "7", Size: "9x7" });
  const { maze, order, cheese } = (await savedReplay(page, "pyrat")).board;
  const generated = json(["generate", "pyrat", "--pyrat-seed", "7", "--size", "9x7"]);
  expect(generated).toMatchObject({ maze, order, cheese });
});

test("the editor shows the odds that analyze gives for the file that it saves", async () => {
  const page = await visit("edit/minotaur");
  const verdict = page.locator(".maze-verdict");
  await openFile(
    page,
    "ring.txt",
    "#######\r\n#S....#\r\n#.###.#\r\n#....F#\r\n#######\r\n",
    "Load",
  );
  await page.getByText("7 columns").waitFor();

  // A drag down the middle cuts both ways to the exit.
  const box = await page.locator(".sketch").boundingBox();
  await page.mouse.move(box.x + box.width / 2, box.y + box.height * 0.3);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width / 2, box.y + box.height * 0.7);
  await page.mouse.up();
  await textOf(verdict).toBe("No way to the exit from the start; open a wall.");
  expect(await button(page, "Save").isDisabled()).toBe(true);

  await press(page, "u ArrowRight ArrowRight Space");
  await page.reload();
  const { name, text } = await downloadBy(page, "Save");
  expect(text).toBe("*******\n*s *  *\n* *** *\n*    f*\n*******\n");
  const { levels } = json(["analyze", "minotaur", name], { cwd: folderWith({ [name]: text }) });
  const expected = Object.values(levels).flatMap((odds) =>
    [odds.escapeProbability, odds.blindEscapeProbability].map(
      (chance) => `${Number((chance * 100).toFixed(1))}%`,
    ),
  );
  await textOf(verdict.locator("td")).toBe(expected.join("\n"));

  // The exit is in the column that goes, and steps aside.
  await button(page, "Remove a column").click();
  expect((await downloadBy(page, "Save")).text).toBe("******\n*s * *\n* ****\n*   f*\n******\n");
  await press(page, "u");

  await button(page, "Play it").click();
  await page.getByText("Your maze ·").waitFor();
  expect((await savedReplay(page, "minotaur")).board.grid).toEqual(text.trimEnd().split("\n"));
});

const withMaze = (maze) =>
  JSON.stringify({ ...JSON.parse(fixture("browser-store-1.json")), games: {}, maze });

test("a maze whose last row and column are all floor is saved whole", async () => {
  const grid = ["****** ", "*s     ", "* ***  ", "*   f* ", "       "];
  const page = await visit("edit/minotaur", { store: withMaze(grid) });
  const { name, text } = await downloadBy(page, "Save");
  const { levels } = json(["analyze", "minotaur", name], { cwd: folderWith({ [name]: text }) });
  const chance = `${Number((levels.wanderer.escapeProbability * 100).toFixed(1))}%`;
  await textOf(page.locator(".maze-verdict td").first()).toBe(chance);
  await openFile(page, name, text);
  await heading(page).toContain(name);
  expect((await savedReplay(page, "minotaur")).board.grid).toEqual(grid);
});

test("Play it starts while the solver has yet to answer", async () => {
  const page = await newPage();
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
      if (request.task === "mazeOdds") window.solving = true;
      else post.call(this, request);
    };
  });
  await page.goto(address("edit/minotaur"));
  await page.waitForFunction(() => window.solving);
  await button(page, "Play it").click();
  await heading(page).toContain("Your maze");
});

test("after a click on a button, or a dialog, Space and the arrows go to the game", async () => {
  const page = await visitBoard("pyrat", PANTRY, { bots: ["greedy"] });
  const turns = () => eventually(async () => (await savedReplay(page, "pyrat")).moves.length);
  await page.getByText("How to play").click();
  await press(page, "Space");
  await turns().toBe(1);
  await button(page, "Records").press("Enter");
  await button(page, "Close").click();
  await press(page, "Space");
  await turns().toBe(2);

  await page.goto(address("edit/minotaur"));
  await page.getByRole("radio", { name: "Exit" }).click();
  await button(page, "Add a row").click();
  await press(page, "ArrowRight Space");
  await eventually(async () => (await stored(page)).maze[1]).toMatch(/^\*sf/);
  await page.getByText("15 rows").waitFor();

  // A control that was reached by the keyboard keeps its keys.
  await button(page, "Add a row").focus();
  await press(page, "Space Space");
  await page.getByText("17 rows").waitFor();
});

test("in the editor, a dragged start erases no wall, and a removed row loses no exit", async () => {
  const grid = ["*******", "*s* * *", "* * * *", "* * *f*", "*******"];
  const page = await visit("edit/minotaur", { store: withMaze(grid) });
  await page.getByRole("radio", { name: "Start" }).click();
  const box = await page.locator(".sketch").boundingBox();
  await page.mouse.move(box.x + box.width * 0.21, box.y + box.height * 0.3);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width * 0.79, box.y + box.height * 0.5, { steps: 8 });
  await page.mouse.up();
  const maze = () => eventually(async () => (await stored(page)).maze);
  await maze().toEqual(["*******", "* * * *", "* * *s*", "* * *f*", "*******"]);
  await button(page, "Remove a row").click();
  await maze().toEqual(["*******", "* * *f*", "* * *s*", "*******"]);
});
