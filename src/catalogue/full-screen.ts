/**
 * A game on a terminal's whole screen. The game says what its board looks like and what its keys
 * mean. The terminal brings the rest: layout, scrolling, the clock, help and playback.
 */

import type { GameTypes } from "../core/game.js";
import type { Size } from "../core/values/checks.js";
import type { Flags } from "./flags.js";

/** What the output can show. A pipe has no edge, so its sizes are Infinity. */
export interface Screen {
  readonly columns: number;
  readonly rows: number;
  readonly unicode: boolean;
  readonly color: boolean;
}

export interface FullScreen<T extends GameTypes = GameTypes> {
  /** For the menu: one line about the game, the ways to start it, and a small picture. */
  readonly tagline: string;
  readonly setups: readonly Setup[];
  poster(screen: Screen): Picture;
  /** Paragraphs for the help page. */
  readonly rules: readonly string[];
  open(board: T["board"], flags: Flags, screen: Screen): BoardView<T>;
}

/** The room that the menu has for a poster. */
export const POSTER_ROOM: Size = { width: 40, height: 11 };

export interface Setup {
  readonly label: string;
  readonly command: "play" | "watch";
  /** What follows the game's name on the command line. */
  readonly flags: string;
}

/** One game on show. It may remember things, such as a cursor, but it never changes a state. */
export interface BoardView<T extends GameTypes = GameTypes> {
  /** Keys that make moves, for the human in the first seat. */
  readonly moves: readonly Control<T>[];
  /** Keys that only change what is shown, and so serve a spectator too. */
  readonly aids: readonly Control<T>[];
  /** `room` is a wish: a larger picture scrolls. `playing` is false for a spectator. */
  draw(state: T["state"], room: Size, playing: boolean): Scene;
  /** Present if the game has something else to say after its verdict than line mode has. */
  afterword?(state: T["state"], seconds: number): string;
  /**
   * Present if moves can be typed out. It hears each key before `moves` does, and gives the moves
   * to play now, perhaps none; or undefined, to pass the key on.
   */
  type?(state: T["state"], key: string): T["action"][] | undefined;
  /** Present if the mouse plays. It points into the picture that was drawn last. */
  point?(state: T["state"], mouse: Mouse): T["action"] | undefined;
}

export interface Control<T extends GameTypes = GameTypes> {
  /** Letters in lower case, and names such as "up", "space" and "enter". */
  readonly keys: readonly string[];
  /** The keys as the help spells them, and what they do. Controls may share one. */
  readonly help: KeyHelp;
  /** It may take a while, so the screen says so first. */
  readonly slow?: boolean;
  press(state: T["state"]): T["action"] | undefined;
}

export interface KeyHelp {
  readonly keys: string;
  readonly does: string;
  /** For the help page, which has room for more. */
  readonly detail?: string;
}

export interface Mouse extends Spot {
  readonly type: "press" | "release" | "drag";
  readonly button: "left" | "middle" | "right";
}

/** A character's place, from 0 at the top left. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

export interface Scene {
  readonly picture: Picture;
  /** One line above the picture: scores and counters. */
  readonly status: Line;
  /** Text below it, such as a hint. */
  readonly note?: string;
}

/** Only the part in sight is ever asked for, so a picture may be of any size. */
export interface Picture extends Size {
  /** What scrolling keeps in sight. */
  readonly focus: Spot;
  /** One character, one column wide. */
  at(x: number, y: number): Span;
  /** Present if marks can be drawn on it: the characters, in one line, that show a board's cell. */
  readonly faceOf?: (cell: Spot) => Spot & { readonly width: number };
}

export type Line = readonly Span[];

export interface Span extends Style {
  readonly text: string;
}

/** Colours are from the 256-colour palette. A screen without colour drops them. */
export interface Style {
  readonly color?: number;
  readonly background?: number;
  readonly bold?: boolean;
  readonly underline?: boolean;
  /** Stands out even without colour, by swapping light and dark. */
  readonly marked?: boolean;
}

/** The screen is painted dark whatever the terminal's theme, so these always read well. */
export const COLORS = {
  page: 234,
  bar: 237,
  floor: 235,
  wall: 103,
  ink: 16,
  text: 253,
  faint: 246,
  gold: 220,
  green: 78,
  red: 203,
  blue: 81,
} as const;

/** Dark text on a patch of colour. */
export function badge(text: string, background: number): Span {
  return { text, color: COLORS.ink, background, bold: true, marked: true };
}

/** A label and its value, for a status line. */
export function figure(label: string, value: string | number): Line {
  return [
    { text: `${label} `, color: COLORS.faint },
    { text: `${value}   `, bold: true },
  ];
}

/** The character at `column` of a span that is centred in `width` columns. */
export function slice(span: Span, width: number, column: number): Span {
  return { ...span, text: span.text[column - Math.floor((width - span.text.length) / 2)] ?? " " };
}

export function usesUnicode(flags: Flags, screen: Screen): boolean {
  return screen.unicode && !flags.has("ascii");
}

const STEERING_KEYS = { up: "w", down: "s", left: "a", right: "d" } as const;
export type Steer = keyof typeof STEERING_KEYS;

/** The arrows and WASD. */
export function steering<T extends GameTypes>(
  does: string,
  press: (way: Steer, state: T["state"]) => T["action"] | undefined,
): Control<T>[] {
  const help = { keys: "arrows", does, detail: `${does}; W, A, S and D do the same` };
  return (Object.keys(STEERING_KEYS) as Steer[]).map((way) => ({
    keys: [way, STEERING_KEYS[way]],
    help,
    press: (state) => press(way, state),
  }));
}
