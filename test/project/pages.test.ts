/** The pages whose commands need the programs that they list. */
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, json } from "../support/command.js";
import { blocksOf, followPage } from "../support/languages.js";

const hasCompiler = spawnSync("cc", ["--version"]).status === 0;
const withoutFigures = (text: string) => text.replace(/\d+(\.\d+)?/g, "N");

test("the tutorial leads from new, through a loss and its cause, to a fix that helps", {
  timeout: 300_000,
}, () => {
  const { runs } = followPage("tutorial.md");
  const quoted = runs.filter(({ shown }) => shown);
  expect(quoted.map(({ shown }) => shown.split(":")[0])).toEqual([
    "random3 is better than Hunter",
    "Hunter is better than random3",
    "greedy is better than Hunter",
    "Hunter",
    "Hunter",
    "Dodger",
    "Dodger is better than Hunter",
  ]);
  // The next command takes the game over at the turn that this names.
  for (const { stdout, shown } of quoted.slice(3, 5)) expect(stdout).toContain(shown);
  for (const { stdout, shown } of quoted) {
    expect(withoutFigures(stdout)).toContain(withoutFigures(shown));
  }
  for (const { stdout, stderr } of runs) expect(stdout + stderr).not.toMatch(/forfeit/i);
  // Both bots in TypeScript reach the same verdict as in Python.
  expect(runs.at(-1).line).toContain("Dodger.ts");
  expect(runs.at(-1).stdout).toContain(quoted.at(-1).shown);
});

test.runIf(hasCompiler || process.env.GRIDARENA_REQUIRE_ALL)("the protocol's bots play", () => {
  const { runs } = followPage("reference/protocol.md");
  expect(runs.map(({ stdout }) => stdout.match(/^(wanderer|drifter) +\d+/m)?.[1])).toEqual([
    "wanderer",
    "drifter",
  ]);
  for (const { stdout, stderr } of runs) expect(stdout + stderr).not.toMatch(/forfeit/i);
});

test("the protocol's conversation is what the host says", () => {
  const lines = blocksOf("reference/protocol.md")[0].code.trim().split("\n");
  const from = (mark) => lines.filter((line) => line.startsWith(mark)).map((line) => line.slice(2));
  const cwd = folderWith({
    "maze.json": "{0: {1: 1}, 1: {0: 1, 2: 4}, 2: {1: 4}}",
    "Ada.mjs": `
      import { appendFileSync } from "node:fs";
      import { createInterface } from "node:readline";
      const replies = ${JSON.stringify(from("<"))};
      console.log(replies.shift());
      for await (const line of createInterface(process.stdin)) {
        appendFileSync("heard", line + "\\n");
        console.log(replies.shift());
      }`,
  });
  const game = "sim pyrat --maze maze.json --start 0 --fixed-cheese 2 --games 1".split(" ");
  const { players } = json([...game, "--bot", `cmd:"${process.execPath}" Ada.mjs`], { cwd });
  expect(players[0].wins).toBe(1);

  const steady = (text) =>
    text.replace(/"seed":"[0-9a-f]{32}"/, "SEED").replace(/"stats":\{.+/, "STATS");
  const heard = readFileSync(join(cwd, "heard"), "utf8").trim().split("\n");
  expect(heard.map(steady)).toEqual(from(">").map(steady));
});
