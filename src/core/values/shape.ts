/** Checks JSON from outside against a schema. */
import * as v from "valibot";
import { InputError, quote } from "../errors.js";

/** A string is matched too, so that a comma inside one is passed over. */
const STRING_OR_LAST_COMMA = /"[^"\\]*(?:\\.[^"\\]*)*"?|,(?=\s*[\]}])/g;

export const count = v.pipe(v.number(), v.integer(), v.minValue(0));

export function checkShape<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue) ?? "the data";
  if (issue.input === undefined) throw new InputError(`${field} is missing`);
  const expected = issue.expected ?? "a whole number";
  throw new InputError(`${field} should be ${expected}, not ${quote(issue.input)}`);
}

/** The JSON object in a file, without any title or code fence above it, or fence below. */
export function jsonObjectIn(text: string): string | undefined {
  const start = text.search(/^[ \t]*\{/m);
  // A bracket above would show that the object is only a part of the data.
  if (start < 0 || /[{[]\s*(?:["{[\d]|$)/m.test(text.slice(0, start))) return undefined;
  const rest = text.slice(start).trimEnd();
  return rest.endsWith("```") ? rest.slice(0, -3) : rest;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const comma = [...text.matchAll(STRING_OR_LAST_COMMA)].find(([found]) => found === ",");
    if (comma) {
      const lines = text.slice(0, comma.index + 1).split("\n");
      const place = { line: lines.length, column: lines[lines.length - 1].length };
      throw new InputError("not valid JSON; remove this comma, since no item follows it", place);
    }
    // The engine's message may quote several lines of the file.
    throw new InputError(`not valid JSON (${(error as SyntaxError).message.replace(/\s+/g, " ")})`);
  }
}
