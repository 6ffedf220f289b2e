/**
 * Measures a teacher's jobs through the built command, in CPU time, the bots' included.
 * Usage: npm run bench:classroom -- [STUDENTS]
 */
import { statSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../src/files/package-path.js";
import { withWorkFolder } from "../src/runner/process/cleanup.js";
import { SMALL_BOARDS, writeClass } from "./speed/class.js";
import { cpuSecondsOf } from "./speed/command.js";

const GAMES = 4;
const REPORT_BOTS = 150;

function cpuSeconds(folder: string, line: string): number {
  const command = [process.execPath, packagePath("dist/cli.js"), ...line.split(" ")];
  return Number(cpuSecondsOf(folder, command).toFixed(1));
}

const students = Number(process.argv[2] ?? 100);

await withWorkFolder(async (folder) => {
  writeClass(folder, students, GAMES);
  const grade = "grade pyrat class --scheme scheme.json --csv marks.csv";
  console.log(`CPU seconds, for ${students} Python bots:`);
  console.table({
    "--check": cpuSeconds(folder, "tournament pyrat class --check"),
    [`grade, ${students * GAMES} games`]: cpuSeconds(folder, grade),
    "the same again, with --feedback": cpuSeconds(folder, `${grade} --feedback pages`),
  });

  // The front page grows with the bots, and pools rank many in few games.
  const bots = Array(REPORT_BOTS).fill("random3").join(" ");
  cpuSeconds(
    folder,
    `tournament pyrat ${bots} --db t.db --format pools --games 1 --seed 1 ${SMALL_BOARDS}`,
  );
  cpuSeconds(folder, "report t.db --html site");
  const kilobytes = Math.round(statSync(join(folder, "site/index.html")).size / 1000);
  console.log(
    `The front page of a ${REPORT_BOTS}-bot report, with pools and bracket: ${kilobytes} kB`,
  );
});
