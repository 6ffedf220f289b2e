/** Python bots, through the real command. */
import { expect, test } from "vitest";
import { folderWith, json } from "../support/command.js";
import { pyratBot } from "../support/languages.js";

const SIM = "sim pyrat --solo --size 4x4 --cheese 1 --seed 1";

test("one seed gives one result for any --jobs, even from a set's order", () => {
  const cwd = folderWith({
    "Bot.py": pyratBot("import random\nreturn random.choice(list(set(Action)))"),
  });
  const [one, two] = [1, 2].map((jobs) =>
    json(`${SIM} --bot Bot.py --games 12 --jobs ${jobs}`, { cwd }),
  );
  expect(one.players[0].wins).toBe(12);
  expect(two).toEqual(one);
});

test.runIf(process.platform === "linux")("a bot that hoards memory is told so", () => {
  const cwd = folderWith({
    "Bot.py": pyratBot("self.hoard = None\nwhile True: self.hoard = (self.hoard, bytes(400))"),
  });
  const { players } = json(`${SIM} --bot Bot.py --games 1 --memory 256 --forfeit-time 60000`, {
    cwd,
  });
  expect(players[0].firstFault.reason).toMatch(/^turn failed: .*MemoryError/);
});
