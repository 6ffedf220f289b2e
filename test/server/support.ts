/** Runs a real course server on the loopback, and speaks to it as its users do. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { folderWith, start } from "../support/command.js";
import { LACKS_SANDBOX } from "../tournament/class.js";

export const SANDBOX = LACKS_SANDBOX ? "--no-sandbox" : "--sandbox";
export const [PAST, FUTURE] = ["2020-01-01T00:00:00Z", "2100-01-01T00:00:00+01:00"];
const PATIENT = "--forfeit-time 60000 --startup-time 60000";

export const ROSTER = `name,email,group
Ada,ada@example.org,
Bo,bo@example.org,
Cy,cy@example.org,Cats
Di,di@example.org,Cats
`;

/** It takes the one cheese of a small board, and says `words` on its first turn. */
export const walker = (words = "") => `import { Greedy } from "gridarena/pyrat";
export default class extends Greedy {
  said = false;
  turn(maze, state) {
    if (!this.said) console.log(${JSON.stringify(words)});
    this.said = true;
    return super.turn(maze, state);
  }
}`;
export const SITTER = 'export default class { turn() { return "nothing"; } }';
export const CRASHER = "export default class {\n  turn() {\n    return secretName;\n  }\n}";

export const SCHEME = {
  allow: ["bots", "paths"],
  goals: [
    {
      name: "Eats",
      points: 4,
      sim: `--solo --size 5x5 --cheese 1 --games 2 --max-turns 300 ${PATIENT}`,
      winRate: 1,
    },
  ],
};

export const COURSE = {
  title: "Algorithms",
  game: "pyrat",
  roster: "roster.csv",
  assignments: [{ name: "week-1", scheme: "scheme.json", due: FUTURE }],
  ladder: {
    sim: `--size 5x5 --cheese 3 --max-turns 60 --allow bots,paths --turn-time 50000 --preprocessing-time 50000 ${PATIENT}`,
  },
};

export const eventually = (read) => expect.poll(read, { timeout: 90_000, interval: 100 });

export function courseFolder(course = {}, files = {}) {
  return folderWith({
    "course.json": JSON.stringify({ ...COURSE, ...course }),
    "scheme.json": JSON.stringify(SCHEME),
    "roster.csv": ROSTER,
    ...files,
  });
}

export async function serve(folder = courseFolder(), flags = [SANDBOX]) {
  const running = start(["serve", folder, "--port", "0", ...flags]);
  await Promise.race([
    running.shows("teacher's link"),
    running.ended.then(({ stderr }) => expect(stderr).toBe("running")),
  ]);
  const read = (name) => readFileSync(join(folder, name), "utf8");
  const linkOf = (name) => new RegExp(`^${name},.*,(http.*)$`, "m").exec(read("invites.csv"))?.[1];
  return {
    ...running,
    folder,
    linkOf,
    teacher: await signIn(read("teacher-link.txt").trim()),
    student: (name) => signIn(linkOf(name)),
    edit(change) {
      const course = JSON.parse(read("course.json"));
      change(course);
      writeFileSync(join(folder, "course.json"), JSON.stringify(course));
    },
  };
}

export async function signIn(link) {
  const response = await fetch(link, { redirect: "manual" });
  const [cookie] = response.headers.get("set-cookie").split(";");
  return { link, ...visitor(new URL(link).origin, cookie) };
}

export function visitor(origin, cookie = "") {
  const ask = (path, { headers = {}, ...options } = {}) =>
    fetch(origin + path, {
      redirect: "manual",
      ...options,
      headers: { cookie, origin, ...headers },
    });
  const asJson = { headers: { accept: "application/json" } };
  const send = (files, assignment = "ladder") =>
    ask(`/uploads?assignment=${assignment}`, { method: "POST", body: formOf(files), ...asJson });
  async function verdictAt(page) {
    const read = async () => (await ask(page, asJson)).json();
    await eventually(async () => (await read()).place).toBe(null);
    return read();
  }
  return {
    ...{ origin, ask, send, verdictAt },
    html: async (path) => (await ask(path)).text(),
    post: (path, form = {}) => ask(path, { method: "POST", body: new URLSearchParams(form) }),
    async upload(files, assignment) {
      const response = await send(files, assignment);
      expect(response.status).toBe(201);
      return verdictAt((await response.json()).page);
    },
  };
}

/** A string is the text of one bot. */
export function formOf(files) {
  const form = new FormData();
  const named = typeof files === "string" ? { "bot.js": files } : files;
  for (const [name, contents] of Object.entries(named))
    form.append("file", new Blob([contents]), name);
  return form;
}

/** Moves the first assignment's deadline to this moment, and waits for its marks. */
export async function passDeadline({ edit, teacher }) {
  edit((course) => Object.assign(course.assignments[0], { due: new Date().toISOString() }));
  await eventually(() => teacher.html("/teacher")).toContain("Marked, and not released");
}

export async function playFinal({ teacher }) {
  await teacher.post("/teacher/ladder/freeze");
  await teacher.post("/teacher/ladder/final");
  await eventually(() => teacher.html("/teacher")).toContain("It has been played");
}

export const gamesIn = (html) => [...new Set(html.match(/\/games\/\d+/g))];
