import { InputError, messageOf } from "../../core/errors.js";
import { Observable, useObserved } from "../ui/observable.js";
import { emptyStore, NewerStoreError, parseStore, type StoreData } from "./format.js";

const KEY = "gridarena";

/** Why nothing is being saved. A `newer` or `damaged` store is left exactly as it was found. */
export interface StoreTrouble {
  readonly kind: "newer" | "damaged" | "unavailable";
  readonly detail: string;
}

/**
 * The saved data, which every tab follows. When it cannot be read or written, the app goes on in
 * memory and says so.
 */
class Store extends Observable {
  data: StoreData = emptyStore();
  trouble?: StoreTrouble;
  /** What the browser held when it was last read or written. */
  text: string | null = null;
  /** Whether `data` holds changes that the browser does not. Then no other tab may replace it. */
  #unsaved = false;

  open(): void {
    this.#read();
    addEventListener("storage", () => {
      this.#read();
      this.announceChange();
    });
  }

  /** Reads first, so that what another tab has saved is kept. */
  update(change: (data: StoreData) => void): void {
    this.#read();
    change(this.data);
    this.#unsaved = true;
    if (!this.#mustNotWrite) this.#write();
    this.announceChange();
  }

  /** For damage that shows only when a part is used. */
  reportDamage(detail: string): void {
    this.trouble ??= { kind: "damaged", detail };
    this.announceChange();
  }

  /** Moves an unreadable store to a key of its own, and starts saving again. */
  setAside(): void {
    this.text = localStorage.getItem(KEY);
    localStorage.setItem(`${KEY} set aside ${new Date().toISOString()}`, this.text ?? "");
    this.#write();
    this.announceChange();
  }

  get #mustNotWrite(): boolean {
    return this.trouble !== undefined && this.trouble.kind !== "unavailable";
  }

  #read(): void {
    if (this.#unsaved) return;
    try {
      const text = localStorage.getItem(KEY);
      if (text === this.text) return;
      this.text = text;
      this.data = text === null ? emptyStore() : parseStore(text);
      this.trouble = undefined;
    } catch (error) {
      this.trouble = { kind: kindOf(error), detail: messageOf(error) };
    }
  }

  #write(): void {
    const text = JSON.stringify(this.data);
    try {
      if (localStorage.getItem(KEY) !== this.text) throw new Error("another tab has saved since");
      localStorage.setItem(KEY, text);
      this.text = text;
      this.#unsaved = false;
      this.trouble = undefined;
    } catch (error) {
      if (!this.#mustNotWrite) this.trouble = { kind: "unavailable", detail: messageOf(error) };
    }
  }
}

function kindOf(error: unknown): StoreTrouble["kind"] {
  if (error instanceof NewerStoreError) return "newer";
  return error instanceof InputError ? "damaged" : "unavailable";
}

export const store = new Store();

type Preference<Value> = [value: Value, set: (value: Value) => void];

/** A setting that survives a reload. */
export function usePreference(name: string, initial: string): Preference<string>;
export function usePreference(name: string, initial: number): Preference<number>;
export function usePreference(name: string, initial: boolean): Preference<boolean>;
export function usePreference(
  name: string,
  initial: StoreData["preferences"][string],
): [unknown, (value: never) => void] {
  const saved = useObserved(store).data.preferences[name];
  const set = (value: typeof initial): void =>
    store.update(({ preferences }) => {
      preferences[name] = value;
    });
  return [typeof saved === typeof initial ? saved : initial, set];
}
