/** What Python repeats of PyRat's classes is held to the same table of cases as TypeScript. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { GameState, Graph, MazeFromDict } from "../../src/api/pyrat.js";
import { ROOT } from "../support/command.js";
import { runPython } from "../support/python.js";

const input = readFileSync(join(ROOT, "test/fixtures/pyrat-cases.json"), "utf8");
const table = JSON.parse(input);

function build(on) {
  if (on === "maze") return new MazeFromDict(table.maze);
  if (on === "triangle") {
    const graph = new Graph();
    for (const vertex of "abc") graph.addVertex(vertex);
    for (const edge of table.triangle) graph.addEdge(...edge);
    return graph;
  }
  const state = new GameState();
  state.cheese = [...Array(on.cheese).keys()];
  for (const [team, scores] of on.teams.entries()) {
    const members = Object.fromEntries(scores.map((score, index) => [`${team}.${index}`, score]));
    state.teams[`team${team}`] = Object.keys(members);
    state.players.push(...Object.keys(members));
    Object.assign(state.scorePerPlayer, members);
  }
  return state;
}

function attempt(target, method, given) {
  const call = target[method.replace(/_(.)/g, (_, letter) => letter.toUpperCase())].bind(target);
  try {
    return call(...given) ?? null;
  } catch (error) {
    if (error instanceof TypeError) throw error;
    return "ERROR";
  }
}

test.each(table.cases)("in TypeScript, $name", ({ on, calls }) => {
  const target = build(on);
  expect(calls.map(([name, given]) => [name, given, attempt(target, name, given)])).toEqual(calls);
});

test("Python gives the same results", () => {
  const { stdout, stderr } = runPython(["test/python/pyrat_cases.py"], { input });
  expect(stderr).toBe("");
  const results = stdout.trim().split("\n");
  expect(results.map((line) => JSON.parse(line))).toEqual(table.cases.map(({ calls }) => calls));
});
