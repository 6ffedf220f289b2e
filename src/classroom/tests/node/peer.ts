/**
 * One end of the line between the tests and the submission, which run in two processes so that
 * neither can see the other. Either end may call the other, and waits for the reply.
 */
import { readSync, writeSync } from "node:fs";
import { Writable } from "node:stream";
import { inspect } from "node:util";
import { Codec, type Encoded, ownField, type References } from "./values.js";

const ERRORS = [TypeError, RangeError, SyntaxError, ReferenceError, Error];

type Target = Record<string, unknown> &
  ((...args: unknown[]) => unknown) &
  (new (
    ...args: unknown[]
  ) => unknown);

export interface Message {
  readonly operation?: string;
  readonly args: Encoded;
  readonly value?: Encoded;
  readonly raised?: boolean;
  readonly isPromise?: boolean;
}

/** The submission's end gives the results of asynchronous functions too. */
export interface Outcome {
  readonly value: unknown;
  readonly raised?: boolean;
  readonly isPromise?: boolean;
}

export abstract class Peer implements References {
  readonly #lent: object[] = [];
  readonly #lentNumbers = new Map<unknown, number>();
  readonly #borrowed = new Map<number, object>();
  readonly #borrowedNumbers = new Map<unknown, number>();
  readonly #chunk = Buffer.alloc(2 ** 16);

  /** The other end has gone, or talks nonsense. An exception might be caught. */
  protected abstract hangUp(): never;

  /** Where in the student's files an error arose. */
  protected abstract locate(error: Error): string;

  ask(operation: string, ...args: unknown[]): unknown {
    const codec = new Codec(this);
    this.#send({ operation, args: codec.encode(args) });
    let reply = this.receive();
    for (; reply.operation; reply = this.receive()) {
      const { outcome, answer } = this.begin(reply);
      answer(outcome);
    }
    const value = this.#checked(() => [reply.args, reply.value].map(codec.decode)[1]);
    if (reply.isPromise) return reply.raised ? Promise.reject(value) : Promise.resolve(value);
    if (reply.raised) throw value;
    return value;
  }

  /** Each message is one line, and the other end sends no more until it is answered. */
  protected receive(): Message {
    return this.#checked(() => {
      const pieces: Buffer[] = [];
      while (pieces.at(-1)?.at(-1) !== 10) {
        const length = readSync(0, this.#chunk);
        if (length === 0) this.hangUp();
        pieces.push(Buffer.from(this.#chunk.subarray(0, length)));
      }
      return { ...JSON.parse(Buffer.concat(pieces).toString()) };
    });
  }

  protected begin(call: Message): { outcome: Outcome; answer(outcome: Outcome): void } {
    const codec = new Codec(this);
    const args = this.#checked(() => codec.decode(call.args) as unknown[]);
    // The arguments go back too, since the call may have changed them.
    const answer = ({ value, ...how }: Outcome): void =>
      this.#send({ ...how, args: codec.encode(args), value: codec.encode(value) });
    try {
      return { answer, outcome: { value: this.perform(call.operation ?? "", args) } };
    } catch (error) {
      return { answer, outcome: { value: error, raised: true } };
    }
  }

  protected perform(operation: string, [lent, first, second]: unknown[]): unknown {
    if (!this.#lentNumbers.has(lent)) this.hangUp();
    const target = lent as Target;
    if (operation === "call") return Reflect.apply(target, first, second as unknown[]);
    if (operation === "new") return new target(...(first as unknown[]));
    if (operation === "keys") return Object.keys(target);
    if (operation === "items") return [...(lent as Iterable<unknown>)];
    if (operation === "instanceof") return first instanceof target;
    if (operation === "has") return String(first) in target;
    return operation === "set" ? Reflect.set(target, String(first), second) : target[String(first)];
  }

  isRemote(value: unknown): boolean {
    return this.#borrowedNumbers.has(value);
  }

  referTo(value: object): Encoded {
    if (this.isRemote(value)) return ["yours", this.#borrowedNumbers.get(value)];
    const number = this.#lentNumbers.get(value) ?? this.#lent.push(value) - 1;
    this.#lentNumbers.set(value, number);
    if (!(value instanceof Error)) return ["mine", number, typeof value === "function"];
    const kind = ERRORS.findIndex((each) => value instanceof each);
    return ["error", number, kind, value.name, value.message, this.locate(value)];
  }

  resolve(tag: string, [id, ...parts]: unknown[]): unknown {
    const number = Number(id);
    if (tag === "yours") return this.#lent[number];
    const remote =
      this.#borrowed.get(number) ??
      (tag === "error" ? errorOf(parts) : this.#standIn(parts[0] === true));
    this.#borrowed.set(number, remote);
    this.#borrowedNumbers.set(remote, number);
    return remote;
  }

  #standIn(isFunction: boolean): object {
    const own = (key: string | symbol): unknown => {
      if (key === Symbol.iterator) return () => (this.ask("items", remote) as unknown[]).values();
      if (key === Symbol.hasInstance) return (it: unknown) => this.ask("instanceof", remote, it);
      return undefined;
    };
    // A bound function can be called and constructed, and has no fixed `prototype` to report.
    const blank = isFunction ? class {}.bind(null) : {};
    const label = isFunction ? "[a function]" : "[an object of a class]";
    Object.defineProperty(blank, inspect.custom, { value: () => label, configurable: true });
    const remote: object = new Proxy(blank, {
      get: (_, key) =>
        typeof key === "string" && key !== "then" ? this.ask("get", remote, key) : own(key),
      set: (_, key, value) => this.ask("set", remote, String(key), value) === true,
      has: (_, key) => typeof key === "string" && this.ask("has", remote, key) === true,
      ownKeys: () => this.ask("keys", remote) as string[],
      getOwnPropertyDescriptor: (_, key) =>
        Reflect.ownKeys(remote).includes(key) ? ownField(Reflect.get(remote, key)) : undefined,
      apply: (_, self, args) =>
        this.ask("call", remote, this.isRemote(self) ? self : undefined, args),
      construct: (_, args) => this.ask("new", remote, args) as object,
    });
    return remote;
  }

  #send(message: Message): void {
    const line = Buffer.from(`${JSON.stringify(message)}\n`);
    this.#checked(() => {
      for (let at = 0; at < line.length; ) at += writeSync(1, line, at);
    });
  }

  #checked<T>(work: () => T): T {
    try {
      return work();
    } catch {
      return this.hangUp();
    }
  }
}

function errorOf([kind, name, message, place]: unknown[]): Error {
  const error = new ERRORS[Number(kind)](String(message));
  return Object.defineProperties(error, {
    name: { value: String(name) },
    place: { value: String(place) },
  });
}

/** Nothing that is printed may reach the line. */
export function silenceOutput(): void {
  const quiet = new Writable({ write: (_chunk, _encoding, done) => done() });
  for (const name of ["stdout", "stderr"]) Object.defineProperty(process, name, { value: quiet });
  globalThis.console = new console.Console(quiet);
}
