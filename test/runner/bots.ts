/** Bots for the hosting tests, and ways to look at their processes. */
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const NODE_IMPORTS = `import * as fs from "node:fs";
import { spawn } from "node:child_process";`;

/** A PyRat bot that wanders, after running `before` on each turn. With Node's modules, it plays apart. */
export const wanderer = (
  before = "",
  imports = /\b(fs\.|spawn\()/.test(before) ? NODE_IMPORTS : "\n",
) => `${imports}
import { Player } from "gridarena/pyrat";
const sleep = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
export default class Bot extends Player {
  turn(maze, state) {
    ${before}
    const here = state.playerLocations[this.name];
    const cells = maze.getNeighbors(here);
    return maze.locationsToAction(here, cells[Math.floor(Math.random() * cells.length)]);
  }
}
`;

/** A program for `cmd:`, written without our adapter. `onRequest` sees `request` and `out`. */
export const rawBot = (onRequest, greeting = `out('{"type":"ready","protocol":1}\\n');`) => `
import * as fs from "node:fs";
import { createInterface } from "node:readline";
const out = (text) => fs.writeSync(1, text);
${greeting}
for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  const reply = JSON.stringify({ id: request.id, action: "north" }) + "\\n";
  ${onRequest}
}
`;

export const asCommand = (file) => `cmd:"${process.execPath}" ${file}`;

/** No mud, so a bot is asked on every turn; far cheese, so the game lasts to --max-turns. */
export const OPEN_BOARD = [
  ...["--size", "41x41", "--cell-percentage", "100", "--wall-percentage", "0"],
  ...["--mud-percentage", "0", "--fixed-cheese", "0", "--seed", "1"],
];

export function pidsIn(folder) {
  const path = join(folder, "pids");
  return existsSync(path) ? readFileSync(path, "utf8").trim().split(/\s+/).map(Number) : [];
}

/** A killed process that nobody has reaped still answers to a signal, but runs no more. */
export function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return !existsSync("/proc/self") || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}
