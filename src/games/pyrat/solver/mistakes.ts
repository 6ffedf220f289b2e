/**
 * A mistake is a turn that was certainly wasted, whatever the rat was after. Which cheese it went
 * for is never judged: nobody can say for certain which is best.
 */
import { type Mistake, type Review, type Reviewer, worstFirst } from "../../../catalogue/review.js";
import type { Replay } from "../../../core/replay.js";
import { counted } from "../../../core/values/text.js";
import { Maze } from "../graph/maze.js";
import { explore, pathTo, pathToNearest, type Visit } from "../graph/paths.js";
import type { PyRatTypes } from "../rules/state.js";
import { type Step, type Trip, tripsOf } from "./trips.js";

type Finding = Pick<Mistake, "cost" | "reason"> & {
  readonly step: Step;
  /** The cells that the rat walked from there, and those that it should have. */
  readonly walked: readonly number[];
  readonly betterWay: readonly number[];
};

const NOTE =
  "Only turns that were certainly wasted are listed. The choice of cheese is not judged, and it decides most games between good bots.";

export const reviewer: Reviewer<PyRatTypes> = {
  review,
  describeCost: (cost) => `${counted(cost, "turn")} wasted`,
  describeAction: (action) => action,
  cellAt: ({ width }, { x, y }) => y * width + x,
};

function review(replay: Replay<PyRatTypes>): Review<PyRatTypes> {
  const maze = new Maze(replay.board);
  const spots = (cells: readonly number[]): { x: number; y: number }[] =>
    cells.map((cell) => maze.iToRc(cell)).map(([y, x]) => ({ x, y }));
  const mistakes = tripsOf(replay, maze).flatMap((trip) =>
    findingsIn(maze, trip).map(({ step, cost, reason, walked, betterWay }) => ({
      turn: step.turn,
      seat: trip.seat,
      action: step.action,
      better: maze.locationsToAction(betterWay[0], betterWay[1]),
      cost,
      reason,
      cells: { action: spots(walked), better: spots(betterWay) },
    })),
  );
  return { mistakes: worstFirst<PyRatTypes>(mistakes), notes: [NOTE] };
}

function findingsIn(maze: Maze, trip: Trip): Finding[] {
  const moves = trip.steps.filter(({ from, to }) => from !== to);
  const wayOn = wayFinder(maze, trip);
  const findings = [...standstills(trip.steps, wayOn), ...detour(maze, trip, moves, wayOn)];
  // With no cheese in reach, no move is better than another.
  return findings.filter(({ betterWay }) => betterWay.length > 1);
}

/** Finds the way on from a step: to the cheese that the trip ends on, or else to the nearest. */
function wayFinder(maze: Maze, { steps, endsOnCheese }: Trip): (step: Step) => number[] {
  const ways = new Map<number, number[]>();
  let cheeseOfWays: readonly number[] | undefined;
  return ({ from, cheese }) => {
    if (cheese !== cheeseOfWays) ways.clear();
    cheeseOfWays = cheese;
    const targets = endsOnCheese ? [steps[steps.length - 1].to] : cheese;
    const way = ways.get(from) ?? pathToNearest(maze, from, targets);
    ways.set(from, way);
    return way;
  };
}

/** The turns on which the rat stayed where it was. The same one repeated counts as one mistake. */
function standstills(steps: readonly Step[], wayOn: (step: Step) => number[]): Finding[] {
  const runs: Step[][] = [];
  steps.forEach((step, index) => {
    if (step.from !== step.to) return;
    const before = steps[index - 1];
    const repeats = before?.from === step.from && before.action === step.action;
    if (repeats && before.missed === step.missed) runs[runs.length - 1].push(step);
    else runs.push([step]);
  });
  return runs.map(([step, ...repeats]) => {
    const cost = 1 + repeats.length;
    const reason = `${describeStandstill(step)}${cost > 1 ? `, ${cost} turns in a row` : ""}.`;
    return { step, cost, reason, walked: [step.from], betterWay: wayOn(step) };
  });
}

function describeStandstill({ from, action, missed }: Step): string {
  if (missed === "late") return "It did not answer in time, and so missed its turn";
  if (missed === "error") return "It failed with an error, and so missed its turn";
  if (action === "nothing") return `It stood still on cell ${from}`;
  return `It went ${action} from cell ${from}, and bumped into a wall`;
}

/** The first move that left every quickest way to where the trip ended, if one did. */
function detour(
  maze: Maze,
  { endsOnCheese }: Trip,
  moves: readonly Step[],
  wayOn: (step: Step) => number[],
): Finding[] {
  if (moves.length === 0) return [];
  const end = moves[moves.length - 1].to;
  const visits = visitsFrom(maze, end, new Set(moves.map(({ from }) => from)));
  const turnsFrom = (cell: number): number => visits.get(cell)?.distance ?? 0;
  const first = moves.findIndex(({ from, to, turns }) => turns + turnsFrom(to) > turnsFrom(from));
  if (first < 0) return [];

  const rest = moves.slice(first);
  const [step] = rest;
  const taken = rest.reduce((sum, { turns }) => sum + turns, 0);
  const needed = turnsFrom(step.from);
  const start = visits.get(step.from);
  const betterWay = needed > 0 && start ? pathTo(start).reverse() : wayOn(step);
  const moreMud = taken - rest.length - (needed - (betterWay.length - 1));
  const mud = moreMud > 0 ? ` Mud held it up for ${counted(moreMud, "turn")} more.` : "";
  const goal = endsOnCheese ? `the cheese on cell ${end}` : `cell ${end}`;
  const summary =
    needed === 0
      ? `It left cell ${end} and came back to it after ${taken} turns of walking, with no cheese to show for them.`
      : `From cell ${step.from} it took a way of ${taken} turns to ${goal}, and the quickest takes ${needed}.${mud}`;
  const reason = summary + describeEmptyVisit(rest, needed > 0 ? betterWay : [end]);
  const walked = [step.from, ...rest.map(({ to }) => to)];
  // A round trip that set off well went wrong later, where it turned away from the cheese.
  const turning = needed === 0 && rest.find((move) => wayOn(move)[1] !== move.to);
  const cost = taken - needed;
  if (turning) return [{ step: turning, cost, reason, walked, betterWay: wayOn(turning) }];
  return [{ step, cost, reason, walked, betterWay }];
}

/** A plan that was made once, and never checked, leads to cheese that is no longer there. */
function describeEmptyVisit(walk: readonly Step[], needed: readonly number[]): string {
  const onTheWay = new Set(needed);
  const visit = walk.find(({ to, emptiedOn }) => emptiedOn && !onTheWay.has(to));
  if (!visit) return "";
  return ` It went to cell ${visit.to}, whose cheese another rat had eaten on turn ${visit.emptiedOn}.`;
}

/** The quickest ways from `origin`, as far as it takes to reach all of `cells`. */
function visitsFrom(maze: Maze, origin: number, cells: Set<number>): Map<number, Visit> {
  const visits = new Map<number, Visit>();
  for (const visit of explore(maze, origin)) {
    visits.set(visit.cell, visit);
    cells.delete(visit.cell);
    if (cells.size === 0) break;
  }
  return visits;
}
