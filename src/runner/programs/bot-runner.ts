/**
 * Serves one JavaScript bot over the protocol.
 * Usage: bot-runner GAME BUILT_IN
 *        bot-runner GAME --bundle PATH [--options JSON] [--uses-node [--debug] | --warm]
 */
// By name, since a bot in this realm may replace the global.
import { Buffer } from "node:buffer";
import { readSync, writeSync } from "node:fs";
import { StringDecoder } from "node:string_decoder";
import { setImmediate } from "node:timers/promises";
import { parseArgs } from "node:util";
import { describeError } from "../../core/faults.js";
import { placeOfError } from "../loading/stack.js";
import { LineSplitter } from "../process/lines.js";
import { isFailedAllocation } from "../process/memory.js";
import { type BotMessage, type NumberedRequest, PROTOCOL_VERSION } from "../process/protocol.js";
import { CONTROL, type WarmOrder } from "../process/warm.js";
import { captureOutput } from "../realm/furnishing.js";
import { freezeHost } from "../realm/hardening.js";
import { Program } from "../realm/program.js";
import { type Home, Realm } from "../realm/realm.js";
import type { Tenant } from "../realm/tenant.js";

const STDIN = 0;
const STDOUT = 1;
/** Short enough that a piece, escaped as JSON, is within the limit on a line. */
const LOG_PIECE_LENGTH = 16_000;
/** A warm process that has grown past this ends, so that no game pays for another's garbage. */
const MAX_IDLE_BYTES = 128 * 2 ** 20;

const { values: flags, positionals } = parseArgs({
  options: {
    bundle: { type: "string" },
    "uses-node": { type: "boolean", default: false },
    options: { type: "string" },
    warm: { type: "boolean" },
    debug: { type: "boolean" },
  },
  allowPositionals: true,
});
const [gameId, builtInId] = positionals;
const program = flags.bundle && new Program({ path: flags.bundle, usesNode: flags["uses-node"] });
const options = flags.options && JSON.parse(flags.options);
const input = readInput();

/** Blocking reads answer sooner than the event loop does, and there is nothing else to do. */
function* readInput(): Generator<NumberedRequest | WarmOrder, undefined> {
  const lines: string[] = [];
  const splitter = new LineSplitter((line) => lines.push(line));
  const decoder = new StringDecoder();
  const buffer = Buffer.allocUnsafe(64 * 1024);
  for (let length = readSync(STDIN, buffer); length > 0; length = readSync(STDIN, buffer)) {
    splitter.add(decoder.write(buffer.subarray(0, length)));
    for (const line of lines.splice(0)) yield JSON.parse(line);
  }
}

/** The first line end parts the message from anything that the bot wrote past the console. */
function send(message: BotMessage): void {
  const bytes = Buffer.from(`\n${JSON.stringify(message)}\n`);
  for (let sent = 0; sent < bytes.length; ) sent += writeSync(STDOUT, bytes, sent);
}

function print(text: string): void {
  for (let at = 0; at < text.length; at += LOG_PIECE_LENGTH) {
    send({ type: "log", text: text.slice(at, at + LOG_PIECE_LENGTH) });
  }
}

function draw(request: unknown): void {
  send({ ...(request as object), type: "draw" });
}

async function load(): Promise<Home | undefined> {
  try {
    const home = program
      ? await new Realm(gameId, program, { print, draw }).load(options)
      : (await import("../realm/built-in.js")).builtInHome(gameId, builtInId, draw);
    send({ type: "ready", protocol: PROTOCOL_VERSION });
    return home;
  } catch (error) {
    const { problem, detail = "" } = describeError(error);
    send({ type: "error", message: problem + placeOfError(detail), detail });
    return undefined;
  }
}

/** Answers until the end of input, or until the host has the bot leave. */
function serve(home: Home): void {
  let tenant: Tenant | undefined;
  for (let request = input.next().value; request && "id" in request; request = input.next().value) {
    const { id } = request;
    try {
      if (request.type === "start") tenant = home.start(request);
      if (request.type === "end") tenant?.end(request.view, request.stats);
      send(request.type === "turn" ? { id, action: tenant?.turn(request.view) } : { id });
    } catch (thrown) {
      const { message, stack } = home.explain(thrown);
      send({ id, error: message, detail: stack, outOfMemory: isFailedAllocation(message) });
    }
  }
}

/** Says whether there is another game. */
async function rest(): Promise<boolean> {
  // Node lets go of a realm only when its event loop turns.
  await setImmediate();
  if (process.memoryUsage.rss() > MAX_IDLE_BYTES) return false;
  writeSync(CONTROL, "idle\n");
  return input.next().value?.type === "load";
}

captureOutput((text) => print(program ? program.inOwnFiles(text) : text));
// A bot's stray promise belongs to no turn.
process.on("unhandledRejection", () => {});
if (flags.warm) freezeHost();
const closeInspector =
  flags.debug && program
    ? await (await import("../debugging/inspector.js")).openInspector(program.bundle)
    : undefined;

for (let home = await load(); home; home = await load()) {
  serve(home);
  home.close();
  if (!(flags.warm && (await rest()))) break;
}
await closeInspector?.();
process.exit();
