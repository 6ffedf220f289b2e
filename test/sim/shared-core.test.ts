/** A quick Python bot plays on its host's core. A slow one keeps them all, to think beside its opponent. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, json } from "../support/command.js";
import { pyratBot, python } from "../support/languages.js";

const ALL = Number(python(["-c", "import os; print(len(os.sched_getaffinity(0)))"]).stdout);
const onLinux = test.runIf(process.platform === "linux");

/** For each game: how many cores the bot and its host may use. */
function coresOf(turn: string, turns: number) {
  const bot = `import os, time${pyratBot(`${turn}\nreturn Action.NOTHING`)}
    def preprocessing(self, maze, game_state):
        with open("cores", "a") as file:
            print([len(os.sched_getaffinity(pid)) for pid in (0, os.getppid())], file=file)
`;
  const cwd = folderWith({ "Bot.py": bot });
  json(`sim pyrat --bot Bot.py --size 4x3 --cheese 1 --max-turns ${turns} --games 2 --jobs 1`, {
    cwd,
  });
  return readFileSync(join(cwd, "cores"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

const WORK = "end = time.process_time() + 0.002\nwhile time.process_time() < end: pass";

onLinux("a bot that was quick shares one core with its host", () => {
  expect(coresOf("", 5000)).toEqual([
    [ALL, ALL],
    [1, 1],
  ]);
});

onLinux("a bot that was slow does not", () => {
  expect(coresOf(WORK, 5)).toEqual([
    [ALL, ALL],
    [ALL, ALL],
  ]);
});
