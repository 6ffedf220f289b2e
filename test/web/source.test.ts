/** How the workshop reads a draft. These need no browser. */
import { readFileSync } from "node:fs";
import { runInThisContext } from "node:vm";
import { expect, onTestFinished, test, vi } from "vitest";
import { GAME_IDS } from "../../src/games/index.js";
import { LoopWatch } from "../../src/web/workshop/runner/loop-watch.js";
import { placesIn } from "../../src/web/workshop/runner/output.js";
import { compile } from "../../src/web/workshop/source/compile.js";
import { lineAt, syntaxFault } from "../../src/web/workshop/source/syntax.js";

const withLine5 = (line) => `import { Player } from "gridarena/minotaur";

export default class MyBot extends Player {
  turn(maze: unknown): string {
    ${line}
    return "({[up";
  }

  other(depth: number) {
    return depth;
  }
}
`;

test.each([
  ...["const a = 1; const a = 2;", "const a;", "1 = 2;", "break;", "await maze;", "let a = 08;"],
  ...['const a = "up;', "const a = `up;", "/* open", "const a = /(/;", "const a = “up”;"],
  ...["if (maze) {", "}", "Math.max(1, 2", "const a = [1, 2", "const a = { x: 1", "Math.abs(1));"],
  ...["if maze {}", "else {}", "if (maze and maze) {}", "def f():", "const a = { x: 1 y: 2 };"],
  ...["let class = 1;", "const a: = 3;", "this.#a = 1;", 'import a from "b";', "return 1 +;"],
])("the first line that is pointed at for %s is its own", (line) => {
  const source = withLine5(line);
  expect(lineAt(source, syntaxFault(source).at)).toBe(5);
});

test.each([
  ["a comma in a list", "const a = [\n  1,\n  2\n  3,\n];", 3],
  ["the brace after a head", "let a;\nfor (;;)\n  const b = 1;\n\n  a = b;\n}", 2],
  ["a module, for its await", "async () => await 1;\nawait 2;", 2],
  ["a module, for its import.meta", "let a;\na = import.meta.url;", 2],
])("for want of %s, the line to fix comes first", (_, source, line) => {
  expect(lineAt(source, syntaxFault(source).at)).toBe(line);
});

test.each(GAME_IDS)(
  "in the %s starter, a } that is doubled or has lost its { is marked",
  (game) => {
    const starter = readFileSync(`examples/starters/${game}-bot.ts`, "utf8");
    const slips = [...starter.matchAll(/\{\}|\}/g)].flatMap(({ 0: found, index }) => {
      const before = starter.slice(0, index);
      const after = starter.slice(index + found.length);
      return [`${found}}`, ...(found === "{}" ? ["}"] : [])].map((typed) => [
        before + typed + after,
        index,
      ]);
    });
    expect(slips.length).toBeGreaterThan(2);
    for (const [source, index] of slips)
      expect(lineAt(source, syntaxFault(source).at), source).toBe(lineAt(source, index));
  },
);

function run(source, loops) {
  const exported = {};
  runInThisContext(`(exports, $loops) => {${compile(source)}\n}`)(exported, loops);
  return exported;
}

test("watched loops of every kind do what they did, on the lines where they were", () => {
  const source = `export const seen: unknown[] = []
    outer: inner: for (let a = 0; a < 3; a++) for (const b of [0, 1]) { if (b) continue outer; seen.push(a) }
    if (seen.length > 9) while (true) {} else do seen.push("do"); while (false)
    for (var key in { x: 1 });for (;;) break
    seen.push(key)`;
  const lines = new Set();
  const { seen } = run(source, { now: 0, goRound: (_, line) => lines.add(line) });
  expect(seen).toEqual([0, 1, 2, "do", "x"]);
  expect([...lines]).toEqual([2, 3, 4]);
  expect(compile(source).split("\n")).toHaveLength(5);
});

test.each([
  ["inside a finite one", "for (const a of [1])\nwhile (true);", 2],
  ["round a finite one", "while (true)\nfor (let a = 0; a < 3; a++);", 1],
])("an endless loop %s is the one that is reported", (_, source, line) => {
  const loops = new LoopWatch((reported) => {
    throw new Error(`line ${reported}`);
  });
  expect(() => run(source, loops)).toThrow(`line ${line}`);
});

test("a loop whose every round is slow is reported within a few of them", () => {
  let seconds = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => 1000 * seconds);
  onTestFinished(() => clock.mockRestore());
  const lines = [];
  const loops = new LoopWatch((line) => lines.push(line));
  for (; seconds < 3; seconds++) loops.goRound(0, 7);
  expect(lines).toEqual([7, 7]);
});

test.each([
  [
    "Chromium",
    "Error: at 3\n    at far (blob:null/b:9:5)\n    at MyBot.turn (blob:null/b:6:11)\n    at x (blob:null/a:1:2)",
  ],
  ["Firefox", "far@blob:null/b:9:5\nturn@blob:null/b:6:11\nasync*x@blob:null/a:1:2\n"],
  ["WebKit", "far@blob:null/b:9:5\nmap@[native code]\nturn@blob:null/b:6:11\n@blob:null/a:1:2"],
])("the bot's lines are found in a stack trace of %s", (_, stack) => {
  const places = placesIn(new Map([["blob:null/b", "Bot.ts"]]), stack);
  expect(places).toEqual([9, 6].map((line) => ({ file: "Bot.ts", line })));
});
