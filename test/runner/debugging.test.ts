/** `watch --debug`, with a debugger's commands piped in as a user would type them. */
import { describe, expect, test } from "vitest";
import { folderWith, gridarena, start } from "../support/command.js";
import { OPEN_BOARD } from "./bots.js";

const FILES = {
  "Ada.py": `import time
from pyrat import Action, Player
from helper import double

class Ada(Player):
    def turn(self, maze, game_state):
        plan = [game_state.turn]
        print("planned")
        if game_state.turn == 2:
            time.sleep(0.1)
            breakpoint()
        plan.append(double(21))
        return Action.EAST
`,
  "helper.py": "def double(number):\n    return 2 * number\n",
  "Bo.ts": `import { type GameState, Player } from "gridarena/pyrat";
import { double } from "./helper.js";

export default class Bo extends Player {
  turn(_: unknown, gameState: GameState) {
    const plan: number[] = [gameState.turn];
    console.log("planned");
    if (gameState.turn === 2) debugger;
    plan.push(double(21));
    return "east";
  }
}
`,
  "helper.ts": "type Count = number;\n\nexport const double = (count: Count) =>\n  2 * count;\n",
};

/** No bot could meet these limits, if they held. */
const TIMES = ["--turn-time", "1", "--preprocessing-time", "1", "--forfeit-time", "1"];
const watch = (...bots) => [
  ...["watch", "pyrat", ...bots.flatMap((bot) => ["--bot", bot]), ...OPEN_BOARD, ...TIMES],
  ...["--startup-time", "1", "--max-turns", "3", "--debug", "--json"],
];

test("each bot stops in turn, on its own lines, and the game goes on with no limit of time", () => {
  const input = ["p plan", "where", "s", "c", "plan", "missing", "n", "s", "bt", "c", ""].join(
    "\n",
  );
  const { status, stdout, stderr } = gridarena(watch("Ada.py", "Bo.ts"), {
    cwd: folderWith(FILES),
    input,
  });
  expect(status, stderr).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ turns: 3, forfeits: [] });
  const inOrder = [
    /\[Ada, turn 2\] planned\n> .*Ada\.py\(1[12]\)turn\(\)/,
    /\(Pdb\) p plan\n\[2\]\n\(Pdb\) where\n> .*Ada\.py/,
    /\[Bo, turn 2\] planned\n/,
    /break in Bo\.ts:8, in turn\n.*> +8 +if \(gameState\.turn === 2\) debugger;/,
    /debug> plan\n\[ 2 \]\ndebug> missing\nReferenceError: missing is not defined\n/,
    /debug> bt\nhelper\.ts:4, in double\nBo\.ts:9, in turn\n/,
    /\[Bo, turn 3\] planned\n$/,
  ];
  expect(stderr).toMatch(new RegExp(inOrder.map(({ source }) => source).join(".*"), "s"));
  expect(stderr).not.toMatch(/_runner|bundle|For help/);
});

describe("a stop", () => {
  test("in pdb can end the game", () => {
    const { status, stdout } = gridarena(watch("Ada.py"), { cwd: folderWith(FILES), input: "q\n" });
    expect([status, JSON.parse(stdout)]).toMatchObject([0, { turns: 1, forfeits: [] }]);
  });

  test("with no input waits for a client of the inspector, until it is interrupted", async () => {
    const { child, shows, ended } = start(watch("Bo.ts"), folderWith(FILES));
    child.stdin.end();
    await shows("waits for a debugger");
    child.kill("SIGINT");
    const { stdout, stderr } = await ended;
    expect(stderr).toMatch(/Debugger listening on ws:\/\/127\.0\.0\.1:\d+\//);
    expect(JSON.parse(stdout).turns).toBe(1);
  });
});

test.each([
  ["--debug --web", "cannot go with --web"],
  ["--debugpy 5678", "--debugpy is for --debug"],
])("%s is refused", (flags, message) => {
  expect(gridarena(`watch pyrat --bot greedy ${flags}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});
