/** Answers a Python program's requests, one at a time, until that program has gone. */
import { Console } from "node:console";
import { InputError, messageOf } from "../../core/errors.js";
import { type Frame, FrameReader, packFrame } from "./frames.js";
import { Held, type Remote, type Route, WithPayload } from "./routes.js";

interface Request {
  readonly name: string;
  readonly request: never;
  /** The held object whose method is called. */
  readonly handle?: number;
  /** The handles that Python has dropped since its last request. */
  readonly released?: readonly number[];
}

const held = new Map<number, Remote>();
let lastHandle = 0;

export function serve(routes: Readonly<Record<string, Route>>): void {
  // Standard output is for frames alone.
  globalThis.console = new Console(process.stderr);
  const frames = new FrameReader((frame) => answer(routes, frame));
  process.stdin.on("data", (piece: Buffer) => frames.add(piece));
  // However Python ends, the system closes its ends of the pipes.
  process.stdin.on("close", () => process.exit());
  process.stdout.on("error", () => process.exit());
}

function answer(routes: object, { message, payload }: Frame): void {
  const { name, request, handle, released } = message as Request;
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
  if (result instanceof WithPayload) {
    process.stdout.write(packFrame({ value: result.value ?? null }, result.payload));
  } else if (result instanceof Held) {
    held.set(++lastHandle, result.object);
    process.stdout.write(packFrame({ handle: lastHandle, value: result.info }));
  } else {
    process.stdout.write(packFrame({ value: result ?? null }));
  }
}

function sendError(error: unknown): void {
  const reply =
    error instanceof InputError
      ? { refusal: error.message }
      : { failure: (error instanceof Error && error.stack) || messageOf(error) };
  process.stdout.write(packFrame(reply));
}
