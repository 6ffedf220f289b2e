/** Chooses where to click when nothing is certain. */
import type { Size } from "../../../../core/values/checks.js";
import type { Point } from "../../rules/geometry.js";
import type { FirstMove } from "../../rules/types.js";
import type { Census } from "../../solver/counting/census.js";
import type { Knowledge } from "../../solver/counting/knowledge.js";
import { listLayouts, regionLayouts } from "../../solver/counting/layouts.js";
import { riskMap, type Survey } from "../../solver/counting/survey.js";
import { unlessTooHard, Work } from "../../solver/counting/work.js";
import { type Candidate, findCandidates } from "./candidates.js";
import { Endgame } from "./endgame.js";
import { findLongThreats, findThreats, type Threat } from "./fifty-fifty.js";
import { lookAhead } from "./look-ahead.js";
import { type Guess, TOLERANCE } from "./types.js";

/** Searching larger endgames costs much and wins almost nothing more. */
const MOST_LAYOUTS = 1000;
const ENDGAME_WORK = 4_000_000;
/** The searches recurse cell by cell, so they keep to positions of this size. */
const MOST_ENDGAME_CELLS = 200;
const LOOK_AHEAD_WORK = 600_000;

export function firstMove({ width, height }: Size, first: FirstMove): Point {
  const inset = (side: number): number => Math.min(side < 16 ? 2 : 3, Math.floor((side - 1) / 2));
  return first === "opening" ? { x: inset(width), y: inset(height) } : { x: 0, y: 0 };
}

/** For a position with no safe cell. Undefined if every unknown cell is a mine. */
export function chooseGuess(known: Knowledge, survey: Survey): Guess | undefined {
  const { census } = survey;
  return (census && reasonedGuess(census)) ?? safestGuess(known, survey);
}

/** The one of `cells` with the least risk, if it has less than `cell`. */
export function saferThan(
  cell: number,
  cells: readonly number[],
  risks: Float64Array,
): number | undefined {
  let safest = cell;
  for (const other of cells) {
    if (risks[other] < risks[safest] - TOLERANCE) safest = other;
  }
  return safest === cell ? undefined : safest;
}

/** Whether `cell` is one side of a 50/50 that nothing can settle. */
export function isFiftyFifty(census: Census, cell: number): boolean {
  const work = new Work(LOOK_AHEAD_WORK);
  const candidates = findCandidates(census, []).filter((candidate) => candidate.cell === cell);
  return [findThreats, findLongThreats].some((find) =>
    unlessTooHard(() => takeFiftyFifty(find(census, work), candidates)),
  );
}

function safestGuess(known: Knowledge, survey: Survey): Guess | undefined {
  const risks = riskMap(known, survey);
  const cells = known.unknownCells().filter((cell) => risks[cell] < 1);
  if (cells.length === 0) return undefined;
  const cell = saferThan(cells[0], cells, risks) ?? cells[0];
  return { cell, reason: "safest", figure: 1 - risks[cell] };
}

/** Guesses that cannot be wrong come first: they also leave less for the searches to do. */
function reasonedGuess(census: Census): Guess | undefined {
  const work = new Work(LOOK_AHEAD_WORK);
  const threats = unlessTooHard(() => findThreats(census, work)) ?? [];
  const candidates = findCandidates(census, threats);
  return (
    takeFiftyFifty(threats, candidates) ??
    unlessTooHard(() => takeFiftyFifty(findLongThreats(census, work), candidates)) ??
    unlessTooHard(() => playPocket(census)) ??
    unlessTooHard(() => playEndgame(census)) ??
    lookAhead(census, candidates, work)
  );
}

/** A cell that is a mine only as one side of a 50/50 costs nothing to open now. */
function takeFiftyFifty(threats: Threat[], candidates: Candidate[]): Guess | undefined {
  for (const { cells, loss } of threats) {
    const free = candidates.find(
      ({ cell, risk }) => risk < loss + TOLERANCE && cells.includes(cell),
    );
    if (free) return { cell: free.cell, reason: "fifty-fifty", figure: 1 - free.risk };
  }
  return undefined;
}

/** A walled-in region with a fixed number of mines is a game of its own, which nothing can help. */
function playPocket(census: Census): Guess | undefined {
  const { known, parts, outsideCount } = census;
  if (parts.length === 1 && outsideCount === 0) return undefined;
  for (const part of parts) {
    if (part.spread.weights.length > 1) continue;
    const cells = part.diagram.region.groups.flatMap((group) => group.cells);
    const walledIn = (cell: number): boolean =>
      known.unknownAround(cell).every((other) => census.partOf(other) === part);
    if (cells.length > MOST_ENDGAME_CELLS || !cells.every(walledIn)) continue;
    const work = new Work(ENDGAME_WORK);
    const layouts = regionLayouts(part.diagram, () => true, MOST_LAYOUTS, work);
    const best = new Endgame(known, cells, layouts, work).best();
    if (best) return { cell: best.cell, reason: "pocket", figure: best.chance };
  }
  return undefined;
}

function playEndgame(census: Census): Guess | undefined {
  const { known } = census;
  if (known.unknownCount > MOST_ENDGAME_CELLS || census.logWeight > Math.log(MOST_LAYOUTS + 0.5)) {
    return undefined;
  }
  const work = new Work(ENDGAME_WORK);
  const layouts = listLayouts(census, MOST_LAYOUTS, work);
  const endgame = new Endgame(known, known.unknownCells(), layouts, work);
  const best = endgame.best();
  const figureFor = (cell: number): number | undefined => {
    work.refill();
    return unlessTooHard(() => endgame.chanceFrom(cell));
  };
  return best && { cell: best.cell, reason: "endgame", figure: best.chance, figureFor };
}
