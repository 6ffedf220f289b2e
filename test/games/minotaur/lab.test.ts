import { afterEach, describe, expect, test, vi } from "vitest";
import { createRandom } from "../../../src/api/gridarena.js";
import { DEFAULT_MAZE } from "../../../src/games/minotaur/rules/default-maze.js";
import { folderWith, gridarena, occurrences } from "../../support/command.js";

const PROMPT = "Choose a Direction (WASD): ";
const lines = (keys: string) => `${[...keys].join("\n")}\n`;

describe("the lab's classes", () => {
  async function freshLab() {
    vi.resetModules();
    vi.stubEnv("GRIDARENA_SEED", "1");
    return await import("../../../src/api/lab.js");
  }
  afterEach(() => vi.unstubAllEnvs());

  test("Maze is a singleton that is filled once", async () => {
    const { Maze } = await freshLab();
    const maze = new Maze();
    maze[1][2] = "?";
    expect(new Maze()).toBe(maze);
    expect([maze.length, maze.findStart(), new Maze()[1][2]]).toEqual([14, [1, 1], "?"]);
    expect(String(maze).split("\n")[0]).toBe([...DEFAULT_MAZE[0]].join(" "));
  });

  test("Hero moves its mark, and returns what was in the way", async () => {
    const { Maze, Hero } = await freshLab();
    const [maze, hero] = [new Maze(), new Hero()];
    expect([hero.goUp(), hero.goLeft(), maze[1][1]]).toEqual(["*", "*", "H"]);
    expect([hero.goRight(), hero.goDown(), maze[1][1], maze[1][2]]).toEqual([" ", "*", " ", "H"]);
    expect(maze.findStart()).toEqual([1, 1]);
  });

  test("Minotaur has one mark, even if it is made before the hero", async () => {
    const { Maze, Minotaur } = await freshLab();
    const minotaur = new Minotaur();
    for (let turn = 0; turn < 30; turn++) {
      expect(" *fs").toContain(minotaur.moveMinotaur());
      expect(occurrences(String(new Maze()), "M")).toBe(1);
    }
  });

  test("they have the lab's public members, and no others", async () => {
    const { Maze, Hero, Minotaur } = await freshLab();
    const members = (Class) => [
      ...Object.getOwnPropertyNames(Class.prototype).slice(1),
      ...Object.keys(Class),
      ...Object.keys(new Class()).filter((key) => Number.isNaN(Number(key))),
    ];
    expect(members(Maze)).toEqual(["length", "toString", "findStart"]);
    expect(members(Hero)).toEqual(["goUp", "goDown", "goLeft", "goRight"]);
    expect(members(Minotaur)).toEqual(["moveMinotaur"]);
  });
});

describe.each(["lab", "play minotaur --plain --maze minomaze.txt"])("%s", (command) => {
  const run = (maze, keys) =>
    gridarena(command, { input: keys, cwd: folderWith({ "minomaze.txt": maze }) });

  test("a win, with a bad line and a wall on the way", () => {
    const { stdout, status } = run("*sf *", "north\n\nW\nd\nd\n");
    const frame = "\n* H f M *\n";
    expect(stdout).toBe(
      `${frame}${PROMPT.repeat(3)}You ran into a wall!\n${frame}${PROMPT}\n*   H M *\nYou found the exit!\n`,
    );
    expect(status).toBe(0);
  });

  test("a loss, by either one's step", () => {
    const opening = `\n* M H f *\n${PROMPT}`;
    expect(run("* sf*", "a\n").stdout).toBe(`${opening}\n* M   f *\nThe minotaur caught you!\n`);
    expect(run("* sf*", "w\n").stdout).toBe(
      `${opening}You ran into a wall!\n\n*   M f *\nThe minotaur caught you!\n`,
    );
  });

  test("a bad maze is refused", () => {
    expect(run("*s *f*", "")).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(/^error: minomaze.txt: line 1, column 5: .*\n$/),
    });
  });
});

test("the lab and play give one transcript for one seed", () => {
  const endings = new Set();
  for (let seed = 0; seed < 10; seed++) {
    const random = createRandom(seed);
    const wander = Array.from({ length: 300 }, () => random.choice([..."wasdDSx"])).join("");
    const input = lines(seed % 2 ? wander : "ssddddssddddssssddsssdddddddd");
    const lab = gridarena(`lab --seed ${seed}`, { input }).stdout;
    expect(gridarena(`play minotaur --plain --seed ${seed}`, { input }).stdout).toBe(lab);
    endings.add(lab.trimEnd().split("\n").at(-1));
  }
  expect([...endings]).toEqual(
    expect.arrayContaining(["You found the exit!", "The minotaur caught you!"]),
  );
});
