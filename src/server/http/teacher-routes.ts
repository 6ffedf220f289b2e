/** What the teacher sees, downloads and decides. */
import { Readable } from "node:stream";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { Zip, ZipPassThrough } from "fflate";
import { readMark } from "../../classroom/gradebook/overrides.js";
import { InputError, quote } from "../../core/errors.js";
import { gradebookOf, overviewOf } from "../course/gradebook.js";
import { TEACHER } from "../course/links.js";
import { release, rescaled, statusesOf } from "../course/marks.js";
import { freeName, type Person } from "../course/people.js";
import { type Assignment, LADDER } from "../course/read-course.js";
import type { Decision, Term } from "../course/term.js";
import { readTime } from "../course/times.js";
import type { Upload } from "../course/uploads.js";
import { assignmentPath } from "../pages/layout.js";
import { type DecisionForm, studentPage } from "../pages/student-sheet.js";
import { classPage, overviewPage } from "../pages/teacher-pages.js";
import { finalStage, startFinal } from "../work/final.js";
import { FINAL } from "../work/sides.js";
import {
  field,
  forRole,
  found,
  Refusal,
  type Services,
  sendFile,
  sendPage,
  uploadIn,
} from "./access.js";
import { safeName } from "./upload-routes.js";

const TEACHERS = forRole("teacher");

export function addTeacherRoutes(app: FastifyInstance, services: Services): void {
  const { term, links, scheduler } = services;
  const assignmentIn = (request: FastifyRequest): Assignment =>
    found(term.assignment(field(request, "name")));
  const studentIn = (request: FastifyRequest): Person =>
    found(term.people.find(({ id }) => String(id) === field(request, "id")));

  app.get("/teacher", TEACHERS, (_, reply) => sendPage(reply, overviewPage(term, scheduler)));

  app.get("/teacher/overview.csv", TEACHERS, (_, reply) =>
    sendFile(reply, "overview.csv", overviewOf(term)),
  );

  app.get("/teacher/assignments/:name", TEACHERS, (request, reply) =>
    sendPage(reply, classPage(term, assignmentIn(request))),
  );

  app.get("/teacher/assignments/:name/gradebook.csv", TEACHERS, (request, reply) => {
    const assignment = assignmentIn(request);
    return sendFile(reply, `${assignment.name}-gradebook.csv`, gradebookOf(term, assignment));
  });

  app.get("/teacher/assignments/:name/submissions.zip", TEACHERS, (request, reply) => {
    const assignment = field(request, "name") === LADDER ? undefined : assignmentIn(request);
    const work = assignment
      ? statusesOf(term, assignment).map(
          (it) => [it.person.team, it.counted ?? it.versions.at(-1)] as const,
        )
      : scheduler.ladder.entrants().map(({ team, upload }) => [team, upload] as const);
    const named = new Map(
      work.flatMap(([team, upload]) => (team && upload ? [[upload, team.name]] : [])),
    );
    const zip = Readable.from(zipOf(term, named), { objectMode: false });
    return sendFile(reply, `${assignment?.name ?? LADDER}.zip`, zip);
  });

  app.post("/teacher/assignments/:name/release", TEACHERS, (request, reply) => {
    const assignment = assignmentIn(request);
    if (Date.now() <= assignment.due)
      throw new Refusal(409, "There are no marks before the deadline.");
    release(term, assignment, field(request, "undo") === "");
    return reply.redirect(assignmentPath(TEACHER, assignment.name), 303);
  });

  app.get("/teacher/students/:id", TEACHERS, (request, reply) =>
    sendPage(reply, studentPage(term, studentIn(request))),
  );

  app.post("/teacher/students/:id/link", TEACHERS, (request, reply) => {
    const student = studentIn(request);
    const newLink = links.invite(student).get(student.id);
    return sendPage(reply, studentPage(term, student, { newLink }));
  });

  app.post("/teacher/students/:id/assignments/:name", TEACHERS, (request, reply) => {
    const [student, assignment] = [studentIn(request), assignmentIn(request)];
    const form = formIn(request);
    let decision: Decision;
    try {
      decision = readDecision(term, form, assignment, student);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const refused = { assignment, form, problem: error.message };
      return sendPage(reply.code(400), studentPage(term, student, { refused }));
    }
    const { due, upload, saved } = decision;
    const before = term.decisionOn(assignment, student);
    const changes = {
      ...(due !== before.due && { due }),
      ...(upload !== before.upload && { upload, saved }),
    };
    // A group shares its work, so it shares its deadline and the version that counts.
    for (const member of student.team.members) {
      const shared = { ...term.decisionOn(assignment, member), ...changes };
      term.decide(assignment, member, member === student ? decision : shared);
    }
    scheduler.wake();
    return reply.redirect(`/teacher/students/${student.id}`, 303);
  });

  app.post("/teacher/uploads/:id/entry", TEACHERS, (request, reply) => {
    const upload = uploadIn(term, request);
    // A rating belongs to one bot, so a version on the ladder stays as it is.
    found(upload.assignment !== LADDER);
    term.pickFile(upload, field(request, "entry").trim() || undefined);
    scheduler.wake();
    return reply.redirect(`/uploads/${upload.id}`, 303);
  });

  app.post("/teacher/ladder/:action", TEACHERS, (request, reply) => {
    changeLadder(term, field(request, "action"));
    scheduler.reconsider();
    return reply.redirect("/teacher#ladder", 303);
  });
}

function changeLadder(term: Term, action: string): void {
  const [{ isFrozen }, stage] = [term, finalStage(term)];
  if (stage === "playing") throw new Refusal(409, "The final is being played. Wait for its end.");
  if (action === "freeze" && !isFrozen) term.setFact("frozen", String(Date.now() - 1));
  else if (action === "reopen") term.setFact("frozen", undefined);
  else if (action === "final" && isFrozen) startFinal(term);
  else if (action === "publish" && stage) term.setFact(FINAL, "published");
  else throw new Refusal(409, "That cannot be done now. Reload the page.");
}

function formIn(request: FastifyRequest): DecisionForm {
  const typed = (name: string): string => field(request, name).trim();
  const [due, upload, mark, comment] = ["due", "upload", "mark", "comment"].map(typed);
  return { due, upload, mark, comment };
}

function readDecision(
  term: Term,
  { due, upload, mark, comment }: DecisionForm,
  assignment: Assignment,
  student: Person,
): Decision {
  const decision = {
    due: due ? readTime("the extension", due) : undefined,
    ...(mark && markFor(assignment, mark)),
    upload: upload
      ? found(term.uploads.of(student, assignment.name).find(({ id }) => String(id) === upload)).id
      : undefined,
    comment: comment || undefined,
    saved: Date.now(),
  };

  if (decision.due !== undefined && decision.due < assignment.due) {
    throw new InputError("an extension should end after the assignment's own deadline");
  }
  return decision;
}

function markFor({ outOf }: Assignment, text: string): Decision {
  const typed = readMark(text);
  const mark = rescaled(typed.value, typed.outOf, outOf);
  if (mark <= outOf) return { mark, outOf };
  throw new InputError(`the mark should be a number from 0 to ${outOf}, not ${quote(text)}`);
}

/** A folder for each team, as `grade` and `tournament` take them. One upload is in memory at a time. */
function* zipOf({ uploads }: Term, work: ReadonlyMap<Upload, string>): Generator<Uint8Array> {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((_, chunk) => chunks.push(chunk));
  const folders: { name: string }[] = [];
  for (const [upload, team] of work) {
    const name = freeName(safeName(team), folders);
    folders.push({ name });
    for (const { path, bytes } of uploads.filesOf(upload)) {
      const file = new ZipPassThrough(`${name}/${path}`);
      file.mtime = upload.received;
      zip.add(file);
      file.push(bytes, true);
    }
    yield* chunks.splice(0);
  }
  zip.end();
  yield* chunks;
}
