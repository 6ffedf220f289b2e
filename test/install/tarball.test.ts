/** The package as a stranger gets it: packed, and installed in an empty folder. */
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { ROOT } from "../support/command.js";

const home = mkdtempSync(join(tmpdir(), "installed é "));
const project = join(home, "project");
const prefix = join(home, "global");

function run(program, args, cwd) {
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, encoding: "utf8", input: "" });
  expect(status, `${program} ${args.join(" ")}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

beforeAll(() => {
  run("npm", ["pack", "--pack-destination", home], ROOT);
  const tarball = join(home, readdirSync(home)[0]);
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{"type": "module"}');
  // Without scripts, nothing can have been compiled on the way in.
  const install = ["install", "--ignore-scripts", "--prefer-offline", "--no-audit", tarball];
  run("npm", install, project);
  run("npm", [...install, "--global", "--prefix", prefix], home);
}, 300_000);

afterAll(() => rmSync(home, { recursive: true, force: true }));

describe.each([
  ["in a project", join(project, "node_modules/.bin/gridarena")],
  ["globally", join(prefix, "bin/gridarena")],
])("installed %s", (_, command) => {
  const gridarena = (line, cwd = home) => run(command, line.split(" "), cwd);

  test.each(["minotaur", "mines", "pyrat"])("%s can be played", (game) => {
    expect(JSON.parse(gridarena(`play ${game} --json`))).toMatchObject({ game, turns: 0 });
  });

  test("a TypeScript bot and a Python bot meet in a tournament, which has a site", () => {
    const cwd = mkdtempSync(join(home, "class-"));
    gridarena("new pyrat Ada --lang ts", cwd);
    gridarena("new pyrat Bob --lang py", cwd);
    const board = "--size 5x4 --cheese 3 --games 2 --json";
    const { players } = JSON.parse(gridarena(`sim pyrat --bot Ada.ts --bot Bob.py ${board}`, cwd));
    expect(players).toMatchObject([{ forfeits: 0 }, { forfeits: 0 }]);
    const result = JSON.parse(
      gridarena(`tournament pyrat Ada.ts Bob.py --db class.db ${board}`, cwd),
    );
    expect(result).toMatchObject({ games: 2, standings: [{ forfeits: 0 }, { forfeits: 0 }] });
    gridarena("report class.db --html site", cwd);
    expect(readdirSync(join(cwd, "site"))).toContain("index.html");
  });

  test("the lab's model answer is there to show", () => {
    expect(readdirSync(gridarena("lab --source").trim())).toContain("minotaur.ts");
  });

  test("web serves the app", async () => {
    const server = spawn(command, ["web", "--port", "0"], { cwd: home });
    onTestFinished(() => void server.kill());
    const [announcement] = await once(server.stdout, "data");
    const page = await fetch(/http:\S+/.exec(announcement)[0]);
    expect(await page.text()).toContain("<script");
  });
});

test("every entry point imports, with its types", () => {
  writeFileSync(
    join(project, "use.ts"),
    `import { playGame } from "gridarena";
    import { Maze } from "gridarena/lab";
    import { mines } from "gridarena/mines";
    import { minotaur } from "gridarena/minotaur";
    import { Greedy, pyrat } from "gridarena/pyrat";
    const { players } = await playGame({ game: pyrat, bots: [Greedy] });
    // @ts-expect-error: this would pass unnoticed if the types were missing.
    players[0].nothing;
    console.log(players[0].result, mines.id, minotaur.id, Maze.name);`,
  );
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  run(
    process.execPath,
    [tsc, "--strict", "--module", "nodenext", "--target", "es2022", "use.ts"],
    project,
  );
  expect(run(process.execPath, ["use.js"], project)).toMatch(/^win mines minotaur _?Maze/);
});
