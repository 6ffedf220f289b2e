/** The web application: its guards, signing in, and its files. The routes are beside it. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import cookie from "@fastify/cookie";
import formbody from "@fastify/formbody";
import helmet from "@fastify/helmet";
import multipart from "@fastify/multipart";
import rateLimit from "@fastify/rate-limit";
import type { FastifyError, FastifyInstance } from "fastify";
import { fastify } from "fastify";
import sirv from "sirv";
import { InputError } from "../../core/errors.js";
import { capitalized } from "../../core/values/text.js";
import { hashOf } from "../../files/hash.js";
import { VERSIONED, webFolder } from "../../viewing/web-server.js";
import { MAX_UPLOAD_BYTES, MAX_UPLOAD_FILES, TOO_LARGE } from "../course/limits.js";
import { TEACHER } from "../course/links.js";
import { messagePage } from "../pages/layout.js";
import {
  bearerOf,
  checkAccess,
  field,
  forRole,
  found,
  Refusal,
  type Services,
  sendPage,
  wantsJson,
} from "./access.js";
import { addMemberRoutes } from "./member-routes.js";
import { addTeacherRoutes } from "./teacher-routes.js";
import { addUploadRoutes } from "./upload-routes.js";

const REQUESTS_PER_MINUTE = { member: 3000, stranger: 300 };
const SIGNED_IN_SECONDS = 180 * 24 * 3600;
const POLICY = {
  "default-src": ["'self'"],
  "style-src": ["'self'", "'unsafe-inline'"],
  "img-src": ["'self'", "data:"],
  "object-src": ["'none'"],
  "base-uri": ["'none'"],
  "form-action": ["'self'"],
  "frame-ancestors": ["'none'"],
};

/** It logs no request, since an address may be a personal link. */
export async function buildApp(services: Services, isHttps: boolean): Promise<FastifyInstance> {
  const app = fastify({
    bodyLimit: 64 * 1024,
    requestTimeout: 120_000,
    forceCloseConnections: true,
    trustProxy: "loopback",
    routerOptions: { maxParamLength: 1000, ignoreTrailingSlash: false },
  });
  await app.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: POLICY },
    referrerPolicy: { policy: "same-origin" },
    hsts: isHttps && { includeSubDomains: false },
  });
  await app.register(cookie);
  await app.register(formbody);
  await app.register(multipart, {
    limits: { fileSize: MAX_UPLOAD_BYTES, parts: MAX_UPLOAD_FILES, fields: 0 },
  });
  await app.register(rateLimit, {
    // A whole class may share one address, so only strangers are counted by theirs.
    keyGenerator: ({ user, ip }) => (user === TEACHER ? user : user ? `student ${user.id}` : ip),
    max: ({ user }) => REQUESTS_PER_MINUTE[user ? "member" : "stranger"],
    errorResponseBuilder: (_, { after }) =>
      new Refusal(429, `Too many requests. Try again in ${after}.`),
  });
  addErrorPages(app, services);
  addSigningIn(app, services, isHttps);
  addFiles(app, services);
  addUploadRoutes(app, services);
  addMemberRoutes(app, services);
  addTeacherRoutes(app, services);
  return app;
}

function addSigningIn(app: FastifyInstance, { links, origin }: Services, isHttps: boolean): void {
  // A browser sends a host's cookies to all of its ports, and each may be another course.
  const name = (): string => `${isHttps ? "__Host-" : ""}gridarena-${hashOf(origin()).slice(0, 8)}`;
  const options = { path: "/", httpOnly: true, sameSite: "lax", secure: isHttps } as const;
  app.decorateRequest("user");
  app.addHook("onRequest", async (request, reply) => {
    const { token: inLink } = request.params as { token?: string };
    const token = inLink ?? bearerOf(request) ?? request.cookies[name()];
    request.user = token ? links.userOf(token) : undefined;
    reply.header("Cache-Control", "no-store");
  });
  // After the rate limit, and before the body is read.
  app.addHook("preParsing", async (request) => checkAccess(request, origin()));

  // The redirect takes the link out of the address bar, so it is never a referrer.
  app.get("/join/:token", forRole("member"), (request, reply) =>
    reply
      .setCookie(name(), field(request, "token"), { ...options, maxAge: SIGNED_IN_SECONDS })
      .header("Referrer-Policy", "no-referrer")
      .redirect("/", 303),
  );
  app.post("/leave", forRole("member"), (_, reply) =>
    reply.clearCookie(name(), options).redirect("/", 303),
  );
}

function addErrorPages(app: FastifyInstance, { term, say }: Services): void {
  app.setNotFoundHandler({ preHandler: app.rateLimit() }, () => found(undefined));
  app.setErrorHandler((error: FastifyError, request, reply) => {
    const status = error instanceof InputError ? 400 : (error.statusCode ?? 500);
    const isDiskFull = status === 500 && /disk is full/.test(error.message);
    if (status === 500) say(`${request.routeOptions.url}: ${error.message}`);
    const message = isDiskFull
      ? "The server's disk is full, so nothing was saved. Tell your teacher, and try again later."
      : status === 500
        ? "The server failed, so nothing was saved. Try again, and tell your teacher if it goes on."
        : status === 413
          ? TOO_LARGE
          : capitalized(error.message);
    reply.code(isDiskFull ? 507 : status);
    if (wantsJson(request)) return reply.send({ error: message });
    return sendPage(reply, messagePage({ term, user: request.user }, status, message));
  });
}

/** The browser app, and the pages' own scripts and styles. None of them is secret. */
function addFiles(app: FastifyInstance, { term }: Services): void {
  const serveFile = sirv(webFolder(), { etag: true });
  const home = readFileSync(join(webFolder(), "index.html"), "utf8");
  const options = { config: { access: "anyone", rateLimit: false } } as const;
  app.get("/app/*", options, (request, reply) => {
    // Each page of the app brings its own policy.
    reply.raw.removeHeader("Content-Security-Policy");
    if (/^(index\.html)?$/.test(field(request, "*"))) {
      // This gives the workshop its Send button.
      const marked = home.replace("<html ", `<html data-course="${term.course.entry.game.id}" `);
      return reply.type("text/html; charset=utf-8").send(marked);
    }
    reply.hijack();
    reply.raw.setHeader(
      "Cache-Control",
      VERSIONED.test(request.url) ? "max-age=86400" : "no-cache",
    );
    // sirv throws on a range that ends before it starts, and the app asks for none.
    delete request.raw.headers.range;
    request.raw.url = request.url.slice("/app".length);
    return serveFile(request.raw, reply.raw);
  });
}
