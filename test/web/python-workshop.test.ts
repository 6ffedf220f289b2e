/** Python takes seconds to start, so each test goes through much in one page. */
import { strToU8, zipSync } from "fflate";
import { expect, onTestFinished } from "vitest";
import { GAME_IDS } from "../../src/games/index.js";
import { addressOf, serveFolder } from "../../src/viewing/web-server.js";
import { expectSameAsSim, PYTHON_BOTS } from "./same-as-sim.js";
import {
  address,
  alertOf,
  button,
  downloadBy,
  eventually,
  fixture,
  holdTimeLimit,
  newPage,
  openFile,
  SITE,
  selectFirstName,
  setSource,
  sourceOf,
  testsInChromium,
  textOf,
  visit,
  watch,
} from "./support.js";

const test = testsInChromium("Python in the workshop");

/** `turn` is its line 5, and `top` its line 2. */
const ratThat = (turn, top = "") => `from pyrat import Action, Player
${top}
class MyBot(Player):
    def turn(self, maze, game_state):
        ${turn}
`;
const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));

async function measuresEachGame(page) {
  for (const game of GAME_IDS) {
    await page.goto(address(`workshop/${game}`));
    await sourceOf(page).toContain(game);
    await setSource(page, PYTHON_BOTS[game]);
    await expectSameAsSim(page);
  }
  await textOf(page.locator(".bench")).toContain(
    "may differ if the bot depends on the order of a set",
  );
}

/** Both drafts have a `ways` of their own, and draw from `random`. */
async function playsWorkspaceAgainstDraft(page) {
  const bot = (name) =>
    ratThat("return ways.pick(maze, game_state, self.name)", "from utils import ways").replace(
      "MyBot",
      name,
    );
  const ways = (choice) => `import random
def pick(maze, state, name):
    here = state.player_locations[name]
    return maze.locations_to_action(here, ${choice})`;
  const first = zipOf({
    "First.py": bot("First"),
    "utils/ways.py": ways("random.choice(maze.get_neighbors(here))"),
  });
  await openFile(page, "First.zip", first);
  await sourceOf(page).toContain("class First");
  await openFile(page, "extra.py", "def helper(): ...");
  await button(page, "Add it").click();
  await textOf(page.getByRole("navigation", { name: "Files" })).toContain("extra.py");
  const workspace = zipOf({
    "course/players/Second.py": bot("Second"),
    "course/players/Third.py": bot("Third"),
    "course/utils/ways.py": "from bot import pick",
    // The command line would play a file of this name.
    "course/bot.py": ways("random.choice(maze.get_neighbors(here)[::-1] * 2)"),
    "course/weights.npy": "\0",
    "__MACOSX/course/._Second.py": "\0",
  });
  await openFile(page, "course.zip", workspace);
  await button(page, "players/Second.py").click();
  await page
    .getByText(/^Moved bot.py to bot.__init__.py.*Left out.*: course.weights.npy.$/)
    .waitFor();
  await sourceOf(page).toContain("class Second");
  await page.getByLabel("Against").selectOption("First.py");
  await expectSameAsSim(page, { "First.zip": first });
}

async function explainsFaults(page) {
  await page.getByLabel("Draft").selectOption("MyBot.py");
  await page.getByLabel("Against").selectOption("greedy");
  const talker = 'print("<b>a", end=""); print(1); draw(0, text="<u>"); return 1 / 0';
  await watch(page, ratThat(talker, 'from gridarena import draw; print("loaded")'));
  await alertOf(page).toBe("On turn 1: ZeroDivisionError: division by zero\n  at MyBot.py, line 5");
  await textOf(page.getByRole("region", { name: "Printed lines" })).toContain("<b>a1");
  await textOf(page.getByRole("region", { name: "Output" })).toBe("loading loaded");
  await button(page, "First turn").click();
  await textOf(page.locator(".viewer .board")).toContain("<u>");

  const faults = [
    [ratThat("return ("), /SyntaxError.*never closed/, "return ("],
    [ratThat("pass", "import numpy"), /^numpy is not available in the browser/, "import numpy"],
    [ratThat('return "North"'), /Did you mean Action\.NORTH/, "def turn"],
    [ratThat("return 4"), /^On turn 1: the bot must return.*If that is a cell/, "def turn"],
    [ratThat("return Action.UP"), /The moves are Action\.NORTH/, "Action.UP"],
    [ratThat("Action.NORTH"), /ends in a return/, "def turn"],
    [ratThat("pass").replace("turn", "trun"), /Did you mean turn\?/, "def trun"],
    [ratThat("return self.turn(maze, game_state)"), /RecursionError/, "return self.turn"],
  ];
  for (const [source, message, line] of faults) {
    await watch(page, source);
    await alertOf(page).toMatch(message);
    await textOf(page.locator(".faulty-line")).toContain(line);
  }
}

async function stopsEndlessLoop(page) {
  await page.evaluate(holdTimeLimit);
  await watch(page, ratThat("while True:\n            for n in range(9): pass"));
  await page.getByText("busy at line 5").waitFor();
  await page.evaluate(() => passSeconds(11));
  await alertOf(page).toMatch(/no answer in 10 seconds.*MyBot.py, line 5$/s);
  await watch(page, ratThat("return Action.NOTHING"));
  await button(page, "Last turn").waitFor();
}

test("Python bots measure as in a terminal, play each other, explain their faults and stop", async () => {
  const page = await visit();
  const elsewhere = [];
  const note = (request) =>
    /^(blob:|http:\/\/127\.0\.0\.1:)/.test(request.url()) || elsewhere.push(request.url());
  page.on("request", note);
  onTestFinished(() => void page.off("request", note));
  await measuresEachGame(page);
  await page.goto(address("workshop/pyrat"));
  await playsWorkspaceAgainstDraft(page);
  await explainsFaults(page);
  await stopsEndlessLoop(page);
  expect(elsewhere).toEqual([]);
}, 300_000);

test("a standard module is as new in each game, and a flood of lines does not stall a check", async () => {
  const page = await visit("workshop/pyrat/walls");
  await sourceOf(page).toContain("class");
  const top = 'import heapq; assert not hasattr(heapq, "seen"); heapq.seen = True';
  const step = `here = game_state.player_locations[self.name]
        return maze.locations_to_action(here, maze.get_neighbors(here)[0])`;
  await setSource(page, ratThat(step, top));
  await button(page, "Check").click();
  await textOf(page.locator(".goals .badge")).toBe("Passed\nNot yet");
  await alertOf(page).toBe("");

  await setSource(page, ratThat('print("1\\n" * 30000)'));
  await button(page, "Check").click();
  await page.getByText("The middle of this turn's lines is left out.").waitFor();
});

test("an exercise is failed and then passed offline, once Python has been used", async () => {
  const server = await serveFolder(SITE, 0);
  const stopServer = () => void server.close().closeAllConnections();
  onTestFinished(stopServer);
  const page = await newPage({ serviceWorkers: "allow" });
  const kept = () =>
    page.evaluate(async () => {
      const [name = ""] = await caches.keys();
      return (await (await caches.open(name)).keys()).map(({ url }) => url);
    });
  const countKept = (pattern) =>
    eventually(async () => (await kept()).filter((url) => pattern.test(url)).length);
  await page.goto(`${addressOf(server)}#/workshop/pyrat/walls`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await countKept(/exercises\/pyrat\//).toBe(31);
  await countKept(/python\./).toBe(0);
  await button(page, "Watch").click();
  await countKept(/python\./).toBe(3);

  stopServer();
  await page.reload();
  await button(page, "Check").click();
  await page.getByRole("progressbar", { name: "Python" }).waitFor();
  await textOf(page.getByRole("list", { name: "Goals" })).toMatch(/hits a wall Not yet/);
  await textOf(page.getByRole("region", { name: "A game that shows it" })).toContain("MyBot 0");
  await setSource(page, fixture("exercises/pyrat/walls.py"));
  await button(page, "Check").click();
  await page.getByRole("link", { name: "Next exercise" }).click();
  await sourceOf(page).toContain("self.visited");
}, 300_000);

test("our Python names are completed with their docs, and imported if need be", async () => {
  const page = await visit();
  // Typing asks for Python, which this test does not need.
  await page.route(/python\./, (route) => route.abort());
  onTestFinished(() => page.unrouteAll());
  await page.goto(address("workshop/minotaur"));
  await setSource(page, "def turn(self, maze, view):\n    view.hero.");
  await textOf(page.getByRole("listbox").getByRole("option")).toBe("col\nrow");
  await page.keyboard.insertText("row + maze.gri");
  await textOf(page.getByRole("listbox").getByRole("option")).toBe("grid");
  await selectFirstName(page);
  await textOf(page.locator(".code-docs")).toMatch(/^grid: list\[str\]Rows of equal length/);
  await page.keyboard.insertText("d + tile_");
  await page.getByRole("option", { name: "tile_at" }).click();
  const { text } = await downloadBy(page, "Download");
  expect(text).toMatch(/^from gridarena.minotaur import tile_at\n.*\+ tile_at$/s);

  await button(page, "Watch").click();
  await alertOf(page).toContain("Python did not load");
});

test("a zip that is damaged, too large or without a bot is refused", async () => {
  const page = await visit();
  const refusals = [
    [Buffer.from("PK nonsense"), /not a zip that can be read/],
    [zipOf({ "a.py": " ".repeat(2_000_000) }), /too large for the workshop/],
    [zipOf({ "notes.txt": "", "../Bot.py": PYTHON_BOTS.pyrat }), /no bot in it/],
  ];
  for (const [bytes, message] of refusals) {
    await openFile(page, "work.zip", bytes);
    await alertOf(page).toMatch(message);
  }
});
