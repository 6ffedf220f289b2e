import { InputError, within } from "../../core/errors.js";
import type { State } from "../../core/game.js";
import { Playback } from "../../core/playback.js";
import type { Replay } from "../../core/replay.js";
import { checkDrawable, type Scene, type WebGame } from "../games/web-game.js";

const MAX_TURNS_SHOWN = 200_000;
const MAX_KEYFRAMES = 200;

/** A checked replay in which any turn is quick to reach, from the nearest saved state before it. */
export class Timeline {
  readonly webGame: WebGame;
  readonly replay: Replay;
  readonly #keyframes: State[] = [];
  readonly #spacing: number;

  /** Throws an InputError unless the moves give the result that the replay states. */
  constructor(webGame: WebGame, replay: Replay) {
    this.webGame = webGame;
    if (replay.moves.length > MAX_TURNS_SHOWN) {
      throw new InputError(
        `the browser shows at most ${MAX_TURNS_SHOWN} turns; use gridarena replay for this one`,
      );
    }
    const playback = new Playback(this.webGame.entry.game, replay);
    const { board, state } = playback.match;
    within("board", () => checkDrawable(this.webGame, this.webGame.sizeOf(board)));
    this.replay = { ...replay, board };
    this.#spacing = Math.ceil((this.length + 1) / MAX_KEYFRAMES);

    this.#keyframes.push(state.clone());
    while (!playback.done) {
      playback.step();
      if (state.turn % this.#spacing === 0) this.#keyframes.push(state.clone());
    }
    playback.verify();
  }

  get length(): number {
    return this.replay.moves.length;
  }

  sceneAt(turn: number): Scene {
    const { board, moves } = this.replay;
    const state = this.#keyframes[Math.floor(turn / this.#spacing)].clone();
    while (state.turn < turn) state.step(moves[state.turn]);
    return { board, state, moves };
  }
}
