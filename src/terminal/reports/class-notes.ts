import type { ClassNotes } from "../../bots/class-notes.js";
import { printable } from "../../core/values/text.js";

/** A paragraph to follow a table, or nothing. A name may hold a comma, so semicolons part them. */
export function formatClassNotes({ missing, late, alike }: ClassNotes): string {
  const lines = [
    ...(missing.length > 0 ? [`Missing: ${missing.join("; ")}`] : []),
    ...(late.length > 0 ? [`Late: ${late.join("; ")}`] : []),
    ...alike.map(
      (names) => `Alike (the same code, except for names and comments): ${names.join("; ")}`,
    ),
  ];
  return lines.length > 0 ? `\n${lines.map(printable).join("\n")}\n` : "";
}
