/** A bot can harm only itself: not the engine, not its rival, and not its own next game. */
import { expect, onTestFinished, test } from "vitest";
import { simulate } from "../../src/api/gridarena.js";
import { ChampionBot, DIRECTIONS, minotaur } from "../../src/api/minotaur.js";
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

test("nor does it under simulate, where it shares the engine's realm", async () => {
  const play = () => simulate({ game: minotaur, bots: [ChampionBot], games: 5, seed: 1 });
  const before = results(await play());
  DIRECTIONS.reverse();
  onTestFinished(() => void DIRECTIONS.reverse());
  expect(results(await play())).toEqual(before);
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

test("what a bot replaces of Node's is replaced for it alone", () => {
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

test("a bot that uses Node plays in sim as in plain Node, with seeded helpers", () => {
  const cwd = folderWith({
    "helper.cjs":
      "Array.prototype.any = function () { return this[Math.floor(Math.random() * this.length)]; };",
    "data.json": "[1, 2]",
    "loader.js": `import { createRequire } from "node:module";
      import { isDeepStrictEqual } from "node:util";
      import { DIRECTIONS, Player } from "gridarena/minotaur";
      const load = createRequire(import.meta.url);
      load("./helper.cjs");
      export default class extends Player {
        turn() { return isDeepStrictEqual(load("./data.json"), [1, 2]) && DIRECTIONS.any(); }
      }`,
    "disposer.ts": `import { Player } from "gridarena/minotaur";
      export default class extends Player {
        turn() { using _ = { [Symbol.dispose]() {} }; return "up"; }
      }`,
  });
  const line =
    "sim minotaur --bot loader.js disposer.ts --games 4 --max-turns 60 --seed 1 --jobs 1";
  const played = results(json(line, { cwd }));
  expect(played.map(([, , forfeits]) => forfeits)).toEqual([0, 0]);
  expect(results(json(`${line} --isolate`, { cwd }))).toEqual(played);
  expect(json(line.replace("loader.js ", ""), { cwd }).players[0].forfeits).toBe(0);
});
