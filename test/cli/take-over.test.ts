import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, describe, expect, test } from "vitest";
import { verifyReplay } from "../../src/api/gridarena.js";
import { localBot } from "../../src/arena/play/deal.js";
import { builtInBot } from "../../src/arena/play/lineup.js";
import { TakeOverTable } from "../../src/arena/review/take-over.js";
import { Flags } from "../../src/catalogue/flags.js";
import { readTakeOver } from "../../src/cli/take-over.js";
import { formatReplay } from "../../src/core/replay.js";
import { readFile } from "../../src/files/files.js";
import { findEntry } from "../../src/games/index.js";
import { folderWith, gridarena, json, ROOT } from "../support/command.js";

const FIXTURES = join(ROOT, "test/fixtures/replays");
const saved = (name) => JSON.parse(readFileSync(join(FIXTURES, name), "utf8"));
const BOTS = { mines: "simple", minotaur: "shortest", pyrat: "greedy" };

function takeOver(file, names, flags) {
  const values = new Map(Object.entries({ from: join(FIXTURES, file), ...flags }));
  return readTakeOver(findEntry(file.split("-")[0]), new Flags(values, readFile), names);
}

test.each(readdirSync(FIXTURES))("%s can be played on from its middle", async (file) => {
  const before = saved(file);
  const entry = findEntry(before.game);
  const kept = Math.floor(before.moves.length / 2);
  const names = before.players.map((_, seat) => `new ${seat}`);
  const past = takeOver(file, names, { turn: String(kept + 1) });
  const bots = names.map((name) => localBot({ ...builtInBot(entry, BOTS[before.game]), name }));
  const plan = { past, names, afresh: new Set(names.keys()) };
  const table = new TakeOverTable({ game: entry.game, seed: 1 }, bots, plan);
  await table.playOut();
  const { match } = table;

  const { replay } = verifyReplay(formatReplay(match.replay()));
  expect(replay).toMatchObject({ players: names, forfeits: [] });
  expect(replay.moves.slice(0, kept)).toEqual(before.moves.slice(0, kept));
  expect(replay.moves.length).toBeGreaterThan(kept);
});

test("a rat that plans its whole route in preprocessing can take over in mud", () => {
  const bot = `from pyrat import *
class Planner(Player):
    def preprocessing(self, maze, game_state):
        here = game_state.player_locations[self.get_name()]
        self.moves = [Action.EAST] * (3 - here)
    def turn(self, maze, game_state):
        assert self.moves == [Action.EAST] * (3 - game_state.player_locations[self.get_name()])
        return self.moves.pop(0)`;
  const maze = "{0: {1: 5}, 1: {0: 5, 2: 1}, 2: {1: 1, 3: 1}, 3: {2: 1}}";
  const cwd = folderWith({ "Planner.py": bot, "maze.txt": maze });
  const board = "--maze maze.txt --start 0 --fixed-cheese 1,3";
  json(`watch pyrat --bot greedy ${board} --save old.json`, { cwd });
  json("watch pyrat --bot Planner.py --from old.json --turn 3 --save new.json", { cwd });
  const [before, after] = ["old.json", "new.json"].map((name) =>
    JSON.parse(readFileSync(join(cwd, name), "utf8")),
  );
  expect(after).toMatchObject({ moves: before.moves, forfeits: [] });
});

test("the turns that were missed before the take-over stay missed", () => {
  const cwd = folderWith({ "Faulty.js": "export default class { turn() { throw new Error(); } }" });
  const board = "--mud-percentage 0 --max-turns 6 --seed 1";
  json(`watch pyrat --bot Faulty.js --continue-on-error ${board} --save old.json`, { cwd });
  json("watch pyrat --bot greedy --from old.json --turn 3 --save new.json", { cwd });
  const { misses } = JSON.parse(readFileSync(join(cwd, "new.json"), "utf8"));
  expect(misses).toEqual([1, 2].map((turn) => ({ turn, seat: 0, cause: "error" })));
});

test("a Mines bot that joins is told of every tile that is not hidden", () => {
  const bot = `export default class { turn(_, { tiles, changed }) {
    console.log(changed.length, tiles.flat().filter((tile) => tile !== "hidden").length);
    return { type: "mark", x: 0, y: 0 };
  } }`;
  const cwd = folderWith({
    "Joiner.js": bot,
    "old.json": JSON.stringify(saved("mines-chord.json")),
  });
  const turn = saved("mines-chord.json").moves.length;
  const { stdout } = gridarena(
    `watch mines --bot Joiner.js --from old.json --turn ${turn} --plain --stop-at ${turn}`,
    { cwd },
  );
  expect(stdout).toMatch(/\] ([1-9]\d*) \1\n/);
});

describe("a bot that walks on to eaten cheese", () => {
  /** It plans when `stale` says that its route is of no more use. */
  const botThat = (stale) => `import { pathToNearest, Player } from "gridarena/pyrat";
    export default class extends Player {
      route = [];
      turn(maze, { playerLocations, cheese }) {
        const here = playerLocations[this.name];
        if (${stale}) this.route = pathToNearest(maze, here, cheese).slice(1);
        return maze.locationsToAction(here, this.route.shift());
      }
    }`;
  let cwd: string;
  const board =
    "--size 20x1 --cell-percentage 100 --mud-percentage 0 --fixed-cheese 0,10,19 --start 6,12";
  const game = (bot, more) =>
    gridarena(`watch pyrat --bot ${bot} --bot greedy --json ${more}`, { cwd });
  const takeOverWith = (bot, turn) => {
    const { stderr } = game(bot, `--from old.json --turn ${turn} --save new.json`);
    return { stderr, text: gridarena("analyze pyrat new.json", { cwd }).stdout };
  };
  beforeEach(() => {
    cwd = folderWith({
      "Old.js": botThat("this.route.length === 0"),
      "Fixed.js": botThat("!cheese.includes(this.route.at(-1))"),
    });
    game("Old.js", `${board} --save old.json`);
  });

  test("keeps its plan when it takes over, and so makes its mistake again", () => {
    const { stderr, text } = takeOverWith("Old.js", 3);
    expect(stderr).toBe("");
    expect(text).toMatch(/^Old: 1 mistake.\nTurn 3:/m);
  });

  test("starts afresh once it is fixed, is told so, and is not blamed for the old moves", () => {
    const { stderr, text } = takeOverWith("Fixed.js", 4);
    expect(stderr).toMatch(
      /^Fixed first differs from the replay on turn 3, so it starts afresh at turn 4/,
    );
    expect(text).toContain("Fixed: no mistake found.");
    expect(text).toMatch(/^Old, before turn 4: 1 mistake.\nTurn 3:/m);
    const { mistakes, lostRaces } = json("analyze pyrat new.json", { cwd });
    expect(mistakes).toMatchObject([{ turn: 3, seat: 0, player: "Old" }]);
    expect(lostRaces[0]).toEqual({
      seat: 0,
      cell: 10,
      turn: 1,
      turnsSpent: 2,
      behindBy: 2,
      player: "Old",
    });
  });
});

test.each([
  [["a"], { turn: "9999" }, "--turn must be a whole number from 1 to"],
  [["a", "b"], {}, "the game has 1 seat"],
  [["a"], { size: "5x5" }, "--size cannot go with --from"],
])("taking over with %j and %j is refused", (names, flags, message) => {
  expect(() => takeOver("pyrat-solo.json", names, flags)).toThrow(message);
});

test("watch --from saves the old moves and the new ones", () => {
  const cwd = folderWith({ "old.json": readFileSync(join(FIXTURES, "pyrat-solo.json")) });
  json("watch pyrat --bot greedy --from old.json --turn 4 --save new.json", { cwd });
  const { players, moves } = JSON.parse(readFileSync(join(cwd, "new.json"), "utf8"));
  expect(players).toEqual(["greedy"]);
  expect(moves.slice(0, 3)).toEqual(saved("pyrat-solo.json").moves.slice(0, 3));
  expect(gridarena("watch mines --bot simple --from old.json", { cwd }).stderr).toContain(
    "old.json: a game of pyrat, not mines",
  );
});
