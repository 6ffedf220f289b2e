/** How each learning platform names the files and folders of a download. */
import { basename, dirname, join } from "node:path";
import * as v from "valibot";
import { parse as parseYaml } from "yaml";
import { readSource } from "../../bots/folders.js";
import { InputError, quote } from "../../core/errors.js";
import type { Account } from "./student-files.js";

/** The named groups of a platform's pattern. A student is known by `name`, `login` or `id`. */
export type Fields = Readonly<
  Partial<Record<"name" | "first" | "last" | "login" | "id" | "late" | "assignment", string>> &
    // `upload` is a number that grows. `prefix` is how a file must begin to go back to the student.
    Partial<Record<"date" | "upload" | "file" | "ending" | "prefix", string>>
>;

export interface NamedItem {
  readonly path: string;
  readonly fields: Fields;
}

export interface Platform {
  readonly name: Account["platform"];
  readonly pattern: RegExp;
  /** The platform's own files, which are no student's work. */
  readonly own?: RegExp;
  /** For a pattern that other names may match by chance. `all` is the whole folder. */
  isSure?(items: readonly NamedItem[], all: readonly string[]): boolean;
  /** For a platform whose names do not say exactly whose the work is. */
  ownersOf?(items: readonly NamedItem[]): Fields[];
}

const GRADESCOPE_LIST = "submission_metadata.yml";
const SUBMITTER = v.record(v.string(), v.optional(v.string()));
const SUBMISSIONS = v.record(v.string(), v.object({ ":submitters": v.array(SUBMITTER) }));

export const PLATFORMS: readonly Platform[] = [
  {
    // Ada Lovelace_12_assignsubmission_file, as a folder or the start of a file's name
    name: "moodle",
    pattern: /^(?<prefix>(?<name>.+?)(?:_(?<id>\d+))?_assignsubmission_)[a-z]+(?:_(?<file>.*))?$/s,
  },
  {
    // Week 1_alovelace_attempt_2026-09-14-10-22-31_Bot.py, beside a receipt that ends in .txt
    name: "blackboard",
    pattern:
      /^(?<assignment>.+?)_(?<login>.+)_attempt_(?<date>\d{4}(?:-\d\d){5})(?:_(?<file>.+)|\.txt)$/s,
    own: /_attempt_\d{4}(-\d\d){5}\.txt$/,
    ownersOf: ownersInReceipt,
  },
  {
    // 41230-88811 - Ada Lovelace - Sep 14, 2026 1022 AM, as a folder or before " - Bot.py"
    name: "brightspace",
    pattern:
      /^(?<id>\d+-\d+) - (?<name>.+?) - (?<date>(?:(?! - ).)*\d{4}\D+\d\d?\D?\d\d(?:(?! - ).)*)(?: - (?<file>.+))?$/s,
    own: /^index\.html$/,
  },
  {
    // submission_345, beside a list of whose each folder is
    name: "gradescope",
    pattern: /^submission_(?<id>\d+)$/,
    own: /^submission_metadata\.yml$/,
    isSure: (_, all) => all.some((path) => basename(path) === GRADESCOPE_LIST),
    ownersOf: submittersOf,
  },
  {
    // lovelaceada_LATE_12_345_Bot.py, with the student's number and then the file's.
    // Blackboard's own zip, gradebook_2026_101_Week1.zip, has the same form.
    name: "canvas",
    pattern:
      /^(?!gradebook_)(?<prefix>(?:(?<name>.+?)[_-])??(?<late>LATE_|late_)?(?<id>(?<!^)\d+|anon_[a-zA-Z\d]+)_(?:(?<upload>\d+)_|(?=(?:text|link)\.html$)))(?<file>.+)$/s,
    isSure: (items, all) => items.length * 2 > all.length && !isCourseNumbering(items),
  },
];

/** `hw_1_1001_bot.py` and `hw_1_1002_bot.py` are two students, and not two uploads by "hw". */
function isCourseNumbering(items: readonly NamedItem[]): boolean {
  const count = (key: (fields: Fields) => unknown): number =>
    new Set(items.map(({ fields }) => key(fields))).size;
  if (items.length === 1 || count(({ name = "" }) => name.toLowerCase()) > 1) return false;
  const hasRepeats = count(({ id, file }) => `${id} ${file}`) < items.length;
  const isSmall = items.every(({ fields }) => /^0?\d$/.test(fields.id ?? ""));
  return hasRepeats || (isSmall && count(({ id }) => id) < items.length);
}

/** A receipt begins "Name: Ada Lovelace (alovelace)". A file's name cannot show where a login starts. */
function ownersInReceipt(items: readonly NamedItem[]): Fields[] {
  const receipt = items.find(({ fields }) => !fields.file);
  const text = receipt ? readSource(receipt.path).text : "";
  const fields = /^[^:\n]+: *(?<name>.+) \((?<login>[^()\n]+)\)$/m.exec(text)?.groups;
  return [{ ...items[0].fields, ...fields }];
}

let lastList: { readonly text: string; readonly submissions: v.InferOutput<typeof SUBMISSIONS> };

/** A group's folder has several. */
function submittersOf([{ path, fields }]: readonly NamedItem[]): Fields[] {
  const { text } = readSource(join(dirname(path), GRADESCOPE_LIST));
  // It also holds every test's output, so it is too long to parse for each student.
  if (lastList?.text !== text) lastList = { text, submissions: readSubmissions(text) };
  const submitters = lastList.submissions[basename(path)]?.[":submitters"] ?? [];
  const owners = submitters.map((one) => ({
    name: one[":name"],
    login: one[":email"],
    id: one[":sid"] || one[":email"],
  }));
  return owners.length > 0 ? owners : [{ ...fields, name: basename(path) }];
}

function readSubmissions(text: string): v.InferOutput<typeof SUBMISSIONS> {
  try {
    const options = { schema: "failsafe", logLevel: "error", maxAliasCount: -1 } as const;
    return v.parse(SUBMISSIONS, parseYaml(text, options));
  } catch {
    throw new InputError(`${GRADESCOPE_LIST} does not list the submitters; export it again`);
  }
}

const FIELDS = ["name", "first", "last", "login", "id", "assignment", "date", "file", "any"];

/** `--names`: a pattern such as `{assignment}_{login}_attempt_{date}_{file}`. */
export function readNamePattern(text: string): Platform {
  const pieces = text.normalize().split(/\{(.*?)\}/);
  const used = pieces.filter((field, at) => at % 2 === 1 && field !== "any");
  const refusal = (cause: string): InputError => new InputError(`--names ${cause}`);
  const unknown = used.find((field) => !FIELDS.includes(field));
  if (unknown !== undefined) {
    throw refusal(`has ${quote(`{${unknown}}`)}; its fields are {${FIELDS.join("}, {")}}`);
  }
  if (new Set(used).size < used.length) throw refusal("has a field twice; write {any} for one");
  if (!used.some((field) => ["name", "last", "login", "id"].includes(field))) {
    throw refusal("must say whose a file is, with {name}, {last}, {login} or {id}");
  }
  if (/[\\/]/.test(text)) throw refusal("is for the name of one file or folder, with no slash");
  const sources = pieces.map((piece, at) => {
    if (at % 2 === 0)
      return piece.replace(
        /[^\p{L}\p{N}_ -]/gu,
        (sign) => `[${sign === "]" || sign === "^" ? `\\${sign}` : sign}]`,
      );
    return piece === "any" ? ".+?" : `(?<${piece}>.+?)`;
  });
  // The ending stays last, even where the student's name follows the file's.
  const ending = text.endsWith("{file}")
    ? ""
    : String.raw`(?<ending>\.(?:zip|py|m?[jt]s|pdf|txt|json|ipynb))?`;
  return { name: "other", pattern: new RegExp(`^${sources.join("")}${ending}$`, "is") };
}
