/** What one tab remembers, apart from the others and across a reload: what it has open. */
import * as v from "valibot";

/** Serves when the browser's storage does not, until the page is closed. */
const inMemory = new Map<string, unknown>();

export class TabMemory<Value> {
  readonly #key: string;
  readonly #shape: v.GenericSchema<unknown, Value>;

  constructor(name: string, shape: v.GenericSchema<unknown, Value>) {
    this.#key = `gridarena ${name}`;
    this.#shape = shape;
  }

  recall(): Value | undefined {
    if (inMemory.has(this.#key)) return inMemory.get(this.#key) as Value;
    try {
      return v.parse(this.#shape, JSON.parse(sessionStorage.getItem(this.#key) ?? ""));
    } catch {
      return undefined;
    }
  }

  remember(value: Value): Value {
    inMemory.set(this.#key, value);
    try {
      // Removed first, so that an older value cannot outlive one that is too large to keep.
      sessionStorage.removeItem(this.#key);
      sessionStorage.setItem(this.#key, JSON.stringify(value));
    } catch {
      // None of this is the player's work, which the store keeps and reports on.
    }
    return value;
  }
}
