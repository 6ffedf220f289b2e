/** Reads the flags that turn points into marks: the scale, the overrides and the earlier gradebook. */
import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { pathFrom } from "../../bots/paths.js";
import type { Flags } from "../../catalogue/flags.js";
import { readGradebook } from "../../classroom/gradebook/gradebook.js";
import { Overrides, readOverrides } from "../../classroom/gradebook/overrides.js";
import type { Judgement } from "../../classroom/gradebook/settle.js";
import { readShortList, shortListPath } from "../../classroom/gradebook/short-list.js";
import { maximumFor, unclearMaximum } from "../../classroom/roster/maxima.js";
import type { Roster } from "../../classroom/roster/read-roster.js";
import { readTableFile } from "../../classroom/roster/table.js";
import { InputError } from "../../core/errors.js";

export interface Assignment {
  /** A game's id, or "lab". */
  readonly subject: string;
  readonly title: string;
  /** The sum of its points. */
  readonly points: number;
}

/** An assignment is known by its game, its scheme's file and title, and its `--entry`. */
export function assignmentOf({ subject, title }: Assignment, flags: Flags, keptIn: string): string {
  const scheme = flags.text("scheme");
  const where = scheme && existsSync(scheme) ? pathFrom(dirname(keptIn), scheme) : scheme;
  return [subject, where, flags.text("entry"), `(${title})`].filter(Boolean).join(" ");
}

export async function readJudgement(
  flags: Flags,
  task: Assignment,
  { roster, say }: { readonly roster?: Roster; say(text: string): void },
): Promise<Judgement> {
  const outOf = readOutOf(flags, task, roster);
  const csv = flags.text("csv");
  const assignment = assignmentOf(task, flags, csv ?? ".");
  const earlier = csv === undefined ? undefined : readGradebook(csv, assignment, roster);
  if (csv !== undefined) readShortList(shortListPath(csv));

  // To forget the flag must not undo the teacher's decisions.
  const remembered = earlier?.rows.find((row) => row.overrides)?.overrides;
  const path = flags.text("overrides") ?? remembered;
  if (path === undefined) return { assignment, outOf, earlier };
  if (!flags.has("overrides")) {
    if (!existsSync(path)) {
      throw new InputError(
        `${csv} was marked with ${path}, which is gone; name it with --overrides`,
      );
    }
    say(`Using --overrides ${path}, as ${csv} did.`);
  }
  const overrides = new Overrides(path, await readTableFile(path, readOverrides), roster);
  return { assignment, outOf, earlier, overrides };
}

function readOutOf(flags: Flags, { title, points }: Assignment, roster?: Roster): number {
  const given = flags.number("out-of");
  if (given !== undefined && !(given > 0 && Number.isFinite(given))) {
    throw new InputError(`--out-of should be above 0, not ${given}`);
  }
  const maxima = roster?.maxima ?? [];
  const outOf = given ?? maximumFor(maxima, title);
  if (outOf === undefined && maxima.length > 0 && flags.has("csv")) throw unclearMaximum(maxima);
  return outOf ?? points;
}
