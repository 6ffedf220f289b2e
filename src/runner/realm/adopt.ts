/** Taken before any bot can replace them, since they are handed the host's objects. */
const { isArray } = Array;
const { defineProperty } = Object;

/**
 * A copy of plain data that is made of this realm's own objects, arrays and functions. A bot that
 * held one of the host's could reach the host's prototypes through it.
 */
export function adopt<T>(value: T): T {
  if (typeof value === "function") return ((...values: unknown[]) => value(...values)) as T;
  if (typeof value !== "object" || value === null) return value;
  return (isArray(value) ? adoptList(value) : adoptRecord(value)) as T;
}

function adoptList(list: readonly unknown[]): unknown[] {
  const copy: unknown[] = [];
  for (let at = 0; at < list.length; at++) {
    const item = list[at];
    copy[at] = typeof item === "number" ? item : adopt(item);
  }
  return copy;
}

function adoptRecord<T extends object>(record: T): T {
  const copy = {} as T;
  for (const key in record) {
    const value = adopt(record[key]);
    // A player may be called so, and assigning to it would not make a key.
    if (key === "__proto__") defineProperty(copy, key, { value, enumerable: true, writable: true });
    else copy[key] = value;
  }
  return copy;
}
