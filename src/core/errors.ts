/** A place in a text file, counted from 1. */
export interface Place {
  readonly line: number;
  readonly column?: number;
}

/**
 * A fault in what the user gave us: an option, a file or a move. The message names the cause. It
 * names an option as code does, in backticks, for a front end to put through `respellOptions`.
 */
export class InputError extends Error {
  override name = "InputError";

  constructor(problem: string, place?: Place) {
    super(place ? `${describePlace(place)}: ${problem}` : problem);
  }
}

export function describePlace({ line, column }: Place): string {
  return column === undefined ? `line ${line}` : `line ${line}, column ${column}`;
}

/** Runs `read`, and says where any fault that it finds lies: in a file, say, or on a turn. */
export function within<T>(where: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${where}: ${error.message}`) : error;
  }
}

export function withinAsync<T>(where: string, read: () => Promise<T>): Promise<T> {
  return read().catch((error) =>
    within(where, () => {
      throw error;
    }),
  );
}

/** Text in double quotes is the user's own, and stays. So does an option that has no `spelling`. */
export function respellOptions(
  message: string,
  spelling: (option: string) => string | undefined,
): string {
  return message.replace(
    /"(?:[^"\\]|\\.)*"|`(\w+)`/g,
    (text, option?: string) => (option && spelling(option)) ?? text,
  );
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

const LONGEST_QUOTE = 60;

/** Any value, shortened to fit in a message. */
export function quote(value: unknown): string {
  const text = spell(value);
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text;
}

function spell(value: unknown): string {
  if (typeof value !== "string" && typeof value !== "object") return String(value);
  try {
    return JSON.stringify(value) ?? "an object";
  } catch {
    return "an object";
  }
}
