import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../support/command.js";
import { gather } from "./support.js";

const SEARCH = `
    def search(self, maze, start):
        queue = deque([start])
        self.came_from = {start: None}
        while queue:
            cell = queue.popleft()
            for other in maze.get_neighbors(cell):
                if other not in self.came_from:
                    self.came_from[other] = cell
                    queue.append(other)
`;
const TURN = `
    def turn(self, maze, game_state):
        self.search(maze, game_state.cheese[0])
        print(f"Ada is at turn {game_state.turn}")
        here = game_state.player_locations[self.name]
        return maze.locations_to_action(here, self.came_from[here]) or "nothing"
`;
const HEAD = "from collections import deque\nfrom pyrat import Player\nclass Mine(Player):\n";
const ORIGINAL = HEAD + SEARCH + TURN;
const DISGUISED =
  `"""My own work."""\nimport os\n${HEAD.replace("Mine", "Rat")}${TURN}\n    # It's a BFS\n${SEARCH}`
    .replaceAll("came_from", "cheese_map")
    .replace(/\bsearch\b/g, "explore")
    .replace(/\bqueue\b/g, "todo")
    .replace("start):", 'start):\n        """Finds the way."""')
    .replace("Ada is at", "Bo has reached")
    .replace('"nothing"', "'nothing'");

const notesOn = (bots, more = {}) =>
  gather(Object.fromEntries(Object.entries(bots).map(([path, text]) => [`class/${path}`, text])), {
    operands: ["class"],
    ...more,
  });
const example = (path) => readFileSync(join(ROOT, "examples", path), "utf8");

test("submissions that differ only in names, comments and order are alike, and others are not", async () => {
  const { alike } = await notesOn({
    "ada/bot.py": ORIGINAL,
    "bo/Rat.py": DISGUISED,
    "cy/bot.py": ORIGINAL.replace("popleft", "pop"),
    "di/bot.py": ORIGINAL.replace("cheese[0]", "cheese[-1]"),
  });
  expect(alike).toEqual([["ada", "bo"]]);
  const otherMove = ORIGINAL.replace('"nothing"', '"north"');
  expect((await notesOn({ "ada.py": ORIGINAL, "ed.py": otherMove })).alike).toEqual([]);
});

test("the same holds for TypeScript, however it is laid out", async () => {
  const bot = `import { Player } from "gridarena/pyrat";
    export default class A extends Player {
      turn(maze, state) {
        const here = state.playerLocations[this.name];
        this.seen = [...(this.seen ?? []), here];
        const fresh = maze.getNeighbors(here).filter((cell) => !this.seen.includes(cell));
        return maze.locationsToAction(here, fresh[0] ?? this.seen.at(-2));
      }
    }`;
  const copy = `/* Mine */\n${bot.replaceAll("seen", "trail").replaceAll("here", "me").replaceAll(";", " // so")}`;
  const other = bot.replace("fresh[0]", "fresh[1]");
  expect((await notesOn({ "a.ts": bot, "b.ts": copy, "c.ts": other })).alike).toEqual([["a", "b"]]);
});

test("a sample player's file is given code only if two students have the same", async () => {
  const copies = { "ada/bot.py": ORIGINAL, "ada/Random4.py": ORIGINAL, "bo/bot.py": DISGUISED };
  expect((await notesOn(copies)).alike).toEqual([["ada", "bo"]]);
  expect((await notesOn({ ...copies, "bo/Random4.py": ORIGINAL })).alike).toEqual([]);
});

test("starter code makes nobody alike: ours, the teacher's, or what most of the class has", async () => {
  const [py, ts] = ["py", "ts"].map((ending) => example(`starters/pyrat-bot.${ending}`));
  expect((await notesOn({ "a.py": py, "b.py": py, "c.ts": ts, "d.ts": ts })).alike).toEqual([]);
  const pair = { "a.py": ORIGINAL, "b.py": DISGUISED };
  expect(
    (await notesOn({ ...pair, "../given.py": ORIGINAL }, { starter: "given.py" })).alike,
  ).toEqual([]);
  expect(
    (await notesOn({ ...pair, "c.py": ORIGINAL, "d.py": ORIGINAL, "e.py": ORIGINAL })).alike,
  ).toEqual([]);
});
