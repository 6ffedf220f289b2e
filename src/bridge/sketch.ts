/** A text drawing as the bot protocol would send it, for Python's unit tests. */
import { InputError } from "../core/errors.js";
import { findEntry } from "../games/index.js";

export interface SketchRequest {
  readonly game: string;
  readonly drawing: string;
  readonly options: object;
}

export function readSketch({ game, drawing, options }: SketchRequest): object {
  const { fromDrawing, botKit, title } = findEntry(game);
  if (!fromDrawing) throw new InputError(`${title} has no drawings for tests`);
  const { name, setting, view, preprocessingView = view } = fromDrawing(drawing, options);
  const sender = botKit.sender();
  return {
    name,
    setting: sender.setting(setting),
    views: [preprocessingView, view].map((each) => sender.view(each)),
  };
}
