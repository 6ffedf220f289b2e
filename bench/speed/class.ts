/** A class of Python bots to mark, and the memory that marking it takes. */
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { starterPath } from "../../src/catalogue/bot-kit.js";
import { packagePath } from "../../src/files/package-path.js";
import { withWorkFolder } from "../../src/runner/process/cleanup.js";
import { runCommand } from "./command.js";
import { against, median, show, spell } from "./figures.js";

export const SMALL_BOARDS = "--size 7x7 --cheese 5 --start corners --max-turns 200";
const STUDENTS = 300;
const GOAL = { name: "Wins", points: 1, winRate: 0.5 };

/** Writes the folder `class`, as Moodle gives one, and scheme.json with `games` for each student. */
export function writeClass(folder: string, students: number, games: number): void {
  const starter = readFileSync(packagePath(starterPath("pyrat", "py")), "utf8");
  for (let id = 1; id <= students; id++) {
    const home = join(folder, "class", `Student ${id}_${id}_assignsubmission_file`);
    mkdirSync(home, { recursive: true });
    writeFileSync(join(home, "Bot.py"), `# ${id}\n${starter}`);
  }
  const sim = `--against random3 --games ${games} ${SMALL_BOARDS}`;
  writeFileSync(join(folder, "scheme.json"), JSON.stringify({ goals: [{ ...GOAL, sim }] }));
}

export async function measureGradeMemory(rounds: number): Promise<void> {
  console.log(`Peak memory of grade in the sandbox, all processes together, ${STUDENTS} students`);
  const args = "grade pyrat class --scheme scheme.json --sandbox --db marks.db --json".split(" ");
  const peaks: number[] = [];
  await withWorkFolder(async (cwd) => {
    writeClass(cwd, STUDENTS, 2);
    for (let round = 0; round < rounds; round++) {
      peaks.push((await runCommand(args, { cwd })).megabytes);
      rmSync(join(cwd, "marks.db"));
    }
  });
  const peak = median(peaks);
  show("resident memory", `${spell(peak)} MB ${against(peak, "at most", 600)}`);
}
