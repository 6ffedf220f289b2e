/** Turns values into JSON and back. Only plain data is copied. */

export type Encoded = string | number | boolean | null | [tag: string, ...parts: unknown[]];
type Container = unknown[] | Set<unknown> | Map<unknown, unknown> | Record<string, unknown>;

/** For all that is not plain data, and so stays in the process that made it. */
export interface References {
  /** Whether it stands in for an object of the other process. */
  isRemote(value: unknown): boolean;
  referTo(value: object): Encoded;
  resolve(tag: string, parts: unknown[]): unknown;
}

const MAKERS = new Map<string, () => Container>([
  ["Array", () => []],
  ["Set", () => new Set()],
  ["Map", () => new Map()],
  ["Object", () => ({})],
]);
const TYPED = [Int8Array, Uint8Array, Int16Array, Uint16Array, Int32Array, Uint32Array];
const TYPED_ARRAYS = [...TYPED, Float32Array, Float64Array];
const PLAIN = new Map<unknown, string>([
  [null, "Object"],
  ...[Array, Set, Map, Object].map((kind): [unknown, string] => [kind.prototype, kind.name]),
]);

/** Serves one call and its reply. A container that comes back is updated in place. */
export class Codec {
  readonly #references: References;
  readonly #containers = new Map<unknown, Container>();
  readonly #numbers = new Map<Container, unknown>();
  readonly #sent = new Set<Container>();

  constructor(references: References) {
    this.#references = references;
  }

  readonly encode = (value: unknown): Encoded => {
    if (value === null || typeof value === "string" || typeof value === "boolean") return value;
    if (typeof value === "number") return Number.isFinite(value) ? value : ["number", `${value}`];
    if (typeof value === "bigint") return ["bigint", `${value}`];
    if (typeof value !== "object" && typeof value !== "function") return ["undefined"];
    if (this.#references.isRemote(value)) return this.#references.referTo(value);
    if (value instanceof Date) return ["Date", value.getTime()];
    const typed = TYPED_ARRAYS.findIndex((kind) => value instanceof kind);
    if (typed >= 0) return ["typed", typed, Array.from(value as number[], this.encode)];
    const tag = PLAIN.get(Object.getPrototypeOf(value));
    // An object with methods has a state of its own, which a copy would not follow.
    const isData = tag && !(tag === "Object" && Object.values(value).some(this.#isMethod));
    return isData
      ? this.#encodeContainer(tag, value as Container)
      : this.#references.referTo(value);
  };

  readonly decode = (data: unknown): unknown => {
    if (!Array.isArray(data)) return data;
    const [tag, ...parts] = data;
    const [first, second] = parts;
    if (tag === "undefined") return undefined;
    if (tag === "number") return Number(first);
    if (tag === "bigint") return BigInt(first);
    if (tag === "Date") return new Date(Number(first));
    if (tag === "typed") return new TYPED_ARRAYS[Number(first)](second.map(this.decode));
    if (tag === "seen") return this.#containers.get(first);
    const make = MAKERS.get(tag);
    if (!make) return this.#references.resolve(tag, parts);
    const container = this.#containers.get(first) ?? make();
    this.#containers.set(first, container);
    this.#numbers.set(container, first);
    refill(container, second.map(this.decode));
    return container;
  };

  readonly #isMethod = (value: unknown): boolean =>
    typeof value === "function" && !this.#references.isRemote(value);

  #encodeContainer(tag: string, value: Container): Encoded {
    const number = this.#numbers.get(value) ?? this.#containers.size;
    if (this.#sent.has(value)) return ["seen", number];
    this.#sent.add(value);
    this.#numbers.set(value, number);
    this.#containers.set(number, value);
    return [tag, number, itemsOf(value).map(this.encode)];
  }
}

/** Keys and values take turns. */
function itemsOf(container: Container): unknown[] {
  if (Array.isArray(container) || container instanceof Set) return [...container];
  return (container instanceof Map ? [...container] : Object.entries(container)).flat();
}

function refill(container: Container, items: readonly unknown[]): void {
  // The caller may be looping over one that has not changed, or may have frozen it.
  const old = itemsOf(container);
  if (old.length === items.length && old.every((item, at) => Object.is(item, items[at]))) return;
  if (container instanceof Set || container instanceof Map) container.clear();
  else if (Array.isArray(container)) container.length = 0;
  else for (const key of Object.keys(container)) delete container[key];
  for (const [at, item] of items.entries()) {
    if (Array.isArray(container)) container.push(item);
    else if (container instanceof Set) container.add(item);
    else if (at % 2 === 1) continue;
    else if (container instanceof Map) container.set(item, items[at + 1]);
    else Object.defineProperty(container, String(item), ownField(items[at + 1]));
  }
}

/** Unlike an assignment, it gives the key `__proto__` no special meaning. */
export function ownField(value: unknown): PropertyDescriptor {
  return { value, writable: true, enumerable: true, configurable: true };
}
