/** A bot can harm only itself: not the engine, not its rival, and not its own next game. */
import { expect, test } from "vitest";
import { folderWith, json } from "../support/command.js";
import { wanderer } from "./bots.js";

const results = (report) =>
  report.players.map(({ name, wins, forfeits, turns }) => [name, wins, forfeits, turns.total]);

test("a bot that reorders and empties what it imported changes no rival's game", () => {
  const cwd = folderWith({
    "Meddler.js": `import { DIRECTIONS, Player, minotaur } from "gridarena/minotaur";
      export default class extends Player {
        turn(maze, view) {
          Object.getPrototypeOf(view).hero = Player.prototype.postprocessing = minotaur.start = null;
          Math.floor = Math.abs = Map.prototype.get = () => NaN;
          return DIRECTIONS.reverse().pop() ?? "up";
        }
      }`,
  });
  const line = "--bot champion --games 20 --seed 1 --jobs 1";
  const [meddler, champion] = results(json(`sim minotaur --bot Meddler.js ${line}`, { cwd }));
  expect(champion).toEqual(results(json(`sim minotaur ${line}`))[0]);
  expect([meddler[2], champion[1]]).toEqual([0, 20]);
});

test("a helper on Array.prototype serves its author everywhere, and its rival never sees it", () => {
  const above = (code, turn) => `${code}\n${wanderer(turn, "")}`;
  const cwd = folderWith({
    "helper.js": above(
      "Array.prototype.last = function () { return this[this.length - 1]; };",
      `for (const list of [state.cheese, maze.getVertices(), structuredClone(state).players]) {
        if (list.last() === undefined || !(list instanceof Array)) throw new Error("foreign");
      }`,
    ),
    "rival.js": above(
      "",
      `for (const key in state.cheese) if (key === "last") throw new Error(key);`,
    ),
  });
  const line =
    "sim pyrat --bot helper.js --bot rival.js --size 5x5 --cheese 3 --games 6 --seed 1 --jobs 1";
  const together = results(json(line, { cwd }));
  expect(together.map(([, , forfeits]) => forfeits)).toEqual([0, 0]);
  expect(results(json(`${line} --isolate`, { cwd }))).toEqual(together);
});

test("in a shared process, what a bot replaces of Node's is replaced for it alone", () => {
  const cwd = folderWith({
    "vandal.js": wanderer(`require("node:fs").existsSync = process.cwd = Buffer = null;
      process.env.BOT_MARK = globalThis.mark = "x";`),
    "rival.js": wanderer(`require("node:fs").existsSync(process.cwd() + Buffer.from("x"));
      if (process.env.BOT_MARK || globalThis.mark) throw new Error("marked");
      try { fs.readFileSync("missing"); } catch (error) { if (!(error instanceof Error)) throw error; }`),
  });
  const line = "sim pyrat --bot vandal.js --bot rival.js --max-turns 3 --games 2 --jobs 1";
  expect(json(line, { cwd }).players.map(({ firstFault }) => firstFault)).toEqual([null, null]);
});
