import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const CLI = join(ROOT, "dist/cli.js");
const LIMIT_MS = 600_000;

const words = (line) => (typeof line === "string" ? line.split(" ") : line);

/** A folder with an awkward name. Removing it fails if anything in it is still open. */
export function folderWith(test, files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "Zoë & co "));
  test.after(() => rmSync(folder, { recursive: true }));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}

/** Runs a program, which must end with `status`, and returns what it printed. */
export function run(program, args, cwd, { input = "", env = {}, status = 0 } = {}) {
  const options = { cwd, input, env: { ...process.env, ...env }, timeout: LIMIT_MS };
  const ended = spawnSync(program, words(args), { ...options, encoding: "utf8" });
  assert.equal(ended.status, status, `${args}: ${ended.error ?? ended.stderr + ended.stdout}`);
  return ended;
}

export const gridarena = (line, cwd, options) =>
  run(process.execPath, [CLI, ...words(line)], cwd, options);

export const json = (line, cwd, options) =>
  JSON.parse(gridarena([...words(line), "--json"], cwd, options).stdout);

/** Starts the command, for a job that meets it while it runs. */
export function start(line, cwd) {
  const child = spawn(process.execPath, [CLI, ...words(line)], { cwd });
  const closed = once(child, "close");
  const kill = () => {
    child.kill("SIGKILL");
    return closed;
  };
  const running = { child, closed, kill, printed: "" };
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (text) => {
      running.printed += text;
    });
  }
  return running;
}

export async function until(condition) {
  for (const deadline = Date.now() + LIMIT_MS / 4; Date.now() < deadline; await sleep(100)) {
    const result = condition();
    if (result) return result;
  }
  assert.fail(`never true: ${condition}`);
}

export function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** The type of what is at `url`, and what `reading` reads. Under Wine, Node's fetch cannot connect. */
export function fetched(url, reading = "got.read()", python = "python") {
  const program = `import sys, urllib.request as web
got = web.urlopen(sys.argv[1], timeout=100)
print(got.headers["content-type"], ${reading})`;
  return run(python, ["-c", program, String(url)], ROOT, { env: { NO_PROXY: "*" } }).stdout;
}
