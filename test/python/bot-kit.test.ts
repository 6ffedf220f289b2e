/** What a bot in another process is given must be what it would be given in this one. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { plainBotKit } from "../../src/catalogue/bot-kit.js";
import { plainView } from "../../src/core/plain-view.js";
import { createRandom } from "../../src/core/randomness/random.js";
import { findEntry } from "../../src/games/index.js";
import { mirrorOf } from "../../src/runner/realm/session.js";

const overTheWire = (value) => JSON.parse(JSON.stringify(value));
const named = (...names) => names.map((name) => ({ name }));
const muddy = { size: { width: 5, height: 4 }, cheese: 6, mudPercentage: 40 };

const CASES = [
  ["minotaur", {}],
  ["mines", {}],
  ["mines", { preset: "beginner", noGuess: true }],
  ["pyrat", { ...muddy, players: named("alone") }],
  ["pyrat", { ...muddy, players: named("9", "__proto__", "1") }],
  [
    "pyrat",
    { ...muddy, players: ["7", "b", "7", "b"].map((team, seat) => ({ name: `p${seat}`, team })) },
  ],
];

/** Plays at random, and calls `look` with each view of the last seat, in both hostings. */
function play(id, options, seed, look) {
  const { game, botKit } = findEntry(id);
  const random = createRandom(seed);
  const board = game.generate({ ...options, maxTurns: 80 }, random);
  const seat = (options.players?.length ?? 1) - 1;
  // Twins, so that what `look` does to one's views never reaches the sender.
  const [hosted, local] = [0, 1].map(() => game.start(board, createRandom(seed, "chance")));
  const [sender, receiver] = [botKit.sender(), botKit.receiver()];
  expect(receiver.setting(overTheWire(sender.setting(game.setting(board))))).toStrictEqual(
    game.setting(board),
  );
  const show = (viewOf) => {
    const sent = overTheWire(sender.view(viewOf(hosted)));
    look(receiver.view(sent), viewOf(local), sent);
  };

  show((state) => state.preprocessingView?.(seat) ?? state.view(seat));
  while (!hosted.over) {
    // In a contest, a late bot is not shown some turns.
    const late = game.contest && random.int(5) === 0;
    if (hosted.seatsToMove().includes(seat) && !late) show((state) => state.view(seat));
    const actions = [];
    for (const each of hosted.seatsToMove())
      actions[each] = random.choice(hosted.legalActions(each));
    for (const state of [hosted, local]) state.step(actions);
  }
  show((state) => state.view(seat));
}

const forSeeds = (check) => fc.assert(fc.property(fc.nat(), check), { numRuns: 8 });

describe.each(CASES)("%s with %j", (id, options) => {
  test("a received view is the engine's, in class, contents and order", () =>
    forSeeds((seed) =>
      play(id, options, seed, (received, local) => {
        expect(received.constructor).toBe(local.constructor);
        expect(JSON.stringify(received.copy())).toBe(JSON.stringify(local));
      }),
    ));

  test("a bot that keeps its views, or their parts, sees the same in both hostings", () =>
    forSeeds((seed) => {
      const kept = [];
      play(id, options, seed, (received, local) =>
        kept.push(
          [received, local].map((view) => [view, ...Object.values(view), view.muds?.["1"]]),
        ),
      );
      for (const [received, local] of kept) {
        expect(JSON.stringify(received)).toBe(JSON.stringify(local));
      }
    }));

  test("so does a bot that edits them", () =>
    forSeeds((seed) =>
      play(id, options, seed, (received, local) => {
        expect(JSON.stringify(received)).toBe(JSON.stringify(local));
        for (const view of [received, local]) EDITS[id](view);
      }),
    ));
});

test.each(CASES)("in %s with %j, a mirror's views are the engine's, edited or not", (id, options) =>
  forSeeds((seed) => {
    const { game, botKit } = findEntry(id);
    const random = createRandom(seed);
    const board = game.generate({ ...options, maxTurns: 30 }, random);
    const [state, twin] = [0, 1].map(() => game.start(board, createRandom(seed, "chance")));
    const mirror = mirrorOf(botKit, state, 0);
    const plain = (value) => JSON.stringify(value);
    expect(plain(mirror.setting(game.setting(board)))).toBe(plain(game.setting(board)));
    expect(plain(mirror.view())).toBe(plain(twin.preprocessingView?.(0) ?? twin.view(0)));
    while (!state.over) {
      const views = [mirror.view(), twin.view(0)];
      expect(plain(views[0])).toBe(plain(views[1]));
      views.forEach(EDITS[id]);
      const actions = [];
      for (const each of state.seatsToMove())
        actions[each] = random.choice(state.legalActions(each));
      for (const each of [state, twin]) each.step(actions);
    }
  }),
);

const EDITS = {
  minotaur(view) {
    view.hero.row = -1;
  },
  mines(view) {
    view.tiles[0][0] = "marked";
    view.changed.pop();
  },
  pyrat(view) {
    view.cheese.reverse().pop();
    view.turn = -1;
    for (const name of view.players) {
      view.playerLocations[name] = view.scorePerPlayer[name] = view.muds[name].count = -1;
    }
  },
};

test.each([
  ["pyrat", { size: { width: 40, height: 40 }, cheese: 200, players: named("a", "b") }],
  ["mines", { preset: "expert" }],
])("a typical %s update is small, however large the board", (id, options) => {
  const lengths = [];
  play(id, options, 1, (_received, _local, sent) => lengths.push(JSON.stringify(sent).length));
  const [first, ...updates] = lengths;
  expect(first).toBeGreaterThan(800);
  expect(updates.toSorted((a, b) => a - b)[updates.length >> 1]).toBeLessThan(120);
});

describe("the plain kit", () => {
  const kit = plainBotKit("random");

  test("carries a view whole, and no copy shares anything with another", () => {
    const data = { cells: [1, 2] };
    const view = plainView(data);
    const received = kit.receiver().view(overTheWire(kit.sender().view(view)));
    expect(received).toStrictEqual(view);
    const kept = received.copy();
    for (const each of [view, received]) each.cells.pop();
    expect([data.cells, kept.cells, received.cells]).toEqual([[1, 2], [1, 2], [1]]);
  });
});
