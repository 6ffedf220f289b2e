/** Text on its way out to a person. */

/** Keeps someone else's text from steering the terminal that shows it. */
export function printable(text: string): string {
  // Compiling the Unicode pattern would add to every command's start.
  if (!/[^ -~]/.test(text)) return text;
  return text.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, "\ufffd");
}

/** "1 turn", "2 turns". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** A number with at most two decimals, and no trailing zero. */
export function rounded(value: number): string {
  return String(Number(value.toFixed(2)));
}

/**
 * "12.5%". Only a certainty reads as 0% or 100%. A column or a tile fixes its `decimals`, and has
 * no room for a sign, so there "<0.1%" is "0.1%".
 */
export function percent(share: number, decimals?: number): string {
  const step = 10 ** -(decimals ?? 1);
  const exact = 100 * share;
  const shown = share > 0 && share < 1 ? Math.min(Math.max(exact, step), 100 - step) : exact;
  if (decimals !== undefined) return `${shown.toFixed(decimals)}%`;
  const sign = shown > exact ? "<" : shown < exact ? ">" : "";
  return `${sign}${Number(shown.toFixed(1))}%`;
}

/** "3:07". Minutes are neither padded nor rolled into hours. */
export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

/** The words of a name in code: "maxTurns" gives "max turns", with a space as `separator`. */
export function inWords(name: string, separator = " "): string {
  return name.replace(/[A-Z]/g, (capital) => separator + capital.toLowerCase());
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Words as a command that a shell splits back into the same words. */
export function shellCommand(words: readonly string[]): string {
  // Windows' cmd knows only double quotes, within which other shells still expand some characters.
  const quoted = (word: string): string =>
    /["$`!]|\\(\\|$)/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
  return words.map((word) => (/^[\w./:,=+@-]+$/.test(word) ? word : quoted(word))).join(" ");
}

/** An order for names that is the same on every machine, whatever its language. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

const MOST_NAMES_SHOWN = 10;

export function listNames(names: readonly string[]): string {
  const more = names.length - MOST_NAMES_SHOWN;
  return names.slice(0, MOST_NAMES_SHOWN).join(", ") + (more > 0 ? ` and ${more} more` : "");
}
