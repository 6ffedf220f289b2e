/** A course's standings and overview of marks. It only reads, so it works while the server runs. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { checkOutputPath, saveFile } from "../files/files.js";
import { Store } from "../store/store.js";
import type { Standing } from "../tournament/standings.js";
import { overviewOf } from "./course/gradebook.js";
import { readCourse } from "./course/read-course.js";
import { DATABASE_FILE, Term } from "./course/term.js";
import { Ladder } from "./work/ladder.js";

const OVERVIEW = { name: "a course's overview", opening: /^.*,total\n/ };

export interface CourseReport {
  readonly title: string;
  readonly game: string;
  readonly format: "ladder";
  readonly frozen: boolean;
  /** Between the versions in play. */
  readonly games: number;
  /** One of the teacher's bots has no version. */
  readonly standings: readonly (Standing & { readonly version: number | null })[];
}

export async function reportCourse(folder: string, csv?: string): Promise<CourseReport> {
  const course = await readCourse(folder);
  if (csv !== undefined) checkOutputPath(csv, OVERVIEW);
  const path = join(folder, DATABASE_FILE);
  const store = await Store.open(path, existsSync(path) ? "read" : "write");
  try {
    return store.read(() => {
      const term = new Term(folder, store, course);
      const ladder = new Ladder(term);
      ladder.fit();
      const standings = ladder.rungs.map(({ entrant, ...standing }) => ({
        ...standing,
        version: entrant.upload?.version ?? null,
      }));
      if (csv !== undefined) saveFile(csv, overviewOf(term));
      const [title, game, frozen] = [course.title, course.entry.game.id, term.isFrozen];
      return { title, game, format: "ladder", frozen, games: ladder.games, standings };
    });
  } finally {
    store.close();
  }
}
