/** Writes a course that works as it is. */
import { readdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import type { CatalogueEntry } from "../../catalogue/entry.js";
import { InputError } from "../../core/errors.js";
import { makeFolder, saveNewFile } from "../../files/files.js";

const WEEK_MS = 7 * 24 * 3600 * 1000;

const ROSTER = `name,email,group
Student One,one@example.org,
Student Two,two@example.org,
Student Three,three@example.org,Team A
Student Four,four@example.org,Team A
`;

/** Returns the names of its files. */
export function writeCourse(folder: string, { game, botKit }: CatalogueEntry): string[] {
  makeFolder(folder);
  const isPyRat = game.id === "pyrat";
  const scheme = isPyRat ? "shortest-path" : "week-1.json";
  const course = {
    title: basename(resolve(folder)),
    game: game.id,
    roster: "roster.csv",
    assignments: [{ name: "week-1", scheme, due: eveningIn(2) }],
    ladder: isPyRat
      ? { sim: "--size 25x20 --cheese 41 --start corners", bots: [botKit.opponent, "greedy"] }
      : { sim: "", bots: [botKit.opponent] },
  };
  const goal = { name: "Wins", points: 10, sim: "--games 40", winRate: [0.1, 0.6] };
  const files = {
    "course.json": asJson(course),
    "roster.csv": ROSTER,
    ...(!isPyRat && { [scheme]: asJson({ goals: [goal] }) }),
  };
  const names = Object.keys(files);
  const taken = readdirSync(folder).find((name) => names.includes(name));
  if (taken) {
    throw new InputError(
      `${join(folder, taken)}: exists, so it is left alone; choose another name`,
    );
  }
  for (const [name, text] of Object.entries(files)) saveNewFile(join(folder, name), text);
  return names;
}

function asJson(data: object): string {
  return `${JSON.stringify(data, null, 2)}\n`;
}

/** A minute to midnight, in this machine's time zone. */
function eveningIn(weeks: number): string {
  const day = new Date(Date.now() + weeks * WEEK_MS);
  const [, hours, minutes] = /GMT([+-]\d\d)(\d\d)/.exec(day.toTimeString()) ?? [];
  return `${day.toISOString().slice(0, 10)}T23:59:00${hours}:${minutes}`;
}
