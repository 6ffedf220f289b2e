/** What every game must do. A game is tested here as soon as it is in the catalogue. */
import { readdirSync, readFileSync } from "node:fs";
import { inspect } from "node:util";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createRandom, InputError, playGame, verifyReplay } from "../src/api/gridarena.js";
import { Flags } from "../src/catalogue/flags.js";
import { Match } from "../src/core/match.js";
import { Playback } from "../src/core/playback.js";
import { formatReplay, parseReplay } from "../src/core/replay.js";
import { CATALOGUE } from "../src/games/index.js";
import { lookAlike } from "./games/mines/support.js";

const noFlags = new Flags(new Map(), undefined);
const screen = { columns: 80, rows: 24, unicode: false, color: false };
const MAX_TURNS = 120;
const RECORDED = new URL("fixtures/replays/", import.meta.url);

/** For each game with secrets: makes a board that differs only in what a view does not show. */
const LOOK_ALIKES = { mines: lookAlike };

const everything = (value) =>
  inspect(value, { depth: null, showHidden: true, maxArrayLength: null });
const snapshot = (state) =>
  JSON.stringify([state.turn, state.over, state.view(0), state.outcome()]);

function randomActions(state, random) {
  const actions = [];
  for (const seat of state.seatsToMove()) actions[seat] = random.choice(state.legalActions(seat));
  return actions;
}

/** Spoils all that can be reached from `value`, as a careless bot might. */
function vandalise(value) {
  if (typeof value !== "object" || value === null) return;
  for (const key of Object.keys(value)) {
    vandalise(value[key]);
    if (typeof value[key] !== "object") value[key] = -7;
  }
}

/** `text` with a stretch of it replaced. */
const damaged = (text: string) =>
  fc
    .tuple(
      fc.nat(text.length),
      fc.nat(6),
      fc.oneof(
        fc.string({ maxLength: 4 }),
        fc.constantFrom("null", "-1", "1e9", "[]", "{}", "\n", "0"),
      ),
    )
    .map(([at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut));

function expectResultOrInputError(read) {
  try {
    read();
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
  }
}

describe.each(CATALOGUE.map((entry) => [entry.game.id, entry]))("%s", (id, entry) => {
  const { game } = entry;
  const deal = (seed) => {
    const players = ["a", "b", "c"]
      .slice(0, game.contest ? 1 + (seed % 3) : 1)
      .map((name) => ({ name }));
    const board = game.generate({ maxTurns: MAX_TURNS, players }, createRandom(seed, "board"));
    const start = () => game.start(board, createRandom(seed, "chance"));
    return {
      board,
      start,
      seats: game.contest ? players.length : 1,
      random: createRandom(seed, "moves"),
    };
  };
  const forAnyDeal = (check) =>
    fc.assert(
      fc.property(fc.nat(), (seed) => void check(deal(seed), seed)),
      { numRuns: 25 },
    );

  test("a board is plain JSON that the game accepts, and one seed gives one board", () => {
    forAnyDeal(({ board }, seed) => {
      expect(game.checkBoard(JSON.parse(JSON.stringify(board)))).toStrictEqual(board);
      expect(deal(seed).board).toEqual(board);
    });
  });

  test("an option that it does not know is refused", () => {
    expect(() => game.generate({ bord: 1 }, createRandom(1))).toThrow('not "bord"');
  });

  test("random play ends within the turn limit, with an outcome for each seat", () => {
    forAnyDeal(({ board, start, seats, random }) => {
      const before = JSON.stringify(board);
      const state = start();
      while (!state.over) state.step(randomActions(state, random));
      expect(state.turn).toBeLessThanOrEqual(MAX_TURNS);
      expect([state.seatsToMove(), state.legalActions(0)]).toEqual([[], []]);
      expect(state.outcome()).toHaveLength(seats);
      for (const { result, score } of state.outcome()) {
        expect(["win", "draw", "loss"]).toContain(result);
        expect(score).toBeGreaterThanOrEqual(0);
      }
      expect(() => state.step([])).toThrow("over");
      expect(JSON.stringify(board)).toBe(before);
    });
  });

  test("legal actions are distinct, and each can be played", () => {
    forAnyDeal(({ start, random }) => {
      const state = start();
      while (!state.over && state.turn < 6) {
        for (const seat of state.seatsToMove()) {
          const legal = state.legalActions(seat);
          expect(new Set(legal.map((action) => JSON.stringify(action))).size).toBe(legal.length);
          const others = randomActions(state, random);
          for (const action of legal) {
            const trial = state.clone();
            trial.step(Object.assign([...others], { [seat]: action }));
            expect(trial.turn).toBe(state.turn + 1);
          }
        }
        state.step(randomActions(state, random));
      }
    });
  });

  test.each([undefined, null, "sideways", 3, {}, []])(
    "the action %j is refused, and changes nothing",
    (action) => {
      const { start, random, seats } = deal(2);
      const state = start();
      const before = snapshot(state);
      const actions = randomActions(state, random);
      actions[seats - 1] = action;
      expect(() => state.step(actions)).toThrow(InputError);
      expect(snapshot(state)).toBe(before);
    },
  );

  test("a clone plays on as its original would, and leaves it alone", () => {
    forAnyDeal(({ start, random }) => {
      const state = start();
      while (!state.over) {
        const before = snapshot(state);
        const clone = state.clone();
        expect(snapshot(clone)).toBe(before);
        const actions = randomActions(state, random);
        clone.step(actions);
        const after = snapshot(clone);
        if (!clone.over) clone.step(randomActions(clone, random));
        expect(snapshot(state)).toBe(before);
        state.step(actions);
        expect(snapshot(state)).toBe(after);
      }
    });
  });

  test("a copy of a view outlasts later turns", () => {
    forAnyDeal(({ start, random }) => {
      const state = start();
      const copy = state.view(0).copy();
      const before = JSON.stringify(state.view(0));
      state.step(randomActions(state, random));
      state.view(0);
      expect(JSON.stringify(copy)).toBe(before);
    });
  });

  test("spoiling a view or a setting harms neither the game nor another seat", () => {
    forAnyDeal(({ board, start, seats, random }) => {
      const before = JSON.stringify([board, game.setting(board)]);
      const [state, untouched] = [start(), start()];
      while (!state.over) {
        vandalise(game.setting(board));
        vandalise(state.view(0));
        if (seats > 1) expect(state.view(1)).toEqual(untouched.view(1));
        const actions = randomActions(untouched, random);
        state.step(actions);
        untouched.step(actions);
      }
      expect(snapshot(state.clone())).toBe(snapshot(untouched));
      expect(JSON.stringify([board, game.setting(board)])).toBe(before);
    });
  });

  if (game.stateFrom) {
    test("nothing is hidden: the setting and a view rebuild the state", () => {
      forAnyDeal(({ board, start, random }, seed) => {
        const state = start();
        while (!state.over && state.turn < 25) {
          const rebuilt = game.stateFrom(game.setting(board), state.view(0), createRandom(seed));
          const clone = state.clone(createRandom(seed));
          const actions = randomActions(state, random);
          for (const each of [rebuilt, clone, state]) each.step(actions);
          expect(snapshot(rebuilt)).toBe(snapshot(clone));
        }
      });
    });
  } else {
    test("a view leaks nothing hidden: on every turn, a board with other secrets looks the same", () => {
      expect(LOOK_ALIKES, "a game with no stateFrom needs a look-alike").toHaveProperty(id);
      const looks = (board, seed, moves) => {
        const state = game.start(board, createRandom(seed, "chance"));
        for (const actions of moves) state.step(actions);
        return everything([game.setting(board), state.view(0), state.legalActions(0)]);
      };
      let laterTurnsTried = 0;
      forAnyDeal(({ board, start, random }, seed) => {
        const moves = [];
        for (const state = start(); !state.over; state.step(moves.at(-1))) {
          const other = LOOK_ALIKES[id](board, state.view(0), random);
          expect(looks(other, seed, moves)).toBe(looks(board, seed, moves));
          if (moves.length > 0 && everything(other) !== everything(board)) laterTurnsTried++;
          moves.push(randomActions(state, random));
        }
      });
      expect(laterTurnsTried).toBeGreaterThan(10);
    });
  }

  test("a replay reproduces every turn", () => {
    forAnyDeal(({ board, random }, seed) => {
      const match = new Match(game, board, { chance: createRandom(seed), soloName: "a" });
      const played = [];
      while (!match.over) {
        match.step(randomActions(match.state, random));
        played.push(snapshot(match.state));
      }
      const playback = new Playback(game, parseReplay(formatReplay(match.replay())));
      for (const turn of played) {
        playback.step();
        expect(snapshot(playback.match.state)).toBe(turn);
      }
      expect(playback.verify().replay()).toEqual(match.replay());
    });
  });

  test("its recorded games still end as they did", () => {
    const files = readdirSync(RECORDED).filter((file) => file.startsWith(id));
    expect(files.length).toBeGreaterThan(0);
    for (const file of files) {
      const text = readFileSync(new URL(file, RECORDED), "utf8");
      expect(verifyReplay(text).replay).toEqual(JSON.parse(text));
    }
  });

  test.each(Object.keys(entry.bots))(
    "the bot %s never forfeits, and one seed gives one game",
    async (name) => {
      // A champion's game takes far longer, and each champion has tests of its own.
      for (let seed = 0; seed < (name === "champion" ? 5 : 25); seed++) {
        const request = { game, bots: [entry.bots[name]], options: { maxTurns: MAX_TURNS }, seed };
        const { replay } = await playGame(request);
        expect(replay.forfeits).toEqual([]);
        expect((await playGame(request)).replay).toEqual(replay);
      }
    },
  );

  test("its text view draws every state of a game, and its ending", () => {
    forAnyDeal(({ board, start, random }) => {
      const view = entry.textView(board, noFlags, screen);
      const state = start();
      while (!state.over) {
        state.step(randomActions(state, random));
        expect(view.draw(state)).toMatch(/^[ -~\n]+\n$/);
      }
      expect(view.ending(state, 0)).toMatch(/\S\n$/);
    });
  });

  test("a damaged board file or replay gives a result or a named error", async () => {
    // Each maze that survives its damage is solved, which is quick only for a small one.
    const small =
      game.id === "minotaur" && game.generate({ size: { width: 9, height: 7 } }, createRandom(0));
    const file = entry.formatBoard(small || deal(0).board, noFlags);
    const analyze = (text) =>
      entry.analyzer(noFlags, screen)({ name: "board.txt", bytes: Buffer.from(text) });
    fc.assert(
      fc.property(damaged(file), (text) => expectResultOrInputError(() => analyze(text))),
      { numRuns: 300 },
    );
    const { replay } = await playGame({
      game,
      bots: [Object.values(entry.bots)[0]],
      options: { maxTurns: 20 },
      seed: 1,
    });
    fc.assert(
      fc.property(damaged(formatReplay(replay)), (text) =>
        expectResultOrInputError(() => verifyReplay(text)),
      ),
      { numRuns: 600 },
    );
  });
});
