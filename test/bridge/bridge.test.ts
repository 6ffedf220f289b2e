/** The Node process behind a Python program: how it starts, and that it never outlives it. */
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { FrameReader, packFrame } from "../../src/bridge/transport/frames.js";
import { folderWith } from "../support/command.js";
import { PYTHON_ENV, runPython, TEST_PYTHON } from "../support/python.js";

const PRELUDE = `import os, signal, sys, time, gridarena
from gridarena import _bridge
from pyrat import *
def play(act=lambda: None):
    class Bot(Player):
        def turn(self, maze, game_state):
            act()
            return Action.EAST
    game = Game(fixed_maze={0: {1: 1}, 1: {0: 1}}, fixed_cheese=[1], game_mode=GameMode.SIMULATION)
    game.add_player(Bot(), location=0)
    return game.start()["turns"]
node = lambda: _bridge._current._process.pid
`;

const ps = (...args) => spawnSync("ps", args, { encoding: "utf8" }).stdout.match(/\S+/g) ?? [];
const childrenOf = (pid) => ps("-o", "pid=", "--ppid", String(pid));
const running = (pids) => ps("-o", "stat=", "-p", pids.join()).filter(([state]) => state !== "Z");
const eventually = (read) => expect.poll(read, { timeout: 30_000 });

async function startScript(code) {
  const python = spawn(TEST_PYTHON, ["-u", "-c", PRELUDE + code], { env: PYTHON_ENV });
  onTestFinished(() => void python.kill("SIGKILL"));
  const [printed] = await once(python.stdout, "data");
  return { python, node: Number.parseInt(printed, 10) };
}

test("frames come whole, however a pipe cuts them", () => {
  const frames = fc.array(fc.tuple(fc.string({ unit: "grapheme" }), fc.uint8Array()));
  fc.assert(
    fc.property(frames, fc.integer({ min: 1, max: 40 }), (sent, size) => {
      const bytes = Buffer.concat(sent.map(([message, payload]) => packFrame(message, payload)));
      const got = [];
      const reader = new FrameReader(({ message, payload }) => got.push([message, [...payload]]));
      for (let at = 0; at < bytes.length; at += size) reader.add(bytes.subarray(at, at + size));
      expect(got).toEqual(sent.map(([message, payload]) => [message, [...payload]]));
    }),
  );
});

test.each([
  ["Ctrl-C", (python) => python.kill("SIGINT")],
  ["a kill", (python) => python.kill("SIGKILL")],
  ["an exception", (python) => python.stdin.write("\n")],
])("%s leaves no Node process", async (_, end) => {
  const { python, node } = await startScript("play(lambda: (print(node()), input())); 1 / 0");
  expect(running([node])).toHaveLength(1);
  end(python);
  await eventually(() => running([node])).toEqual([]);
});

test("a kill during sim leaves nothing running", async () => {
  const { python, node } = await startScript(
    `play(); print(node()); gridarena.sim("pyrat --bot champion greedy --games 1000000 --jobs 1")`,
  );
  await eventually(() => childrenOf(node).length).toBeGreaterThan(1);
  const family = [node, ...childrenOf(node)];
  python.kill("SIGKILL");
  await eventually(() => running(family)).toEqual([]);
});

test("one process serves every game, a fork gets its own, and a dead one is replaced", () => {
  const { stdout, stderr } = runPython([
    "-u",
    "-c",
    `${PRELUDE}
print("started:", _bridge._current is not None)
play(); first = node(); play()
if os.fork() == 0:
    print("fork:", play(), node() == first); os._exit(0)
os.wait()
print("parent:", play(), node() == first)
try:
    play(lambda: (os.kill(first, signal.SIGKILL), _bridge._current._process.wait()))
except gridarena.EngineError as error:
    print(error)
print("again:", play(), node() == first)`,
  ]);
  expect(stdout.split("\n"), stderr).toEqual([
    "started: False",
    "fork: 1 False",
    "parent: 1 True",
    expect.stringMatching(/engine has stopped: its Node process was killed by signal 9/),
    "again: 1 False",
    "",
  ]);
});

test("a game that was made before the engine died still plays", () => {
  const { stdout, stderr } = runPython([
    "-c",
    `${PRELUDE}
game = Game(game_mode=GameMode.SIMULATION, max_turns=3)
game.add_player(BuiltInPlayer("greedy"))
os.kill(node(), signal.SIGKILL)
print(game.start()["turns"])`,
  ]);
  expect(stdout, stderr).toBe("3\n");
});

test.each([
  ["no Node", {}, "no `node` on PATH"],
  ["an old Node", { node: '#!/bin/sh\n[ "$1" = --version ] && echo v12.22.9' }, "is v12.22.9"],
])("with %s, the message says how to get one", (_, files, cause) => {
  const PATH = folderWith(files);
  for (const name of Object.keys(files)) chmodSync(join(PATH, name), 0o755);
  const python = runPython(["-c", "import sys; print(end=sys.executable)"]).stdout;
  const { stderr } = spawnSync(python, ["-c", "import pyrat; pyrat.Game()"], {
    env: { ...PYTHON_ENV, PATH },
    encoding: "utf8",
  });
  expect(stderr).toContain(cause);
  expect(stderr).toMatch(/needs Node.js 20 or later.*https:\/\/nodejs.org/);
});
