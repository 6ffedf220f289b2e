import { CLASS_FLAGS, MARKS_DATABASE } from "../classroom/flags.js";
import type { Command } from "../command.js";
import { JSON_FLAG } from "../common-flags.js";

export const grade: Command = {
  usage: "grade <game> <submissions...>",
  summary: "mark a class's bots against goals, or its labs (grade lab); the same command resumes",
  flags: {
    "--scheme <file>":
      "the goals, or the lab's points: a JSON file, or the name of a scheme that comes with gridarena",
    "--csv <file>": "write a gradebook, and beside it a list of the students to check",
    "--feedback <folder>": "write a page for each student",
    "--out-of <maximum>": "scale the marks (default: the roster's maximum grade, if it has one)",
    "--overrides <file>":
      "your own decisions: a CSV with name, and entry, mark, penalty or comment",
    ...CLASS_FLAGS,
    "--seed <seed>": "a number or a word (default: a secret one for each assignment)",
    "--jobs <count>": "how many to mark at once (default: one a core)",
    "--db <file>": `where the work so far is kept (default: ${MARKS_DATABASE})`,
    ...JSON_FLAG,
  },

  async run(invocation) {
    const { runGrade } = await import("../classroom/run-grade.js");
    await runGrade(invocation);
  },
};
