/** The unit tests of docs/reference/testing.md, run as their reader would run them. */
import { spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, ROOT } from "../support/command.js";
import { blocksOf } from "../support/languages.js";
import { runPython, testWithPackages } from "../support/python.js";
import { scripted } from "../support/review.js";

const codeIn = (wanted) =>
  blocksOf("reference/testing.md").find(({ language }) => language === wanted).code;

test("the page's tests pass in vitest", () => {
  const cwd = folderWith({ "package.json": '{"type": "module"}', "bots.test.ts": codeIn("ts") });
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(ROOT, join(cwd, "node_modules/gridarena"), "junction");
  const vitest = [join(ROOT, "node_modules/vitest/vitest.mjs"), "run", "--reporter=json"];
  const { stdout } = spawnSync(process.execPath, vitest, { cwd, encoding: "utf8" });
  expect(JSON.parse(stdout)).toMatchObject({ success: true, numPassedTests: 3 });
});

testWithPackages("pytest")("the page's tests pass in pytest, and a slip is named", () => {
  const slips = `
import pytest
from gridarena import mines
from gridarena.testing import ask_bot
from pyrat import Action, Player

class Opener(mines.Player):
    def __init__(self, action=mines.Action("open", 1, 0)):
        self.action = action
    def turn(self, field, view):
        return self.action

def test_a_mines_bot():
    assert ask_bot(Opener, "1.\\n..", mines=1) == ("open", 1, 0)

def test_no_action():
    with pytest.raises(TypeError, match="the bot must return an Action"):
        ask_bot(Opener(None), "1.\\n..", mines=1)

class Pacer(Player):
    steps = 0
    def turn(self, maze, game_state):
        self.steps += 1
        return Action.EAST if self.steps % 2 else Action.WEST

def test_a_replay():
    assert ask_bot(Pacer, "game.json", turn=2) == Action.WEST
    with pytest.warns(UserWarning, match="Pacer first differs from the replay on turn 2.* at turn 3"):
        assert ask_bot(Pacer(), "game.json", turn=3) == Action.EAST

def test_bad_drawing():
    with pytest.raises(ValueError, match="line 2, column 2"):
        ask_bot(Opener, "1.\\n.x", mines=1)
`;
  const maze = { 0: { 1: 1 }, 1: { 0: 1, 2: 1 }, 2: { 1: 1 } };
  const board = {
    width: 3,
    height: 1,
    maze,
    cheese: [2],
    players: [{ name: "a", team: "a", start: 0 }],
  };
  const { replay } = scripted("pyrat", board, ["east", "nothing", "east"]);
  const cwd = folderWith({
    "test_bots.py": codeIn("py"),
    "test_slips.py": slips,
    "game.json": JSON.stringify(replay),
  });
  expect(runPython(["-m", "pytest", "-q"], { cwd }).stdout).toMatch(/^7 passed/m);
});
