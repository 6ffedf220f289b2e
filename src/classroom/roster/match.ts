/** Finds whose each hand-in is. Where two students could be meant, it is nobody's. */
import { counted } from "../../core/values/text.js";
import type { HandIn } from "../collect/hand-in.js";
import type { Enrolled, Roster } from "./read-roster.js";

/** Letters that are not a plain letter and an accent to Unicode, though they are to a keyboard. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ...{ ß: "ss", æ: "ae", œ: "oe", þ: "th" },
  ...{ ø: "o", ł: "l", đ: "d", ð: "d", ı: "i", ħ: "h" },
};
const MOST_WORDS = 12;

type Signed = Pick<HandIn, "name" | "account">;

export interface Attendance<H extends Signed> {
  readonly enrolled: ReadonlyMap<H, Enrolled>;
  /** In the roster's order. */
  readonly missing: readonly Enrolled[];
  /** What the teacher has to settle. */
  readonly doubts: readonly string[];
}

export function takeAttendance<H extends Signed>(
  handIns: readonly H[],
  roster: Roster,
): Attendance<H> {
  const { students } = roster;
  const index = new Map<string, Enrolled[]>();
  for (const student of students) {
    for (const key of new Set(keysOf(student)))
      index.set(key, [...(index.get(key) ?? []), student]);
  }
  const claims = handIns.map((handIn) => {
    const [byNumber, ...byName] = keysToTry(handIn).map((keys) => [
      ...new Set(keys.flatMap((key) => index.get(key) ?? [])),
    ]);
    const tries = [
      byNumber.filter((student) => mayBeNumberOf(student, handIn)),
      ...byName.map((found) => found.filter((student) => !hasOtherAccount(student, handIn))),
    ];
    const doubt = tries.findIndex(({ length }) => length > 0);
    return { handIn, doubt, candidates: tries[doubt] ?? [] };
  });

  const enrolled = new Map<H, Enrolled>();
  const present = new Set<Enrolled>();
  const doubts = new Set<string>();
  for (const { handIn, doubt, candidates } of claims) {
    const team = candidates.length === 0 ? membersOf(roster, handIn.name) : [];
    for (const member of team) present.add(member);
    if (team.length > 0) continue;
    const rivals = claims.filter(
      (other) => other.doubt <= doubt && other.candidates.some((one) => candidates.includes(one)),
    );
    if (candidates.length === 1 && rivals.length === 1) enrolled.set(handIn, candidates[0]);
    else doubts.add(describeDoubt(handIn, candidates, rivals.length));
    // With a hand-in for each of two namesakes, neither is missing, whichever is whose.
    if (rivals.length >= candidates.length) for (const one of candidates) present.add(one);
  }
  return { enrolled, missing: students.filter((one) => !present.has(one)), doubts: [...doubts] };
}

/** The students of the group with this name. */
export function membersOf({ students }: Roster, name: string): Enrolled[] {
  // "Team 1" is "team1", but "1.1" is not "11".
  const plain = (text: string): string =>
    wordsOf(text)
      .join(" ")
      .replace(/(?<!\d) | (?!\d)/g, "");
  const wanted = plain(name);
  return students.filter(({ group }) => group && plain(group) === wanted);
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
  const known = [student.name, ...student.details].join(" ").replace(/\d+/g, " ");
  return within(name, known) || within(student.name, name);
}

function describeDoubt({ name }: Signed, candidates: readonly Enrolled[], handIns: number): string {
  if (candidates.length === 0) return `${name} is not on the roster.`;
  const who = candidates.map((student) => student.name).join(" or ");
  return candidates.length === 1
    ? `${counted(handIns, "hand-in")} could be that of ${who}, so none is taken for it.`
    : `${name} could be ${who}, so it is taken for none of them.`;
}

function keysOf({ name, aliases, group, ids }: Enrolled): string[] {
  return [
    ...Object.entries(ids).flatMap(([platform, id]) => (id ? `${platform} ${id}` : [])),
    `exact ${name}`,
    ...spellingsOf(name).map((spelling) => `name ${spelling}`),
    ...aliases.flatMap(spellingsOf).map((spelling) => `alias ${spelling}`),
    // Moodle names a member's copy of a group's hand-in GROUP-NAME.
    ...(group ? spellingsOf(`${group} ${name}`) : []).map((spelling) => `alias ${spelling}`),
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
    account ? [`${account.platform} ${account.id.toLowerCase()}`] : [],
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
