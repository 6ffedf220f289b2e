/** One student's trouble must not stop the class. */
import { Undecided } from "../../bots/entry-file.js";
import { DownloadTooLarge } from "../../bots/unzip.js";
import { InputError } from "../../core/errors.js";
import { isDiskFull } from "../../files/files.js";
import type { StudentFiles } from "./student-files.js";

export type Attempted<T> = { readonly value?: T } & Pick<
  StudentFiles,
  "problem" | "undecided" | "passedOver"
>;

/** A `problem` that is not the student's own fault is also `undecided`, so that it costs no mark. */
export async function attempt<T>(work: () => T | Promise<T>): Promise<Attempted<T>> {
  try {
    return { value: await work() };
  } catch (error) {
    if (error instanceof DownloadTooLarge || isDiskFull(error)) throw error;
    if (error instanceof Undecided)
      return { ...undecided(error.message), passedOver: error.candidates };
    const { syscall, code } = error as NodeJS.ErrnoException;
    if (syscall) return undecided(`its files cannot be read (${code})`);
    if (error instanceof InputError) return { problem: error.message };
    throw error;
  }
}

export function undecided(reason: string): Pick<StudentFiles, "problem" | "undecided"> {
  return { problem: reason, undecided: reason };
}
