/** Taking an upload, and giving it and its verdict back. */
import { statfsSync } from "node:fs";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { zipSync } from "fflate";
import type { PackedFile } from "../../bots/package.js";
import { quote } from "../../core/errors.js";
import { compareText } from "../../core/values/text.js";
import { MAX_UPLOAD_BYTES, TOO_LARGE, UPLOADS_PER_HOUR } from "../course/limits.js";
import { TEACHER, type User } from "../course/links.js";
import { practiceOf } from "../course/marks.js";
import type { Person } from "../course/people.js";
import { LADDER } from "../course/read-course.js";
import type { Term } from "../course/term.js";
import { PRACTICE, type Upload } from "../course/uploads.js";
import { versionPage } from "../pages/version-page.js";
import type { Receipt } from "../submit.js";
import {
  checkRate,
  field,
  forRole,
  found,
  Refusal,
  type Services,
  sendFile,
  sendPage,
  studentOf,
  uploadIn,
  wantsJson,
} from "./access.js";

/** For the form's own lines around each file. */
const WRAPPING_BYTES = 64 * 1024;
/** Kept free, so that the uploads that were taken can still get their verdicts. */
const RESERVE_BYTES = 64 * 2 ** 20;
const LONGEST_FILE_NAME = 60;

export function addUploadRoutes(app: FastifyInstance, { term, scheduler }: Services): void {
  app.get("/uploads", forRole("student"), () => ({ assignments: term.targets }));

  app.post("/uploads", forRole("student"), async (request, reply) => {
    const student = studentOf(request);
    const target = readTarget(term, field(request, "assignment") || LADDER);
    checkRoom(term, student);
    const files = await readFiles(request);
    // Others of their uploads may have arrived meanwhile.
    checkRoom(term, student);
    const upload = term.uploads.add(student, target, files);
    setImmediate(() => scheduler.wake());
    if (!wantsJson(request)) return reply.redirect(`/uploads/${upload.id}`, 303);
    return reply.code(201).send(receiptOf(term, student, upload));
  });

  app.get("/uploads/:id", forRole("member"), (request, reply) => {
    const [user, upload] = [found(request.user), uploadIn(term, request)];
    if (wantsJson(request)) return receiptOf(term, user, upload);
    return sendPage(reply, versionPage({ term, user }, upload));
  });

  app.get("/uploads/:id/files", forRole("member"), (request, reply) => {
    const upload = uploadIn(term, request);
    const files = term.uploads.filesOf(upload);
    if (files.length === 1) return sendFile(reply, files[0].path, files[0].bytes);
    const byPath = Object.fromEntries(files.map(({ path, bytes }) => [path, bytes]));
    const zip = zipSync(byPath, { level: 0 });
    return sendFile(reply, `${upload.assignment}-${upload.version}.zip`, Buffer.from(zip));
  });
}

function readTarget(term: Term, name: string): string {
  const target = term.assignment(name)?.name ?? name.toLowerCase();
  if (term.targets.includes(target)) return target;
  throw new Refusal(400, `This course has no ${quote(name)}. It has: ${term.targets.join(", ")}.`);
}

function checkRoom({ uploads, folder }: Term, student: Person): void {
  const times = uploads.of(student).map(({ received }) => received);
  checkRate(times, UPLOADS_PER_HOUR, "uploads");
  const { bavail, bsize } = statfsSync(folder);
  if (bavail * bsize < RESERVE_BYTES) throw new Error(`${folder}: the disk is full`);
}

async function readFiles(request: FastifyRequest): Promise<PackedFile[]> {
  if (Number(request.headers["content-length"]) > MAX_UPLOAD_BYTES + WRAPPING_BYTES) {
    throw new Refusal(413, TOO_LARGE);
  }
  const files: PackedFile[] = [];
  let size = 0;
  try {
    for await (const { file, filename } of request.isMultipart() ? request.files() : []) {
      const chunks: Buffer[] = [];
      for await (const chunk of file) {
        size += chunk.length;
        if (size > MAX_UPLOAD_BYTES || file.truncated) throw new Refusal(413, TOO_LARGE);
        chunks.push(chunk);
      }
      if (file.truncated) throw new Refusal(413, TOO_LARGE);
      if (filename) files.push({ path: safeName(filename), bytes: Buffer.concat(chunks) });
    }
  } catch (error) {
    if ((error as Refusal).statusCode) throw error;
    throw new Refusal(
      400,
      "The upload was cut short or is damaged, so nothing was saved. Send it again.",
    );
  }
  if (files.length === 0) throw new Refusal(400, "Choose a file to upload.");
  if (new Set(files.map(({ path }) => path.toLowerCase())).size < files.length) {
    throw new Refusal(400, "Two of the files have the same name. Send their folder as one zip.");
  }
  return files.sort((a, b) => compareText(a.path, b.path));
}

/** A student's text, made fit to name a file on any system. The ending stays. */
export function safeName(name: string): string {
  const plain = [...name.replace(/[\p{C}<>:"/\\|?*]/gu, "_")].slice(-LONGEST_FILE_NAME).join("");
  return plain.replace(/^[. ]|[. ]$|^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))/gi, "_");
}

function receiptOf(term: Term, user: User, upload: Upload): Receipt {
  const verdict = practiceOf(term, upload);
  return {
    page: `/uploads/${upload.id}`,
    place: verdict ? null : term.uploads.placeOf(upload),
    version: upload.version,
    accepted: verdict?.accepted ?? false,
    late: user !== TEACHER && upload.received > term.dueFor(upload.assignment, user),
    problem: verdict?.problem ?? null,
    mark: verdict?.mark ?? null,
    outOf: verdict?.outOf ?? null,
    reasons: (term.uploads.feedbackOn(upload, PRACTICE).checks ?? []).map(
      ({ id, reason }) => `${id}: ${reason}`,
    ),
  };
}
