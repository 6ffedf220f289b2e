/** A course while it runs: its files as last read, its people, and all that they have done. */
import { join } from "node:path";
import { InputError } from "../../core/errors.js";
import type { Store } from "../../store/store.js";
import { matchPeople, type Person, savePeople, type Team } from "./people.js";
import { type Assignment, COURSE_FILE, type Course, LADDER } from "./read-course.js";
import { type Upload, Uploads } from "./uploads.js";

export const DATABASE_FILE = "course.db";

/** What the teacher has decided about one student's assignment. */
export interface Decision {
  readonly due?: number;
  /** The id of the upload that counts, in place of the usual one. */
  readonly upload?: number;
  readonly mark?: number;
  /** What the assignment was out of when the mark was set. */
  readonly outOf?: number;
  readonly comment?: string;
  /** When it was saved. The teacher has not seen any upload that came later. */
  readonly saved?: number;
}

export class Term {
  readonly folder: string;
  readonly store: Store;
  readonly uploads: Uploads;
  /** Small things to remember, such as when the teacher froze the ladder. */
  readonly facts: Map<string, string>;
  course: Course;
  people: readonly Person[];
  /** Why the latest edit to the course's files was not taken up. */
  editProblem?: string;
  readonly #decisions: Map<string, Decision>;

  /** It only reads, so that `report` can use it beside a server. */
  constructor(folder: string, store: Store, course: Course) {
    this.folder = folder;
    this.store = store;
    this.course = course;
    this.people = matchPeople(store, course.roster);
    this.uploads = new Uploads(store);
    type Pair = { key: string; value: string };
    const facts = store.rows<Pair>("SELECT key, value FROM course");
    this.facts = new Map(facts.map(({ key, value }) => [key, value]));
    const decisions = store.rows<Pair>(
      "SELECT person || ' ' || assignment AS key, decision AS value FROM decisions",
    );
    this.#decisions = new Map(decisions.map(({ key, value }) => [key, JSON.parse(value)]));
  }

  get teams(): Team[] {
    return [...new Set(this.people.map(({ team }) => team))];
  }

  /** The names of all that takes uploads. */
  get targets(): string[] {
    const { assignments, ladder } = this.course;
    return [...(ladder ? [LADDER] : []), ...assignments.map(({ name }) => name)];
  }

  /** Takes up the course as it is now written. Nothing that was stored is removed. */
  adopt(course: Course): void {
    const [before, game] = [this.facts.get("game"), course.entry.game.id];
    if (before && before !== game && this.uploads.all.size > 0) {
      throw new InputError(
        `${join(this.folder, COURSE_FILE)}: its uploads are for ${before}, so "game" cannot change; make a new course`,
      );
    }
    const people = matchPeople(this.store, course.roster);
    savePeople(this.store, course.roster, people);
    this.setFact("game", game);
    this.course = course;
    this.people = people;
    this.#shareWithNewMembers();
    this.uploads.forgetOurFaults();
    for (const { name, purpose } of course.assignments) {
      if (this.facts.get(`rules ${name}`) === purpose) continue;
      this.uploads.forgetRefusals(name);
      this.setFact(`rules ${name}`, purpose);
    }
  }

  assignment(name: string): Assignment | undefined {
    const wanted = name.normalize().toLowerCase();
    return this.course.assignments.find((it) => it.name.toLowerCase() === wanted);
  }

  setFact(key: string, value: string | undefined): void {
    this.store.write((sqlite) => {
      if (value === undefined) sqlite.run("DELETE FROM course WHERE key = ?", key);
      else sqlite.run("REPLACE INTO course VALUES (?, ?)", key, value);
    });
    if (value === undefined) this.facts.delete(key);
    else this.facts.set(key, value);
  }

  decisionOn({ name }: Assignment, { id }: Person): Decision {
    return this.#decisions.get(`${id} ${name}`) ?? {};
  }

  decide({ name }: Assignment, { id }: Person, decision: Decision): void {
    const sql = "REPLACE INTO decisions VALUES (?, ?, ?)";
    this.store.write((sqlite) => sqlite.run(sql, name, id, JSON.stringify(decision)));
    this.#decisions.set(`${id} ${name}`, decision);
  }

  /** The file, or the lab's folder, that the teacher has picked in an upload. */
  pickedIn({ id }: Upload): string | undefined {
    return this.facts.get(`entry ${id}`);
  }

  pickFile(upload: Upload, picked: string | undefined): void {
    this.store.write(() => {
      this.setFact(`entry ${upload.id}`, picked);
      this.uploads.forgetVerdicts(upload);
    });
  }

  /** After this time, an upload is late. The ladder's is its freeze. */
  dueFor(name: string, person: Person): number {
    if (name === LADDER) return this.freeze;
    const assignment = this.assignment(name);
    if (!assignment) return Infinity;
    return Math.max(assignment.due, this.decisionOn(assignment, person).due ?? 0);
  }

  get freeze(): number {
    const byHand = Number(this.facts.get("frozen") ?? Infinity);
    return Math.min(this.course.ladder?.freeze ?? Infinity, byHand);
  }

  get isFrozen(): boolean {
    return Date.now() > this.freeze;
  }

  /** Whoever joins a group shares its work on all that is not yet due. */
  #shareWithNewMembers(): void {
    const teams = new Map(this.teams.map((team) => [team.key, team]));
    for (const upload of this.uploads.all.values()) {
      for (const member of teams.get(upload.team)?.members ?? []) {
        if (Date.now() < this.dueFor(upload.assignment, member)) this.uploads.share(upload, member);
      }
    }
  }
}
