/**
 * Serves one JavaScript bot over the protocol.
 * Usage: bot-runner GAME BUILT_IN
 *        bot-runner GAME --bundle PATH [--options JSON] [--imports-node [--debug] | --warm]
 */

import { closeSync, writeSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { parseArgs } from "node:util";
import { ALLOW_VARIABLE, readAllow } from "../../catalogue/allow.js";
import { describeError } from "../../core/faults.js";
import { placeOfError } from "../loading/stack.js";
import {
  CONTROL,
  type HostMessage,
  isFailedAllocation,
  PROTOCOL_VERSION,
} from "../process/protocol.js";
import { readMessages, send } from "../process/stdio.js";
import { captureOutput } from "../realm/globals.js";
import { Program } from "../realm/program.js";
import { NEVER_SETTLES, Realm } from "../realm/realm.js";
import type { BotSession } from "../realm/session.js";
import { freezeHost } from "../realm/snapshot.js";

/** Short enough that a piece, escaped as JSON, is within the limit on a line. */
const LOG_PIECE_LENGTH = 16_000;
/** A warm process that has grown past this ends, so that no game pays for another's garbage. */
const MAX_IDLE_BYTES = 128 * 2 ** 20;

const { values: flags, positionals } = parseArgs({
  options: {
    bundle: { type: "string" },
    "imports-node": { type: "boolean", default: false },
    options: { type: "string" },
    warm: { type: "boolean" },
    debug: { type: "boolean" },
  },
  allowPositionals: true,
});
const [gameId, builtInId] = positionals;
const program =
  flags.bundle && new Program({ path: flags.bundle, importsNode: flags["imports-node"] });
const options = flags.options && JSON.parse(flags.options);
const allowed = process.env[ALLOW_VARIABLE]?.split(",");
const allow = allowed && readAllow(ALLOW_VARIABLE, allowed);
const input = readMessages<HostMessage>();
let warm = flags.warm;
let isLoading = false;

function print(text: string): void {
  for (let at = 0; at < text.length; at += LOG_PIECE_LENGTH) {
    send({ type: "log", text: text.slice(at, at + LOG_PIECE_LENGTH) });
  }
}

function draw(request: unknown): void {
  send({ ...(request as object), type: "draw" });
}

/** A bot that holds anything of Node's could leave a mark there, so this game is the last. */
function onNodeUse(): void {
  if (warm) closeSync(CONTROL);
  warm = false;
}

/** Node exits by itself once a top-level await has nothing left to wait for. */
function onNothingLeft(): void {
  process.once("exit", () => isLoading && send({ type: "error", message: NEVER_SETTLES }));
}

async function load(): Promise<Realm | undefined> {
  isLoading = true;
  try {
    const bot = program || builtInId;
    const realm = new Realm({ gameId, bot, options, allow, print, draw, onNodeUse });
    await realm.load();
    send({ type: "ready", protocol: PROTOCOL_VERSION });
    return realm;
  } catch (error) {
    const { problem, detail = "" } = describeError(error);
    send({ type: "error", message: problem + placeOfError(detail), detail });
    return undefined;
  } finally {
    isLoading = false;
  }
}

/** Answers until the end of input, or until the host has the bot leave. */
function serve(realm: Realm): void {
  let session: BotSession | undefined;
  for (let request = input.next().value; request && "id" in request; request = input.next().value) {
    const { id } = request;
    try {
      if (request.type === "start") session = realm.start(request);
      if (request.type === "end") session?.end(request.view, request.stats);
      send(request.type === "turn" ? { id, action: session?.turn(request.view) } : { id });
    } catch (thrown) {
      const { message, stack, unloadable } = realm.explain(thrown);
      if (unloadable) send({ type: "error", message });
      else send({ id, error: message, detail: stack, outOfMemory: isFailedAllocation(message) });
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
process.once("beforeExit", onNothingLeft);
if (warm) freezeHost();
const closeInspector =
  flags.debug && program
    ? await (await import("../debugging/inspector.js")).openInspector(program.bundle)
    : undefined;

for (let realm = await load(); realm; realm = await load()) {
  serve(realm);
  realm.close();
  if (!(warm && (await rest()))) break;
}
await closeInspector?.();
process.exit();
