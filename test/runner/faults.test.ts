/** No bot can hang or spoil a run. The numbered reports are what users of other arenas ran into. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderWith, gridarena, json, start } from "../support/command.js";
import { asCommand, isRunning, OPEN_BOARD, pidsIn, rawBot, wanderer } from "./bots.js";

const duel = (command, bot, ...flags) => [
  ...[command, "pyrat", "--bot", bot, "--bot", "random2", ...OPEN_BOARD, "--max-turns", "10"],
  ...flags,
];
const saved = (cwd) => JSON.parse(readFileSync(join(cwd, "game.json"), "utf8"));

describe.each([
  ["together", []],
  ["apart", ["--isolate"]],
])("hosted %s, a bot forfeits and the batch goes on", (_, hosting) => {
  test.each([
    ["loops", "for (;;);", "the bot gave no answer in 1 s"],
    ["throws", "throw new Error('boom');", "boom"],
    ["exits", "process.exit(7);", "the bot exited with code 7"],
    ["returns nonsense", "return 'up';", 'an action must be one of .*, not "up"'],
    ["fills the heap", "for (const all = []; ; ) all.push(new Array(1e6).fill(0.5));", "memory"],
    [
      "hoards buffers",
      "for (globalThis.all = []; ; ) all.push(new Uint8Array(3e7));",
      "alloc|memory",
    ],
  ])("if it %s", (what, misdeed, reason) => {
    // The second bot in the list is the first seat of every second game.
    const cwd = folderWith({
      "bad.ts": wanderer(
        `if (state.turn === 3 && state.getPlayers()[0] === this.name) { ${misdeed} }`,
      ),
    });
    const limits = ["--memory", "256", "--forfeit-time", what === "loops" ? "1000" : "30000"];
    const report = json(
      duel("sim", "bad.ts", "--games", "2", "--jobs", "1", ...limits, ...hosting),
      { cwd },
    );
    expect(report.players).toMatchObject([
      {
        forfeits: 1,
        losses: 1,
        draws: 1,
        firstFault: { game: 1, turn: 3, reason: expect.stringMatching(reason) },
      },
      { forfeits: 0, wins: 1, draws: 1, firstFault: null },
    ]);
  });
});

test.each([
  ["minotaur", "for (;;);"],
  ["mines", "process.exit(1);"],
])("a %s bot forfeits too", (game, misdeed) => {
  const cwd = folderWith({ "bad.js": `export default class { turn() { ${misdeed} } }` });
  const report = json(`sim ${game} --bot bad.js --bot random --games 1 --forfeit-time 1000`, {
    cwd,
  });
  expect(report.players.map(({ forfeits }) => forfeits)).toEqual([1, 0]);
});

test("sim names the bot's own line, and a command that shows the same game", () => {
  const cwd = folderWith({
    "my bot.ts": `import "./check.js";\n${wanderer("check(Math.random());")}import { check } from "./check.js";`,
    "check.ts":
      "export function check(draw: number): void {\n  if (draw < 0.02) throw new Error('unlucky');\n}",
  });
  const { firstFault } = json(duel("sim", "my bot.ts", "--games", "40"), { cwd }).players[0];
  expect(firstFault.detail).toMatch(/unlucky\n.*check\.ts:2:\d+\)\n.*my bot\.ts:8:\d+\)$/);
  const words = firstFault.command.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ""));
  expect(json(words.slice(1), { cwd }).forfeits).toMatchObject([
    { turn: firstFault.turn, reason: firstFault.reason },
  ]);
});

test.each([
  ["let = ;", "bad.ts: line 1, column 7"],
  ["export const answer = 42;", "exports no class with a turn method"],
  ["\nthrow new Error('too soon');", "too soon (bad.ts, line 2)"],
  ['import "./missing.js";', 'Could not resolve "./missing.js"'],
  [
    'import { Player } from "gridarena/mines"; export default class extends Player {}',
    "a bot for mines",
  ],
])("a bot that cannot load is bad input: %j", (source, message) => {
  const cwd = folderWith({ "bad.ts": source });
  for (const command of ["sim", "watch"]) {
    expect(gridarena(duel(command, "bad.ts"), { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  }
});

test("with --continue-on-error, a failed turn is spent standing still", () => {
  const cwd = folderWith({
    "bad.ts": wanderer("if (state.turn % 5 === 0) throw new Error('boom');"),
  });
  const flags = ["--games", "2", "--continue-on-error"];
  const together = json(duel("sim", "bad.ts", ...flags), { cwd });
  expect(together.players[0]).toMatchObject({ forfeits: 0, misses: 4 });
  expect(json(duel("sim", "bad.ts", ...flags, "--isolate"), { cwd }).players[0].misses).toBe(4);
});

test("a turn closes at its deadline, though the bot never answers", () => {
  const cwd = folderWith({ "loop.ts": wanderer("if (state.turn === 3) for (;;);") });
  const times = ["--turn-time", "500", "--preprocessing-time", "2000", "--forfeit-time", "2000"];
  json(duel("watch", "loop.ts", ...times, "--save", "game.json"), { cwd });
  const { misses, forfeits, moves } = saved(cwd);
  expect(misses).toContainEqual({ turn: 3, seat: 0, cause: "late" });
  expect(moves[2][0]).toBe("nothing");
  expect(forfeits).toMatchObject([{ seat: 0, reason: expect.stringContaining("asked on turn 3") }]);
  expect(gridarena("replay game.json --verify", { cwd }).status).toBe(0);
});

test("a silent bot forfeits at the start-up limit, and the next game begins", () => {
  const cwd = folderWith({ "mute.mjs": "setInterval(() => {}, 1000);" });
  const line = duel(
    "sim",
    asCommand("mute.mjs"),
    "--games",
    "2",
    "--jobs",
    "1",
    "--startup-time",
    "300",
  );
  expect(json(line, { cwd }).players[0]).toMatchObject({
    name: "mute",
    forfeits: 2,
    firstFault: { turn: 0, reason: "start-up failed: the bot was not ready in 0.3 s" },
  });
});

test("with no clock running, a crash is noticed, with its exit code", () => {
  const cwd = folderWith({
    "crash.mjs": rawBot('if (request.type === "turn") process.exit(9); out(reply);'),
  });
  const line = duel("watch", asCommand("crash.mjs"), "--forfeit-time", "3600000");
  expect(json(line, { cwd }).forfeits).toEqual([
    { turn: 1, seat: 0, reason: "turn failed: the bot exited with code 9" },
  ]);
});

describe.each([
  ["together", "sim", []],
  ["apart", "sim", ["--isolate"]],
  ["watched", "watch", []],
])("a stubborn bot and its child, %s, are gone after", (_, command, hosting) => {
  const stubborn = (then) =>
    wanderer(`if (state.turn === 1) {
      process.on("SIGTERM", () => {});
      const child = spawn("sh", ["-c", "trap '' TERM; sleep 600"], { stdio: "ignore" });
      fs.writeFileSync("pids", process.pid + " " + child.pid);
      ${then}
    }`);
  const line = duel(
    command,
    "bot.ts",
    "--json",
    ...hosting,
    ...(command === "sim" ? ["--games", "1"] : []),
  );

  test.each(["the end", "SIGINT", "SIGKILL"])("%s", async (ending) => {
    const cwd = folderWith({ "bot.ts": stubborn(ending === "the end" ? "" : "for (;;);") });
    const { child, ended } = start(line, cwd);
    await expect.poll(() => pidsIn(cwd).length, { timeout: 30_000 }).toBe(2);
    if (ending !== "the end") child.kill(ending);
    await ended;
    await expect.poll(() => pidsIn(cwd).filter(isRunning), { timeout: 5000 }).toEqual([]);
  });
});

test.each([[[]], [["--isolate"]]])(
  "Ctrl-C does not wait out a long think, and keeps the finished games %j",
  async (hosting) => {
    const cwd = folderWith({
      "slow.ts": `let games = 0;\n${wanderer(
        'if (state.turn === 1 && ++games === 4) { fs.writeFileSync("pids", "1"); sleep(3600e3); }',
      )}`,
    });
    const flags = ["--keep-memory", "--forfeit-time", "3600000", "--csv", "games.csv", "--json"];
    const { child, ended } = start(duel("sim", "slow.ts", ...flags, ...hosting), cwd);
    await expect.poll(() => pidsIn(cwd).length, { timeout: 30_000 }).toBe(1);
    child.kill("SIGINT");
    const { status, stdout } = await ended;
    expect([status, JSON.parse(stdout).games]).toEqual([1, 3]);
    expect(readFileSync(join(cwd, "games.csv"), "utf8").trim().split("\n")).toHaveLength(1 + 3 * 2);
  },
);

test("a late answer is played once, when it comes, and shifts no later move", () => {
  // The late bot waits until its rival is asked for turn 7, so the test needs no luck.
  const cwd = folderWith({
    "late.mjs": rawBot(`const { turn } = request.view;
      if (request.type === "turn") fs.appendFileSync("asked", turn + " ");
      while (turn === 5 && !fs.existsSync("go")) await new Promise((wake) => setTimeout(wake, 5));
      out(turn === 5 ? reply.replace("north", "east") : reply);`),
    "rival.mjs": rawBot('if (request.view.turn === 7) fs.writeFileSync("go", ""); out(reply);'),
  });
  const bots = ["--bot", asCommand("late.mjs"), "--bot", asCommand("rival.mjs")];
  const flags = ["--max-turns", "9", "--turn-time", "700", "--save", "game.json"];
  json(["watch", "pyrat", ...bots, ...OPEN_BOARD, ...flags], { cwd });
  const { moves, misses, forfeits } = saved(cwd);
  expect(moves.map(([move]) => move).join(" ")).toBe(
    "north north north north nothing nothing east north north",
  );
  expect(misses).toEqual([5, 6].map((turn) => ({ turn, seat: 0, cause: "late" })));
  expect(forfeits).toEqual([]);
  expect(readFileSync(join(cwd, "asked"), "utf8")).toBe("1 2 3 4 5 8 9 ");
});

test("with deadlines, a game never waits once all have answered", () => {
  const hour = ["--turn-time", "3600000", "--preprocessing-time", "3600000"];
  expect(json(duel("watch", "random3", ...hour)).turns).toBe(10);
});

test("a program that ends after each game is started again", () => {
  const cwd = folderWith({
    "once.mjs": rawBot('out(reply); if (request.type === "end") process.exit();'),
  });
  const line = duel("sim", asCommand("once.mjs"), "--games", "3", "--jobs", "1");
  expect(json(line, { cwd }).players[0]).toMatchObject({ forfeits: 0, draws: 3 });
});

test("a bot past its memory forfeits together as it does apart", () => {
  const cwd = folderWith({
    "big.ts": wanderer("globalThis.table ??= new Uint8Array(300e6).fill(1);"),
  });
  const report = json(duel("sim", "big.ts", "--games", "1", "--memory", "256"), { cwd });
  expect(report.players[0].firstFault.reason).toContain("ran out of memory");
});

test("a CommonJS bot runs, and each of its files knows its own folder", () => {
  const cwd = folderWith({
    "old.js": `const { Player } = require("gridarena/pyrat");
      const { move } = require("./lib/book.ts");
      module.exports = class extends Player { turn() { return move(__dirname); } };`,
    "lib/book.ts": `import { readFileSync } from "node:fs";
      export function move(folder: string) {
        throw new Error(readFileSync(new URL("word", import.meta.url)) + " " + readFileSync(folder + "/word"));
      }`,
    "lib/word": "inner",
    word: "outer",
  });
  const { firstFault } = json(duel("sim", "old.js", "--games", "1"), { cwd }).players[0];
  expect(firstFault.detail).toMatch(/inner outer\n.*lib.book\.ts:3:/);
});

test("a misspelt turn method is named", () => {
  const cwd = folderWith({ "typo.ts": wanderer().replace("turn(", "trun(") });
  expect(json(duel("watch", "typo.ts"), { cwd }).forfeits[0].reason).toContain(
    "has no turn method",
  );
});
