import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderWith } from "../support/command.js";
import { click, KEYS, onTerminal, press, release } from "./session.js";

/** The hero's only floor is the way out, so the minotaur starts beyond the exit. */
const SAFE_MAZE = "*****\n*sf *\n*****\n";
const LAYOUT = "*...\n....\n...*\n";
/** Three cells in a row, with mud before the cheese. */
const CORRIDOR = JSON.stringify({
  width: 3,
  height: 1,
  maze: { 0: { 1: 1 }, 1: { 0: 1, 2: 3 }, 2: { 1: 3 } },
  cheese: [2],
  players: [{ name: "a", team: "a", start: 0 }],
});
const files = () =>
  folderWith({ "maze.txt": SAFE_MAZE, "board.txt": LAYOUT, "corridor.json": CORRIDOR });
const savedIn = (cwd) => JSON.parse(readFileSync(join(cwd, "game.json"), "utf8"));

test("the menu starts a game by key or click, comes back to it, and leaves on q", async () => {
  const session = onTerminal("");
  await session.shows("Play the classic maze");
  session.type(`${KEYS.right}${KEYS.down}${KEYS.down}\r`);
  await session.shows("Mines left 99");
  session.type("q");
  await session.shows("> Play expert");
  session.type(click("left", session.find("PyRat")));
  await session.shows("Play alone");
  session.type(click("left", session.find("Play alone")));
  await session.shows("Cheese left 21");
  session.type("q");
  await session.shows("> Play alone");
  session.type("q");
  expect(await session.ended()).toBe(0);
  expect(session.output().split("\x1b[?1049h")).toHaveLength(2);
});

test("Minotaur: waiting, odds, help, a win, and another game", async () => {
  const session = onTerminal("play minotaur --maze maze.txt --seed 5", { cwd: files() });
  await session.shows(/ H {2}⚑ {2}M/);
  session.type(" ");
  await session.shows("You ran into a wall!");
  session.type("h");
  await session.shows(/→ 100% +Best: right/);
  session.type("?");
  await session.shows("Every third turn it aims again");
  session.type("xr");
  await session.shows("Press r again");
  session.type("r");
  await session.shows(/seed 5 +Turn 0/);
  session.type(KEYS.right);
  await session.shows("You found the exit!");
  session.type("n");
  await session.shows(/seed (?!5 )\d+ +Turn 0/);
  session.type("Dq");
  expect(await session.ended()).toBe(0);
  expect(session.text()).toMatch(/^You found the exit!\nSeed: \d+/);
});

describe("Mines", () => {
  async function startMines(flags = "", env = {}) {
    const cwd = files();
    const session = onTerminal(`play mines --board board.txt ${flags}`, { cwd, env });
    await session.shows("q quit");
    const origin = session.find("1   2   3   4");
    const tile = (x, y) => ({ x: origin.x + 4 * x, y: origin.y + 1 + 2 * y });
    return { session, tile, cwd };
  }

  test("the mouse opens, marks, slides off and chords", async () => {
    const { session, tile, cwd } = await startMines("--save game.json");
    session.type(press("left", tile(0, 0)) + release("left", { x: 0, y: 0 }));
    session.type(click("left", tile(1, 1)) + click("right", tile(0, 0)));
    await session.shows("Mines left 1");
    expect(session.cell(tile(0, 0)).getChars()).toBe("⚑");
    const number = tile(1, 1);
    session.type(press("right", number) + press("left", number));
    session.type(release("right", number) + release("left", number));
    await session.shows("All mines cleared!");
    session.type("q");
    await session.ended();
    expect(savedIn(cwd).moves.flat()).toEqual([
      { type: "open", x: 1, y: 1 },
      { type: "mark", x: 0, y: 0 },
      { type: "chord", x: 1, y: 1 },
    ]);
  });

  test("the original's commands can be typed, and a wrong one plays nothing", async () => {
    const { session, cwd } = await startMines("--save game.json");
    session.type("21 77");
    await session.shows("> 21 77_");
    session.type("\r");
    await session.shows("Invalid input");
    session.type("21 23\x7f2\rm 11\rc21\r13 41 42 43\r");
    await session.shows("All mines cleared!");
    session.type("q");
    await session.ended();
    const moves = savedIn(cwd)
      .moves.flat()
      .map(({ type, x, y }) => `${type} ${x + 1}${y + 1}`);
    expect(moves).toEqual(["open 21", "open 22", "mark 11", "chord 21", "open 13"]);
  });

  test("keys alone: the clock runs by itself, odds and hints show, and a loss is explained", async () => {
    const { session, tile } = await startMines("--ascii", { NO_COLOR: "1" });
    session.type(" o");
    await session.shows(/Turn 1 +0:01/);
    // One mine lies among the eight around the 1, and one among the other three.
    expect(session.text()).toContain("Elsewhere: 33.3%");
    expect(session.rows()[tile(0, 0).y]).toMatch(/13 +13 +13 +\./);
    expect(session.cell(tile(1, 1)).isInverse()).toBeTruthy();
    session.type("h");
    await session.shows(/guess|risk/i);
    session.type("owwwaaaa\r");
    await session.shows(/KABOOM[\s\S]*1,1 had a risk of 12.5%/);
    session.type("q");
    await session.ended();
    expect(session.output()).not.toMatch(/[34]8;5;|[^\0-~]/);
  });

  test("a long explanation is shown whole, under a board that fills the screen", async () => {
    const rows = ["*.*", "...", "*.*", ...Array(13).fill("...")];
    const cwd = folderWith({ "tall.txt": `${rows.join("\n")}\n` });
    const session = onTerminal("play mines --board tall.txt", { cwd });
    await session.shows("q quit");
    session.resize(40, 24);
    session.type(` ${"w".repeat(5)}a `);
    await session.shows("KABOOM");
    const notes = session.rows().slice(session.find("KABOOM").y, -1);
    expect(notes.length).toBeGreaterThan(4);
    session.type("q");
    await session.ended();
    const squeezed = (lines) => lines.join("").replaceAll(" ", "");
    expect(squeezed(session.rows())).toMatch(`${squeezed(notes)}Seed:`);
  });

  test("a large board scrolls with the cursor and by hand, and a resize redraws", async () => {
    const session = onTerminal("play mines --size 60x40 --mines 100");
    await session.shows("more ←↑↓→");
    session.type(KEYS.up.repeat(25) + KEYS.left.repeat(35));
    await session.shows(/more ↓→[\s\S]*Tile 1,1\b/);
    session.type(KEYS.pageDown.repeat(2));
    await session.shows(/more ↑→[\s\S]*\n40 /);
    session.resize(130, 50);
    await session.shows(/\n +1 ·[\s\S]*40 ·[\s\S]*q quit$/);
    session.resize(20, 5);
    await session.shows("Enlarge the window");
    session.type("q");
    expect(await session.ended()).toBe(0);
  });
});

test("PyRat: mud passes by itself, and only the rows that change are written", async () => {
  const session = onTerminal("play pyrat --maze corridor.json", { cwd: files() });
  await session.shows(/│ A {5}3 ● │/);
  const drawn = session.output().length;
  session.type("dd");
  await session.shows("All the cheese was eaten in 4 turns.");
  expect(session.output().slice(drawn)).not.toMatch(/┌|\[2J/);
  session.type("q");
  await session.ended();
});

describe("the terminal is restored, and the game saved,", () => {
  test.each([
    ["after Ctrl-C", (session) => session.type(KEYS.ctrlC), 0],
    ["after SIGTERM", (session) => session.signal("SIGTERM"), 143],
    ["after SIGHUP", (session) => session.signal("SIGHUP"), 129],
  ])("%s", async (_, stop, status) => {
    const cwd = files();
    const session = onTerminal("play minotaur --maze maze.txt --save game.json", { cwd });
    await session.shows("Turn 0");
    session.type("w");
    await session.shows("Turn 1");
    stop(session);
    expect(await session.ended()).toBe(status);
    expect(savedIn(cwd).moves).toEqual([["up"]]);
  });

  test("after an error in drawing, whose message is then in sight", async () => {
    const breakOutput = `
      const write = process.stdout.write.bind(process.stdout);
      process.stdout.write = (text) => {
        if (text.includes("Turn 1")) throw new Error("the screen broke");
        return write(text);
      };`;
    const cwd = folderWith({ "maze.txt": SAFE_MAZE, "break.cjs": breakOutput });
    const node = ["--require", "./break.cjs"];
    const session = onTerminal("play minotaur --maze maze.txt --save game.json", { cwd, node });
    await session.shows("Turn 0");
    session.type("w");
    expect(await session.ended()).toBe(1);
    expect(session.text()).toContain("error: the screen broke");
    expect(savedIn(cwd).moves).toEqual([["up"]]);
  });
});

test("the terminal is restored after an error that nothing catches", async () => {
  const cwd = folderWith({ "crash.cjs": 'process.on("SIGUSR2", () => { throw Error("crash") })' });
  const session = onTerminal("", { cwd, node: ["--require", "./crash.cjs"] });
  await session.shows("q quit");
  session.signal("SIGUSR2");
  expect(await session.ended()).toBe(1);
  expect(session.text()).toContain("Error: crash");
});

test("Ctrl-C in a game from the menu leaves the menu too", async () => {
  const session = onTerminal("");
  await session.shows("q quit");
  session.type("\r");
  await session.shows("Turn 0");
  session.type(KEYS.ctrlC);
  expect(await session.ended()).toBe(0);
});

test.each([
  ["--plain", {}],
  ["", { TERM: "dumb" }],
])("line mode stays on a terminal with %j %j", async (flag, env) => {
  const session = onTerminal(`play minotaur --maze maze.txt ${flag}`, { cwd: files(), env });
  await session.shows("Choose a Direction (WASD):");
  session.type("d\r");
  expect(await session.ended()).toBe(0);
  expect(session.text()).toContain("You found the exit!");
  expect(session.output()).not.toContain("\x1b[?1049h");
});

test("without colour, PyRat's walls are thin and its mud is a bare digit", async () => {
  const session = onTerminal("play pyrat --seed 3", { env: { NO_COLOR: "1" } });
  await expect.poll(() => session.rows().join("\n"), { timeout: 60_000 }).toMatch(/│ ●₇|●₇│/);
  expect(session.rows().join("\n")).not.toMatch(/[█▂]|\.[₀-₉]/);
});
