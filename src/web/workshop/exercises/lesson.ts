/** Reads list.txt and lesson.md. */
import { micromark } from "micromark";

/** Its texts are HTML. Any HTML in the Markdown has become plain text. */
export interface Lesson {
  readonly title: string;
  readonly text: string;
  readonly hints: readonly string[];
  /** The addresses of its pictures. */
  readonly pictures: readonly string[];
}

const TITLE = /^\s*# *([^#\s].*)/;
const HINT = /^#{1,3} *hint *\d*:? *$/im;
const PICTURE = /<img src="([^":]+)"/g;

/** The names of the exercises' folders, in order. */
export function readList(text: string): string[] {
  const names = text.split("\n").map((line) => line.trim().replace(/\/$/, ""));
  return [...new Set(names.filter((name) => name !== "" && !name.startsWith("#")))];
}

/** A lesson with no title of its own goes by `name`. Its pictures are in `folder`. */
export function readLesson(markdown: string, name: string, folder: string): Lesson {
  const title = TITLE.exec(markdown)?.[1].trim() ?? name;
  const parts = markdown
    .replace(TITLE, "")
    .split(HINT)
    .map((part) => micromark(part).replace(PICTURE, (_, file) => `<img src="${folder}${file}"`));
  const pictures = [...parts.join("").matchAll(PICTURE)].map(([, address]) => address);
  return { title, text: parts[0], hints: parts.slice(1), pictures };
}
