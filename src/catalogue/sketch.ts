/** A moment of a game, made from a small text drawing, so that a unit test can ask a bot for one move. */
import { InputError, quote } from "../core/errors.js";
import { refusePromise } from "../core/faults.js";
import type { GameTypes } from "../core/game.js";
import { createPlayer, type Player, type PlayerClass } from "../core/player.js";
import { createRandom } from "../core/randomness/random.js";

/** What a bot would be given at that moment. */
export interface Sketch<T extends GameTypes = GameTypes> {
  /** The name that the bot plays under. */
  readonly name: string;
  readonly setting: T["setting"];
  readonly view: T["view"];
  /** Present if `preprocessing` sees something else. */
  readonly preprocessingView?: T["view"];
}

/** A bot's class, or a bot that is made already, with options for one. */
export type BotUnderTest<T extends GameTypes> = PlayerClass<T> | Player<T>;

/** Runs the bot's `preprocessing` and one `turn`. Its errors reach the test as they are. */
export function askAt<T extends GameTypes>(bot: BotUnderTest<T>, sketch: Sketch<T>): T["action"] {
  const { name, setting, view, preprocessingView = view } = sketch;
  const create = (): Player<T> => (typeof bot === "function" ? new bot() : bot);
  return withSeededMathRandom(() => {
    const player = createPlayer(create, { name, random: createRandom("sketch") });
    refusePromise(player.preprocessing(setting, preprocessingView));
    const action = player.turn(setting, view);
    refusePromise(action);
    return action;
  });
}

// biome-ignore-start lint/plugin: this draws nothing from it, but seeds it for the bot
function withSeededMathRandom<Result>(work: () => Result): Result {
  const usual = Math.random;
  const random = createRandom("sketch", "Math.random");
  Math.random = () => random.float();
  try {
    return work();
  } finally {
    Math.random = usual;
  }
}
// biome-ignore-end lint/plugin: as above

export function checkSketchOptions(options: object, known: readonly string[]): void {
  const stray = Object.keys(options).find((name) => !known.includes(name));
  if (stray === undefined) return;
  throw new InputError(`a drawing has no option ${quote(stray)}; it takes ${known.join(", ")}`);
}

/** A drawing in a program is indented, and has a blank line at each end. Line numbers still hold. */
export function withoutMargin(drawing: string): string {
  const lines = drawing.split(/\r?\n/).map((line) => line.trimEnd());
  const margin = Math.min(...lines.filter(Boolean).map((line) => line.search(/\S/)));
  return lines.map((line) => line.slice(margin)).join("\n");
}
