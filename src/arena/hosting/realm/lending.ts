/**
 * Lends Node to a bot that needs it and yet shares a process, as in `sim`. It gets its own `process`
 * and its own copy of each module's exports, so what it replaces there stays replaced for it alone.
 */
import { createRequire } from "node:module";
import { type Context, runInContext } from "node:vm";
import { type Print, streamTo } from "./furnishing.js";
import type { Require } from "./inside.js";

/** Node makes objects of these kinds in the host's realm, and a bot may test them by `instanceof`. */
const SHARED_KINDS = /^(Object|Function|Promise|Date|RegExp|Map|Set|\w*(Error|Array|Buffer))$/;

/** Returns the bot's `require`. */
export function lendNode(context: Context, bundlePath: string, print: Print): Require {
  const global = runInContext("globalThis", context);
  const [stdout, stderr] = [streamTo(print), streamTo(print)];
  const own = Object.getOwnPropertyDescriptors({ env: { ...process.env }, stdout, stderr });
  Object.assign(global, { global, performance, process: Object.create(process, own) });
  for (const name of Object.getOwnPropertyNames(globalThis)) {
    if (!(name in global)) lendGlobal(global, name);
    else if (SHARED_KINDS.test(name)) acceptAlso(global[name], Reflect.get(globalThis, name));
  }

  const require = createRequire(bundlePath);
  const copies = new Map<unknown, unknown>([[process, global.process]]);
  return (name) => {
    const module = require(name);
    if (typeof module !== "object") return module;
    if (!copies.has(module)) copies.set(module, copyOf(module));
    return copies.get(module);
  };
}

/** Whether an error is node:assert's for two values that may differ only in their realm. */
export function mayBeOfRealms(message: string): boolean {
  return message.includes("same structure but are not reference-equal");
}

/** Node loads some of its globals, such as `fetch`, only when they are first read. */
function lendGlobal(global: object, name: string): void {
  Object.defineProperty(global, name, {
    configurable: true,
    get: () => Reflect.get(globalThis, name),
    set: (value) => Object.defineProperty(global, name, { value, writable: true }),
  });
}

function acceptAlso(kind: object, hostKind: new (...values: never[]) => unknown): void {
  const usual = Function.prototype[Symbol.hasInstance];
  Object.defineProperty(kind, Symbol.hasInstance, {
    value(this: object, value: unknown): boolean {
      return usual.call(this, value) || (this === kind && value instanceof hostKind);
    },
  });
}

function copyOf(module: object): object {
  return Object.create(Object.getPrototypeOf(module), Object.getOwnPropertyDescriptors(module));
}
