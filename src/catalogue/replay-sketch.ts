/** A turn of a saved game, as a moment at which a unit test can ask a bot for its move. */
import { InputError, quote } from "../core/errors.js";
import type { Game, GameTypes } from "../core/game.js";
import { Playback } from "../core/playback.js";
import { parseReplay, type Replay } from "../core/replay.js";
import { checkInteger } from "../core/values/checks.js";
import { checkSketchOptions, findSeat, type PastTurn, type Sketch } from "./sketch.js";

export interface ReplayOptions {
  /** The turn that is asked for, from 1. */
  readonly turn?: number;
  /** A number from 0, or a player's name. By default, the bot's own name, or else the loser. */
  readonly seat?: number | string;
}

type FromDrawing<T extends GameTypes> = (
  drawing: string,
  options?: object,
  bot?: string,
) => Sketch<T>;

/** The moment that a test names: a drawing, or a replay or its text. `bot` is the bot's name. */
export function sketchOf<T extends GameTypes>(
  { game, fromDrawing }: { game: Game<T>; fromDrawing: FromDrawing<T> },
  source: string | Replay,
  options: object = {},
  bot?: string,
): Sketch<T> {
  const text = typeof source === "string" ? source : JSON.stringify(source);
  if (/^\s*\{/.test(text)) return fromReplay(game, parseReplay(text), options, bot);
  if (/^.*\.json$/i.test(text)) {
    throw new InputError(`give the replay's text, as in readFileSync(${quote(text)}, "utf8")`);
  }
  return fromDrawing(text, options, bot);
}

function fromReplay<T extends GameTypes>(
  game: Game<T>,
  replay: Replay,
  options: ReplayOptions,
  bot?: string,
): Sketch<T> {
  checkSketchOptions(options, ["turn", "seat"], "a replay");
  if (replay.game !== game.id) throw new InputError(`a game of ${replay.game}, not ${game.id}`);
  const seat = chooseSeat(replay, options.seat, bot);
  const name = replay.players[seat];
  const turn = checkInteger("turn", options.turn ?? 1, 1, replay.moves.length + 1);

  const playback = new Playback(game, replay, { unrecorded: true });
  const { state, board } = playback.match;
  while (state.turn < turn - 1) playback.step();
  if (!state.isToMove(seat)) {
    const why = state.over ? "the game is over" : "it is in mud";
    throw new InputError(`${name} has no move to choose on turn ${turn}: ${why}`);
  }
  state.startAfresh?.();
  const [preprocessingView, view] = [state.preprocessingView?.(seat), state.view(seat)];
  const past = turn > 1 ? { turn, turns: () => pastTurns(game, replay, seat, turn) } : undefined;
  return { name, setting: game.setting(board), view, preprocessingView, past };
}

function chooseSeat({ players, outcome }: Replay, asked?: number | string, bot = ""): number {
  if (asked !== undefined) return findSeat(players, asked);
  if (players.includes(bot)) return players.indexOf(bot);
  const losers = [...players.keys()].filter((seat) => outcome?.[seat].result !== "win");
  if (players.length === 1 || losers.length === 1) return losers[0] ?? 0;
  throw new InputError(`give the option seat, as one of ${players.join(", ")}`);
}

function* pastTurns<T extends GameTypes>(
  game: Game<T>,
  replay: Replay,
  seat: number,
  last: number,
): Generator<PastTurn<T>> {
  const playback = new Playback(game, replay, { unrecorded: true });
  const { state } = playback.match;
  const missed = new Set(
    replay.misses.filter((miss) => miss.seat === seat).map(({ turn }) => turn),
  );
  yield { turn: 0, view: state.preprocessingView?.(seat) ?? state.view(seat) };
  for (let turn = 1; turn < last; turn++) {
    if (state.isToMove(seat) && !missed.has(turn)) {
      yield { turn, view: state.view(seat), action: state.checkAction(playback.nextMove[seat]) };
    }
    playback.step();
  }
  yield { turn: last, view: state.view(seat) };
}
