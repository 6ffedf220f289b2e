/** Writes a page for each student, whole in itself, under a name by which a platform can return it. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../core/errors.js";
import { checkOutputPath, makeFolder, type OutputKind, saveFile } from "../../files/files.js";
import { packagePath } from "../../files/package-path.js";
import { toHtml, VIEWER_SCRIPT } from "../../pages/parts.js";
import type { MarkedStudent, Marks } from "../marks/marks.js";
import { feedbackPage, GENERATOR } from "./feedback-page.js";

/** In bytes, with room to spare under the 255 that most disks allow. */
const LONGEST_STEM = 200;
const UNFIT_FOR_A_FILE =
  /[\p{Cc}\p{Bidi_Control}<>:"/\\|?*]|^[.~ ]|^(?=(con|prn|aux|nul|com\d|lpt\d)$)/giu;

const FEEDBACK_PAGE: OutputKind = {
  name: "a feedback page",
  opening: new RegExp(`<meta name="generator" content="${GENERATOR}"`),
};

export function checkFeedbackFolder(folder: string): void {
  if (folder === "") throw new InputError("--feedback needs a folder's name");
  makeFolder(folder);
  checkOutputPath(join(folder, ".html"), FEEDBACK_PAGE);
}

export function writeFeedback(folder: string, { title, criteria, students }: Marks): void {
  const built = (name: string): string => readFileSync(packagePath(`dist/web/${name}`), "utf8");
  const letterhead = {
    title,
    criteria,
    style: built("report.css"),
    script: built("viewer.js") + VIEWER_SCRIPT,
  };
  const paths = fileNamesOf(students).map((name) => join(folder, name));
  for (const path of paths) checkOutputPath(path, FEEDBACK_PAGE);
  for (const [index, student] of students.entries()) {
    saveFile(paths[index], toHtml(feedbackPage(letterhead, student)));
  }
}

/** All different, on a disk that ignores letter case too. */
function fileNamesOf(students: readonly MarkedStudent[]): string[] {
  const taken = new Set<string>();
  const prefixes = students.map(({ account }) => account?.returnPrefix);
  return students.map(({ name }, index) => {
    const prefix = prefixes[index];
    // Of one student's two hand-ins, the platform would return both.
    const isReturned = prefix && prefixes.indexOf(prefix) === prefixes.lastIndexOf(prefix);
    const wanted = isReturned ? `${prefix}feedback` : name;
    const letters = [...wanted.replace(UNFIT_FOR_A_FILE, "_")];
    while (Buffer.byteLength(letters.join("")) > LONGEST_STEM) letters.pop();
    let stem = letters.join("");
    for (let suffix = 2; taken.has(stem.toLowerCase()); suffix++)
      stem = `${letters.join("")}-${suffix}`;
    taken.add(stem.toLowerCase());
    return `${stem}.html`;
  });
}
