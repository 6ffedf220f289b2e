/** Boards and moves that PyRat 6.2.14 gave for seeds, a JSON line each. */
import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { runPython } from "./python.js";

/** Python's `Game` must give each line's `fields`. The text goes as it is: a seed may pass 2^53. */
export function expectSameAsRecorded(path, count, fields) {
  const input = readFileSync(path, "utf8");
  const read = (text) =>
    text
      .trim()
      .split("\n")
      .map((line) => fields.map((field) => JSON.parse(line)[field]));
  const { stdout, stderr } = runPython(["test/bridge/seeded_boards.py"], { input });
  expect(stderr).toBe("");
  expect(read(input)).toHaveLength(count);
  expect(read(stdout)).toEqual(read(input));
}
