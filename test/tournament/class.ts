import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import Database from "libsql";
import { folderWith, ROOT } from "../support/command.js";

/** Small boards, and time enough that no turn is missed on a busy machine. */
export const QUICK =
  "--size 5x5 --cheese 5 --start corners --max-turns 30 --turn-time 20000 --preprocessing-time 20000";

/** A PyRat bot that wanders by its own seeded stream. `first` runs at the top of each turn. */
export const scriptBot = (first = "", above = "") => `import { Player } from "gridarena/pyrat";
${above}
export default class MyBot extends Player {
  turn(maze, gameState) {
    ${first}
    const here = gameState.playerLocations[this.name];
    return maze.locationsToAction(here, this.random.choice(maze.getNeighbors(here)));
  }
}
`;

export const pythonBot = (first = "", above = "") => `import random
from pyrat import Player
${above}
class MyBot(Player):
    def turn(self, maze, game_state):
        ${first}
        here = game_state.player_locations[self.name]
        return maze.locations_to_action(here, random.choice(maze.get_neighbors(here)))
`;

/**
 * After so many games, it makes the file `waiting`, and thinks for as long as `gate` is there. It
 * spells no file's name whole, or that file would become a part of its package.
 */
export const gatedBot = (folder, freeGames = 0) =>
  scriptBot(
    `this.game ??= countGame();
    while (this.game > ${freeGames} && existsSync(folder + "/ga" + "te")) {
      appendFileSync(folder + "/wait" + "ing", "");
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
    }`,
    `import { appendFileSync, existsSync, statSync } from "node:fs";
    const folder = ${JSON.stringify(folder)};
    function countGame() {
      appendFileSync(folder + "/tal" + "ly", "x");
      return statSync(folder + "/tal" + "ly").size;
    }`,
  );

/** A copy of a database of the first format, whose bots have awkward names and logs. */
export function folderWithFixture() {
  const database = readFileSync(join(ROOT, "test/fixtures/tournaments/format-1.db"));
  return folderWith({ "class.db": database });
}

export function query(folder, sql, file = "class.db") {
  const database = new Database(join(folder, file));
  try {
    database.exec("PRAGMA busy_timeout = 30000");
    return database.prepare(sql).all();
  } finally {
    database.close();
  }
}

export const printedIn = (folder, file) =>
  query(folder, "SELECT logs FROM records", file).flatMap(({ logs }) =>
    JSON.parse(gunzipSync(logs).toString()).log.map(({ text }) => text),
  );

/** 0 until the tables are there. */
export function gamesSaved(folder) {
  try {
    return query(folder, "SELECT count(*) AS games FROM games")[0].games;
  } catch (error) {
    if (/no such table/.test(error.message)) return 0;
    throw error;
  }
}

export const standingOf = (report, name) => report.standings.find((bot) => bot.name === name);
export const namesIn = (report) => report.standings.map(({ name }) => name).sort();

export { testUnless } from "../support/lacks.js";

const works = (line) => spawnSync("sh", ["-c", line]).status === 0;

export const LACKS_SANDBOX = works(
  "bwrap --unshare-all --unshare-user --disable-userns --ro-bind / / true",
)
  ? undefined
  : "bubblewrap 0.8 is missing, or cannot make a sandbox here";

export const LACKS_REDIS = works("redis-server --version") ? undefined : "redis-server is missing";
