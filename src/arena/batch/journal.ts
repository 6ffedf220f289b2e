/**
 * A file of finished rounds, a line each. Writing to it wakes no other process, as a message
 * would, and yet it survives the writer's sudden death.
 */
import { openSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import type { RoundRecord } from "./records.js";

export function journalWriter(path: string): (round: RoundRecord) => void {
  const file = openSync(path, "a");
  return (round) => writeFileSync(file, `${JSON.stringify(round)}\n`);
}

/** Empties the journal. Its writer must be idle or dead, and a half-written line is dropped. */
export function takeFromJournal(path: string): RoundRecord[] {
  const lines = readFileSync(path, "utf8").split("\n").slice(0, -1);
  truncateSync(path);
  return lines.map((line) => JSON.parse(line));
}
