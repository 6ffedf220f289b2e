/** Deadlines, as a teacher writes them. */
import { InputError, quote } from "../../core/errors.js";

const TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d(?::?\d\d)?)$/i;

/** A server's clock may be in any time zone, so a time must name its own. */
export function readTime(label: string, text: string): number {
  const [, day, clock, zone = ""] = TIME.exec(text.trim()) ?? [];
  const offset = zone.toUpperCase().replace(/^(.\d\d):?(\d\d)?$/, (_, h, m) => `${h}:${m ?? "00"}`);
  const time = Date.parse(`${day}T${clock}${offset}`);
  // Date.parse would take the 30th of February for a day in March.
  if (!Number.isNaN(time) && new Date(day).toISOString().startsWith(day)) return time;
  throw new InputError(
    `${label} should be a date, a time and its offset from UTC, as in 2027-02-01T23:59:00+01:00, not ${quote(text)}`,
  );
}

/** "2027-02-01 22:59 UTC". */
export function formatTime(time: number): string {
  return `${new Date(time).toISOString().slice(0, 16).replace("T", " ")} UTC`;
}
