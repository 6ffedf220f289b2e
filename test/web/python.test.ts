/** A Python script's games, in the page that it opens. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { folderWith } from "../support/command.js";
import { PYTHON_ENV, runPython, TEST_PYTHON } from "../support/python.js";
import { alertOf, eventually, newPage, testsInChromium, textOf } from "./support.js";

const test = testsInChromium("Python's Game");

const PRELUDE = `from pyrat import *
class East(Player):
    def turn(self, maze, game_state):
        return Action.EAST if game_state.turn < 3 or self.name != "Faulty" else 1 / 0
def play(player, **options):
    maze = {cell: {end: 1 for end in (cell - 1, cell + 1) if 0 <= end < 6} for cell in range(6)}
    game = Game(fixed_maze=maze, fixed_cheese=[5], **options)
    game.add_player(player, location=0)
    game.start()
`;

/** A folder whose `browser` is a shell script. */
function withBrowser(script) {
  const cwd = folderWith({ browser: `#!/bin/sh\n${script}\n` });
  chmodSync(join(cwd, "browser"), 0o755);
  return { cwd, env: { ...PYTHON_ENV, BROWSER: "./browser" } };
}

test("BROWSER chooses the browser, whatever the desktop's own is", async () => {
  const { cwd, env } = withBrowser("touch chosen; exit 1");
  symlinkSync("/bin/false", join(cwd, "xdg-open"));
  const desktop = { ...env, DISPLAY: ":99", PATH: `${cwd}:${env.PATH}` };
  const python = spawn(TEST_PYTHON, ["-c", `${PRELUDE}play(East("Boo"))`], { cwd, env: desktop });
  onTestFinished(() => void python.kill());
  await eventually(() => existsSync(join(cwd, "chosen"))).toBe(true);
});

test("the page plays a script's games in turn, as it asked, after the script has ended", async () => {
  const { cwd, env } = withBrowser('echo "$1" > draft; mv draft address');
  const script = `play(East("Boo", PlayerSkin.GHOST), trace_length=2, rendering_speed=3)
play(East("Faulty"), render_simplified=True)`;
  const page = await newPage();
  const python = spawn(TEST_PYTHON, ["-c", PRELUDE + script], { cwd, env });
  onTestFinished(() => void python.kill());
  const ended = once(python, "exit");
  await eventually(() => existsSync(join(cwd, "address"))).toBe(true);
  await page.goto(readFileSync(join(cwd, "address"), "utf8"));
  expect(await ended).toEqual([0, null]);

  await alertOf(page).toMatch(/Faulty has crashed on turn 3: ZeroDivisionError/);
  expect(await page.locator(".cell-numbers").isVisible()).toBe(false);
  await page.getByRole("combobox", { name: "Game" }).selectOption("Game 1: Boo");
  await textOf(page.locator(".scrubber")).toContain("5 / 5");
  expect(await page.getByRole("combobox", { name: "Speed" }).inputValue()).toBe("3");
  expect(await page.locator(".board [data-skin]").getAttribute("data-skin")).toBe("ghost");
  expect(await page.locator(".traces polyline").getAttribute("points")).toBe(
    "3.5,0.5 4.5,0.5 5.5,0.5",
  );
  expect(await page.locator(".cell-numbers").isVisible()).toBe(true);
});

test("if no browser opens, the game is shown in the terminal", () => {
  const { stdout, stderr } = runPython(["-c", `${PRELUDE}play(East())`], withBrowser("exit 1"));
  expect(stderr).toBe("No browser opened, so games are shown in the terminal.\n");
  expect(stdout).toContain("Turn 5,");
});

test("a notebook's output holds the whole viewer, and a name in it stays text", async () => {
  const name = '</script>"&amp;';
  const script = `from pyrat._game import shows
shows.in_notebook = lambda: True
shows.import_module = lambda _: type("IPython", (), {"display": lambda forms, raw: print(forms["text/html"])})
play(East('${name}', PlayerSkin.PYTHON), rendering_speed=16)`;
  const page = await newPage({ offline: true });
  await page.setContent(runPython(["-c", PRELUDE + script]).stdout);
  const viewer = page.frameLocator("iframe");
  await textOf(viewer.locator(".scrubber")).toContain("5 / 5");
  await textOf(viewer.locator(".gauge")).toContain(name);
});
