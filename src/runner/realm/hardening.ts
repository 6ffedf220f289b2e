/**
 * A realm is handed none of the host's objects, but V8 itself makes a few that a bot can catch, such
 * as the arguments of a proxy's trap. With all that those lead to frozen, they can hold no mark. The
 * process also runs without `eval`, or any of its functions would lead to all the rest.
 */
import { inspect } from "node:util";
import { runInNewContext } from "node:vm";

/** Node's --frozen-intrinsics does this too, in a way that makes every realm's arrays far slower. */
export function freezeHost(): void {
  const names: string[] = runInNewContext("Object.getOwnPropertyNames(globalThis)");
  const standard = names.filter((name) => name !== "globalThis" && name !== "console");
  const nameless = [
    ...[async () => {}, function* () {}, async function* () {}],
    ...[[], "", new Map(), new Set()].map((list) => list[Symbol.iterator]()),
    callSites(),
  ];
  const handedToBots = [inspect, inspect.defaultOptions, new DOMException()];
  freezeAll([...standard.map((name) => Reflect.get(globalThis, name)), nameless, handedToBots]);
}

function callSites(): unknown {
  const usual = Error.prepareStackTrace;
  Error.prepareStackTrace = (_, sites) => sites;
  const { stack } = new Error();
  Error.prepareStackTrace = usual;
  return stack;
}

function freezeAll(roots: readonly unknown[]): void {
  const reached = new Set(roots);
  // A loop over a set also visits what is added to it on the way.
  for (const value of reached) {
    if (Object(value) !== value) continue;
    const object = Object.freeze(value as object);
    reached.add(Object.getPrototypeOf(object));
    for (const key of Reflect.ownKeys(object)) {
      const { value, get, set } = Object.getOwnPropertyDescriptor(object, key) ?? {};
      reached.add(value).add(get).add(set);
    }
  }
}
