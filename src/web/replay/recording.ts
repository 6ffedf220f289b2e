import { Timeline } from "../../arena/play/timeline.js";
import { InputError, within } from "../../core/errors.js";
import { Playback } from "../../core/playback.js";
import type { Replay } from "../../core/replay.js";
import { checkDrawable, type Scene, type WebGame } from "../games/web-game.js";

const MAX_TURNS_SHOWN = 200_000;

/** A checked replay that the browser can draw at any turn. */
export class Recording {
  readonly webGame: WebGame;
  readonly replay: Replay;
  readonly #timeline: Timeline;

  /** Throws an InputError unless the moves give the result that the replay states. */
  constructor(webGame: WebGame, replay: Replay) {
    if (replay.moves.length > MAX_TURNS_SHOWN) {
      throw new InputError(
        `the browser shows at most ${MAX_TURNS_SHOWN} turns; use gridarena replay for this one`,
      );
    }
    const playback = new Playback(webGame.entry.game, replay);
    const { board } = playback.match;
    within("board", () => checkDrawable(webGame, webGame.sizeOf(board)));
    this.webGame = webGame;
    this.replay = { ...replay, board };
    this.#timeline = new Timeline(playback.verify());
  }

  get length(): number {
    return this.replay.moves.length;
  }

  sceneAt(turn: number): Scene {
    const { board, moves } = this.replay;
    this.#timeline.seek(turn);
    // A scene outlasts the next seek, which changes the timeline's own state.
    return { board, state: this.#timeline.state.clone(), moves };
  }
}
