/** The lines that line mode prints under a maze, read back for a drawing. */
import type { Mud } from "../rules/game-state.js";

export interface Legend {
  /** The turns played. */
  readonly played: number;
  readonly rats: readonly LegendRat[];
}

export interface LegendRat {
  readonly letter: string;
  readonly name: string;
  readonly team: string;
  readonly score: number;
  readonly mud: Mud;
}

const TURN = /^ *Turn (\d+), \d+ cheese left$/m;
const RAT =
  /^ *([A-Z]) (.+?)(?: \(team (.+)\))?: ([\d.]+)(?:, in mud for (\d+) more turns?, heading for cell (\d+))?$/gm;

/** Parts the maze from its legend, if it has one. */
export function splitOffLegend(text: string): { maze: string; legend?: Legend } {
  const turn = TURN.exec(text);
  if (!turn) return { maze: text };
  const rats = Array.from(
    text.slice(turn.index).matchAll(RAT),
    ([, letter, name, team = name, score, count = 0, target]) => ({
      letter,
      name,
      team,
      score: Number(score),
      mud: { target: target === undefined ? null : Number(target), count: Number(count) },
    }),
  );
  return { maze: text.slice(0, turn.index), legend: { played: Number(turn[1]), rats } };
}
