// Small classes in the shapes that teachers have reported, each with its right result.
import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, json } from "../support/command.js";

const saying = (text) => expect.stringMatching(text);
const noted = (mark, text) => ({ mark, note: saying(text) });

const CLASSES = {
  "older-copy-marked": { "Ira Moss": noted(10, /Bot \(1\)\.py.*Bot\.py/), "Una Vale": 10 },
  "other-bot-passed-over": {
    "Ira Moss": noted(null, /Bot_v2\.py/),
    "Oto Reed": noted(null, /final\.zip/),
    "Una Vale": noted(null, /Greedy\.py/),
  },
  "github-second-repo": { 1001: noted(null, /maze-imoss-1/), 1002: 10 },
  "numbered-files-replaced": { hw_1_1001_bot: 10, hw_1_1002_bot: 10, hw_1_1003_bot: 0 },
  "dot-name": Object.fromEntries(
    ["Ann Lee", ". Rahul", "Priya .", "_ Sukarno", "- Ravi", "~ X"].map((name) => [name, 10]),
  ),
  "moodle-german-worksheet": { "Ira Moss (501)": 10, "Ira Moss (502)": 0, "Jörg Vale": 10 },
  "blackboard-download": { "Ira Moss": 10, "Una Vale": 10 },
  "brightspace-download": { "Ira Moss": noted(10, /Sep 15.*Sep 14/), "Una Vale": 10 },
  "helper-named-test": { ira: 10, una: 10 },
  "pickle-of-main": { ira: 10, una: 10 },
  "windows-data-files": {
    backslash: noted(0, /backslash/),
    cp1252: noted(0, /encoding/),
    letter_case: noted(0, /letter case/),
  },
  "input-at-top": { loop: noted(0, /input\(\).*line 21/), once: noted(0, /line 19.*input\(\)/) },
};

const IN_GRADEBOOK = {
  "moodle-german-worksheet": /im2@example.edu/,
  "brightspace-download": /OrgDefinedId.*#0100/s,
};

test.each(Object.keys(CLASSES))("the class %s gets its right marks", (folder) => {
  const cwd = folderWith();
  cpSync(join(process.env.GRIDARENA_REFERENCE, "submissions", folder), cwd, { recursive: true });
  const has = (file) => existsSync(join(cwd, file));
  const given = `${has("class") ? "class" : "class.zip"} ${has("roster.csv") ? "--roster roster.csv" : ""}`;
  const line = `grade pyrat ${given} --scheme scheme.json --seed 1 --csv marks.csv`;
  const marks = json(line, { cwd }).students.map(({ name, mark, note }) => [
    name,
    typeof CLASSES[folder][name] === "number" ? mark : { mark, note },
  ]);
  expect(Object.fromEntries(marks)).toEqual(CLASSES[folder]);
  expect(readFileSync(join(cwd, "marks.csv"), "utf8")).toMatch(IN_GRADEBOOK[folder] ?? /mark/);
});
