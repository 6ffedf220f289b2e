/** Carries out the checks' commands on a student's bundled lab. Usage: lab-driver BUNDLE MAIN_FILE */

import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { describeError } from "../../../core/faults.js";
import { randomFromKey } from "../../../core/randomness/random.js";
import { ownFrames, placeOfError } from "../../../runner/loading/stack.js";
import { PROTOCOL_VERSION } from "../../../runner/process/protocol.js";
import { readMessages, send } from "../../../runner/process/stdio.js";
import { captureOutput } from "../../../runner/realm/globals.js";
import type { Command, Part, Reply, Walker } from "../protocol.js";
import { readSourceMap } from "./source-map.js";
import { Keyboard, MazeFile, skipPauses } from "./surroundings.js";

/** Nothing is known of a student's modules and objects. */
type Unknown = Record<string | number, unknown>;

/** A Maze that gives a row for any number must not be read for ever. */
const MOST_ROWS = 100;
const KEPT_OUTPUT = 2000;

const [bundle, mainFile] = process.argv.slice(2);
// Taken before a stand-in replaces it.
const exit = process.exit.bind(process);
const mazeFile = new MazeFile(dirname(mainFile));
const keyboard = new Keyboard();
const requests = readMessages<{ id: number; view: Command }>();

let requestId = 0;
let loads = 0;
let parts: Partial<Record<Part, () => Promise<Unknown>>> = {};
let objects: Partial<Record<"Maze" | Walker, Unknown>> = {};

function nextCommand(): Command {
  const { id, view } = requests.next().value ?? exit();
  requestId = id;
  return view;
}

function answer(reply: Reply): void {
  const grid: string[] = [];
  for (let row = rowAt(0); row && grid.length < MOST_ROWS; row = rowAt(grid.length)) {
    grid.push(Array.from(row).join(""));
  }
  send({ id: requestId, action: { grid, ...reply } });
}

/** A Maze may refuse a row past its last. */
function rowAt(row: number): string[] | undefined {
  try {
    return objects.Maze?.[row] as string[] | undefined;
  } catch {
    return undefined;
  }
}

function load(part: Part): Promise<Unknown> {
  return parts[part]?.() ?? Promise.reject(new Error(`there is no ${part}.ts`));
}

async function construct(name: "Maze" | Walker): Promise<Unknown> {
  const module = await load(name.toLowerCase() as Part);
  const found = module[name] ?? module.default;
  if (typeof found !== "function") throw new Error(`its file does not export the class ${name}`);
  return Reflect.construct(found, []);
}

async function open(text: string, seed: string): Promise<Reply> {
  const random = randomFromKey(seed);
  Math.random = () => random.float();
  process.env.GRIDARENA_SEED = seed;
  mazeFile.fill(text);
  keyboard.reset();
  objects = {};
  // Another address gives another instance of the module.
  parts = await import(`${pathToFileURL(bundle)}?${loads++}`);
  objects.Maze = await construct("Maze");
  return { path: mazeFile.path };
}

async function examine(first?: Unknown): Promise<Reply> {
  const maze = await construct("Maze");
  objects.Maze = maze;
  const same = maze === first;
  const length = typeof maze.length === "function" ? maze.length() : maze.length;
  return { same, length: typeof length === "number" ? length : undefined, drawing: String(maze) };
}

/** A program starts as it is loaded, or else exports a `main` for someone to call. */
async function run(): Promise<boolean> {
  let hasRead = false;
  keyboard.reset(() => {
    hasRead = true;
    answer({ waiting: true });
    const command = nextCommand();
    return command.do === "type" ? command.line : "";
  });
  process.argv = [process.execPath, mainFile];
  const loading = load("main");
  const waiting = await keyboard.settle(loading);
  if (waiting || hasRead) return waiting;
  return keyboard.settle(
    loading.then(({ main, default: other }) =>
      ((main ?? other) as (() => unknown) | undefined)?.(),
    ),
  );
}

async function perform(command: Command): Promise<Reply> {
  switch (command.do) {
    case "open":
      return open(command.text, command.seed);
    case "examine":
      return examine(objects.Maze);
    case "write":
      for (const { row, col } of command.cells) Reflect.set(Object(rowAt(row)), col, command.mark);
      return {};
    case "construct":
      objects[command.who] = await construct(command.who);
      return {};
    case "call": {
      const method = objects[command.who]?.[command.method];
      if (typeof method !== "function") throw new Error(`${command.who} has no such method`);
      await method.call(objects[command.who]);
      return {};
    }
    case "run":
      return { waiting: await run() };
    case "type":
      keyboard.type(command.line);
      return { waiting: await keyboard.settle() };
  }
}

const withSourcePlaces = await readSourceMap(bundle);
skipPauses();
captureOutput((text) => send({ type: "log", text: text.slice(-KEPT_OUTPUT) }));
send({ type: "ready", protocol: PROTOCOL_VERSION });
for (;;) {
  try {
    answer(await perform(nextCommand()));
  } catch (error) {
    const { problem, detail = "" } = describeError(error);
    const stack = withSourcePlaces(detail);
    send({ id: requestId, error: problem + placeOfError(stack), detail: ownFrames(stack) });
  }
}
