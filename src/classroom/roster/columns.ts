/** Which column of a roster holds what. */
import { plainHeading } from "./table.js";

/** Headings in lower case, with no accents, blanks or signs: English, French, Spanish and German. */
const FULL_NAME =
  /^((students?|participants?|full|display|sortable|team|group)?names?(lastfirst|firstlast)?|students?|participants?|pupils?|learners?|noms?(complet|(et)?prenoms?|deletudiante?)|prenoms?(et)?noms?|etudiante?s?|eleves?|nombre(completo|yapellidos)|apellidosynombre|alumn[oa]s?|estudiantes?|vollstandigername|studierende|schuler(in)?|(last|sur)namefirstname|firstname(last|sur)name|lastfirst)$/;
const FIRST_NAME = /^(student)?(first(name)?|(given|fore)names?|prenoms?|nombres?|vorname)$/;
const LAST_NAME =
  /^(student)?(last(name)?|(family|sur)name|noms?(defamille)?|apellidos?|(nach|familien)name)$/;
const LOGIN =
  /mail|courriel|correo|login|user(name|id)|^(github|netid|identifi(er|ant)|(student|sis)?(id|no|number)|idnumber|orgdefinedid|sid|numero.*|matri[ck].*)$/;
const GROUP = /^((group|team)(name|s)?|groupes?|equipe|binome|grupos?|equipo|gruppen?)$/;
/** Canvas takes a gradebook back only if it has all of these that it gave, in this order. */
const CANVAS_DETAILS = ["id", "sisuserid", "sisloginid", "integrationid", "rootaccount", "section"];

/** Columns count from 0. */
export interface Columns {
  /** Ways to put a name together, the best first. */
  readonly names: readonly (readonly number[])[];
  readonly logins: readonly number[];
  /** Of the team with which a student submits. */
  readonly group?: number;
  /** By platform. */
  readonly ids: Readonly<Record<string, number>>;
  /** Those that go into the gradebook. */
  readonly details: readonly number[];
  /** The gradebook's, for the name and then the details. */
  readonly headings: readonly string[];
  /** By which a platform finds a student, if its list says so. */
  readonly key?: number;
  /** These three are of Moodle's worksheet. */
  readonly status?: number;
  readonly maximum?: number;
  readonly gradeHeading?: string;
}

/** Nothing, unless this is a row of headings with one for names. */
export function columnsOf(row: readonly string[]): Columns | undefined {
  const plain = row.map(plainHeading);
  const all = (heading: RegExp): number[] =>
    plain.flatMap((cell, at) => (heading.test(cell) ? at : []));
  const logins = all(LOGIN);
  const [first] = all(FIRST_NAME);
  const [last] = all(LAST_NAME);
  const [github] = all(/^githubusername$/);
  const [identifier] = all(/^((roster)?identifier|identifiant|id|kennung|identificador)$/);
  const full = all(FULL_NAME).sort(
    (a, b) => Number(/team|group/.test(plain[a])) - Number(/team|group/.test(plain[b])),
  );

  // Beside "Vorname" or "First name", a plain "Name" is the family's.
  const family = last ?? (first === undefined ? undefined : all(/^name$/)[0]);
  const inParts = first !== undefined && family !== undefined ? [[first, family]] : [];
  const whole = full.filter((at) => at !== family).map((at) => [at]);
  const names = [
    // GitHub Classroom's "name" is from the student's profile, and its "identifier" is the teacher's.
    ...(github !== undefined && /identifier/.test(plain[identifier] ?? "") ? [[identifier]] : []),
    ...whole.filter(([at]) => /name|nom/.test(plain[at]) && !/team|group/.test(plain[at])),
    ...inParts,
    ...whole.filter(([at]) => inParts.length === 0 && !/team|group/.test(plain[at])),
  ];
  const lone = [last, first, full[0], github, ...all(/^(username|login|e?mail(address)?)$/)].find(
    (at) => at !== undefined,
  );
  if (names.length === 0 && lone !== undefined) names.push([lone]);
  if (names.length === 0) return undefined;

  const group = all(GROUP)[0];
  const [member] = all(/^canvasuserid$/);
  if (member !== undefined) {
    // Canvas's list of a group set. Its import wants the headings of its gradebook.
    const details = [member, plain.indexOf("sections")];
    const headings = ["Student", "ID", "Section"];
    return { names, logins, group, ids: { canvas: member }, details, headings, key: member };
  }

  const isCanvas =
    plain.includes("id") &&
    plain.includes("section") &&
    plain.some((cell) => cell.startsWith("sis") || cell === "student");
  const isMoodle = !isCanvas && github === undefined && identifier === 0 && plain[0] !== "id";
  const details = isCanvas
    ? CANVAS_DETAILS.flatMap((each) => all(new RegExp(`^${each}$`)))
    : logins.filter((at) => !names[0].includes(at));
  return {
    names,
    logins: isCanvas || isMoodle ? logins.filter((at) => at !== identifier) : logins,
    group,
    ids: {
      ...(isCanvas && { canvas: plain.indexOf("id") }),
      ...(isMoodle && { moodle: identifier }),
      ...(github !== undefined && { github }),
    },
    details,
    key: isCanvas ? plain.indexOf("id") : undefined,
    headings: [isCanvas ? "Student" : "name", ...details.map((at) => row[at])],
  };
}

/** Without headings: the one column of names, or two of single names side by side. */
export function guessColumns(rows: readonly (readonly string[])[]): Columns | undefined {
  const width = Math.max(0, ...rows.map(({ length }) => length));
  const places = Array.from({ length: width }, (_, at) => at);
  const most = (at: number, form: RegExp): boolean =>
    rows.filter((row) => form.test(row[at] ?? "")).length * 2 > rows.length;
  const filled = places.filter((at) => most(at, /./));
  const words = filled.length === 1 ? filled : filled.filter((at) => most(at, /^\p{L}[^\d@]+$/u));
  const isPair =
    words.length === 2 && words[1] === words[0] + 1 && !words.some((at) => most(at, / /));
  if (rows.length > 0 && words.length !== 1 && !isPair) return undefined;
  const logins = filled.filter((at) => most(at, /@/) && !words.includes(at));
  // In a typed list, a few names may have a comma in them.
  const names = [filled.length === 1 ? places : words];
  return {
    names,
    logins,
    ids: {},
    details: logins,
    headings: ["name", ...logins.map(() => "email")],
  };
}
