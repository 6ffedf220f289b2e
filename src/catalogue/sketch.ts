/** A moment of a game, made from a small text drawing, so that a unit test can ask a bot for one move. */
import { InputError, quote } from "../core/errors.js";
import { refusePromise } from "../core/faults.js";
import type { GameTypes } from "../core/game.js";
import { createPlayer, type Player, type PlayerClass } from "../core/player.js";
import { createRandom } from "../core/randomness/random.js";
import { checkChoice, checkInteger } from "../core/values/checks.js";

/** What a bot would be given at that moment. */
export interface Sketch<T extends GameTypes = GameTypes> {
  /** The name that the bot plays under. */
  readonly name: string;
  readonly setting: T["setting"];
  readonly view: T["view"];
  /** Present if `preprocessing` sees something else. */
  readonly preprocessingView?: T["view"];
  /** Present if a game led here. Its turns are preprocessing, the bot's earlier ones, and this `turn`. */
  readonly past?: { readonly turn: number; turns(): Iterable<PastTurn<T>> };
}

export interface PastTurn<T extends GameTypes = GameTypes> {
  /** 0 for preprocessing. */
  readonly turn: number;
  /** It holds until the next is read. */
  readonly view: T["view"];
  /** What was played. Absent for preprocessing, and for the turn that is asked for. */
  readonly action?: T["action"];
}

/** A bot's class, or a bot that is made already, with options for one. */
export type BotUnderTest<T extends GameTypes> = PlayerClass<T> | Player<T>;

/**
 * Runs the bot's `preprocessing` and one `turn`. Its errors reach the test as they are. It is first
 * played through the sketch's past, if there is one, and keeps its memory if it makes the same moves.
 */
export function askAt<T extends GameTypes>(bot: BotUnderTest<T>, sketch: Sketch<T>): T["action"] {
  const { view, preprocessingView = view, past } = sketch;
  if (past) {
    const { turns, turn: asked } = past;
    const { answer, turn } = playThrough(bot, sketch, turns());
    if (turn === asked) return answer;
    if (typeof bot !== "function") {
      throw new InputError(
        `${nameOf(bot)} first differs from the replay on turn ${turn}; give its class, so that it can start afresh`,
      );
    }
    // biome-ignore lint/style/noRestrictedGlobals: a unit test has no other place for a remark
    console.warn(describeFreshStart(nameOf(bot), turn, asked));
  }
  const afresh = [
    { turn: 0, view: preprocessingView },
    { turn: 1, view },
  ];
  return playThrough(bot, sketch, afresh).answer;
}

/** Gives the bot's answer on the first turn on which that is not the past's action. */
function playThrough<T extends GameTypes>(
  bot: BotUnderTest<T>,
  { name, setting }: Sketch<T>,
  turns: Iterable<PastTurn<T>>,
): { answer: T["action"]; turn: number } {
  const create = (): Player<T> => (typeof bot === "function" ? new bot() : bot);
  return withSeededMathRandom(() => {
    const player = createPlayer(create, { name, random: createRandom("sketch") });
    for (const { turn, view, action } of turns) {
      const answer = turn === 0 ? player.preprocessing(setting, view) : player.turn(setting, view);
      refusePromise(answer);
      if (turn > 0 && !(action && isSameAction(answer, action))) return { answer, turn };
    }
    throw new Error("A sketch's turns must end with the one that is asked for");
  });
}

/** An action is a word, or a flat object whose fields may come in any order. */
function isSameAction(answer: unknown, action: unknown): boolean {
  const fields = typeof action === "object" ? Object.keys(action ?? {}) : undefined;
  return JSON.stringify(answer, fields) === JSON.stringify(action, fields);
}

export function nameOf(bot: object): string {
  return (typeof bot === "function" ? bot : bot.constructor).name;
}

export function describeFreshStart(name: string, differsOn: number, turn: number): string {
  return `${name} first differs from the replay on turn ${differsOn}, so it starts afresh at turn ${turn}, with no memory of the earlier turns.`;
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

export function checkSketchOptions(
  options: object,
  known: readonly string[],
  subject = "a drawing",
): void {
  const stray = Object.keys(options).find((name) => !known.includes(name));
  if (stray === undefined) return;
  throw new InputError(`${subject} has no option ${quote(stray)}; it takes ${known.join(", ")}`);
}

/** A seat that is given by its number, or by its player's name. */
export function findSeat(players: readonly string[], seat: number | string): number {
  if (typeof seat === "string") return players.indexOf(checkChoice("seat", seat, players));
  return checkInteger("seat", seat, 0, players.length - 1);
}

/** What a bot printed or drew, as line mode shows it under a board. */
const NOTE = /^\s*\[.+, (turn \d+|preprocessing)\].*/;

/**
 * A drawing in a program is indented, has a blank line at each end, and may have been pasted with
 * the bots' notes. Line numbers still hold.
 */
export function withoutMargin(drawing: string): string {
  const lines = drawing
    .replaceAll("\u00a0", " ")
    .split(/\r\n?|\n/)
    .map((line) => line.replace(NOTE, "").trimEnd());
  const margin = Math.min(...lines.filter(Boolean).map((line) => line.search(/\S/)));
  return lines.map((line) => line.slice(margin)).join("\n");
}
