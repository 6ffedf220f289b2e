/** Runs a course: one process, and one folder. */
import { chmodSync, readdirSync, statSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../core/errors.js";
import { USUAL_QUEUED_GAMES, usualJobs } from "../runner/cores.js";
import { type RunnerOptions, withRunner } from "../runner/open.js";
import { Store } from "../store/store.js";
import { INVITES_FILE, Links, TEACHER_FILE } from "./course/links.js";
import { type Course, readCourse } from "./course/read-course.js";
import { DATABASE_FILE, Term } from "./course/term.js";
import type { Services } from "./http/access.js";
import { buildApp } from "./http/app.js";
import { Scheduler } from "./work/scheduler.js";

/** How often it looks for edits, and for deadlines that have passed. */
const TICK_MS = 500;

export interface ServeRequest extends Pick<RunnerOptions, "sandbox" | "redisUrl" | "signal"> {
  readonly folder: string;
  readonly host: string;
  readonly port: number;
  /** What links begin with, if not the address that it listens on. */
  readonly origin?: string;
  readonly jobs?: number;
  say(text: string): void;
  onReady(ready: { url: string; teacher: string; invites: string }): void;
}

/** Ends when the signal is aborted. */
export async function serveCourse(request: ServeRequest): Promise<void> {
  const { folder, sandbox, redisUrl, signal, say } = request;
  const course = await readCourse(folder);
  const path = join(folder, DATABASE_FILE);
  const store = await Store.open(path, "server");
  try {
    hideDatabase(folder);
    const term = new Term(folder, store, course);
    term.adopt(course);
    const jobs =
      request.jobs ??
      (redisUrl ? USUAL_QUEUED_GAMES : usualJobs(course.entry.game.contest ? 2 : 1));
    await withRunner({ ...request, confineWorkers: !!sandbox, watcher: { say } }, (runner) =>
      listen(request, term, new Scheduler(term, { store, runner, sandbox, signal }, jobs, say)),
    );
  } finally {
    store.close();
  }
}

/** It holds the secret boards, and students may have accounts on this machine. */
function hideDatabase(folder: string): void {
  // There a mode hides nothing, and a file that is in use may refuse a new one.
  if (process.platform === "win32") return;
  for (const name of readdirSync(folder).filter((it) => it.startsWith(DATABASE_FILE))) {
    chmodSync(join(folder, name), 0o600);
  }
}

async function listen(request: ServeRequest, term: Term, scheduler: Scheduler): Promise<void> {
  const { host, port, signal, say } = request;
  let url = "";
  const origin = (): string => url;
  const services = { term, scheduler, origin, say, links: new Links(term, origin) };
  const app = await buildApp(services, !!request.origin?.startsWith("https:"));
  try {
    await app.listen({ host, port });
    const { port: chosen } = app.server.address() as AddressInfo;
    url =
      request.origin ??
      new URL(`http://${host.includes(":") ? `[${host}]` : host}:${chosen}`).origin;
    services.links.invite();
    let edits = stampOf(term.folder, term.course);
    const invites = join(term.folder, INVITES_FILE);
    request.onReady({ url, invites, teacher: services.links.teachersLink() });
    while (!signal.aborted) {
      scheduler.wake();
      await sleep(TICK_MS);
      const latest = stampOf(term.folder, term.course);
      if (latest !== edits) await takeUpEdits(services);
      edits = latest;
    }
  } finally {
    await app.close();
  }
}

/** It changes when a file does that the course may be read from. */
function stampOf(folder: string, { paths }: Course): string {
  const isOurs = (name: string): boolean =>
    [DATABASE_FILE, INVITES_FILE, TEACHER_FILE].some((ours) => name.startsWith(ours));
  const stamp = (path: string): string => {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats?.isFile() ? `${path} ${stats.mtimeMs} ${stats.size}` : "";
  };
  try {
    const folders = new Set([folder, ...paths.map(dirname)]);
    return [...folders]
      .flatMap((it) =>
        readdirSync(it)
          .filter((name) => !isOurs(name) && /\.(json|csv|tsv|txt|xlsx|py|m?[jt]s)$/i.test(name))
          .map((name) => join(it, name)),
      )
      .concat(paths)
      .map(stamp)
      .join();
  } catch (error) {
    return messageOf(error);
  }
}

/** A faulty edit changes nothing: the course goes on as it was. */
async function takeUpEdits({ term, links, scheduler, say }: Services): Promise<void> {
  try {
    term.adopt(await readCourse(term.folder));
    links.invite();
    if (term.editProblem) say("The course's files are in order again.");
    term.editProblem = undefined;
  } catch (error) {
    if (term.editProblem !== messageOf(error)) say(`An edit is not in use: ${messageOf(error)}`);
    term.editProblem = messageOf(error);
  }
  scheduler.ladder.fit();
  scheduler.reconsider();
}
