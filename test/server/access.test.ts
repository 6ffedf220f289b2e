import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gridarena, ROOT } from "../support/command.js";
import {
  courseFolder,
  eventually,
  formOf,
  gamesIn,
  passDeadline,
  playFinal,
  SITTER,
  serve,
  visitor,
  walker,
} from "./support.js";

/** Every route that the source declares, so that a new one cannot go untried. */
function declaredRoutes() {
  const folder = join(ROOT, "src/server/http");
  const source = readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
  const routes = [
    ...source.join().matchAll(/app\.(get|post|put|patch|delete|all|route)\(\s*"?([^",]*)/g),
  ];
  return routes.map(([, method, path]) => `${method.toUpperCase()} ${path}`).sort();
}

test("every route answers a stranger, a classmate, the owner and the teacher as it should", async () => {
  const server = await serve();
  const { teacher } = server;
  const [ada, bo] = [await server.student("Ada"), await server.student("Bo")];
  const stranger = visitor(ada.origin);
  const { page } = await ada.upload(walker("<b>ada's log"), "week-1");
  const [game] = gamesIn(await ada.html(page));
  const { page: other } = await bo.upload(SITTER, "week-1");
  await ada.upload(walker("ada's log"));
  await bo.upload(walker("bo's log"));
  await passDeadline(server);
  await playFinal(server);

  const TEACHERS = (status) => [401, 403, 403, status];
  const ROUTES = {
    "GET /": ["/", [401, 200, 200, 303]],
    "GET /app/*": ["/app/course.css", [200, 200, 200, 200]],
    "GET /join/:token": [`/join/${"0".repeat(40)}`, [401, 401, 401, 401]],
    "GET /assignments/:name": ["/assignments/week-1", [401, 200, 200, 403]],
    "GET /ladder": ["/ladder", [401, 200, 200, 200]],
    "GET /uploads": ["/uploads", [401, 200, 200, 403]],
    "GET /uploads/:id": [page, [401, 404, 200, 200]],
    "GET /uploads/:id/files": [`${page}/files`, [401, 404, 200, 200]],
    "GET /games/:id": [game, [401, 404, 200, 200]],
    "GET /final/*": ["/final/projector.html", [401, 404, 404, 200]],
    "GET /teacher": ["/teacher", TEACHERS(200)],
    "GET /teacher/overview.csv": ["/teacher/overview.csv", TEACHERS(200)],
    "GET /teacher/assignments/:name": ["/teacher/assignments/week-1", TEACHERS(200)],
    "GET /teacher/assignments/:name/gradebook.csv": [
      "/teacher/assignments/week-1/gradebook.csv",
      TEACHERS(200),
    ],
    "GET /teacher/assignments/:name/submissions.zip": [
      "/teacher/assignments/week-1/submissions.zip",
      TEACHERS(200),
    ],
    "GET /teacher/students/:id": ["/teacher/students/1", TEACHERS(200)],
    "POST /uploads": ["/uploads", [401, 303, 303, 403], () => formOf(SITTER)],
    "POST /challenges": ["/challenges?opponent=Bo", [401, 400, 303, 403]],
    "POST /leave": ["/leave", [401, 303, 303, 303]],
    "POST /teacher/assignments/:name/release": [
      "/teacher/assignments/week-1/release?undo=yes",
      TEACHERS(303),
    ],
    "POST /teacher/students/:id/link": ["/teacher/students/3/link", TEACHERS(200)],
    "POST /teacher/students/:id/assignments/:name": [
      "/teacher/students/2/assignments/week-1",
      TEACHERS(303),
    ],
    "POST /teacher/uploads/:id/entry": [`/teacher${other}/entry`, TEACHERS(303)],
    "POST /teacher/ladder/:action": ["/teacher/ladder/publish", TEACHERS(303)],
  };
  expect(Object.keys(ROUTES).sort()).toEqual(declaredRoutes());
  for (const [route, [path, expected, body]] of Object.entries(ROUTES)) {
    const [method] = route.split(" ");
    const statuses = [];
    for (const user of [stranger, bo, ada, teacher]) {
      const forgeries = [
        { origin: "http://localhost:1" },
        { origin: "" },
        { "sec-fetch-site": "same-site" },
      ];
      for (const headers of method === "POST" && user !== stranger ? forgeries : []) {
        expect((await user.ask(path, { method, headers })).status, `forged ${route}`).toBe(403);
      }
      statuses.push((await user.ask(path, { method, body: body?.() })).status);
    }
    expect(statuses, route).toEqual(expected);
  }

  // A student's text stays text, and a game shows each side its own log alone.
  expect(await ada.html(game)).toContain("&lt;b>ada's log");
  await eventually(async () => gamesIn(await bo.html("/ladder")).length).toBeGreaterThan(1);
  const [shared] = gamesIn(await bo.html("/ladder"));
  const logsSeenBy = async (user, path) =>
    [...new Set((await user.html(path)).match(/\w+(?='s log)/g))].sort();
  expect(await logsSeenBy(ada, shared)).toEqual(["ada"]);
  expect(await logsSeenBy(bo, shared)).toEqual(["bo"]);
  expect(await logsSeenBy(teacher, shared)).toEqual(["ada", "bo"]);
  const [finalGame] = (await bo.html("/final/bots/1.html")).match(/games\/\d+\.html/);
  for (const path of [finalGame, "projector.html"]) {
    expect((await bo.ask(`/final/${path}`)).status).toBe(200);
    expect(await logsSeenBy(bo, `/final/${path}`)).toEqual([]);
  }
  expect(await bo.html("/final/projector.html")).toMatch(
    /<title>Algorithms<.*<h1[^>]*>Algorithms</s,
  );

  // The secret boards stay secret until the marks are released.
  const [secret] = gamesIn(await teacher.html(page)).slice(-1);
  expect(secret).not.toBe(game);
  expect((await ada.ask(secret)).status).toBe(404);
  await teacher.post("/teacher/assignments/week-1/release");
  expect([(await ada.ask(secret)).status, (await bo.ask(secret)).status]).toEqual([200, 404]);

  const token = ada.link.split("/").at(-1);
  for (const name of readdirSync(server.folder).filter((it) =>
    /^course\.db(-wal)?$|invites|link/.test(it),
  )) {
    const path = join(server.folder, name);
    expect(readFileSync(path, "latin1").includes(token), name).toBe(name === "invites.csv");
    expect(statSync(path).mode & 0o077, name).toBe(0);
  }
  await teacher.post("/teacher/students/1/link");
  expect([(await ada.ask("/")).status, (await fetch(ada.link)).status]).toEqual([401, 401]);
  expect(await (await server.student("Ada")).html("/assignments/week-1")).toContain(
    "Your mark: 4 out of 4",
  );
  server.child.kill();
  const { status, stdout, stderr } = await server.ended;
  expect([status, stderr, stdout.includes(token)]).toEqual([0, "", false]);
});

test("uploads and challenges past their limits are refused, and nothing is kept of them", async () => {
  const server = await serve(
    courseFolder({ ladder: { sim: "--size 3x3 --cheese 1 --max-turns 3", bots: ["greedy"] } }),
  );
  const ada = await server.student("Ada");
  // The answer comes though the body never does.
  const announced = request(`${ada.origin}/uploads`, {
    method: "POST",
    headers: {
      authorization: `Bearer ${ada.link.split("/").at(-1)}`,
      "content-type": "multipart/form-data; boundary=x",
      "content-length": 9 * 2 ** 20,
    },
  });
  announced.flushHeaders();
  expect((await once(announced, "response"))[0].statusCode).toBe(413);
  announced.destroy();

  const many = Object.fromEntries(Array.from({ length: 51 }, (_, at) => [`${at}.js`, "1"]));
  expect((await ada.send(many)).status).toBe(413);
  expect((await ada.send({})).status).toBe(400);
  expect((await (await ada.send(SITTER, "week-9")).json()).error).toContain(
    "It has: ladder, week-1",
  );

  expect(await ada.upload({ "../../bot.js": SITTER })).toMatchObject({
    version: 1,
    accepted: true,
  });
  const statuses = [];
  for (let count = 0; count < 11; count++)
    statuses.push((await ada.post("/challenges", { opponent: "greedy" })).status);
  expect(statuses).toEqual([...Array(10).fill(303), 429]);
  const sent = await Promise.all(Array.from({ length: 31 }, () => ada.send({ "notes.txt": "" })));
  expect(sent.filter(({ status }) => status === 201)).toHaveLength(29);
  expect((await sent.find(({ status }) => status === 429).json()).error).toContain(
    "30 uploads an hour",
  );
});

test("links do not travel over plain HTTP unless that is asked for", () => {
  const refusals = {
    "serve . --host 0.0.0.0": "give the address that they use",
    "serve . --url http://arena.example.org": "plain HTTP",
    "serve . --url https://example.org/arena": "no path",
    "submit nothing.py --to http://arena.example.org/join/abc": "plain HTTP",
    "submit nothing.py --to abc": "your personal link",
  };
  for (const [line, cause] of Object.entries(refusals)) {
    const { status, stderr } = gridarena(line);
    expect([status, stderr], line).toEqual([2, expect.stringContaining(cause)]);
  }
});
