import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { createRandom } from "../../src/core/randomness/random.js";
import { findEntry } from "../../src/games/index.js";
import { findPython } from "../../src/runner/loading/python.js";
import { folderWith, gridarena, ROOT } from "./command.js";

export function python(args: string[], options = {}) {
  return spawnSync(findPython(), args, {
    encoding: "utf8",
    timeout: 60_000,
    maxBuffer: 2 ** 26,
    ...options,
  });
}

/** A PyRat bot's source, from the lines of its `turn`. */
export const pyratBot = (turn = "return Action.EAST", name = "Bot") => `
from pyrat import *
class ${name}(Player):
    def turn(self, maze, game_state):
        ${turn.trim().replaceAll("\n", "\n        ")}
`;

/** The requests of a game in which the bot is asked `turns` times about the first position. */
export function gameRequests(id = "pyrat", { turns = 1, seed = "0".repeat(31) + 1 } = {}) {
  const { game, botKit } = findEntry(id);
  const board = game.generate({ players: [{ name: "Ada" }] }, createRandom(1));
  const [state, sender] = [game.start(board), botKit.sender()];
  const setting = sender.setting(game.setting(board));
  const view = () => sender.view(state.view(0));
  return [
    { type: "start", game: id, name: "Ada", seed, setting, view: view() },
    ...Array.from({ length: turns }, () => ({ type: "turn", view: view() })),
    { type: "end", view: view(), stats: state.stats() },
  ];
}

/** Sends requests to the Python runner, as a host would. The first of `files` is the bot. */
export function serve(
  files,
  { game = "pyrat", requests = gameRequests(game), flags = [], env = {} } = {},
) {
  const folder = folderWith(files);
  const { stdout, stderr, status } = python(
    [...flags, "-u", join(ROOT, "python/run_bot.py"), game, join(folder, Object.keys(files)[0])],
    {
      input: requests
        .map((each, index) => `${JSON.stringify({ id: index + 1, ...each })}\n`)
        .join(""),
      env: { PATH: process.env.PATH, ...env },
    },
  );
  const messages = stdout
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
  const [greeting, ...replies] = messages.filter(({ type }) => type !== "log");
  const pieces = messages.filter(({ type }) => type === "log").map(({ text }) => text);
  return { folder, status, stderr, messages, greeting, replies, pieces, log: pieces.join("") };
}

/** A page's fenced blocks, in order, each with the text that leads up to it. */
export function blocksOf(page: string) {
  const text = readFileSync(join(ROOT, "docs", page), "utf8");
  return [...text.matchAll(/([\s\S]*?)```(\w+)\n([\s\S]*?)```/g)].map(
    ([, lead, language, code]) => ({
      lead,
      language,
      code,
    }),
  );
}

/**
 * Does as a reader would, in an empty folder: saves each program under the last file name that the
 * text gave, and runs each command. Returns each gridarena command with what it printed.
 */
export function followPage(page: string) {
  const cwd = folderWith();
  const runs = [];
  for (const { lead, language, code } of blocksOf(page)) {
    if (["ts", "py", "c"].includes(language)) {
      const [, file] = [...lead.matchAll(new RegExp(`\`(\\w+\\.${language})\``, "g"))].at(-1);
      writeFileSync(join(cwd, file), code);
    }
    if (language === "text" && runs.length > 0) runs.at(-1).shown = code;
    for (const line of language === "sh" ? code.trim().split("\n") : []) {
      const [program, ...args] = line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ""));
      const ours = program === "gridarena";
      const result = ours
        ? gridarena(args, { cwd })
        : spawnSync(program, args, { cwd, encoding: "utf8" });
      expect(result.status, `${line}\n${result.stderr ?? result.error}`).toBe(0);
      if (ours) runs.push({ line, args, stdout: result.stdout, stderr: result.stderr });
    }
  }
  return { cwd, runs };
}
