/** Who is asking, and whether they may. */
import type { FastifyReply, FastifyRequest } from "fastify";
import type { VNode } from "preact";
import { counted } from "../../core/values/text.js";
import { toHtml } from "../../pages/parts.js";
import { type Links, TEACHER, type User } from "../course/links.js";
import type { Person } from "../course/people.js";
import type { Term } from "../course/term.js";
import type { Upload } from "../course/uploads.js";
import type { Scheduler } from "../work/scheduler.js";

/** A `member` is any student, or the teacher. */
export type Access = "anyone" | "member" | "student" | "teacher";

declare module "fastify" {
  interface FastifyRequest {
    user?: User;
  }
  interface FastifyContextConfig {
    /** A route that does not say is for nobody. */
    access?: Access;
  }
}

/** All that the routes work with. */
export interface Services {
  readonly term: Term;
  readonly links: Links;
  readonly scheduler: Scheduler;
  origin(): string;
  say(text: string): void;
}

/** Its message is for whoever asked. */
export class Refusal extends Error {
  readonly statusCode: number;

  constructor(statusCode: number, message: string) {
    super(message);
    this.statusCode = statusCode;
  }
}

/** What someone may not see is not found, so that nobody learns that it exists. */
export function found<T>(thing: T | undefined | false): T {
  if (!thing) throw new Refusal(404, "There is no such page, or it is not yours.");
  return thing;
}

export function forRole(access: Access): { config: { access: Access } } {
  return { config: { access } };
}

export function bearerOf({ headers }: FastifyRequest): string | undefined {
  return /^Bearer (\w+)$/.exec(headers.authorization ?? "")?.[1];
}

export function checkAccess(request: FastifyRequest, origin: string): void {
  const { user, method, headers } = request;
  const { access } = request.routeOptions.config;
  if (access === "anyone") return;
  if (!user) {
    throw new Refusal(
      401,
      "Open your personal link to sign in. If it no longer works, ask your teacher for a new one.",
    );
  }
  found(access);
  if (access !== "member" && (access === "teacher") !== (user === TEACHER)) {
    throw new Refusal(
      403,
      `This is for ${access === "teacher" ? "the teacher" : "students"} only.`,
    );
  }
  // Another site can make a browser send our cookie, but cannot forge these headers.
  const site = headers["sec-fetch-site"];
  const isOurs = site ? site === "same-origin" : headers.origin === origin;
  if (method !== "GET" && method !== "HEAD" && !isOurs && !bearerOf(request)) {
    throw new Refusal(403, "The request came from another site, so nothing was done.");
  }
}

/** `times` are those of the earlier requests, oldest first. */
export function checkRate(times: readonly number[], perHour: number, what: string): void {
  const minutes = Math.ceil(60 - (Date.now() - (times.at(-perHour) ?? 0)) / 60_000);
  if (minutes <= 0) return;
  const wait = counted(minutes, "minute");
  throw new Refusal(429, `The limit is ${perHour} ${what} an hour. Try again in ${wait}.`);
}

export function studentOf({ user }: FastifyRequest): Person {
  return found(user !== TEACHER && user);
}

/** The one that the path names, for its owners and the teacher. */
export function uploadIn({ uploads }: Term, request: FastifyRequest): Upload {
  const [user, upload] = [found(request.user), uploads.all.get(Number(field(request, "id")))];
  return found((user === TEACHER || upload?.owners.has(user.id)) && upload);
}

/** A part of the path, of the query or of a form. */
export function field(request: FastifyRequest, name: string): string {
  const value = {
    ...(request.body as object),
    ...(request.query as object),
    ...(request.params as object),
  }[name];
  return typeof value === "string" ? value : "";
}

export function wantsJson({ headers }: FastifyRequest): boolean {
  return headers.accept === "application/json";
}

export function sendPage(reply: FastifyReply, page: VNode): FastifyReply {
  return reply.type("text/html; charset=utf-8").send(toHtml(page));
}

export function sendFile(reply: FastifyReply, name: string, contents: unknown): FastifyReply {
  const encoded = encodeURIComponent(name.replace(/\p{Cs}/gu, "")).replace(/['()*]/g, "_");
  return reply
    .type("application/octet-stream")
    .header("Content-Disposition", `attachment; filename*=UTF-8''${encoded}`)
    .send(contents);
}
