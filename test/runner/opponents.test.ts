/** A quick built-in opponent plays beside the rules, and a student's bot cannot tell. */
import { expect, onTestFinished, test } from "vitest";
import { DEFAULT_LIMITS } from "../../src/arena/fixtures/limits.js";
import { makePackage } from "../../src/bots/package.js";
import { isQuickOpponent } from "../../src/runner/choice.js";
import { LocalRunner } from "../../src/runner/local/local-runner.js";
import { folderWith } from "../support/command.js";
import { pyratBot } from "../support/languages.js";

const BOT = `${pyratBot()}
    def postprocessing(self, maze, game_state, stats):
        print(len(stats["players"]["other"]["turn_durations"]))
`;
const files = [{ path: "Bot.py", bytes: Buffer.from(BOT) }];
const student = makePackage({ kind: "python", main: "Bot.py", args: [], files });
const builtIn = (main) => makePackage({ kind: "built-in", main, args: [], files: [] });
const untimed = { ...DEFAULT_LIMITS, startupMs: 60_000, forfeitMs: 60_000 };
const timed = { ...untimed, deadlines: { preprocessingMs: 60_000, turnMs: 60_000 } };

test.each([
  ["greedy", student, untimed, true],
  ["greedy", student, timed, false],
  ["greedy", builtIn("random3"), untimed, false],
  ["champion", student, untimed, false],
])("only a bot that cannot hold up other games is one: case %#", (name, other, limits, isQuick) => {
  expect(isQuickOpponent(builtIn(name), [builtIn(name), other], limits)).toBe(isQuick);
});

test.each([0, 1])("in seat %i it plays, and is timed, as in a process of its own", async (seat) => {
  const runner = new LocalRunner(folderWith());
  onTestFinished(() => runner.close());
  const options = { maxTurns: 30, mudPercentage: 0 };
  const rules = { game: "pyrat", options, seed: 1, continueOnError: false };
  const fixture = { board: 0, seats: ["ada"].toSpliced(seat, 0, "other") };
  const bots = [student].toSpliced(seat, 0, builtIn("random3"));
  const beside = await runner.play({ ...rules, limits: untimed }, fixture, bots);
  const apart = await runner.play({ ...rules, limits: timed }, fixture, bots);
  expect(beside.record).toEqual(apart.record);
  expect(beside.record.log).toMatchObject([{ seat: 1 - seat, text: "30" }]);
});
