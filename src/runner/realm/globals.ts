/** What a realm has beyond the language itself. */
import { Console } from "node:console";
import { Writable } from "node:stream";
import type { Context } from "node:vm";
import {
  MessageChannel,
  type MessagePort,
  moveMessagePortToContext,
  receiveMessageOnPort,
} from "node:worker_threads";

export type Print = (text: string) => void;

function streamTo(print: Print): Writable {
  const stream = new Writable();
  // A stream's own write would queue work for the event loop, which a game in progress does not run.
  stream.write = (chunk: string | Uint8Array): boolean => {
    print(typeof chunk === "string" ? chunk : Buffer.from(chunk).toString());
    return true;
  };
  return stream;
}

/** Sends all that this process prints to `print`. */
export function captureOutput(print: Print): void {
  const value = streamTo(print);
  for (const name of ["stdout", "stderr"]) Object.defineProperty(process, name, { value });
}

/** A console of its own, as plain functions. Most bots never print, so it is made on demand. */
export function consoleTo(print: Print): Record<string, unknown> {
  type Methods = Record<string, (...values: unknown[]) => void>;
  let real: Methods | undefined;
  const create = (): Methods =>
    new Console({ stdout: streamTo(print), ignoreErrors: false }) as unknown as Methods;
  const method =
    (name: string) =>
    (...values: unknown[]): void => {
      real ??= create();
      real[name]?.(...values);
    };
  const names = Object.keys(console).filter((name) => /^[a-z]/.test(name));
  return Object.fromEntries(names.map((name) => [name, method(name)]));
}

/** `structuredClone` for one realm. Node's own would make copies that belong to the host's. */
export class Cloner {
  readonly #context: Context;
  #ports?: readonly [MessagePort, MessagePort];

  constructor(context: Context) {
    this.#context = context;
  }

  readonly clone = (value: unknown, options?: { transfer?: ArrayBuffer[] }): unknown => {
    if (!this.#ports) {
      const { port1, port2 } = new MessageChannel();
      this.#ports = [port1, moveMessagePortToContext(port2, this.#context)];
    }
    this.#ports[0].postMessage(value, options?.transfer);
    return receiveMessageOnPort(this.#ports[1])?.message;
  };

  close(): void {
    this.#ports?.[0].close();
  }
}
