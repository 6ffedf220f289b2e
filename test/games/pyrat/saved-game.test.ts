import { existsSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { verifyReplay } from "../../../src/arena/play/replays.js";
import { InputError } from "../../../src/core/errors.js";
import { folderWith, json } from "../../support/command.js";

/** A 2x2 maze. Ada's way to the cheese is mud, so her list is shorter than Bob's. */
const script = (bobsActions = "Action.WEST, Action.NOTHING, Action.SOUTH") => `
"""A game."""
open("it-ran", "w")
if __name__ == "__main__":
    game_config = {'game_mode': GameMode.SEQUENTIAL,
                   'fixed_maze': {0: {1: 3, 2: 1}, 1: {0: 3}, 2: {0: 1, 3: 1}, 3: {2: 1}},
                   'fixed_cheese': [1, 2]}
    game = Game(**game_config)
    player_descriptions = [{'name': 'Ada', 'skin': PlayerSkin.RAT, 'team': 'A', 'location': 0, 'actions': [Action.EAST]},
                           {'name': "Bob's", 'skin': PlayerSkin.GHOST, 'team': 'B', 'location': 0, 'actions': [${bobsActions}]}]
`;

test("replay opens a game that PyRat saved, and does not run it", () => {
  const cwd = folderWith({ "2026_01_02.py": script() });
  expect(json("replay 2026_01_02.py", { cwd })).toMatchObject({
    turns: 3,
    players: [
      { name: "Ada", result: "draw", score: 1 },
      { name: "Bob's", result: "draw", score: 1 },
    ],
  });
  expect(existsSync(join(cwd, "it-ran"))).toBe(false);
});

test.each([
  [
    script("Action.WEST, Action.WEST, Action.SOUTH, Action.WEST"),
    "Bob's has actions left after turn 3",
  ],
  [script("Action.UP"), "Bob's: an action must be one of"],
  [script("__import__('os')"), "line 10, column"],
  [script().replace("player_descriptions", "players"), "sets player_descriptions"],
])("a save that does not add up is refused: %#", (text, message) => {
  expect(() => verifyReplay(text)).toThrow(message);
});

test("a damaged save gives a game or a named error", () => {
  const text = script();
  fc.assert(
    fc.property(fc.nat(text.length), fc.nat(6), fc.string({ maxLength: 3 }), (at, cut, added) => {
      try {
        verifyReplay(text.slice(0, at) + added + text.slice(at + cut));
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { numRuns: 1000 },
  );
});
