import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { pyrat } from "../../src/api/pyrat.js";

export function readTraces(path: string | URL) {
  return readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** Plays a game that was recorded from PyRat, and compares every turn with the record. */
export function expectSameAsTrace(trace) {
  const board = pyrat.checkBoard(trace);
  const state = pyrat.start(board);
  for (const { actions, after } of trace.turns) {
    expect(state.over).toBe(false);
    state.step(board.players.map(({ name }) => actions[name]));
    const { playerLocations, scorePerPlayer, cheese, muds } = state.view(0);
    expect({ locations: playerLocations, scores: scorePerPlayer, cheese, muds }).toEqual(after);
  }

  // PyRat's rounding ends that game while a tie is still in reach.
  const over = !trace.tags.includes("float-end");
  expect([state.over, state.view(0).gameOver()]).toEqual([over, over]);
  const stats = state.stats();
  expect(stats.turns).toBe(trace.turns.length);
  for (const { name, team } of board.players) {
    expect(stats.players[name].actions).toEqual(trace.action_counts[name]);
    expect(state.view(0).getScorePerTeam()[team]).toBeCloseTo(trace.team_scores[team], 5);
  }
}
