import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
/** A command with no --seed then picks the same one each time, so that no test turns on luck. */
const CLI = ["--random-seed=1", join(ROOT, "dist/cli.js")];

const words = (line: string | string[]) =>
  typeof line === "string" ? line.split(" ").filter(Boolean) : line;

/** Runs the built command to its end. */
export function gridarena(line: string | string[], { input = "", cwd = ROOT, env = {} } = {}) {
  return spawnSync(process.execPath, [...CLI, ...words(line)], {
    input,
    env: { ...process.env, ...env },
    cwd,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    timeout: 100_000,
  });
}

export function json(line: string | string[], options = {}) {
  const { status, stdout, stderr } = gridarena([...words(line), "--json"], options);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

/** Starts the command, for a test that talks to it while it runs. */
export function start(line: string | string[], cwd = ROOT) {
  const child = spawn(process.execPath, [...CLI, ...words(line)], { cwd });
  onTestFinished(() => void child.kill("SIGKILL"));
  const seen = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      seen[stream] += text;
    });
  }
  return {
    child,
    ended: once(child, "close").then(([status]) => ({ status, ...seen })),
    shows: (text: string, times = 1) =>
      expect
        .poll(() => occurrences(seen.stdout + seen.stderr, text), { timeout: 30_000 })
        .toBeGreaterThanOrEqual(times),
  };
}

/** A folder with these files in it, removed after the test. */
export function folderWith(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), "gridarena é "));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}

export const occurrences = (text: string, part: string) => text.split(part).length - 1;
