/** What Python bots are given, against what the engine holds. */
import { join } from "node:path";
import { expect, test } from "vitest";
import { createRandom } from "../../src/core/randomness/random.js";
import { findEntry } from "../../src/games/index.js";
import { ROOT } from "../support/command.js";
import { python, serve } from "../support/languages.js";
import { readTraces } from "../support/traces.js";

/** Prints what it is given in each phase, and then spoils the view. */
const reporter = (module, report, spoil, action) => `
import copy, json, pickle
from ${module} import *
def report(setting, view, stats=None):
    print(json.dumps(${report}))
    ${spoil}
class Bot(Player):
    def preprocessing(self, setting, view):
        report(pickle.loads(pickle.dumps(setting)), copy.deepcopy(view))
    def turn(self, setting, view):
        report(setting, view)
        return ${action}
    def postprocessing(self, setting, view, stats):
        report(setting, view, stats)
`;

/** Plays the games with `choose`, and expects `source` to print what `see` makes of each call. */
function expectSameSights(id, source, games, see) {
  const { game, botKit } = findEntry(id);
  const [requests, expected] = [[], []];
  for (const { board, choose } of games) {
    const [state, sender, setting] = [game.start(board), botKit.sender(), game.setting(board)];
    const ask = (request, view = state.view(0)) => {
      requests.push(structuredClone({ ...request, view: sender.view(view) }));
      expected.push(structuredClone(see(setting, view, request.stats)));
    };
    const start = { type: "start", name: "Ada", seed: "1", setting: sender.setting(setting) };
    ask(start, state.preprocessingView?.(0));
    while (!state.over && choose(state)) {
      if (state.seatsToMove().includes(0)) ask({ type: "turn" });
      state.step(choose(state));
    }
    ask({ type: "end", stats: state.stats() });
  }
  const { log, replies } = serve({ "Bot.py": source }, { game: id, requests });
  expect(replies.filter(({ error }) => error)).toEqual([]);
  expect(
    log
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toEqual(expected);
}

function randomGames(id, optionSets) {
  return optionSets.map((options, seed) => ({
    board: findEntry(id).game.generate({ ...options, maxTurns: 30 }, createRandom(seed)),
    choose: (state) => [createRandom(seed, state.turn).choice(state.legalActions(0))],
  }));
}

test("PyRat's recorded games look the same from Python", () => {
  const { game } = findEntry("pyrat");
  const games = readTraces(join(ROOT, "test/fixtures/pyrat-traces.jsonl")).map((trace) => ({
    board: game.checkBoard(trace),
    choose: ({ turn }) =>
      trace.turns[turn] && trace.players.map(({ name }) => trace.turns[turn].actions[name]),
  }));
  const source = reporter(
    "pyrat",
    `[vars(view), view.game_over(), view.get_score_per_team(), view.get_players(),
      [view.is_in_mud(name) for name in view.get_players()],
      stats and [stats, setting.as_dict(), setting.edges, setting.width, setting.get_height()]]`,
    "view.cheese.clear(); [each.clear() for each in [*view.muds.values(), *view.teams.values()]]",
    "Action.NOTHING",
  );
  const mapValues = (record, change) =>
    Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
  const inPyRatSpelling = ({ turns, players }) => ({
    turns,
    players: mapValues(players, ({ score, team, actions }) => ({
      score,
      team,
      actions,
      preprocessing_duration: null,
      turn_durations: [],
    })),
  });
  expectSameSights("pyrat", source, games, (maze, view, stats) => [
    {
      player_locations: view.playerLocations,
      score_per_player: view.scorePerPlayer,
      muds: view.muds,
      teams: view.teams,
      cheese: view.cheese,
      turn: view.turn,
      max_turns: view.maxTurns,
    },
    view.gameOver(),
    mapValues(view.getScorePerTeam(), (score) => Number(score.toFixed(5))),
    view.getPlayers(),
    view.getPlayers().map((name) => view.isInMud(name)),
    stats
      ? [inPyRatSpelling(stats), maze.asDict(), maze.getEdges(), maze.width, maze.height]
      : null,
  ]);
});

test("Mines looks the same from Python", () => {
  const source = reporter(
    "gridarena.mines",
    `[view.tiles, [point._asdict() for point in view.changed], stats, setting.mine_count.max,
      setting.start and setting.start._asdict(), points_around(setting, Point(0, setting.height - 1))]`,
    "view.tiles[0].clear()",
    'Action("mark", 0, 0)',
  );
  const games = randomGames("mines", [{}, { preset: "beginner", noGuess: true }]);
  expectSameSights("mines", source, games, ({ mineCount, start, height }, view, stats) => [
    view.tiles,
    view.changed,
    stats ?? null,
    mineCount.max,
    start ?? null,
    [
      [0, height - 2],
      [1, height - 2],
      [1, height - 1],
    ],
  ]);
});

test("Minotaur's Maze looks the same from Python", () => {
  const source = reporter(
    "gridarena.minotaur",
    `[view.hero._asdict(), view.minotaur._asdict(), view.heading, view.turn, stats, setting.max_turns,
      tile_at(setting.grid, setting.exit), tile_at(setting.grid, (-2, 1)), [neighbor((5, 5), way) for way in DIRECTIONS]]`,
    "pass",
    '"up"',
  );
  expectSameSights("minotaur", source, randomGames("minotaur", [{}, {}]), (_, view, stats) => [
    ...[view.hero, view.minotaur, view.heading, view.turn, stats ?? null, 30, "f", "*"],
    [
      [4, 5],
      [6, 5],
      [5, 4],
      [5, 6],
    ],
  ]);
});

test("pyrat's graphs and mazes pass their own tests", () => {
  const { status, stderr } = python(["-B", join(ROOT, "test/python/pyrat_graphs.py")], {
    env: { PYTHONPATH: join(ROOT, "python") },
  });
  expect(stderr).toMatch(/Ran [1-9]\d* tests/);
  expect(status, stderr).toBe(0);
});
