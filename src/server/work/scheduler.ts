/**
 * Decides what the machine does next. It keeps no queue of its own: the work that is left follows
 * from the store, so a restart loses none.
 */
import { availableParallelism } from "node:os";
import { messageOf } from "../../core/errors.js";
import { seedOf } from "../../store/assignments.js";
import type { GameContext } from "../../store/games.js";
import { isOutdated, statusOf } from "../course/marks.js";
import { LADDER } from "../course/read-course.js";
import type { Term } from "../course/term.js";
import { PRACTICE, type Upload } from "../course/uploads.js";
import { playChallenge, waitingChallenges } from "./challenges.js";
import { finalStage, playFinal } from "./final.js";
import { type Judging, judge, ourFault } from "./judge.js";
import { type Entrant, Ladder } from "./ladder.js";
import { FINAL } from "./sides.js";

/** One slow bot must not hold up the class. */
const UPLOADS_AT_ONCE = Math.max(2, availableParallelism());
const PAUSE_AFTER_FAILURE_MS = 3000;
const MOST_TRIES = 3;
const RANKED = "a game of the ladder";

interface Job {
  /** No two jobs with one name run at once. */
  readonly name: string;
  run(): Promise<void>;
}

export class Scheduler {
  readonly ladder: Ladder;
  finalProgress = { played: 0, remaining: 0 };
  /** By the name of each job that has failed, and has not succeeded since. */
  readonly failures = new Map<string, { tries: number; at: number; message: string }>();
  readonly #judging: Judging;
  readonly #say: (text: string) => void;
  readonly #running = new Set<string>();
  #playing = 0;
  #round: Entrant[][] = [];
  #isStale = true;

  /** `jobs` is how many games of the ladder or the final are played at once. */
  constructor(term: Term, context: GameContext, jobs: number, say: (text: string) => void) {
    this.#judging = { ...context, term, jobs };
    this.#say = say;
    this.ladder = new Ladder(term);
    this.ladder.fit();
  }

  get isResting(): boolean {
    return !this.#isStale && this.#playing + this.#round.length === 0;
  }

  /** Those who play, or their rules, may have changed. */
  reconsider(): void {
    this.#isStale = true;
    this.#round = [];
    this.wake();
  }

  /** Starts all that there is room for. */
  wake(): void {
    if (this.#judging.signal.aborted) return;
    for (const job of this.#jobs()) {
      if (this.#running.size - Number(this.#running.has(FINAL)) >= UPLOADS_AT_ONCE) break;
      if (this.#running.has(job.name) || this.#isPaused(job.name)) continue;
      this.#running.add(job.name);
      void this.#run(job, () => this.#running.delete(job.name));
    }
    if (this.#running.size === 0) this.#playLadder();
  }

  /** Most urgent first. */
  *#jobs(): Generator<Job> {
    const { term } = this.#judging;
    // One upload of each team at a time, so that nobody can fill every place.
    const teams = new Set<string>();
    for (const upload of term.uploads.waiting) {
      if (!teams.has(upload.team)) yield this.#verdictJob(upload, PRACTICE);
      teams.add(upload.team);
    }
    for (const challenge of waitingChallenges(term)) {
      const run = (): Promise<void> =>
        playChallenge(this.#judging, challenge, this.ladder.entrants());
      yield { name: `challenge ${challenge.id}`, run };
    }
    const work = term.course.assignments.flatMap((assignment) =>
      term.people.map((person) => ({ assignment, ...statusOf(term, assignment, person) })),
    );
    for (const { assignment, stage, counted } of work) {
      if (stage === "marking" && counted?.verdicts.has(PRACTICE))
        yield this.#verdictJob(counted, assignment.purpose);
    }
    const isEntering = (it: Upload): boolean =>
      it.assignment === LADDER && it.received <= term.freeze;
    if (finalStage(term) === "playing" && ![...term.uploads.waiting].some(isEntering)) {
      const show = (played: number, remaining: number): void => {
        this.finalProgress = { played, remaining };
      };
      yield { name: FINAL, run: () => playFinal(this.#judging, this.ladder.entrants(), show) };
    }
    // Only the version that would count is worth a new practice mark, and only while it can be improved.
    for (const { stage, counted } of work) {
      if (stage === "open" && counted && isOutdated(term, counted))
        yield this.#verdictJob(counted, PRACTICE);
    }
  }

  #verdictJob(upload: Upload, purpose: string): Job {
    const { term, signal } = this.#judging;
    const name = `${purpose === PRACTICE ? "checking" : "marking"} upload ${upload.id}`;
    const run = async (): Promise<void> => {
      const jobs = term.uploads.waiting.size > 1 ? 1 : UPLOADS_AT_ONCE;
      const [rules, picked] = [term.assignment(upload.assignment)?.purpose, term.pickedIn(upload)];
      const isLastTry = (this.failures.get(name)?.tries ?? 0) + 1 >= MOST_TRIES;
      const judged = judge({ ...this.#judging, jobs }, upload, purpose);
      const [verdict, feedback] = await (isLastTry ? judged.catch(ourFault) : judged);
      // A bot may have been stopped by the same Ctrl-C, and that is no verdict.
      signal.throwIfAborted();
      if (picked !== term.pickedIn(upload)) return;
      term.uploads.saveVerdict(upload, purpose, { ...verdict, rules }, feedback);
      if (upload.assignment === LADDER) this.reconsider();
    };
    return { name, run };
  }

  #playLadder(): void {
    const { term, store, jobs } = this.#judging;
    const settings = term.course.ladder;
    if (!settings || this.#isPaused(RANKED)) return;
    if (this.#isStale && this.#round.length + this.#playing === 0) {
      this.#isStale = false;
      this.ladder.fit();
      this.#round = this.ladder.nextRound(jobs);
      try {
        this.ladder.saveRatings();
      } catch (error) {
        this.#fail(RANKED, error);
      }
    }
    for (const pair of this.#round.splice(0, jobs - this.#playing)) {
      const run = async (): Promise<void> =>
        this.ladder.playRanked(this.#judging, settings, await seedOf(store, LADDER), pair);
      this.#playing++;
      void this.#run({ name: RANKED, run }, () => this.#playing--);
      this.#isStale = true;
    }
  }

  async #run({ name, run }: Job, leave: () => void): Promise<void> {
    try {
      await run();
      this.failures.delete(name);
    } catch (error) {
      this.#fail(name, error);
    }
    leave();
    // Requests get their turn between jobs.
    setImmediate(() => this.wake());
  }

  #fail(name: string, error: unknown): void {
    if (this.#judging.signal.aborted) return;
    const [before, message] = [this.failures.get(name), messageOf(error)];
    if (before?.message !== message)
      this.#say(`Failed, and will be tried again: ${name}: ${message}`);
    this.failures.set(name, { tries: (before?.tries ?? 0) + 1, at: Date.now(), message });
  }

  #isPaused(name: string): boolean {
    return Date.now() < (this.failures.get(name)?.at ?? 0) + PAUSE_AFTER_FAILURE_MS;
  }
}
