/** Compares what the workshop measures with what `sim` does. */
import { spawnSync } from "node:child_process";
import { expect } from "vitest";
import { folderWith, json } from "../support/command.js";
import { button, downloadBy } from "./support.js";

/** By game. Each draws from `random`, and keeps on its class what must not reach the next game. */
export const PYTHON_BOTS = {
  pyrat: `import random
from pyrat import Player

class Snake(Player):
    visited = set()
    def turn(self, maze, game_state):
        here = game_state.player_locations[self.name]
        self.visited.add(here)
        around = maze.get_neighbors(here)
        new = [cell for cell in around if cell not in self.visited]
        return maze.locations_to_action(here, random.choice(new or around))
`,
  mines: `import random
from gridarena.mines import Action, Player

class Snake(Player):
    tried = []
    def turn(self, field, view):
        points = [(x, y) for x in range(field.width) for y in range(field.height)]
        self.tried.append(random.choice([point for point in points if point not in self.tried]))
        return Action("open", *self.tried[-1])
`,
  minotaur: `import random
from gridarena.minotaur import Player

class Snake(Player):
    Player.steps = getattr(Player, "steps", [])
    def turn(self, maze, view):
        self.steps.append(view.hero)
        return random.choice(["down", "right", "up", "left"][: 2 + len(self.steps) % 3])
`,
};

/** Runs a command that the page shows, as a shell would split it. */
export function runShown(command, files) {
  const split = spawnSync("sh", ["-c", `printf '%s\\n' ${command}`]);
  return json(String(split.stdout).trimEnd().split("\n").slice(1), { cwd: folderWith(files) });
}

export function expectFiguresOfSim({ command, verdict, figures }, files) {
  const report = runShown(command, files);
  const expected = report.players.flatMap(({ wins, draws, losses, meanScore, turns }) =>
    [wins, draws, losses, meanScore, turns.mean].map((figure) => expect.closeTo(figure, 1.99)),
  );
  expect(expected).toHaveLength(10);
  expect({ verdict, figures: figures.map(Number) }).toEqual({
    verdict: report.verdict,
    figures: expected,
  });
}

/** Measures the draft in Chromium, and checks its figures against `sim` on the download. */
export async function expectSameAsSim(page, otherFiles = {}) {
  await page.getByLabel("Games", { exact: true }).and(page.locator("select")).selectOption("20");
  await button(page, "Measure").click();
  await page.getByText("Played 20 games.").waitFor();
  const { name, bytes } = await downloadBy(page, "Download");
  const shown = {
    command: await page.locator(".command-line code").textContent(),
    verdict: await page.locator(".verdict").textContent(),
    figures: await page.locator(".standing dd").allTextContents(),
  };
  expectFiguresOfSim(shown, { [name]: bytes, ...otherFiles });
}
