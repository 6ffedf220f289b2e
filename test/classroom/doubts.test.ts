import { expect, test } from "vitest";
import { gradeOf } from "../../src/classroom/gradebook/grades.js";
import { unmarkable } from "../../src/classroom/marks/marks.js";

const CRITERIA = [{ id: "Wins", points: 10, demand: "" }];

test.each([
  ["ModuleNotFoundError: No module named 'scipy.sparse' (Bot.py, line 1)", null, "needs scipy"],
  ["ModuleNotFoundError: No module named 'tools' (Bot.py, line 1)", 0, "needs tools"],
  ["SyntaxError: f-string: unmatched '[' (Bot.py, line 2)", 0, "newer Python"],
  ["OSError: [Errno 30] Read-only file system: '/marks.csv'", 0, undefined],
  ["SyntaxError: invalid syntax (Bot.py, line 1)", 0, undefined],
])("a failure that may be this machine's goes to the teacher: %s", (error, mark, reason) => {
  const grade = gradeOf({ name: "Ada", ...unmarkable(CRITERIA, error) }, CRITERIA, 10);
  expect([grade.mark, grade.undecided ?? grade.review]).toEqual([
    mark,
    reason && expect.stringContaining(reason),
  ]);
});
