import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderWith, gridarena, ROOT, start } from "../support/command.js";
import { click, KEYS, onTerminal } from "./session.js";

const MAZE = "*****\n*sf *\n*****\n";

/** It waits twice, prints, and then does `third`. */
const bot = (third: string, game = "minotaur", wait = "up") => `
  import { existsSync } from "node:fs";
  import { Player } from "gridarena/${game}";
  export default class extends Player {
    turns = 0;
    turn() {
      console.log("thought", ++this.turns, "\\x1b[2J");
      if (this.turns < 3) return "${wait}";
      ${third}
    }
  }`;
const THROWS = 'throw new Error("lost my way");';
const STALLS =
  'while (!existsSync(GO)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20); return "right";';

function folder(third: string, ...rest: string[]) {
  const cwd = folderWith({ "maze.txt": MAZE });
  const source = `const GO = ${JSON.stringify(join(cwd, "go"))};${bot(third, ...rest)}`;
  writeFileSync(join(cwd, "mine.js"), source);
  return cwd;
}
const WATCH = "watch minotaur --maze maze.txt --bot mine.js --forfeit-time 600000";
const savedIn = (cwd) => JSON.parse(readFileSync(join(cwd, "game.json"), "utf8"));

test("a replay pauses, steps both ways, jumps and changes speed", async () => {
  const path = "test/fixtures/replays/pyrat-teams.json";
  const turns = JSON.parse(readFileSync(join(ROOT, path), "utf8")).moves.length;
  const session = onTerminal(`replay ${path} --delay 60000`);
  const board = () => session.rows().slice(1, -2);
  await session.shows(`Turn 0 of ${turns}`);
  session.type(KEYS.right.repeat(2));
  await session.shows(/Turn 2 of[\s\S]*Paused/);
  const second = board();
  session.type(KEYS.end);
  await session.shows(/(A win|A draw)[\s\S]*Ended/);
  expect(board()).not.toEqual(second);
  session.type(KEYS.left.repeat(turns - 2));
  await session.shows(/Turn 2 of[\s\S]*Paused/);
  expect(board()).toEqual(second);
  session.type(click("left", { x: 47, y: 22 }));
  await session.shows(`Turn ${Math.round(turns / 2)} of`);
  session.type(`${KEYS.home}${KEYS.up.repeat(7)} `);
  await session.shows(/Turn [1-9]\d* of[\s\S]*Playing 64x/);
  session.type("q");
  expect(await session.ended()).toBe(0);
});

describe("what a bot prints, and its stack trace, show", () => {
  const LOG = /\[mine, turn 1\] thought 1 \ufffd\[2J[\s\S]*\[mine, turn 3\] thought 3/;
  const TRACE = /Error: lost my way\n\s*at .*[\s\S]*mine\.js/;

  test("on the whole screen, and the trace stays after it", async () => {
    const session = onTerminal(`${WATCH} --delay 0`, { cwd: folder(THROWS) });
    await session.shows(/mine forfeits on turn 3[\s\S]*Press l/);
    await session.shows(LOG);
    session.type("l");
    await session.shows(TRACE);
    session.type("qq");
    expect(await session.ended()).toBe(0);
    expect(session.text()).toMatch(TRACE);
  });

  test("in line mode, and on stderr with --json", () => {
    const cwd = folder(THROWS);
    const { stdout } = gridarena(WATCH, { cwd });
    expect(stdout).toMatch(LOG);
    expect(stdout).toMatch(TRACE);
    const data = gridarena(`${WATCH} --json`, { cwd });
    expect(JSON.parse(data.stdout).turns).toBe(2);
    expect(data.stderr).toMatch(LOG);
    expect(data.stderr).toMatch(TRACE);
  });
});

describe("while a bot thinks", () => {
  test("q leaves the screen at once, and --save still gets the whole game", async () => {
    const cwd = folder(STALLS);
    const session = onTerminal(`${WATCH} --save game.json`, { cwd });
    await session.shows(/Turn 2 of 2\+[\s\S]*Thinking/);
    session.type("q");
    await session.shows("The bots play on");
    writeFileSync(join(cwd, "go"), "");
    expect(await session.ended()).toBe(0);
    expect(savedIn(cwd).outcome).toEqual([{ result: "win", score: 1 }]);
  });

  test("line mode has shown the game so far, and Ctrl-C saves that", async () => {
    const cwd = folder(STALLS);
    const watching = start(`${WATCH} --save game.json`, cwd);
    await watching.shows("You ran into a wall!", 2);
    watching.child.kill("SIGINT");
    expect((await watching.ended).status).toBe(0);
    expect(savedIn(cwd)).toMatchObject({ moves: [["up"], ["up"]], outcome: null, forfeits: [] });
  });

  test.each([
    ["", "", "Waiting for a bot"],
    ["--plain", "\r", "Turn 2,"],
  ])("q leaves play %s", async (flag, enter, waiting) => {
    const cwd = folder(STALLS, "pyrat", "nothing");
    const line = `play pyrat --size 5x5 --cheese 3 --bot mine.js --forfeit-time 600000 ${flag}`;
    const session = onTerminal(`${line} --save game.json`, { cwd });
    for (const turn of [0, 1, 2]) {
      await session.shows(`Turn ${turn}`);
      session.type(`.${enter}`);
    }
    await session.shows(waiting);
    session.type(`q${enter}`);
    expect(await session.ended()).toBe(0);
    expect(savedIn(cwd).moves).toHaveLength(2);
  });
});

test("a reader that closes the pipe does not cost --save the game", async () => {
  const cwd = folderWith();
  const watching = start(
    "watch pyrat --bot random1 --max-turns 500 --delay 20 --save game.json",
    cwd,
  );
  await watching.shows("Turn 1,");
  watching.child.stdout.destroy();
  expect((await watching.ended).status).toBe(0);
  expect(savedIn(cwd).outcome).not.toBeNull();
});

test("a bad flag leaves an earlier replay alone", () => {
  const earlier = readFileSync(join(ROOT, "test/fixtures/replays/mines-chord.json"), "utf8");
  const cwd = folderWith({ "game.json": earlier });
  expect(gridarena("watch mines --bot simple --mark-key q --save game.json", { cwd }).status).toBe(
    2,
  );
  expect(savedIn(cwd)).toEqual(JSON.parse(earlier));
});
