/**
 * Measures a teacher's jobs through the built command, in CPU time, the bots' included.
 * Usage: npm run bench:classroom -- [STUDENTS]
 */
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { starterPath } from "../src/catalogue/bot-kit.js";
import { packagePath } from "../src/files/package-path.js";
import { withWorkFolder } from "../src/runner/process/cleanup.js";

const BOARDS = "--size 7x7 --cheese 5 --start corners --max-turns 200";
const GAMES = 4;
const GOAL = { name: "Wins", points: 1, winRate: 0.5 };
const REPORT_BOTS = 150;

function cpuSeconds(folder: string, line: string): number {
  const command = [process.execPath, packagePath("dist/cli.js"), ...line.split(" ")];
  const script = '"$@" > output && times';
  const run = spawnSync("sh", ["-c", script, "sh", ...command], { cwd: folder, encoding: "utf8" });
  if (run.status !== 0) throw new Error(run.stderr);
  const times = [...run.stdout.matchAll(/(\d+)m([\d.]+)s/g)];
  const seconds = times.reduce(
    (sum, [, minutes, rest]) => sum + Number(minutes) * 60 + Number(rest),
    0,
  );
  return Number(seconds.toFixed(1));
}

const students = Number(process.argv[2] ?? 100);

await withWorkFolder(async (folder) => {
  const starter = readFileSync(packagePath(starterPath("pyrat", "py")), "utf8");
  for (let id = 1; id <= students; id++) {
    const home = join(folder, "class", `Student ${id}_${id}_assignsubmission_file`);
    mkdirSync(home, { recursive: true });
    writeFileSync(join(home, "Bot.py"), `# ${id}\n${starter}`);
  }
  const sim = `--against random3 --games ${GAMES} ${BOARDS}`;
  writeFileSync(join(folder, "scheme.json"), JSON.stringify({ goals: [{ ...GOAL, sim }] }));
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
    `tournament pyrat ${bots} --db t.db --format pools --games 1 --seed 1 ${BOARDS}`,
  );
  cpuSeconds(folder, "report t.db --html site");
  const kilobytes = Math.round(statSync(join(folder, "site/index.html")).size / 1000);
  console.log(
    `The front page of a ${REPORT_BOTS}-bot report, with pools and bracket: ${kilobytes} kB`,
  );
});
