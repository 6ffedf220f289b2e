/** Keeps one game from leaving a mark for the next on the objects that outlive it. */
import { inspect } from "node:util";
import { runInNewContext, runInThisContext } from "node:vm";

/** An expression for the built-in objects that no global leads to. */
export const NAMELESS = `[
  async () => {}, function* () {}, async function* () {},
  [[], "", new Map(), new Set()].map((list) => list[Symbol.iterator]()),
]`;

/** Every property of some objects, and of all that they lead to, as it was at one moment. */
export class Snapshot {
  readonly #states = new Map<object, unknown[]>();

  constructor(roots: readonly unknown[]) {
    const reached = new Set(roots);
    // A loop over a set also visits what is added to it on the way.
    for (const value of reached) {
      if (Object(value) !== value) continue;
      const state = stateOf(value as object);
      this.#states.set(value as object, state);
      for (const part of state) reached.add(part);
    }
  }

  get changed(): boolean {
    return [...this.#states].some(([object, before]) => {
      const now = stateOf(object);
      return now.length !== before.length || now.some((part, at) => !Object.is(part, before[at]));
    });
  }

  freeze(): void {
    for (const object of this.#states.keys()) Object.freeze(object);
  }
}

function stateOf(object: object): unknown[] {
  const state: unknown[] = [Object.getPrototypeOf(object), Object.isExtensible(object)];
  for (const key of Reflect.ownKeys(object)) {
    const { value, get, set } = Object.getOwnPropertyDescriptor(object, key) ?? {};
    state.push(key, value, get, set);
  }
  return state;
}

/**
 * A realm is handed none of the host's objects, but V8 itself makes a few that a bot can catch, such
 * as the arguments of a proxy's trap. With all that those lead to frozen, they can hold no mark. The
 * process also runs without `eval`, or any of its functions would lead to all the rest. Node's
 * --frozen-intrinsics does this too, in a way that makes every realm's arrays far slower.
 */
export function freezeHost(): void {
  const names: string[] = runInNewContext("Object.getOwnPropertyNames(globalThis)");
  const standard = names.filter((name) => name !== "globalThis" && name !== "console");
  const named = standard.map((name) => Reflect.get(globalThis, name));
  const handedToBots = [inspect, inspect.defaultOptions, new DOMException(), callSites()];
  new Snapshot([named, runInThisContext(NAMELESS), handedToBots]).freeze();
}

function callSites(): unknown {
  const usual = Error.prepareStackTrace;
  Error.prepareStackTrace = (_, sites) => sites;
  const { stack } = new Error();
  Error.prepareStackTrace = usual;
  return stack;
}
