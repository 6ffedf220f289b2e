/** A text drawing, or a turn of a replay, as the bot protocol would send it, for Python's unit tests. */
import { sketchOf } from "../catalogue/replay-sketch.js";
import type { PastTurn } from "../catalogue/sketch.js";
import { InputError } from "../core/errors.js";
import { findEntry } from "../games/index.js";

export interface SketchRequest {
  readonly game: string;
  /** A drawing, or a replay's text. */
  readonly drawing: string;
  readonly options: object;
  /** The name of the bot under test. */
  readonly bot?: string;
}

export function readSketch({ game: id, drawing, options, bot }: SketchRequest): object {
  const { game, fromDrawing, botKit, title } = findEntry(id);
  if (!fromDrawing) throw new InputError(`${title} has no drawings for tests`);
  const sketch = sketchOf({ game, fromDrawing }, drawing, options, bot);
  const { name, setting, view, preprocessingView = view, past } = sketch;
  // A view is sent as its change from the last, and is copied before the game moves on.
  function send(turns: Iterable<PastTurn>): PastTurn[] {
    const sender = botKit.sender();
    sender.setting(setting);
    return Array.from(turns, (turn) => structuredClone({ ...turn, view: sender.view(turn.view) }));
  }
  return {
    name,
    setting: botKit.sender().setting(setting),
    afresh: send([
      { turn: 0, view: preprocessingView },
      { turn: 1, view },
    ]),
    past: past ? send(past.turns()) : null,
  };
}
