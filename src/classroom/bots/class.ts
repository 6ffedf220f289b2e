/** A class's bots, from the command's operands: found, named, and compared. */

import type { ClassNotes } from "../../bots/class-notes.js";
import { SEVERAL_FILES } from "../../bots/entry-file.js";
import type { Submission } from "../../bots/submission.js";
import type { Source } from "../../bots/syntax.js";
import { withWorkFolder } from "../../runner/process/cleanup.js";
import { findAlike, workOf } from "../alike/alike.js";
import { callRoll, type RollCallOptions } from "../collect/roll-call.js";
import { type Identified, identifiersOf } from "../roster/identify.js";
import { discoverBots, type Search, type StudentBot } from "./discover.js";

export interface ClassRequest extends Omit<Search, "workFolder">, RollCallOptions {
  readonly operands: readonly string[];
  readonly starters: readonly Source[];
}

export interface ClassOfBots extends Omit<Identified<StudentBot>, "doubts"> {
  /** Takes the same bots under their final names, which a tournament's past may decide. */
  notesOn(named: readonly Submission[]): ClassNotes;
}

export async function gatherClass(request: ClassRequest): Promise<ClassOfBots> {
  const { operands, starters, say } = request;
  // A package holds its files, so the unpacked ones need not outlast this.
  const found = await withWorkFolder((workFolder) =>
    discoverBots({ ...request, workFolder }, operands),
  );
  const { students, missing } = callRoll(found, request, ({ parent }) => !!parent);
  if (students.some(({ problem }) => problem?.startsWith(SEVERAL_FILES))) {
    say(
      "Some submissions hold several bots. --entry picks one in each, as in --entry 'Greedy*.py'.",
    );
  }
  for (const { name, marked, unsure } of students) {
    if (unsure && !marked) say(`${name}: ${unsure}.`);
  }

  const notesOn = (named: readonly Submission[]): ClassNotes => {
    const bots = named.map(({ name, origin }) => ({
      ...students.find((bot) => bot.origin === origin),
      name,
    }));
    // The members of a group may each be listed with the same files.
    const distinct = bots.filter(
      ({ owned }, at) => bots.findIndex((other) => other.owned?.[0] === owned?.[0]) === at,
    );
    const works = distinct.flatMap(({ name, source, code }) =>
      source && code ? workOf(name, source, code) : [],
    );
    return {
      missing: missing.map(({ name }) => name),
      late: bots.filter(({ late }) => late).map(({ name }) => name),
      alike: findAlike(works, starters),
      identifiers: request.roster && identifiersOf(request.roster, bots),
    };
  };
  return { students, missing, notesOn };
}
