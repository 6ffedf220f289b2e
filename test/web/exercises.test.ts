/** The exercises' schemes, played by `grade`. test/web/python-workshop.test.ts checks one in the page. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { attemptGoal } from "../../src/arena/scheme/attempt.js";
import { starterPath } from "../../src/catalogue/bot-kit.js";
import { GAME_IDS } from "../../src/games/index.js";
import { readLesson, readList } from "../../src/web/workshop/exercises/lesson.js";
import { folderWith, json, ROOT } from "../support/command.js";

const SITE = join(ROOT, "dist/web/exercises");
const read = (...path) => readFileSync(join(...path), "utf8");
const EXERCISES = GAME_IDS.flatMap((game) =>
  readList(read(SITE, game, "list.txt")).map((id) => `${game}/${id}`),
);
const answerTo = (key, language) => read(ROOT, "test/fixtures/exercises", `${key}.${language}`);

/** A typical mistake in each exercise, as a change to its model answer: in Python, and in TypeScript. */
const MISTAKES = {
  // Always takes the first neighbor, and so goes back and forth.
  "pyrat/walls": [
    ["random.choice(maze.get_neighbors(here))", "maze.get_neighbors(here)[0]"],
    ["this.random.choice(maze.getNeighbors(here))", "maze.getNeighbors(here)[0]"],
  ],
  // Forgets all the earlier cells on each turn.
  "pyrat/visited": [
    ["self.visited.add(here)", "self.visited = {here}"],
    ["this.visited.add(here)", "this.visited = new Set([here])"],
  ],
  // Takes from the wrong end of the queue.
  "pyrat/breadth-first": [
    ["popleft()", "pop()"],
    ["queue.shift()", "queue.pop()"],
  ],
  // Keeps the first way that it finds to a cell.
  "pyrat/mud": [
    [" or turns < distance[neighbor]", ""],
    [" || turns < distance[neighbor]", ""],
  ],
  // Measures every leg from the start.
  "pyrat/several-cheeses": [
    ["here = cheese\n", "pass\n"],
    ["here = cheese;", ""],
  ],
  // Plays just as greedy does.
  "pyrat/beat-greedy": [
    ["return lead", "return 0"],
    ["return lead;", "return 0;"],
  ],
  // Does not subtract the marked tiles.
  "mines/one-number": [
    [" - len(marked)", ""],
    [" - marked.length", ""],
  ],
  // Has only the rules of one number.
  "mines/two-numbers": [
    ["== len(only_b):", "== len(only_b) and not (a.hidden and b.hidden):"],
    ["=== onlyB.length)", "=== onlyB.length && !(a.hidden.length && b.hidden.length))"],
  ],
  "minotaur/shortest-path": [
    ["popleft()", "pop()"],
    ["queue.shift()", "queue.pop()"],
  ],
  // Avoids only the minotaur's own cell.
  "minotaur/keep-away": [
    ["<= 1", "< 1"],
    ["<= 1", "< 1"],
  ],
};

test.each(EXERCISES)("in %s, only the model answers pass", (key) => {
  const [game, id] = key.split("/");
  const files = {};
  for (const [index, language] of ["py", "ts"].entries()) {
    const answer = answerTo(key, language);
    const [right, wrong] = MISTAKES[key][index];
    expect(answer).toContain(right);
    files[`class/answer-${language}.${language}`] = answer;
    files[`class/starter-${language}.${language}`] = read(SITE, key, `starter.${language}`);
    files[`class/wrong-${language}.${language}`] = answer.replace(right, wrong);
  }
  // The workshop shows this one to everybody. Like any bot that avoids walls, it solves that exercise.
  if (id !== "walls") files["class/stock.ts"] = read(ROOT, starterPath(game, "ts"));
  // The page's seed is the exercise's name.
  const flags = ["--scheme", join(SITE, key, "scheme.json"), "--seed", id, "--no-sandbox"];
  const { students } = json(["grade", game, "class", ...flags], { cwd: folderWith(files) });
  const passed = students.filter(({ mark, outOf }) => mark === outOf).map(({ name }) => name);
  expect(students).toHaveLength(Object.keys(files).length);
  expect(passed).toEqual(["answer-py", "answer-ts"]);
});

test.each(EXERCISES)("%s has a lesson with a picture and hints, and no answer", (key) => {
  const folder = join(SITE, key);
  const { title, pictures, hints } = readLesson(read(folder, "lesson.md"), "", `${folder}/`);
  expect(title).not.toBe("");
  expect(read(pictures[0])).toContain("<svg");
  expect(hints.length).toBeGreaterThan(1);
  const others = readdirSync(folder).filter((name) => !/^maze-\d\.txt$/.test(name));
  expect(others).toEqual(["lesson.md", "picture.svg", "scheme.json", "starter.py", "starter.ts"]);
});

test.each([
  [0.5, 10],
  [0.8, 3],
])("after three crashes, a goal of a %d win rate has had %d games", async (value, games) => {
  const goal = { games: 10, threshold: { measure: "winRate", value } };
  const play = async (round) => ({
    record: round < 3 ? { result: "loss", forfeit: "oops" } : { result: "win" },
  });
  expect((await attemptGoal(goal, play, [])).records).toHaveLength(games);
});

test("a teacher's lesson is read as people write it, and its HTML stays text", () => {
  expect(readList("# My own\n\n first/ \nsecond\nfirst\n")).toEqual(["first", "second"]);
  const text =
    "\n#Mine\n<script>a</script>\n\n![b](b.png)\n### HINT 1:\nOne\n## Hint \n[c](javascript:d)";
  expect(readLesson(text, "name", "folder/")).toEqual({
    title: "Mine",
    text: expect.stringMatching(/^&lt;script&gt;/),
    hints: ["<p>One</p>\n", '<p><a href="">c</a></p>'],
    pictures: ["folder/b.png"],
  });
});
