import type { Analysis } from "../../../catalogue/entry.js";
import { counted, percent } from "../../../core/values/text.js";
import { distancesFrom, EXIT, findAll, START } from "../rules/grid.js";
import { LEVELS, type Level } from "../rules/steps.js";
import { floorCells } from "../solver/model.js";
import { SOLVER_LIMIT, type Solution, solveMaze } from "../solver/solution.js";

type Odds = Pick<Solution, "escapeProbability" | "blindEscapeProbability" | "exact">;

export function analyzeMaze(grid: readonly string[], level: Level): Analysis {
  const rows = grid.length;
  const cols = grid[0].length;
  const floor = floorCells(grid).length;
  const shortestPath = distancesFrom(grid, findAll(grid, START)[0])(findAll(grid, EXIT)[0]);
  const levels = floor > SOLVER_LIMIT ? null : oddsByLevel(grid);
  const lines = [
    `Size: ${counted(rows, "row")} by ${counted(cols, "column")}, ${counted(floor, "floor cell")}`,
    `Shortest path: ${counted(shortestPath, "move")}`,
    "",
    ...(levels ? describeOdds(levels, level) : TOO_LARGE),
  ];
  return {
    data: {
      rows,
      cols,
      floorCells: floor,
      shortestPath,
      level,
      escapeProbability: levels?.[level].escapeProbability ?? null,
      blindEscapeProbability: levels?.[level].blindEscapeProbability ?? null,
      levels,
      solverLimit: SOLVER_LIMIT,
    },
    text: `${lines.join("\n")}\n`,
  };
}

const TOO_LARGE = [
  `No odds: the exact solver's limit is ${SOLVER_LIMIT} floor cells.`,
  "In this maze, champion falls back on a bounded search; sim can measure it.",
];

function oddsByLevel(grid: readonly string[]): Record<string, Odds> {
  return Object.fromEntries(
    LEVELS.flatMap((level) => {
      const solution = solveMaze({ grid, level });
      if (!solution) return [];
      const { escapeProbability, blindEscapeProbability, exact } = solution;
      return [[level, { escapeProbability, blindEscapeProbability, exact }]];
    }),
  );
}

function describeOdds(levels: Record<string, Odds>, chosen: Level): string[] {
  const row = (name: string, best: string, blind: string): string =>
    name.padEnd(18) + best.padStart(14) + blind.padStart(24);
  return [
    row("Chance to escape", "Best play", "Shortest path, blindly"),
    ...LEVELS.map((level) => {
      const { escapeProbability, blindEscapeProbability, exact } = levels[level];
      const best = `${exact ? "" : "at least "}${percent(escapeProbability)}`;
      const name = `${level === chosen ? ">" : " "} ${level}`;
      return row(name, best, percent(blindEscapeProbability));
    }),
  ];
}
