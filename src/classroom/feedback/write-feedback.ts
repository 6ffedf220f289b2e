/** Writes a page for each student, whole in itself, under a name by which a platform can return it. */

import { accessSync, constants, readdirSync, readFileSync, rmSync } from "node:fs";
import { extname, join } from "node:path";
import { zipSync } from "fflate";
import { InputError, within } from "../../core/errors.js";
import {
  checkOutputPath,
  explained,
  makeFolder,
  type OutputKind,
  readOpening,
  saveFile,
} from "../../files/files.js";
import { hashOf } from "../../files/hash.js";
import { packagePath } from "../../files/package-path.js";
import { toHtml, VIEWER_SCRIPT } from "../../pages/parts.js";
import type { Grade, Grades } from "../gradebook/grades.js";
import { feedbackPage, GENERATOR, type Letterhead } from "./feedback-page.js";
import { plainFeedback } from "./wording.js";

/** In bytes, with room to spare under the 255 that most disks allow. */
const LONGEST_STEM = 200;
const UNFIT_FOR_A_FILE =
  /[\p{Cc}\p{Bidi_Control}<>:"/\\|?*]|^[.~ ]|^(?=(con|prn|aux|nul|com\d|lpt\d)$)/giu;

const RETURNING = ["moodle", "canvas"];

/** Canvas returns our file under the name of the student's own, so it has to be of that kind. */
const COMMENT_SIGNS: Readonly<Record<string, string>> = {
  ...{ ".py": "# ", ".txt": "", ".md": "" },
  ...Object.fromEntries([".ts", ".mts", ".js", ".mjs", ".java", ".cpp"].map((end) => [end, "// "])),
};

/** Near its start, each of our files says whose mark it tells. In a zip, the page's name does. */
const STAMP = /gridarena-feedback-[\da-f]{12}/;
export const FEEDBACK: OutputKind = {
  name: "a feedback page",
  opening: new RegExp(`<meta name="generator" content="${GENERATOR}"|${STAMP.source}`),
};

type Marked = Pick<Grade, "name" | "enrolled" | "members"> & { readonly mark: unknown };

interface FeedbackFile {
  readonly name: string;
  readonly student: Grade;
  /** Whether a platform knows whom to return it to. */
  readonly isReturned?: boolean;
}

export function checkFeedbackFolder(folder: string): void {
  if (folder === "") throw new InputError("--feedback needs a folder's name");
  makeFolder(folder);
  within(folder, () => explained(() => accessSync(folder, constants.W_OK)));
}

/**
 * Earlier feedback is removed, unless it tells a mark that is `kept` in the gradebook. Returns the
 * students whose platform cannot return theirs.
 */
export function writeFeedback(folder: string, grades: Grades, kept: readonly Marked[]): string[] {
  const built = (name: string): string => readFileSync(packagePath(`dist/web/${name}`), "utf8");
  const letterhead = {
    ...grades,
    style: built("report.css"),
    script: built("viewer.js") + VIEWER_SCRIPT,
  };
  const files = filesFor(grades.students);
  for (const { name } of files) checkOutputPath(join(folder, name), FEEDBACK);
  const lasting = new Set(kept.map(stampOf));
  for (const student of grades.students) lasting.delete(stampOf(student));
  removeStale(folder, lasting);
  for (const file of files) saveFile(join(folder, file.name), contentsOf(letterhead, file));
  return grades.students
    .filter((one) => RETURNING.includes(one.account?.platform ?? ""))
    .filter((one) => !files.some(({ student, isReturned }) => student === one && isReturned))
    .map(({ name }) => name);
}

function stampOf({ name, enrolled, members, mark }: Marked): string {
  const owner = enrolled ?? members?.[0];
  return `gridarena-feedback-${hashOf([owner?.name ?? name, owner?.details, mark]).slice(0, 12)}`;
}

function removeStale(folder: string, lasting: ReadonlySet<string>): void {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    const isCandidate = entry.isFile() && /\.html$|_feedback\.\w+$/.test(entry.name);
    const opening = isCandidate ? within(path, () => explained(() => readOpening(path))) : "";
    if (FEEDBACK.opening.test(opening) && !lasting.has(STAMP.exec(opening)?.[0] ?? ""))
      rmSync(path);
  }
}

function contentsOf(letterhead: Letterhead, { name, student }: FeedbackFile): string | Uint8Array {
  const stamp = stampOf(student);
  const sign = COMMENT_SIGNS[extname(name)];
  if (sign !== undefined) {
    const lines = [`Feedback on your work (${stamp})`, "", ...plainFeedback(letterhead, student)];
    return lines.map((line) => (sign + line).trimEnd()).join("\n");
  }
  const page = toHtml(feedbackPage(letterhead, student, stamp));
  return name.endsWith(".zip") ? zipSync({ [`${stamp}.html`]: Buffer.from(page) }) : page;
}

/** Their names all differ, on a disk that ignores letter case too. */
function filesFor(students: readonly Grade[]): FeedbackFile[] {
  const taken = new Set<string>();
  const fileName = (wanted: string, ending: string): string => {
    const letters = [...wanted.replace(UNFIT_FOR_A_FILE, "_")];
    while (Buffer.byteLength(letters.join("")) > LONGEST_STEM) letters.pop();
    let name = letters.join("") + ending;
    for (let suffix = 2; taken.has(name.toLowerCase()); suffix++)
      name = `${letters.join("")}-${suffix}${ending}`;
    taken.add(name.toLowerCase());
    return name;
  };
  const prefixes = students.map(({ account }) => account?.returnPrefix);
  return students.flatMap((student, index): FeedbackFile[] => {
    const prefix = prefixes[index];
    // Of one student's two submissions, the platform would return both.
    const isSole = prefix && prefixes.indexOf(prefix) === prefixes.lastIndexOf(prefix);
    const ending = isSole ? returnedEnding(student) : undefined;
    const returned = ending
      ? [{ student, name: fileName(`${prefix}feedback`, ending), isReturned: true }]
      : [];
    if (ending === ".html" || ending === ".zip") return returned;
    return [...returned, { student, name: fileName(student.name, ".html") }];
  });
}

/** Nothing, if the platform would skip the file, or if the student could not open it. */
function returnedEnding({ account }: Grade): string | undefined {
  if (!account?.id) return undefined;
  const ending = extname(account.returnedAs ?? "page.html").toLowerCase();
  return ending === ".html" || ending === ".zip" || ending in COMMENT_SIGNS ? ending : undefined;
}
