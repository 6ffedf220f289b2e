/** What a teacher should look at. None of it changes a rank or a mark. */
import * as v from "valibot";

const NAMES = v.array(v.string());

export const CLASS_NOTES = v.object({
  /** On the roster, with no hand-in. */
  missing: NAMES,
  /** As the platform marked them. */
  late: NAMES,
  /** Groups whose code is the same but for names and comments. */
  alike: v.array(NAMES),
});

export type ClassNotes = v.InferOutput<typeof CLASS_NOTES>;

export const NO_NOTES: ClassNotes = { missing: [], late: [], alike: [] };
