/** Answers a Python program's requests, one at a time, until that program has gone. */
import { Console } from "node:console";
import { readSync, writeSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { InputError, messageOf } from "../../core/errors.js";
import { type Frame, FrameReader, packFrame } from "./frames.js";
import { type Remote, RemoteObject, type Route } from "./routes.js";

interface Request {
  readonly name: string;
  readonly request: never;
  /** The held object whose method is called. */
  readonly handle?: number;
  /** The handles that Python has dropped since its last request. */
  readonly released?: readonly number[];
}

const STDIN = 0;
const STDOUT = 1;

const received = Buffer.allocUnsafe(2 ** 16);
const held = new Map<number, Remote>();
let lastHandle = 0;
/** Whether a request still awaits its reply. */
let owesReply = false;

/**
 * A game asks once a turn, and reading with no event loop takes half as long. So that is how this
 * starts, until a route has to wait for something, such as a server, that the loop must keep running.
 */
export async function serve(routes: Readonly<Record<string, Route>>): Promise<void> {
  // Standard output is for frames alone.
  globalThis.console = new Console(process.stderr);
  const frames = new FrameReader((frame) => answer(routes, frame));
  while (!owesReply) {
    frames.add(readAtOnce());
    if (owesReply) await setImmediate();
  }
  process.stdin.on("data", (piece: Buffer) => frames.add(piece));
  // However Python ends, the system closes its ends of the pipes.
  process.stdin.on("close", () => process.exit());
}

function readAtOnce(): Buffer {
  const size = readSync(STDIN, received);
  if (size === 0) process.exit();
  return Buffer.from(received.subarray(0, size));
}

function writeAtOnce(bytes: Uint8Array): void {
  for (let sent = 0; sent < bytes.length; ) sent += writeSync(STDOUT, bytes, sent);
}

function reply(message: object, payload?: Uint8Array): void {
  for (const piece of packFrame(message, payload)) writeAtOnce(piece);
  owesReply = false;
}

function answer(routes: object, { message, payload }: Frame): void {
  const { name, request, handle, released } = message as Request;
  owesReply = true;
  try {
    released?.forEach(release);
    const target = handle === undefined ? routes : held.get(handle);
    const route: unknown = target && Reflect.get(target, name);
    if (typeof route !== "function") throw new Error(`the bridge has no route called ${name}`);
    const result: unknown = route.call(target, request, payload);
    if (result instanceof Promise) result.then(sendResult).catch(sendError);
    else sendResult(result);
  } catch (error) {
    sendError(error);
  }
}

function release(handle: number): void {
  held.get(handle)?.release?.();
  held.delete(handle);
}

function sendResult(result: unknown): void {
  if (result instanceof Uint8Array) {
    reply({}, result);
  } else if (result instanceof RemoteObject) {
    held.set(++lastHandle, result.object);
    reply({ handle: lastHandle, value: result.info });
  } else {
    reply({ value: result ?? null });
  }
}

function sendError(error: unknown): void {
  reply(
    error instanceof InputError
      ? { refusal: error.message }
      : { failure: (error instanceof Error && error.stack) || messageOf(error) },
  );
}
