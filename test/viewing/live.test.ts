/** The viewer's marks, and `watch --web`, in a real browser. */
import { once } from "node:events";
import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { expect, onTestFinished } from "vitest";
import { LiveViewer } from "../../src/viewing/live-viewer.js";
import { folderWith, gridarena, start } from "../support/command.js";
import { played } from "../support/review.js";
import { alertOf, eventually, newPage, press, testsInChromium, textOf } from "../web/support.js";

const test = testsInChromium("reviewing");

/** From cell 0, the cheese on 2 is ten turns away through mud, and four the other way round. */
const MAZE =
  "{0: {1: 1, 3: 1}, 1: {0: 1, 2: 9}, 2: {1: 9, 5: 1}, 3: {0: 1, 4: 1}, 4: {3: 1, 5: 1}, 5: {2: 1, 4: 1}}";
const BOT = `
  import { draw } from "gridarena";
  import { Player } from "gridarena/pyrat";
  import { route } from "./plans/route.ts";
  export default class extends Player {
    turn(maze, { turn }) {
      draw(route().slice(turn - 1), { path: true, color: "blue", text: "<i>goal</i>" });
      console.log("<b>step</b>", turn);
      return maze.locationsToAction(route()[turn - 1], route()[turn]);
    }
  }`;
const routeOf = (body) => `// The cells to walk.\nexport function route() { ${body} }`;

async function watching(files, bot) {
  const cwd = folderWith({ "maze.txt": MAZE, ...files });
  const line = `watch pyrat --bot ${bot} --maze maze.txt --start 0 --fixed-cheese 2 --forfeit-time 600000`;
  const watch = start(`${line} --web --port 0`, cwd);
  const [first] = await once(watch.child.stdout, "data");
  const page = await newPage();
  await page.goto(/http\S+/.exec(first)[0]);
  /** As most editors do it: a new file takes the old one's place. */
  const save = (name, text) => {
    mkdirSync(join(cwd, name, ".."), { recursive: true });
    writeFileSync(join(cwd, "draft.tmp"), text);
    renameSync(join(cwd, "draft.tmp"), join(cwd, name));
  };
  return { ...watch, page, save, place: () => textOf(page.locator(".scrubber > span")) };
}

test("a mistake is found on the timeline, mended, and the new game opens on the same turn", async () => {
  const files = { "Bot.ts": BOT, "plans/route.ts": routeOf("return [0, 1, 2];") };
  const { page, save, place, child, ended } = await watching(files, "Bot.ts");
  const mistakes = page.getByRole("region", { name: "Mistakes" });
  await page.locator(".mistake-marks button").click();
  await place().toBe("0 / 10");
  await textOf(mistakes).toMatch(/6 turns wasted.*played east. A better move was south/);
  expect(await page.locator(".overlay polyline").count()).toBe(3);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await press(page, "ArrowRight");
  await textOf(page.locator('.printed-lines [aria-current="true"] span')).toBe("<b>step</b> 2");
  await textOf(page.locator(".overlay text")).toBe("<i>goal</i>");
  expect(await page.locator(".overlay polyline").getAttribute("points")).toBe("1.5,0.5 2.5,0.5");

  save("plans/route.ts", routeOf("return [0, 3,"));
  await alertOf(page).toMatch(/route\.ts: line 2/);
  await place().toBe("1 / 10");
  save("plans/route.ts", routeOf('throw new Error("no plan");'));
  await alertOf(page).toMatch(/no plan[\s\S]*route\.ts:2/);
  await page.reload();
  await place().toBe("0 / 0");
  save("plans/route.ts", routeOf("for (;;);"));
  await alertOf(page).toBe("");
  save("plans/route.ts", routeOf("return [0, 3, 4, 5, 2];"));
  await place().toBe("1 / 4");
  await textOf(mistakes).toContain("0 mistakes");
  await page.reload();
  await place().toBe("1 / 4");

  child.kill("SIGINT");
  expect(await ended).toMatchObject({ status: 0, stderr: "" });
  await press(page, "End");
  await place().toBe("4 / 4");
});

test("a Python bot's missing import is an error with its line, until that file is written", async () => {
  const bot = `from pyrat import *
from plan import MOVES
class Bot(Player):
    def turn(self, maze, game_state):
        return MOVES[game_state.turn - 1]`;
  const { page, save, place } = await watching({ "Bot.py": bot }, "Bot.py");
  await alertOf(page).toMatch(/plan.*line 2/);
  save("plan.py", "from pyrat import Action\nMOVES = [Action.EAST] * 2");
  await place().toMatch(/\/ 10$/);
  save("plan.py", "from pyrat import Action as A\nMOVES = [A.SOUTH, A.EAST, A.EAST, A.NORTH]");
  await place().toMatch(/\/ 4$/);
});

test("a page opens at a Mines mistake, whose marks lie on tiles that the pointer names", async () => {
  const { replay, mistakes } = await played("mines", ["random"], 2, { preset: "beginner" });
  const viewer = await LiveViewer.start();
  onTestFinished(() => viewer.close());
  viewer.show({ replay, stop: mistakes[0].turn - 1 });
  const page = await newPage();
  await page.goto(viewer.url);
  await eventually(() => page.locator(".overlay rect").count()).toBe(2);
  for (const [index, { x, y }] of [mistakes[0].action, mistakes[0].better].entries()) {
    const mark = await page.locator(".overlay rect").nth(index).boundingBox();
    const tile = await page.locator(`[data-cell="${y * 9 + x}"]`).boundingBox();
    expect(mark.x + mark.width / 2).toBeCloseTo(tile.x + tile.width / 2, 0);
    expect(mark.y + mark.height / 2).toBeCloseTo(tile.y + tile.height / 2, 0);
    await page.mouse.move(tile.x + 5, tile.y + 5);
    await textOf(page.locator(".pointed-cell text")).toBe(`cell (x=${x},y=${y})`);
  }

  const { port } = new URL(viewer.url);
  const asAnotherSite = {
    host: "127.0.0.1",
    port,
    path: "/games",
    headers: { host: "example.org" },
  };
  const [response] = await once(request(asAnotherSite).end(), "response");
  expect(response.statusCode).toBe(403);
});

test.each([
  ["--web --json", "--json cannot go with --web"],
  ["--port 1", "--port is for --web"],
  ["--web --size 0x0", "size"],
])("watch %s is refused", (flags, cause) => {
  expect(gridarena(`watch pyrat --bot greedy ${flags}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
});
