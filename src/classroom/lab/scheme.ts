/** A teacher's scheme for the lab, whose handout varies from term to term. */
import * as v from "valibot";
import { checkFields } from "../../arena/scheme/read-scheme.js";
import { InputError, within } from "../../core/errors.js";
import { checkChoice } from "../../core/values/checks.js";
import { jsonObjectIn, parseJson } from "../../core/values/shape.js";

const AIMS = ["every-third-turn", "every-turn"] as const;
const USUAL_POINTS = {
  ...{ a: 1, b: 1, c: 1, d: 1, e: 1, f: 1, g: 1, h: 1, i: 1, j: 1 },
  ...{ chase: 0, edge: 0, screen: 0 },
};
const MOST_POINTS = 1000;

export type CheckId = keyof typeof USUAL_POINTS;
export const CHECK_IDS = Object.keys(USUAL_POINTS) as CheckId[];

export interface LabScheme {
  readonly title: string;
  readonly aims: (typeof AIMS)[number];
  /** A check that is worth 0 gives only a remark. */
  readonly points: Readonly<Record<CheckId, number>>;
}

export const USUAL_SCHEME: LabScheme = {
  title: "Minotaur lab",
  aims: AIMS[0],
  points: USUAL_POINTS,
};

const SCHEME = v.object({
  title: v.optional(v.string()),
  aims: v.optional(v.string()),
  points: v.optional(v.record(v.string(), v.number())),
});

export function readLabScheme(text: string): LabScheme {
  const written = checkFields(SCHEME, parseJson(jsonObjectIn(text) ?? text));
  const { title = USUAL_SCHEME.title, aims = USUAL_SCHEME.aims } = written;
  const points = within('"points"', () => readPoints(written.points ?? {}));
  const spelled = aims.trim().toLowerCase().replace(/[ _]/g, "-");
  return { title, aims: checkChoice('"aims"', spelled, AIMS), points };
}

function readPoints(written: Readonly<Record<string, number>>): LabScheme["points"] {
  const points = { ...USUAL_POINTS };
  for (const [name, worth] of Object.entries(written)) {
    const id = checkChoice("a check", name.trim().toLowerCase(), CHECK_IDS);
    if (worth < 0 || worth > MOST_POINTS) {
      throw new InputError(`${id} should be worth from 0 to ${MOST_POINTS}, not ${worth}`);
    }
    points[id] = worth;
  }
  if (CHECK_IDS.some((id) => points[id] > 0)) return points;
  throw new InputError("every check is worth 0; give points for at least one");
}
