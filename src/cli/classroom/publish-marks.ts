/** Gives a run's marks out: on the terminal, in a gradebook, and as feedback. */
import { resolve } from "node:path";
import type { Flags } from "../../catalogue/flags.js";
import { writeFeedback } from "../../classroom/feedback/write-feedback.js";
import { howToImport, readGradebook, saveGradebook } from "../../classroom/gradebook/gradebook.js";
import { gradesReport } from "../../classroom/gradebook/grades.js";
import { type Judgement, type Settled, settle } from "../../classroom/gradebook/settle.js";
import {
  hasDecisions,
  readShortList,
  saveShortList,
  shortListPath,
} from "../../classroom/gradebook/short-list.js";
import type { Marks } from "../../classroom/marks/marks.js";
import { counted, listNames } from "../../core/values/text.js";
import { printJson } from "../common-flags.js";
import { formatMarks } from "./marks-table.js";

type Say = (text: string) => void;

export function publishMarks(
  marks: Marks,
  judgement: Judgement,
  flags: Flags,
  say: Say,
  isOwn = false,
): void {
  const [csv, feedback] = [flags.text("csv"), flags.text("feedback")];
  // It may have been edited while the games were played.
  const earlier = csv ? readGradebook(csv, judgement.assignment, marks.roster) : undefined;
  const settled = settle(marks, { ...judgement, earlier });
  const { grades, kept, toCheck } = settled;
  if (csv) saveFiles(csv, settled, judgement, say);
  if (feedback) {
    const unreturned = writeFeedback(feedback, grades, kept);
    say(`Wrote feedback for ${counted(grades.students.length, "student")} in ${feedback}`);
    if (unreturned.length > 0) {
      say(
        `The platform cannot return these pages, so send them yourself: ${listNames(unreturned)}.`,
      );
    }
  }
  if (flags.has("json")) printJson({ ...gradesReport(grades), toCheck });
  else process.stdout.write(formatMarks(settled, isOwn && !csv && !marks.roster));
}

function saveFiles(csv: string, settled: Settled, { overrides }: Judgement, say: Say): void {
  const { grades, gradebook, kept, toCheck, isUnseen } = settled;
  const list = shortListPath(csv);
  saveShortList(list, toCheck, isUnseen);
  saveGradebook(csv, gradebook, grades.roster);
  const marks = `${counted(gradebook.rows.length, "mark")} out of ${grades.outOf}`;
  say(`Wrote ${csv}, with ${marks}. ${howToImport(grades.roster)}`);
  if (kept.length > 0) {
    const names = listNames(kept.map(({ name, mark }) => `${name} (${mark})`));
    say(`It keeps these marks as they were, typed by you or from an earlier run: ${names}.`);
  }
  const saved = readShortList(list);
  const isInUse = overrides && resolve(overrides.path) === resolve(list);
  if (saved && hasDecisions(saved) && !isInUse) {
    say(`What you wrote in ${list} is not applied. Add --overrides ${list}`);
  } else if (toCheck.length > 0) {
    const names = listNames(toCheck.map(({ name }) => name));
    say(`Wrote ${list}, to check: ${names}. Fill it in, and run again with --overrides ${list}`);
  }
}
