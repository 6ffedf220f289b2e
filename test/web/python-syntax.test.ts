import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { pythonSyntaxFault } from "../../src/web/workshop/source/python-syntax.js";
import { lineAt } from "../../src/web/workshop/source/syntax.js";

test.each([
  ["a = 1\nif a == 4\n    b = 2\n", "colon"],
  ["a = 1\nif a = 4:\n    b = 2\n", "does not look like Python"],
  ["a = 1\nprint(a))\nb = 2\n", "brackets"],
])("the slip in %j is marked on its line", (source, advice) => {
  const fault = pythonSyntaxFault(source);
  expect(fault?.message).toContain(advice);
  expect(lineAt(source, fault?.at ?? 0)).toBe(2);
});

test("no exercise's starter is marked", () => {
  const starters = readdirSync("exercises", { recursive: true })
    .map((path) => `exercises/${path}`)
    .filter((path) => path.endsWith("starter.py"));
  expect(starters).not.toEqual([]);
  expect(starters.filter((path) => pythonSyntaxFault(readFileSync(path, "utf8")))).toEqual([]);
});
