/** `--against`, and where the turns go. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { findOpponents } from "../../src/bots/find-bots.js";
import { folderWith, gridarena, json } from "../support/command.js";

const BOARDS = "--size 7x5 --cheese 5 --start corners --games 12 --seed 1";
const withoutSample = (players) => players.map(({ turnUse, opponentsTurnUse, ...rest }) => rest);

test("--against A B+C reports each as a batch of its own would, and the total", () => {
  const cwd = folderWith();
  const line = `sim pyrat --bot greedy --bot random4 ${BOARDS} --against`;
  const all = json(`${line} random3 random1+random2 --csv games.csv`, { cwd });
  expect(all.opponents.map(({ name }) => name)).toEqual(["random3", "random1+random2"]);
  for (const { name, players, comparisons } of all.opponents) {
    const alone = json(`${line} ${name}`);
    expect([players, comparisons]).toEqual([withoutSample(alone.players), alone.comparisons]);
  }
  const [first, second] = all.opponents.map(({ players }) => players[1].wins);
  expect([all.games, all.players[1].wins]).toEqual([24, first + second]);
  const rows = readFileSync(join(cwd, "games.csv"), "utf8").trim().split(/\r?\n/);
  expect(
    rows.filter((row) => /^\d+,greedy,3,/.test(row)).map((row) => row.split(",").at(-1)),
  ).toEqual(Array(4).fill("random1+random2"));
});

test("a fault's command shows the game against the opponent that it met", () => {
  const bot = `export default class { turn(_, { players }) {
    if (players.includes("random2")) throw new Error("afraid");
    return "nothing";
  } }`;
  const cwd = folderWith({ "Shy.js": bot });
  const { firstFault } = json(`sim pyrat --bot Shy.js --against greedy random2 ${BOARDS}`, { cwd })
    .players[0];
  expect(
    gridarena(`${firstFault.command.replace("gridarena ", "")} --plain`, { cwd }).stdout,
  ).toContain("afraid");
});

test("a scheme's goal plays its games against each opponent", () => {
  const goals = [
    {
      name: "Wins",
      points: 1,
      sim: `--against random1 champion ${BOARDS} --games 2`.replace("--games 12 ", ""),
      winRate: 0.5,
    },
  ];
  const cwd = folderWith({
    "scheme.json": JSON.stringify({ goals }),
    "class/Ada.js": 'export default class { turn() { return "nothing"; } }',
  });
  const { stdout } = gridarena("grade pyrat class --scheme scheme.json --no-sandbox --json", {
    cwd,
  });
  expect(stdout).toContain("Won 0 of 4 games");
});

test("a plus sign in a path, a number or a command joins nothing", async () => {
  const cwd = folderWith({ "c++/a.py": "" });
  const groups = (...words) =>
    findOpponents(
      words,
      async (spec) => [spec],
      (path) => join(cwd, path),
    );
  expect(await groups("c++/a.py", "greedy+c++/a.py:x=1e+3+random1", "greedy+cmd:run a+b")).toEqual([
    ["c++/a.py"],
    ["greedy", "c++/a.py:x=1e+3", "random1"],
    ["greedy", "cmd:run a+b"],
  ]);
  await expect(groups("greedy+")).rejects.toThrow("needs a bot on each side");
});

test("the report says where a bot's turns go, beside its opponent's, alike for any --jobs", () => {
  const cwd = folderWith({ "Idle.js": 'export default class { turn() { return "nothing"; } }' });
  const line = `sim pyrat --bot Idle.js --against greedy ${BOARDS}`;
  const [one, two] = [1, 2].map((jobs) => gridarena(`${line} --jobs ${jobs}`, { cwd }).stdout);
  expect(one).toMatch(/^Idle +0% +0% +0% +100% +0%\n {2}greedy +[1-9]\d+% +0% +\d+% +0% +0%$/m);
  expect(two).toBe(one);
});
