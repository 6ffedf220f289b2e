// Each bot's every move depends on its helper, its data file and its option.
import { expect } from "vitest";
import { folderWith, json, start } from "../support/command.js";
import { startRedis } from "../support/redis.js";
import { LACKS_REDIS, testUnless } from "../tournament/class.js";

const BOARD = "--size 6x6 --cheese 21 --start corners --mud-percentage 0 --max-turns 150";
const PATIENT = "--turn-time 20000 --preprocessing-time 20000";
const TABLE = "[3, 1, 4, 1, 5, 9, 2, 6, 5, 3, 5]";
const PICK =
  "def pick(table, turn, step, items):\n    return items[(table[turn % 11] + turn * turn * step // 7) % len(items)]";

const pythonBot = (helper, data) => `import json
from pyrat import Player
from ${helper} import pick
class Mine(Player):
    def __init__(self, step=0):
        super().__init__()
        self.step, self.table = step, json.load(open("${data}"))
    def turn(self, maze, state):
        here = state.player_locations[self.name]
        return maze.locations_to_action(here, pick(self.table, state.turn, self.step, maze.get_neighbors(here)))
`;

const FILES = {
  "table.json": TABLE,
  "tools.py": PICK,
  "Ada.py": pythonBot("tools", "table.json"),
  "lib/tools.ts":
    "export const pick = (table, turn, step, items) => items[(table[turn % 11] + Math.floor(turn * turn * step / 7)) % items.length];",
  "Bo.ts": `import { readFileSync } from "node:fs";
    import { Player } from "gridarena/pyrat";
    import { pick } from "./lib/tools.js";
    const table = JSON.parse(readFileSync(new URL("table.json", import.meta.url), "utf8"));
    export default class Mine extends Player {
      constructor({ step = 0 } = {}) { super(); this.step = step; }
      turn(maze, state) {
        const here = state.playerLocations[this.name];
        return maze.locationsToAction(here, pick(table, state.turn, this.step, maze.getNeighbors(here)));
      }
    }`,
  "cy/players/Mine.py": pythonBot("utils.tools", "data/table.json"),
  "cy/utils/tools.py": PICK,
  "cy/data/table.json": TABLE,
  "di.py": `import json, sys
from tools import pick
table, turn = json.load(open("table.json")), 0
print(json.dumps({"type": "ready", "protocol": 1}), flush=True)
for line in sys.stdin:
    request = json.loads(line)
    if request["type"] == "start":
        step, turn = request["options"]["step"], 0
    turn += 1
    action = pick(table, turn, step, ["north", "east", "south", "west"])
    print(json.dumps({"id": request["id"], "action": action}), flush=True)
`,
};

for (const [bot, opponent] of [
  ["Ada.py:step=2", "Bo.ts:step=3"],
  ["cy:step=5", "cmd:python3 di.py:step=4"],
]) {
  testUnless(LACKS_REDIS)(`${bot} and ${opponent} play the same games in every command`, () =>
    compareCommands(bot, opponent),
  );
}

async function compareCommands(bot, opponent) {
  const sim = `--against "${opponent}" --games 2 ${BOARD} ${PATIENT}`;
  const scheme = { goals: [{ name: "Eats", points: 1, sim, meanScore: 0.5 }] };
  const cwd = folderWith({ ...FILES, "scheme.json": JSON.stringify(scheme) });
  const run = (words, flags) => json([...words, ...`${flags} --seed 1`.split(" ")], { cwd });
  const watch = (game, first = bot) =>
    run(["watch", "pyrat", "--bot", first, "--bot", opponent], `${BOARD} --game-number ${game}`);
  const tournament = (flags) =>
    run(["tournament", "pyrat", bot, opponent], `${BOARD} ${PATIENT} --games 2 ${flags}`);

  const { players } = run(["sim", "pyrat", "--bot", bot, "--bot", opponent], `${BOARD} --games 2`);
  const expected = players.map(({ name, meanScore, turns }) => [name, meanScore, turns.mean]);
  const [[name, meanScore]] = expected;
  expect(players.map(({ forfeits }) => forfeits)).toEqual([0, 0]);

  const games = [watch(1), watch(2)];
  const mean = (read) => (read(games[0]) + read(games[1])) / 2;
  const watched = players.map((player) => [
    player.name,
    mean(({ stats }) => stats.players[player.name].score),
    mean(({ turns }) => turns),
  ]);
  expect(watched).toEqual(expected);
  const [otherwise] = Object.values(watch(1, bot.replace(/\d$/, "1")).stats.players);
  expect(otherwise.actions).not.toEqual(games[0].stats.players[name].actions);

  const { url } = await startRedis();
  start(`worker --redis ${url} --jobs 1`, folderWith());
  for (const { standings } of [tournament("--db a.db"), tournament(`--db b.db --redis ${url}`)]) {
    const ranked = standings.map((row) => [row.name, row.meanScore, row.meanTurns]);
    expect(ranked.sort()).toEqual(expected.toSorted());
  }

  const [student] = run(["grade", "pyrat", bot], "--scheme scheme.json").students;
  expect(student.checks[0].reason).toContain(` ${meanScore} `);
}
