import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { LANGUAGES, starterPath } from "../../src/catalogue/bot-kit.js";
import { GAME_IDS } from "../../src/games/index.js";
import { folderWith, gridarena, json, ROOT } from "../support/command.js";

const SMALL = {
  minotaur: "--size 7x7 --minotaur wanderer --games 40",
  mines: "--preset beginner --games 6",
  pyrat: "--size 5x5 --cheese 3 --solo --games 6",
};

const starter = (game, language) => readFileSync(join(ROOT, starterPath(game, language)));

test.each(Object.keys(SMALL))("the %s starters play in all three languages, and score", (game) => {
  const cwd = folderWith(
    Object.fromEntries(
      LANGUAGES.map((language) => [`my-bot.${language}`, starter(game, language)]),
    ),
  );
  const bots = LANGUAGES.map((language) => `--bot my-bot.${language}`).join(" ");
  const { players } = json(`sim ${game} ${bots} ${SMALL[game]} --seed 1 --jobs 1`, {
    cwd,
  });
  const [ts, js, py] = players;
  expect(players.map(({ forfeits }) => forfeits)).toEqual([0, 0, 0]);
  for (const { meanScore } of [ts, js, py]) expect(meanScore).toBeGreaterThan(0);
  expect(readdirSync(cwd)).toHaveLength(3);
});

test("the TypeScript starters pass strict type checks against the built declarations", () => {
  const cwd = folderWith(
    Object.fromEntries(GAME_IDS.map((game) => [`${game}.mts`, starter(game, "ts")])),
  );
  const compilerOptions = {
    ...{ strict: true, noEmit: true, skipLibCheck: true, types: [] },
    ...{ module: "nodenext", target: "es2023", lib: ["es2023"] },
    paths: { "gridarena/*": [join(ROOT, "dist/types/api/*.d.ts")] },
  };
  writeFileSync(join(cwd, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  expect(spawnSync(process.execPath, [tsc], { cwd, encoding: "utf8" })).toMatchObject({
    status: 0,
    stdout: "",
  });
});

test("new writes TypeScript by default, and the commands that it prints work", () => {
  const cwd = folderWith();
  const commands = gridarena("new mines Sweeper", { cwd }).stdout.match(/(?<=gridarena ).*/g);
  expect(commands.map((line) => line.split(" ", 4).join(" "))).toEqual([
    "watch mines --bot Sweeper.ts",
    "sim mines --bot Sweeper.ts",
  ]);
  for (const line of commands) expect(gridarena(line, { cwd }).status).toBe(0);
});

test.each([
  ["Maze --lang py", "Maze.py", "class MazeBot(Player)"],
  ["2fast.js", "2fast.js", "class Bot2fast extends"],
  ["éclair_au-café", "éclair_au-café.ts", "class ÉclairAuCafé extends"],
])("new pyrat %s writes %s, with a class name that works", (rest, file, declaration) => {
  const cwd = folderWith();
  expect(json(`new pyrat ${rest}`, { cwd }).file).toBe(file);
  expect(readFileSync(join(cwd, file), "utf8")).toContain(declaration);
});

test.each([
  ["Mine", /Mine\.ts: exists, so it is left alone/],
  ["../Out", /cannot name a bot; use letters/],
  ["random.py", /would hide Python's module random; call it random_bot/],
  ["pyrat --lang py", /would hide Python's module pyrat/],
  ["A.py --lang js", /disagree/],
  ["A --lang c", /--lang must be one of ts, js, py/],
])("new pyrat %s is refused, and nothing is written", (rest, message) => {
  const folder = folderWith({ "bots/Mine.ts": "my work" });
  const { status, stderr } = gridarena(`new pyrat ${rest}`, { cwd: join(folder, "bots") });
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect(readdirSync(folder, { recursive: true })).toEqual(["bots", "bots/Mine.ts"]);
  expect(readFileSync(join(folder, "bots/Mine.ts"), "utf8")).toBe("my work");
});
