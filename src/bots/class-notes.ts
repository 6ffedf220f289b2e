/** What a teacher should look at. None of it changes a rank or a mark. */
import * as v from "valibot";

const NAMES = v.array(v.string());

export const CLASS_NOTES = v.object({
  /** On the roster, with no submission. */
  missing: NAMES,
  /** As the platform marked them. */
  late: NAMES,
  /** Groups whose code is the same but for names and comments. */
  alike: v.array(NAMES),
  /** The roster's numbers and addresses. Each row begins with a bot's name. */
  identifiers: v.optional(v.object({ headings: NAMES, rows: v.array(NAMES) })),
});

export type ClassNotes = v.InferOutput<typeof CLASS_NOTES>;

export const NO_NOTES: ClassNotes = { missing: [], late: [], alike: [] };

/** Identifiers go only into a table for the teacher, since a report may be passed round. */
export function withoutIdentifiers({ identifiers: _, ...notes }: ClassNotes): ClassNotes {
  return notes;
}
