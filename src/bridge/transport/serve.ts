/** Answers a Python program's requests, one at a time, until that program has gone. */
import { Console } from "node:console";
import { readSync, writeSync } from "node:fs";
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
let routes: object = {};
let isLoopRunning = false;
/** Settles when the last request has had its reply. Absent if it had it at once. */
let answering: Promise<void> | undefined;
const frames = new FrameReader(answer);

/** Python asks once a turn, and blocking on its next request takes half as long as the event loop. */
export async function serve(offered: Readonly<Record<string, Route>>): Promise<void> {
  routes = offered;
  // Standard output is for frames alone.
  globalThis.console = new Console(process.stderr);
  while (!isLoopRunning) {
    frames.add(readAtOnce());
    if (answering) await answering;
    answering = undefined;
  }
}

/** A route calls this before it starts a server or a process, which a blocking read would starve. */
export function keepLoopRunning(): void {
  if (isLoopRunning) return;
  isLoopRunning = true;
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
  writeAtOnce(packFrame(message, payload));
}

function answer({ message, payload }: Frame): void {
  const { name, request, handle, released } = message as Request;
  try {
    released?.forEach(release);
    const target: Remote | undefined = handle === undefined ? routes : held.get(handle);
    const route: unknown = target && Reflect.get(target, name);
    if (typeof route !== "function") throw new Error(`the bridge has no route called ${name}`);
    const result: unknown = route.call(target, request, payload);
    const send = (value: unknown): void => {
      sendResult(value);
      target?.afterReply?.();
    };
    if (result instanceof Promise) answering = result.then(send).catch(sendError);
    else send(result);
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
