/**
 * A file of finished rounds, a list on each line. Writing to it wakes no other process, as a message
 * would, and yet it survives the writer's sudden death.
 */
import { openSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { secondsNow } from "../arena/play/clock.js";
import type { RoundRecord } from "../arena/play/records.js";

export class Journal {
  readonly #file: number;
  readonly #patienceSeconds: number;
  #unwritten: RoundRecord[] = [];
  #lastWrite = secondsNow();

  /**
   * Rounds wait up to `patienceSeconds` to be written together. With none, the first round that
   * is missing after a death is the one that caused it.
   */
  constructor(path: string, patienceSeconds: number) {
    this.#file = openSync(path, "a");
    this.#patienceSeconds = patienceSeconds;
  }

  add(round: RoundRecord): void {
    this.#unwritten.push(round);
    if (secondsNow() - this.#lastWrite >= this.#patienceSeconds) this.flush();
  }

  flush(): void {
    if (this.#unwritten.length > 0)
      writeFileSync(this.#file, `${JSON.stringify(this.#unwritten)}\n`);
    this.#unwritten = [];
    this.#lastWrite = secondsNow();
  }
}

/** Empties the journal. Its writer must be idle or dead, and a half-written line is dropped. */
export function takeFromJournal(path: string): RoundRecord[] {
  const lines = readFileSync(path, "utf8").split("\n").slice(0, -1);
  truncateSync(path);
  return lines.flatMap((line) => JSON.parse(line));
}
