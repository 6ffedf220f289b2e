/** Checks JSON from outside against a schema. */
import * as v from "valibot";
import { InputError, quote } from "./errors.js";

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

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // The engine's message may quote several lines of the file.
    throw new InputError(`not valid JSON (${(error as SyntaxError).message.replace(/\s+/g, " ")})`);
  }
}
