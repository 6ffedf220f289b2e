/** Reviewing a game on the whole screen. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { simulate } from "../../src/api/gridarena.js";
import { Greedy, pyrat } from "../../src/api/pyrat.js";
import { LOSS_CAUSES } from "../../src/catalogue/review.js";
import { Playback } from "../../src/core/playback.js";
import { formatReplay } from "../../src/core/replay.js";
import { findEntry } from "../../src/games/index.js";
import { formatSimulation } from "../../src/terminal/reports/sim-table.js";
import { columnsOf } from "../../src/terminal/width.js";
import { folderWith, json } from "../support/command.js";
import { played, scripted } from "../support/review.js";
import { click, KEYS, onTerminal } from "./session.js";

const [DARK_BLUE, DARK_RED] = [18, 88];

function replaying(replay, env = {}) {
  const cwd = folderWith();
  writeFileSync(join(cwd, "game.json"), formatReplay(replay));
  return onTerminal("replay game.json --delay 60000", { cwd, env });
}

test("drawings, printed lines and mistakes go with the board that the bot saw", async () => {
  const maze = { 0: { 1: 1 }, 1: { 0: 1, 2: 1 }, 2: { 1: 1, 3: 1 }, 3: { 2: 1 } };
  const players = [{ name: "bot", team: "bot", start: 0 }];
  const { replay } = scripted("pyrat", { width: 4, height: 1, maze, cheese: [3], players }, [
    "east",
    "north",
    "east",
    "east",
  ]);
  const note = { seat: 0, color: "blue", path: false };
  const session = replaying({
    ...replay,
    logs: [{ turn: 3, seat: 0, text: "nearly there" }],
    drawings: [
      { ...note, turn: 1, cells: [0, 1, 2, 3], path: true, text: "my plan" },
      { ...note, turn: 3, cells: [2], text: "42", color: "red" },
      { ...note, turn: 3, cells: [1], text: "me" },
    ],
  });
  await session.shows(/A +→ +→ +●[\s\S]*my plan/);
  const tintOf = (text) => session.cell(session.find(text)).getBgColor();
  expect(tintOf("→")).toBe(DARK_BLUE);
  session.type(click("left", session.find("●")));
  await session.shows("cell 3");
  session.type("m");
  await session.shows(
    /Turn 1 of 4[\s\S]*Mistake on turn 2: 1 turn wasted. A better move was east[\s\S]*wall[\s\S]*Paused.*!/,
  );
  expect(session.text()).not.toMatch(/my plan|nearly there/);
  session.type(KEYS.right);
  await session.shows(/A +42 +●[\s\S]* me\n[\s\S]*turn 3\] nearly there/);
  expect(tintOf("42")).toBe(DARK_RED);
  session.type("]q");
  expect(await session.ended()).toBe(0);
});

test("a mistake far down a field of Mines comes into sight, and shows without colour", async () => {
  const { replay } = await played("mines", ["simple"], 4, { preset: "expert" });
  const session = replaying(replay, { NO_COLOR: "1" });
  await session.shows("Turn 0 of");
  session.type("mm");
  await session.shows(/◆[\s\S]*\n +16( ■){12} ✗[\s\S]*Mistake on turn 7/);
  session.type("q");
  await session.ended();
});

test("the course's 25x20 maze shows whole on 80x24, with both rats and every cheese", async () => {
  const options = { size: { width: 25, height: 20 }, cheese: 41, start: "corners" };
  const { replay } = await played("pyrat", ["greedy", "random3"], 1, options);
  const board = pyrat.contest.renamed(replay.board, ["a_bot_with_a_long_name", "random3"]);
  const logs = [{ turn: 1, seat: 0, text: "hello" }];
  const drawings = [{ turn: 1, seat: 0, cells: [], color: "red", text: "my plan", path: false }];
  const players = board.players.map(({ name }) => name);
  const session = replaying({ ...replay, board, players, logs, drawings });
  await session.shows(/Cheese left 41 +Turn 0 of/);
  const maze = session.rows().slice(1, 22).join("\n");
  expect([/●/g, /A/g, /B/g].map((sign) => maze.match(sign).length)).toEqual([41, 1, 1]);
  await session.shows(/my plan.*hello[\s\S]*q quit/);
  session.type("q");
  await session.ended();
});

test("watch stops at a turn, and its log opens there", async () => {
  const bot = `import { Player } from "gridarena/pyrat";
    export default class extends Player {
      turn(_, { turn }) { console.log("thought", turn); return "nothing"; }
    }`;
  const line = "watch pyrat --bot Idle.ts --size 5x5 --cheese 1 --max-turns 90 --stop-at 40";
  const session = onTerminal(`${line} --forfeit-time 600000`, {
    cwd: folderWith({ "Idle.ts": bot }),
  });
  await session.shows(/Turn 39 of 90\n[\s\S]*thought 40\n.*Paused/);
  session.type("l");
  await session.shows(/lines 40-61 of 90\n.*thought 40\n/);
  session.type("xq");
  await session.ended();
});

test("sim's table lines up under a name in wide characters", async () => {
  const bots = ["迷路のネズミ", "plain"].map((name) => ({ name, create: () => new Greedy() }));
  const report = await simulate({ game: pyrat, bots, games: 2, seed: 1 });
  const table = formatSimulation(report, "PyRat", []).split("\n").slice(2, 5);
  expect(new Set(table.map(columnsOf)).size).toBe(1);
});

test("sim counts avoidable losses alike for any --jobs, and saves those first", () => {
  const cwd = folderWith();
  const sim = (flags) =>
    json(`sim mines --bot simple --preset beginner --seed 1 ${flags}`, { cwd }).players[0];
  const alone = sim("--games 650 --jobs 1");
  expect(alone.losses).toBeGreaterThan(200);
  expect(alone.lossCauses.judged).toBe(200);
  expect(sim("--games 650 --jobs 2")).toEqual(alone);

  const { losses, lossCauses } = sim("--games 40 --save-worst worst --worst 40");
  const { game, reviewer } = findEntry("mines");
  const causes = Array.from({ length: losses }, (_, place) => {
    const replay = JSON.parse(readFileSync(join(cwd, `worst/worst-${place + 1}.json`), "utf8"));
    return reviewer.judgeLoss(new Playback(game, replay).verify().state);
  });
  expect(new Set(causes).size).toBeGreaterThan(1);
  expect(causes).toEqual(LOSS_CAUSES.flatMap((cause) => Array(lossCauses[cause]).fill(cause)));
});
