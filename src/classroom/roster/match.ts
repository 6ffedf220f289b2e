/** Finds whose each submission is. Where two students could be meant, it is nobody's. */
import { counted } from "../../core/values/text.js";
import type { StudentFiles } from "../collect/student-files.js";
import type { Enrolled, Roster } from "./read-roster.js";

/** Letters that are not a plain letter and an accent to Unicode, though they are to a keyboard. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ...{ ß: "ss", æ: "ae", œ: "oe", þ: "th" },
  ...{ ø: "o", ł: "l", đ: "d", ð: "d", ı: "i", ħ: "h" },
};
const MOST_WORDS = 12;

type Signed = Pick<StudentFiles, "name" | "account">;

/** Whose one submission is. */
export interface Ownership {
  readonly enrolled?: Enrolled;
  /** Of the group, if it is a group's. */
  readonly members?: readonly Enrolled[];
  /** Why it is taken for nobody's, and whose it might be. */
  readonly doubt?: { readonly reason: string; readonly candidates: readonly Enrolled[] };
}

export interface Attendance<H extends Signed> {
  readonly owners: ReadonlyMap<H, Ownership>;
  /** In the roster's order. */
  readonly missing: readonly Enrolled[];
}

/** The students whom a name or an account could mean. The lower the `rank`, the surer. */
export type Finder = (signed: Signed) => { rank: number; candidates: Enrolled[] };

export function finderOf({ students }: Roster): Finder {
  const index = new Map<string, Enrolled[]>();
  for (const student of students) {
    for (const key of new Set(keysOf(student)))
      index.set(key, [...(index.get(key) ?? []), student]);
  }
  return (signed) => {
    const [byNumber, ...byName] = keysToTry(signed).map((keys) => [
      ...new Set(keys.flatMap((key) => index.get(key) ?? [])),
    ]);
    const tries = [
      byNumber.filter((student) => mayBeNumberOf(student, signed)),
      ...byName.map((found) => found.filter((student) => !hasOtherAccount(student, signed))),
    ];
    const rank = tries.findIndex(({ length }) => length > 0);
    return { rank, candidates: tries[rank] ?? [] };
  };
}

export function takeAttendance<H extends Signed>(
  submissions: readonly H[],
  roster: Roster,
): Attendance<H> {
  const find = finderOf(roster);
  const claims = submissions.map((submission) => {
    const found = find(submission);
    // `Ada (1)` is a second download of Ada's work, so it has as good a claim as `Ada`.
    const original = { ...submission, name: submission.name.replace(/ ?\(\d\)$/, "") };
    return { submission, ...(found.candidates.length > 0 ? found : find(original)) };
  });
  const owners = new Map<H, Ownership>();
  const present = new Set<Enrolled>();
  for (const { submission, rank, candidates } of claims) {
    const members = teamOf(roster, submission, candidates);
    const competing = claims.filter(
      (other) => other.rank <= rank && other.candidates.some((one) => candidates.includes(one)),
    );
    if (members.length > 0) owners.set(submission, { members });
    else if (candidates.length === 1 && competing.length === 1) {
      owners.set(submission, { enrolled: candidates[0] });
    } else {
      const reason = describeDoubt(submission, candidates, competing.length);
      owners.set(submission, { doubt: { reason, candidates } });
    }
    // With a submission for each of two namesakes, neither is missing, whichever is whose.
    for (const one of competing.length >= candidates.length ? [...candidates, ...members] : members)
      present.add(one);
  }
  return { owners, missing: roster.students.filter((one) => !present.has(one)) };
}

/** Canvas names a group's submission after the group, but gives it one member's number. */
function teamOf(roster: Roster, { name, account }: Signed, found: readonly Enrolled[]): Enrolled[] {
  if (found.length === 0) return membersOf(roster, name);
  const members = account?.platform === "canvas" ? membersOf(roster, name) : [];
  return members.includes(found[0]) ? members : [];
}

/** The students of the group with this name. Moodle lists all of a student's groups in one cell. */
export function membersOf({ students }: Roster, name: string): Enrolled[] {
  // "Team 1" is "team1", but "1.1" is not "11".
  const plain = (text: string): string =>
    wordsOf(text)
      .join(" ")
      .replace(/(?<!\d) | (?!\d)/g, "");
  const wanted = plain(name);
  return students.filter(
    ({ group }) => group && [group, ...group.split(",")].some((each) => plain(each) === wanted),
  );
}

/** Whether two names differ only in letter case, accents, signs and the order of their words. */
export function isSameName(a: string, b: string): boolean {
  const [words, others] = [a, b].map(wordsOf);
  if (words.length === 0) return a === b;
  return (
    `${words.toSorted()}` === `${others.toSorted()}` ||
    (!/\d/.test(a) && spellingsOf(a).includes(others.join("")))
  );
}

/** A namesake, then. Moodle's numbers do not tell, since they change with the assignment. */
function hasOtherAccount({ ids }: Enrolled, { account }: Signed): boolean {
  if (!account || account.platform === "moodle") return false;
  const listed = ids[account.platform];
  return Boolean(listed) && listed !== account.id.toLowerCase();
}

/** Moodle numbers groups as it does students, and a teacher's own list may be numbered too. */
function mayBeNumberOf(student: Enrolled, { name, account }: Signed): boolean {
  if (account?.platform !== "moodle") return true;
  const within = (part: string, whole: string): boolean =>
    wordsOf(part).every((word) => wordsOf(whole).includes(word));
  // When marking is blind, both have only a word such as "Participant".
  const known = [student.name, ...student.details, ...student.aliases]
    .join(" ")
    .replace(/\d+/g, " ");
  const isBlind = isSameName(student.name.replace(/\d+$/, ""), name);
  return isBlind || within(name, known) || within(student.name, name);
}

function describeDoubt(
  { name }: Signed,
  candidates: readonly Enrolled[],
  submissions: number,
): string {
  if (candidates.length === 0) return `${name} is not on the roster.`;
  const who = candidates.map((student) => student.name).join(" or ");
  return candidates.length === 1
    ? `${counted(submissions, "submission")} could be that of ${who}, so none is taken for it.`
    : `${name} could be ${who}, so it is taken for none of them.`;
}

function keysOf({ name, aliases, group, ids }: Enrolled): string[] {
  return [
    ...Object.entries(ids).flatMap(([platform, id]) => (id ? `${platform} ${id}` : [])),
    ...aliases.map((alias) => `login ${alias.replace(/^#/, "").toLowerCase()}`),
    `exact ${name}`,
    ...spellingsOf(name).map((spelling) => `name ${spelling}`),
    ...aliases.flatMap(spellingsOf).map((spelling) => `alias ${spelling}`),
    // Moodle names a member's copy of a group's submission GROUP-NAME.
    ...spellingsOf(`${group || "Default group"} ${name}`).map((spelling) => `alias ${spelling}`),
  ];
}

/** In groups, from the surest to the least sure. */
function keysToTry({ name, account }: Signed): string[][] {
  const words = wordsOf(name);
  const spellings = words.length > 0 ? [words.join(""), words.toSorted().join(" ")] : [];
  // A repository is named ASSIGNMENT-USER, and either part may have hyphens. With an account,
  // the user is known already.
  const starts = account?.platform === "github" ? [] : [...name.matchAll(/^|-/g)];
  const users = starts.map((at) => name.slice(at.index + at[0].length));
  return [
    account
      ? [`${account.platform} ${account.id.toLowerCase()}`, `login ${account.login?.toLowerCase()}`]
      : [],
    [`exact ${name}`],
    spellings.map((spelling) => `name ${spelling}`),
    spellings.map((spelling) => `alias ${spelling}`),
    users.map((user) => `github ${user.toLowerCase()}`),
  ];
}

/** Its words in any order; and run together, family name first or last, as Canvas has them. */
function spellingsOf(name: string): string[] {
  const words = wordsOf(name).slice(0, MOST_WORDS);
  const turned = words.map((_, at) => [...words.slice(at), ...words.slice(0, at)].join(""));
  return [words.toSorted().join(" "), ...turned];
}

function wordsOf(name: string): string[] {
  const plain = name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f'’ʼ`]/g, "")
    .replace(/[^ -~]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
  return plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}
