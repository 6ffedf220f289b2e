import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderWith, gridarena, json, start } from "../support/command.js";

const GAMES = [
  { game: "minotaur", bot: "shortest", file: "--maze", move: "d", prompt: "(WASD): " },
  { game: "mines", bot: "simple", file: "--board", move: "m 11", prompt: "> " },
  { game: "pyrat", bot: "greedy", file: "--maze", move: ".", prompt: "(WASD): " },
];
const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));

test("with no arguments it prints help, and a game's help has its options", () => {
  expect(gridarena("")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Games: minotaur, mines, pyrat"),
  });
  expect(gridarena("play mines --help")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("--preset"),
  });
});

describe.each(GAMES)("$game", ({ game, bot, file, move, prompt }) => {
  test("generate prints a new board that analyze and watch read", () => {
    const { stdout, stderr } = gridarena(`generate ${game}`);
    const seed = /^Seed: (\d+)\n$/.exec(stderr)[1];
    expect(gridarena(`generate ${game} --seed ${seed}`)).toMatchObject({ stdout, stderr: "" });
    expect(gridarena(`generate ${game} --seed other`).stdout).not.toBe(stdout);

    const cwd = folderWith({ "board.txt": stdout });
    expect(gridarena(`analyze ${game} board.txt`, { cwd }).stdout).toMatch(/^Size: /);
    expect(gridarena(`generate ${game} ${file} board.txt`, { cwd }).stdout).toBe(stdout);
    expect(json(`watch ${game} ${file} board.txt --bot ${bot}`, { cwd }).turns).toBeGreaterThan(0);
  });

  test("one seed gives one saved game, which replay shows as watch did", () => {
    const cwd = folderWith();
    const [first] = ["a", "b"].map((name) =>
      gridarena(`watch ${game} --bot ${bot} --seed 4 --save ${name}.json`, { cwd }),
    );
    expect(readJson(cwd, "a.json")).toEqual(readJson(cwd, "b.json"));
    expect(readdirSync(cwd)).toEqual(["a.json", "b.json"]);
    expect(gridarena("replay a.json", { cwd })).toMatchObject({ status: 0, stdout: first.stdout });
    expect(gridarena("replay a.json --verify", { cwd }).stdout).toMatch(/^a.json is valid/);
  });

  test("watch shows the first game of sim", () => {
    const watched = json(`watch ${game} --bot ${bot} --seed 9`);
    expect(json(`watch ${game} --bot ${bot} --seed 9`)).toEqual(watched);
    const [player] = json(`sim ${game} --bot ${bot} --seed 9 --games 1`).players;
    expect([player.turns.total, player.meanScore]).toEqual([
      watched.turns,
      watched.players[0].score,
    ]);
  });

  test.each([
    ["end of input", (child) => child.stdin.end()],
    ["q", (child) => child.stdin.write("q\n")],
    ["Ctrl-C", (child) => child.kill("SIGINT")],
  ])("%s leaves cleanly, and the game so far is saved", async (_, leave) => {
    const cwd = folderWith();
    const playing = start(`play ${game} --seed 1 --save game.json`, cwd);
    playing.child.stdin.write(`${move}\n`);
    await playing.shows(prompt, 2);
    leave(playing.child);
    expect(await playing.ended).toMatchObject({
      status: 0,
      stderr: expect.not.stringMatching(/error/i),
    });
    expect(json("replay game.json", { cwd })).toMatchObject({
      turns: 1,
      players: [{ name: "you", result: null }],
    });
  });
});

describe("sim", () => {
  const DUEL = "sim pyrat --bot random3 --bot greedy --bot greedy --games 30 --start corners";

  test("--json has each bot's figures, in order, and repeats with its seed", () => {
    const report = json(DUEL);
    expect(report.games).toBe(30);
    expect(report.players.map(({ name }) => name)).toEqual(["random3", "greedy", "greedy-2"]);
    for (const { wins, draws, losses, forfeits, winRate, interval, turns } of report.players) {
      expect([wins + draws + losses, forfeits, winRate, turns.mean]).toEqual([
        30,
        0,
        wins / 30,
        turns.total / 30,
      ]);
      expect(interval[0] <= winRate && winRate <= interval[1]).toBe(true);
    }
    expect(json(`${DUEL} --seed ${report.seed}`)).toEqual(report);
  });

  test("seats are swapped, so a bot ties with itself from the corners", () => {
    const [a, b] = json(
      "sim pyrat --bot greedy --bot greedy --games 40 --start corners --seed 1",
    ).players;
    expect(a.wins).toBeGreaterThan(0);
    expect(a.wins).toBe(b.wins);
  });

  test("in a solo game, a bot's result does not depend on its company", () => {
    const [alone] = json("sim mines --bot simple --games 50 --seed 1").players;
    expect(json("sim mines --bot random --bot simple --games 50 --seed 1").players[1]).toEqual(
      alone,
    );
  });

  test("the table has the seed and intervals", () => {
    const { stdout } = gridarena("sim minotaur --bot shortest --games 10 --max-turns 1 --seed 3");
    expect(stdout).toContain("Minotaur's Maze: 10 games, seed 3");
    expect(stdout).toMatch(/shortest +0 +0 +10 +0\.0% +0\.0-27\.8% +0\.00 +1\.0 \+\/- 0\.0\n/);
  });

  test("progress goes to stderr, and Ctrl-C reports the games that were played", async () => {
    const running = start("sim mines --bot simple --games 1000000000 --json");
    await running.shows("/1000000000 games");
    running.child.kill("SIGINT");
    const { status, stdout, stderr } = await running.ended;
    const { games, players } = JSON.parse(stdout);
    expect([status, players[0].wins + players[0].losses]).toEqual([1, games]);
    expect(stderr).toContain(`Stopped after ${games} of`);
  });
});

test.each([
  ["Ctrl-C", (child) => child.kill("SIGINT")],
  ["a closed pipe", (child) => child.stdout.destroy()],
])("%s ends watch quietly", async (_, stop) => {
  const watching = start("watch pyrat --bot random1 --seed 1 --delay 20");
  await watching.shows("Turn 1,");
  stop(watching.child);
  expect(await watching.ended).toMatchObject({ status: 0, stderr: "" });
});

test("a maze with floor round its edge is played as it was read", () => {
  const cwd = folderWith({ "maze.txt": ".....\n.s#f.\n.###.\n" });
  const { grid } = json("generate minotaur --maze maze.txt", { cwd });
  expect(grid).toEqual(["     ", " s*f ", " *** "]);
});

test("flags may come before the game", () => {
  expect(json("sim --games 2 --preset beginner mines --bot simple").games).toBe(2);
});

test("a game that follows --bot is not taken for a bot", () => {
  expect(json("sim --games 1 --bot greedy pyrat").players).toMatchObject([{ name: "greedy" }]);
});

test("a replay under a title, in a code fence, gives the clean file's result", () => {
  const clean = "test/fixtures/replays/pyrat-teams.json";
  const cwd = folderWith({
    "game.md": `Our final [draft]\r\n\`\`\`json\r\n${readFileSync(clean, "utf8")}\`\`\`\r\n`,
  });
  expect(json("replay game.md", { cwd })).toEqual(json(`replay ${clean}`));
});
