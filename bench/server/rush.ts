/** The evening of a deadline: a whole class uploads at once, and keeps reloading its pages. */
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { packagePath } from "../../src/files/package-path.js";
import type { Receipt } from "../../src/server/submit.js";
import { against, median, show, spell } from "../speed/figures.js";

const CLI = packagePath("dist/cli.js");
/** The uploads are spread over this time, for a class of 300. */
const RUSH_MS = 50_000;
const PAGES_PER_SECOND = 20;
const PAGES = ["/", "/assignments/week-1", "/ladder"];
const IDLE_UPLOADS = 3;

/** Each student's differs, so that no result is taken from the store. It plays every game to its end. */
function botOf(number: number): string {
  return `# ${number}
import heapq
from pyrat import Player

class Dijkstra(Player):
    def turn(self, maze, game_state):
        here = game_state.player_locations[self.get_name()]
        if not getattr(self, "route", None) or self.route[-1] not in game_state.cheese:
            queue, seen = [(0, here, [])], set()
            while queue:
                cost, cell, self.route = heapq.heappop(queue)
                if cell in game_state.cheese:
                    break
                if cell not in seen:
                    seen.add(cell)
                    for near in maze.get_neighbors(cell):
                        heapq.heappush(queue, (cost + maze.get_weight(cell, near), near, self.route + [near]))
        return maze.locations_to_action(here, self.route.pop(0))
`;
}

async function ask(link: string, path: string, options: RequestInit = {}): Promise<Response> {
  const authorization = `Bearer ${link.split("/").at(-1)}`;
  const response = await fetch(new URL(path, link), {
    ...options,
    headers: { authorization, ...options.headers },
  });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

async function receiptAt(link: string, path: string, body?: FormData): Promise<Receipt> {
  const options = { method: body ? "POST" : "GET", headers: { accept: "application/json" }, body };
  return (await (await ask(link, path, options)).json()) as Receipt;
}

function upload(link: string, number: number, assignment: string): Promise<Receipt> {
  const form = new FormData();
  form.set("file", new Blob([botOf(number)]), "Dijkstra.py");
  return receiptAt(link, `/uploads?assignment=${assignment}`, form);
}

async function verdictOf(link: string, { page }: Receipt): Promise<Receipt> {
  for (; ; await sleep(100)) {
    const receipt = await receiptAt(link, page);
    if (receipt.place === null) return receipt;
  }
}

/** Of a process and all below it. A page that several share counts once. */
function megabytesOf(pid: string): number {
  try {
    const own = Number(
      /^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, "utf8"))?.[1] ?? 0,
    );
    const children = readdirSync(`/proc/${pid}/task`).flatMap(
      (task) => readFileSync(`/proc/${pid}/task/${task}/children`, "utf8").match(/\d+/g) ?? [],
    );
    return children.reduce((sum, child) => sum + megabytesOf(child), own / 1024);
  } catch {
    // It has just ended.
    return 0;
  }
}

export async function measureRush(folder: string, students: number): Promise<void> {
  execFileSync(process.execPath, [CLI, "new", "course", folder]);
  const names = Array.from({ length: students }, (_, at) => `Student ${at + 1}`);
  writeFileSync(join(folder, "roster.csv"), ["name", ...names].join("\n"));
  const server = spawn(process.execPath, [CLI, "serve", folder, "--port", "0"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const closed = once(server, "close");
  let peakMb = 0;
  const meter = setInterval(() => {
    peakMb = Math.max(peakMb, megabytesOf(String(server.pid)));
  }, 500);
  try {
    await Promise.race([once(server.stdout, "data"), closed]);
    const links = readFileSync(join(folder, "invites.csv"), "utf8").match(/http\S+/g) ?? [];
    console.log(`The course of \`new course\`, with ${students} students`);
    await measureIdle(links[0] as string);
    await measureUploads(links);
    show("peak memory, bots included", `${spell(peakMb)} MB ${against(peakMb, "at most", 1024)}`);
  } finally {
    clearInterval(meter);
    server.kill();
    await closed;
  }
}

async function measureIdle(link: string): Promise<void> {
  const seconds: number[] = [];
  for (let number = -IDLE_UPLOADS; number < 0; number++) {
    const start = performance.now();
    const { mark, outOf, problem } = await verdictOf(link, await upload(link, number, "week-1"));
    if (mark !== outOf) throw new Error(`the bot should get full marks: ${problem ?? mark}`);
    seconds.push((performance.now() - start) / 1000);
  }
  const worst = Math.max(...seconds);
  show("verdict on an idle server, slowest", `${spell(worst)} s ${against(worst, "at most", 5)}`);
}

/** Half of the class uploads to the assignment, and half to the ladder. */
async function measureUploads(links: readonly string[]): Promise<void> {
  const start = performance.now();
  const pages: Promise<number>[] = [];
  const reader = setInterval(() => {
    const [link, path] = [links[pages.length % links.length], PAGES[pages.length % PAGES.length]];
    const asked = performance.now();
    const answer = ask(link, path).then((response) => response.text());
    pages.push(
      answer.then(
        () => performance.now() - asked,
        () => Infinity,
      ),
    );
  }, 1000 / PAGES_PER_SECOND);
  try {
    const receipts = await Promise.all(
      links.map(async (link, at) => {
        await sleep((at * RUSH_MS) / 300);
        return upload(link, at, at % 2 === 0 ? "week-1" : "ladder");
      }),
    );
    const taken = (performance.now() - start) / 1000;
    show("all uploads acknowledged after", `${spell(taken)} s ${against(taken, "at most", 60)}`);
    const during = pages.length;
    let accepted = 0;
    for (const [at, receipt] of receipts.entries())
      accepted += Number((await verdictOf(links[at], receipt)).accepted);
    show(
      "uploads with a good verdict",
      `${accepted} ${against(accepted, "at least", links.length)}`,
    );
    show("the last verdict came after", `${spell((performance.now() - start) / 1000)} s`);
    // The ladder plays only now.
    await sleep(RUSH_MS * (links.length / 600));
    const times = await Promise.all(pages);
    showPages("pages during the uploads", times.slice(0, during));
    showPages("pages during marking and the ladder", times.slice(during));
  } finally {
    clearInterval(reader);
  }
}

function showPages(label: string, times: readonly number[]): void {
  const slow = times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.95)];
  show(
    label,
    `median ${spell(median(times))} ms, 95% within ${spell(slow)} ms ${against(slow, "at most", 300)}`,
  );
}
