import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { simulate } from "../../src/api/gridarena.js";
import { Greedy, Player, pyrat, Random2, Random3 } from "../../src/api/pyrat.js";
import { BatchTally } from "../../src/arena/measure/batch-tally.js";
import { studentFactor } from "../../src/arena/measure/student.js";
import { lineUp } from "../../src/arena/play/rounds.js";
import { checkOptionsAreNamed, UserBot } from "../../src/arena/play/user-bot.js";
import { findBots } from "../../src/bots/find-bots.js";
import { createRandom } from "../../src/core/randomness/random.js";
import { findEntry } from "../../src/games/index.js";
import { folderWith, gridarena, json, ROOT } from "../support/command.js";

const entry = findEntry("pyrat");
const FILE = join(ROOT, "examples/planner.ts");
const optionsOf = async (spec) => (await findBots(entry, spec)).map(({ source }) => source.options);

describe("a bot's options", () => {
  test("are typed, and a path among them keeps its colon", async () => {
    expect(await optionsOf(`${FILE}:depth=3:greedy=True:rate=-1e-2:model=C:\\a=b.pt`)).toEqual([
      { depth: 3, greedy: true, rate: -0.01, model: "C:\\a=b.pt" },
    ]);
  });

  test("stand for a bot for each combination of their lists", async () => {
    expect((await findBots(entry, `${FILE}:a=1,2:b=x,y`)).map(({ name }) => name)).toEqual([
      "planner:a=1:b=x",
      "planner:a=1:b=y",
      "planner:a=2:b=x",
      "planner:a=2:b=y",
    ]);
  });

  test("are not taken from a command's own arguments", async () => {
    const [{ name, source }] = await findBots(entry, "cmd:bot --mode fast:depth=3");
    expect([name, source.args, source.options]).toEqual([
      "bot",
      ["--mode", "fast:depth=3"],
      undefined,
    ]);
  });

  test.each([
    [`${FILE}:depth`, "an option is a name, = and a value"],
    [`${FILE}:depth=1,`, "a value of the option depth is missing"],
    [`${FILE}:a=1:a=2`, 'has "a" twice'],
    [`${FILE}${[..."abcdefg"].map((name) => `:${name}=1,2`).join("")}`, "limit of 100 bots"],
    ["greedy:depth=1", "a built-in bot takes no options"],
  ])("are refused in %s", async (spec, message) => {
    await expect(findBots(entry, spec)).rejects.toThrow(message);
  });

  test.each([
    ["class { constructor({ depth = 1 } = {}) {} turn() { let speed; } }", "depth", "speed"],
    ["class { constructor(all) { this.all = all; } turn() { this.all.depth; } }", "depth", "dept"],
    ["class extends (class { constructor({ depth }) {} }) { turn() {} }", "depth", "turn"],
    ["class { turn() { const depth = 1; } }", undefined, "depth"],
  ])("must be ones that %s can read", (code, known, unknown) => {
    const botClass = new Function(`return ${code}`)();
    const create = (option) => () => {
      checkOptionsAreNamed("Bot", { [option]: 1 }, code);
      new UserBot(botClass, { [option]: 1 });
    };
    if (known) expect(create(known)).not.toThrow();
    expect(create(unknown)).toThrow(`no option ${unknown}`);
  });
});

describe("against rivals", () => {
  const request = {
    game: pyrat,
    games: 20,
    seed: 3,
    options: { size: { width: 7, height: 5 }, cheese: 5 },
  };

  test("each bot plays the games that it would play in a duel", async () => {
    const report = await simulate({ ...request, bots: [Greedy, Random2], against: [Random3] });
    const duels = [Greedy, Random2].map((bot) => simulate({ ...request, bots: [bot, Random3] }));
    expect(report.players).toEqual((await Promise.all(duels)).map(({ players }) => players[0]));
    expect(report.comparisons).toMatchObject([{ boards: 10, better: "Greedy" }]);
  });

  test("simulate seats its opponents in one game, as --against A+B does", async () => {
    const report = await simulate({ ...request, bots: [Greedy], against: [Random2, Random3] });
    const { players } = await simulate({ ...request, bots: [Greedy, Random2, Random3] });
    expect(report.players).toEqual([players[0]]);
  });

  test("a rival's forfeits are told", async () => {
    class Broken extends Player {
      turn() {
        throw new Error("oops");
      }
    }
    const { players } = await simulate({ ...request, bots: [Random2], against: [Broken] });
    expect(players[0].rivalForfeits).toEqual({ games: 20, firstReason: "turn failed: oops" });
  });

  test("the command lists only the bots that it measures", () => {
    const line = "sim pyrat --bot greedy --bot random3 --against random3 --size 7x5 --cheese 5";
    const { players } = json(`${line} --games 4`);
    expect(players.map(({ name }) => name)).toEqual(["greedy", "random3"]);
  });
});

describe("among equal bots", () => {
  test.each([
    [2, 0.7, 6000],
    [2, 1, 6000],
    [4, 0.7, 1500],
  ])(
    "%i that finish %f of their boards get a false lead at most one time in twenty",
    (count, finishing, runs) => {
      const random = createRandom(count, finishing);
      const bots = Array.from({ length: count }, (_, bot) => ({ name: `bot ${bot}` }));
      const plan = { game: pyrat, lineup: lineUp(pyrat, bots, { solo: true }), games: 40, seed: 0 };
      const record = () => ({
        result: random.float() < finishing ? "win" : "loss",
        score: 0,
        turns: 20 + random.int(10) * random.int(10),
      });
      let falseLeads = 0;
      for (let run = 0; run < runs; run++) {
        const tally = new BatchTally(plan);
        for (let round = 0; !tally.done; round++) tally.add({ round, records: bots.map(record) });
        if (tally.report().comparisons.some(({ better }) => better)) falseLeads++;
      }
      const noise = 2 * Math.sqrt((0.05 * 0.95) / runs);
      expect(falseLeads / runs).toBeLessThan(0.05 + noise);
    },
  );

  test.each([
    [9, 0.975, 2.685],
    [30, 0.99, 2.75],
    [120, 0.999, 3.373],
  ])("Student's t for %i degrees at %f", (degrees, confidence, factor) => {
    expect(studentFactor(degrees, confidence)).toBeCloseTo(factor, 2);
  });
});

describe("a repeated board flag", () => {
  const files = { "a.json": '{"0":{"1":1},"1":{"0":1}}', "b.json": '{"0":{"1":7},"1":{"0":7}}' };
  const boards = "--maze a.json --maze b.json --start 0 --fixed-cheese 1";

  test("is a set of boards in sim, taken in turn", () => {
    const cwd = folderWith(files);
    json(`sim pyrat --bot greedy ${boards} --games 4 --csv games.csv`, { cwd });
    const rows = readFileSync(join(cwd, "games.csv"), "utf8").trim().split("\n").slice(1);
    expect(rows.map((row) => row.split(",")[5])).toEqual(["1", "7", "1", "7"]);
  });

  test("is one in a tournament too", () => {
    const cwd = folderWith();
    const line = "tournament mines random --db a.db --games 2 --first safe --mines 1";
    // One mine on the first board, and only one safe tile on the second.
    const { standings } = json(`${line} --mines 8 --size 3x3 --win open --seed 1`, { cwd });
    expect(standings[0].wins).toBeGreaterThan(0);
    const changed = gridarena(`${line} --mines 7 --size 3x3 --win open --seed 1`, { cwd });
    expect(changed.stderr).toContain("the set of boards after the first");
  });

  test.each([
    [`watch pyrat --bot greedy ${boards}`, "--maze is given more than once"],
    ["generate mines --size 5x5 --size 6x6", "--size is given more than once"],
    [`sim pyrat --bot greedy ${boards} --start 0 --start 0`, "give each once, or once for each"],
  ])("is refused in %s", (line, message) => {
    expect(gridarena(line, { cwd: folderWith(files) })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });
});
