/** Checks against files from the original games, in the folder that GRIDARENA_REFERENCE names. */
import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { playGame } from "../../src/api/gridarena.js";
import { FixedPlayer, MazeFromDict, pyrat } from "../../src/api/pyrat.js";
import { parseMazeFile } from "../../src/games/pyrat/formats/files.js";
import { folderWith, gridarena, json } from "../support/command.js";
import { expectSameAsRecorded } from "../support/seeded-boards.js";
import { expectSameAsTrace, readTraces } from "../support/traces.js";

if (!process.env.GRIDARENA_REFERENCE)
  throw new Error("Set GRIDARENA_REFERENCE; see CONTRIBUTING.md");
const reference = (path) => resolve(process.env.GRIDARENA_REFERENCE, path);
const read = (path) => readFileSync(reference(path), "utf8");

describe("PyRat", () => {
  const traces = readTraces(reference("pyrat/traces.jsonl"));

  test("there are 120 recorded games", () => expect(traces).toHaveLength(120));
  test.each(traces)("$id replays turn for turn", expectSameAsTrace);

  test("the 40 recorded seeds give the same boards", () => {
    const boards = reference("pyrat/seeded-boards.jsonl");
    expectSameAsRecorded(boards, 40, ["maze", "locations", "cheese"]);
  });

  test("the printed mazes read alike in every form", () => {
    const sample = (name) => parseMazeFile(read(`pyrat/samples/fixed_maze-${name}.txt`));
    expect(sample("4x3.print")).toMatchObject({
      width: 4,
      height: 3,
      maze: { 10: { 9: 1, 11: 5 } },
    });
    expect([sample("4x3.pprint"), sample("4x3.matrix")]).toEqual([
      sample("4x3.print"),
      sample("4x3.print"),
    ]);
    expect(
      json(["analyze", "pyrat", reference("pyrat/samples/fixed_maze-15x13.print.txt")]),
    ).toMatchObject({ width: 15, height: 13, cells: 156, connected: true });
  });

  test.each([1, 2])("saved game %i ends as it did", async (number) => {
    const {
      game_config: config,
      player_descriptions: players,
      result,
    } = JSON.parse(read(`pyrat/samples/saved-game-${number}.data.json`));
    const bots = players.map(({ name, team, actions }) => ({
      name,
      team,
      create: () =>
        new FixedPlayer(actions.map((action) => action.replace("Action.", "").toLowerCase())),
    }));
    const fixedMaze = new MazeFromDict(config.fixed_maze);
    const report = await playGame({
      game: pyrat,
      bots,
      options: {
        fixedMaze,
        fixedCheese: config.fixed_cheese,
        start: players.map(({ location }) => location),
      },
    });
    expect({
      turns: report.turns,
      scores: Object.fromEntries(report.players.map(({ name, score }) => [name, score])),
    }).toEqual(result);
  });
});

describe("Minotaur's Maze", () => {
  const listed = [
    ...read("minotaur/mazes/SOURCES.md").matchAll(/^\| (\S+) \|.*\| (\d+)x(\d+) \| (\d+) \|$/gm),
  ].map(([, file, ...figures]) => [file, ...figures.map(Number)]);

  test("every maze is listed", () => {
    expect([...listed.map(([file]) => file), "SOURCES.md"].sort()).toEqual(
      readdirSync(reference("minotaur/mazes")).sort(),
    );
  });

  test.each(listed)("%s is %ix%i, and %i moves long", (file, rows, cols, shortestPath) => {
    expect(json(["analyze", "minotaur", reference(`minotaur/mazes/${file}`)])).toMatchObject({
      rows,
      cols,
      shortestPath,
    });
  });

  test("the course's own file plays to a win and to a loss", () => {
    const maze = ["--maze", reference("minotaur/mazes/minomaze-trailing-blanks.txt")];
    const keys = { up: "w", down: "s", left: "a", right: "d" };
    const cwd = folderWith();
    const endings = new Set();
    for (const seed of ["1", "2", "3", "4", "5", "6", "7", "8"]) {
      json(
        ["watch", "minotaur", ...maze, "--bot", "shortest", "--seed", seed, "--save", "walk.json"],
        { cwd },
      );
      const input = JSON.parse(readFileSync(resolve(cwd, "walk.json"), "utf8"))
        .moves.map(([move]) => keys[move])
        .join("\n");
      endings.add(
        gridarena(["play", "minotaur", ...maze, "--seed", seed], { input })
          .stdout.trimEnd()
          .split("\n")
          .at(-1),
      );
    }
    expect(endings).toEqual(new Set(["You found the exit!", "The minotaur caught you!"]));
  });

  test.each([
    ["wanderer", 0.61],
    ["tracker", 0.54],
    ["hunter", 0.45],
  ])("a blind walk escapes the %s about %f of the time", (level, rate) => {
    const maze = reference("minotaur/mazes/course-lab4-maze.txt");
    const { players } = json([
      "sim",
      "minotaur",
      "--maze",
      maze,
      "--minotaur",
      level,
      "--bot",
      "shortest",
      "--games",
      "20000",
      "--seed",
      "1",
    ]);
    // Three standard errors, and the rounding of the known figure.
    expect(Math.abs(players[0].winRate - rate)).toBeLessThan(0.016);
  });
});
