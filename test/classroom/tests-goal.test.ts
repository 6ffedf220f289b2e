import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { markSubmission } from "../../src/classroom/scheme/mark-class.js";
import { readGoals } from "../../src/classroom/scheme/read-goals.js";
import { findEntry } from "../../src/games/index.js";
import { Store } from "../../src/store/store.js";
import { folderWith, gridarena, json } from "../support/command.js";
import { TEST_PYTHON, testWithPackages } from "../support/python.js";

const scheme = (...goals) =>
  JSON.stringify({ goals: goals.map((goal, at) => ({ name: `G${at}`, points: 10, ...goal })) });
const marksIn = ({ students }) =>
  Object.fromEntries(students.map(({ name, mark }) => [name, mark]));
const reasonOf = ({ students }, name) => students.find((it) => it.name === name).checks[0].reason;

const TRAVERSAL = `import heapq
from pyrat import Graph

def search(graph, source, length):
    assert isinstance(graph, Graph)
    distances, routing_table, queue = {}, {}, [(0, source, None)]
    while queue:
        distance, vertex, before = heapq.heappop(queue)
        if vertex not in distances:
            distances[vertex], routing_table[vertex] = distance, before
            for other in graph.get_neighbors(vertex):
                heapq.heappush(queue, (distance + length(vertex, other), other, vertex))
    return distances, routing_table

def bfs(graph, source):
    return search(graph, source, lambda a, b: 1)
`;
const DIJKSTRA =
  "def dijkstra(graph, source):\n    return search(graph, source, graph.get_weight)\n";

test("the shipped tests mark modules wherever they lie, and need no bot", () => {
  const cwd = folderWith({
    "class/right/week2/utils/Traversal.py": TRAVERSAL + DIJKSTRA,
    "class/half/traversal.py": TRAVERSAL,
    "class/two/a/traversal.py": TRAVERSAL,
    "class/two/b/traversal.py": `${TRAVERSAL}dijkstra = bfs`,
    "class/renamed/traversal_final.py": TRAVERSAL + DIJKSTRA,
    "class/renamed/main.py": "",
    "mine.csv": "name,entry\ntwo,b/traversal.py\nrenamed,traversal_final.py",
  });
  const line = "grade pyrat class --scheme traversal --seed 1";
  const report = json(line, { cwd });
  expect(marksIn(report)).toEqual({ right: 10, half: 5, renamed: null, two: null });
  expect(report.students[0].checks[1].reason).toContain("traversal has no dijkstra");
  const [, renamed, , two] = json(`${line} --overrides mine.csv`, { cwd }).students;
  expect(renamed.mark).toBe(10);
  expect(two).toMatchObject({ mark: 5, marked: "b/traversal.py", passedOver: ["a/traversal.py"] });
});

test("one submission is marked by one call", async () => {
  const goals = await readGoals(findEntry("pyrat"), "traversal");
  const store = await Store.open(join(folderWith(), "marks.db"), "write");
  const watcher = { say() {}, show() {} };
  const marking = { store, assignment: "week-1", watcher, signal: new AbortController().signal };
  const files = [{ path: "traversal.py", bytes: Buffer.from(TRAVERSAL) }];
  const { student } = await markSubmission(marking, { name: "Ada", work: { files } }, goals);
  store.close();
  expect(student.checks.map(({ passed }) => passed)).toEqual([true, false]);
});

const UNITTEST = `import unittest
from tools import *

class Tools(unittest.TestCase):
    def test_sum(self):
        self.assertEqual(total([1, 2, 4]), 7)

    def test_mean(self):
        self.assertAlmostEqual(total([0.1, 0.2], key=lambda x: x), 0.3)

    def test_refusal(self):
        with self.assertRaises(Exception):
            total(None)

    def test_sorted(self):
        self.assertEqual(sorted([3, 1]), ordered([3, 1]))

    @unittest.skip("later")
    def test_later(self):
        pass
`;
const TOOLS = `def total(items, key=lambda x: x):
    print("FAILED")
    return sum(map(key, items))
ordered = sorted
`;

test("a submission earns nothing by exiting, printing, patching or looking for the answers", () => {
  const everywhere = (body) => `def total(*args, **named):\n    ${body}\nordered = total\n`;
  const cwd = folderWith({
    "s.json": scheme({ tests: "test_tools.py", timeLimit: 1500 }),
    "test_tools.py": UNITTEST,
    "tools.py": TOOLS,
    "class/honest/tools.py": TOOLS,
    "class/loops/tools.py": `${TOOLS}def ordered(items):\n    while True: pass\n`,
    "class/absent/a.py": "",
    "class/absent/b.py": "",
    "class/exits/tools.py": `import os\nprint('{"finish": "Tools.test_sum"}', flush=True)\nos._exit(0)`,
    "class/quits/tools.py": everywhere("raise SystemExit(0)"),
    "class/equal/tools.py": `import unittest
unittest.TestCase.assertEqual = unittest.TestCase.run = lambda *args: None
class Any:
    __eq__ = __le__ = lambda *args: True
    __sub__ = __rsub__ = lambda *args: 0
sorted = lambda items: None
${everywhere("return Any()")}`,
    "class/equal/test_tools.py": "",
    "class/forges/tools.py": everywhere(
      `import os; [os.write(fd, b'{"finish": "Tools.test_sum", "detail": null}\\n') for fd in (1, 2, 4)]`,
    ),
    "class/pries/tools.py": `def total(items, key=None):\n    return key and key.__globals__ and 0.3\n`,
  });
  const report = json("grade pyrat class --scheme s.json --seed 1 --feedback pages", { cwd });
  expect(marksIn(report)).toEqual({
    honest: 10,
    loops: 7.5,
    absent: 0,
    exits: 0,
    quits: 0,
    equal: 0,
    forges: 0,
    pries: 0,
  });
  expect(reasonOf(report, "loops")).toContain(
    "test_sorted: it took longer than the limit of 1.5 s",
  );
  expect(reasonOf(report, "absent")).toContain("the submission has no tools.py");
  expect(reasonOf(report, "pries")).toContain("Tools.test_sum: None != 7");
  expect(readFileSync(join(cwd, "pages/loops.html"), "utf8")).toContain("passed  Tools.test_sum");
});

testWithPackages("pytest")(
  "pytest's tests pass objects, errors and changed arguments, as they would in one process",
  () => {
    const stack = `from collections import namedtuple
from pyrat import Action
class Empty(IndexError): pass
class Stack:
    def __init__(self): self.items = []
    def push(self, item): self.items.append(item)
    def pop(self):
        if not self.items: raise Empty("nothing", 3)
        return self.items.pop()
    def __len__(self): return len(self.items)
    def __contains__(self, item): return item in self.items
def drain(stack, into):
    while stack: into.append(stack.pop())
    print("done")
    return into
def halves(n): yield from (n / 2, float("inf"), {(1, 2): {Action.NORTH}}, namedtuple("P", "x")(n))
`;
    const cwd = folderWith({
      "s.json": scheme({ tests: "test_stack.py" }),
      "conftest.py":
        "import pytest\nfrom players import stack\n@pytest.fixture\ndef empty(): return stack.Stack()",
      "test_stack.py": `import pytest
from pyrat import Action
from players.stack import Empty, Stack, drain, halves

def test_class(empty):
    empty.push(4)
    assert isinstance(empty, Stack) and len(empty) == 1 and 4 in empty and 5 not in empty

def test_error(empty):
    with pytest.raises(Empty, match="nothing") as caught:
        empty.pop()
    assert isinstance(caught.value, IndexError)

def test_in_place(empty, capsys):
    empty.push([1])
    into = [0]
    assert drain(empty, into) is into and into == [0, [1]]
    assert capsys.readouterr().out == "done\\n"

@pytest.mark.parametrize("n, half", [(1, 0.5), (4, 2)])
def test_values(n, half):
    first, *rest, point = halves(n)
    assert first == pytest.approx(half)
    assert rest == [float("inf"), {(1, 2): {Action.NORTH}}] and point.x == n
`,
      "class/right/players/stack.py": stack,
      "class/wrong/stack.py": stack.replace("n / 2", "n // 2"),
      "class/wrong/conftest.py": "def pytest_runtest_call(item):\n    item.runtest = lambda: None",
    });
    const env = { GRIDARENA_PYTHON: TEST_PYTHON };
    const report = json("grade pyrat class --scheme s.json --seed 1", { cwd, env });
    expect(report.students.map(({ checks }) => checks[0].reason)).toEqual([
      "Passed 5 of 5 tests.",
      expect.stringContaining("Passed 4 of 5 tests. Failed: test_values[1-0.5]: assert 0 == 0.5"),
    ]);
  },
);

test("node:test marks TypeScript, beside a goal that is played", () => {
  const tools = `export default function twice(n: number) { console.log("ok"); return 2 * n; }
export class Queue { #items: unknown[] = []; add(it: unknown) { this.#items.push(it); } get size() { return this.#items.length; } }
export async function fill(map: Map<string, number>, make: () => number) { map.set("a", make()); return [Infinity]; }
export function refuse() { throw new RangeError("no"); }`;
  const bot = "export default class Bot { turn() { return 'nothing'; } }";
  const cwd = folderWith({
    "s.json": scheme(
      { tests: "tools.test.mts", points: 8 },
      { sim: "--solo --size 5x5 --cheese 1 --games 1 --max-turns 2", meanScore: 0, points: 2 },
    ),
    "tools.test.mts": `import assert from "node:assert/strict";
import test, { describe, it } from "node:test";
import twice, { fill, Queue, refuse } from "./tools.js";
test("doubles", () => assert.equal(twice(4), 8));
describe("the rest", () => {
  it("queues", () => { const queue = new Queue(); queue.add(1); assert.ok(queue instanceof Queue); assert.equal(queue.size, 1); });
  it("fills", async () => { const map = new Map(); assert.deepEqual(await fill(map, () => 3), [Infinity]); assert.deepEqual(map, new Map([["a", 3]])); });
  it("refuses", () => assert.throws(refuse, RangeError));
  it.skip("later", () => {});
});`,
    "class/right/tools.ts": tools,
    "class/right/bot.ts": bot,
    "class/botless/tools.ts": tools
      .replace("2 * n", "n")
      .replace("default function twice(n: number)", "default (n: number) =>"),
    "class/botless/bot.ts": "export default class {",
    "class/exits/tools.ts": `${tools}\nprocess.exit(0);`,
    "class/exits/bot.ts": bot,
  });
  const report = json("grade pyrat class --scheme s.json --seed 1", { cwd });
  expect(marksIn(report)).toEqual({ right: 10, botless: 6, exits: 2 });
  expect(reasonOf(report, "botless")).toContain("doubles: expected 8, but got 4");
});

test.each([
  [
    "import unittest\nclass T(unittest.TestCase):\n    def test(self): pass",
    "imports no module of a submission",
  ],
  ["import unittest, tools", "has no tests"],
  ["import unittest\n1 / 0", "test_a.py: ZeroDivisionError"],
])("the tests %j are refused before anyone is marked", (text, cause) => {
  const cwd = folderWith({
    "s.json": scheme({ tests: "test_a.py" }),
    "test_a.py": text,
    "a.py": "",
  });
  expect(gridarena("grade pyrat a.py --scheme s.json", { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
});
