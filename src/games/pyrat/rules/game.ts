import type { FoundCell, Game } from "../../../core/game.js";
import { DEFAULT_MAX_TURNS } from "../../../core/values/limits.js";
import { mapSteadily } from "../../../core/values/lists.js";
import { NONE } from "../graph/geometry.js";
import { passagesOf } from "../graph/layout.js";
import { Maze } from "../graph/maze.js";
import { checkBoard, generateBoard } from "./board.js";
import { type GameState, seatsOf } from "./game-state.js";
import { Rat } from "./rat.js";
import { Scoreboard } from "./scoreboard.js";
import { PyRatState, type PyRatTypes } from "./state.js";
import type { Board } from "./types.js";

export const pyrat: Game<PyRatTypes> & { stateFrom: typeof stateFrom } = {
  id: "pyrat",
  rulesVersion: 1,
  contest: { idleAction: "nothing", entrants: (board) => board.players, renamed },
  generate: generateBoard,
  checkBoard,
  setting: (board) => new Maze(board),
  start,
  stateFrom,
  findCell,
};

/** A player who was a team of its own gives its name to that team too. */
function renamed(board: Board, names: readonly string[]): Board {
  const alone = board.players.every(({ name, team }) => name === team);
  const players = board.players.map((player, seat) => ({
    ...player,
    name: names[seat],
    team: alone ? names[seat] : player.team,
  }));
  return { ...board, players };
}

function findCell({ width, height }: Board, cell: unknown): FoundCell | undefined {
  if (typeof cell !== "number" || !Number.isInteger(cell)) return undefined;
  if (cell < 0 || cell >= width * height) return undefined;
  return { cell, x: cell % width, y: Math.floor(cell / width) };
}

function start(board: Board): PyRatState {
  const rats = mapSteadily(
    board.players,
    ({ name, team, start }) => new Rat(asKey(name), team, start),
  );
  return new PyRatState({
    passages: passagesOf(board),
    rats,
    cheese: [...board.cheese],
    scoreboard: Scoreboard.of(mapSteadily(board.players, ({ team }) => ({ team, score: 0 }))),
    turn: 0,
    maxTurns: board.maxTurns ?? DEFAULT_MAX_TURNS,
  });
}

/** The same text, as the runtime keeps it among its keys. Views are written faster with that one. */
function asKey(name: string): string {
  return Object.keys({ [name]: true })[0];
}

/** Seats are in the order of `gameState.getPlayers()`. */
function stateFrom(maze: Maze, gameState: GameState): PyRatState {
  const seats = seatsOf(gameState);
  const rats = mapSteadily(seats, ({ name, team }) => {
    const rat = new Rat(name, team, gameState.playerLocations[name]);
    rat.target = gameState.muds[name].target ?? NONE;
    rat.mudCount = gameState.muds[name].count;
    return rat;
  });
  return new PyRatState({
    passages: passagesOf(maze.toJSON()),
    rats,
    cheese: [...gameState.cheese],
    scoreboard: Scoreboard.of(seats),
    turn: Math.max(gameState.turn - 1, 0),
    maxTurns: gameState.maxTurns,
  });
}
