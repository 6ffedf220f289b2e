/** Reads a game that PyRat saved. The file is a Python script; only its two literals are read. */
import * as v from "valibot";
import { InputError, within } from "../../../core/errors.js";
import { Match } from "../../../core/match.js";
import { ReplayingChance } from "../../../core/randomness/chance.js";
import type { Replay } from "../../../core/replay.js";
import { DEFAULT_MAX_TURNS } from "../../../core/values/limits.js";
import { checkShape, count } from "../../../core/values/shape.js";
import type { Action } from "../rules/actions.js";
import { checkBoard } from "../rules/board.js";
import { pyrat } from "../rules/game.js";
import type { PyRatTypes } from "../rules/state.js";
import type { Board } from "../rules/types.js";
import { passagesFromDict } from "./fixed-maze.js";
import { parsePythonLiteralAt } from "./python-literal.js";

const CONFIG = v.object({
  fixed_maze: v.unknown(),
  fixed_cheese: v.array(count),
  // Only gridarena writes this.
  max_turns: v.optional(count),
});

const PLAYERS = v.array(
  v.object({ name: v.string(), team: v.string(), location: count, actions: v.array(v.string()) }),
);

/** Far more turns in mud than PyRat has ever sat through. */
const MAX_TURNS = 10 * DEFAULT_MAX_TURNS;

/** Undefined if the text is no saved game at all. */
export function importSavedGame(text: string): Replay<PyRatTypes> | undefined {
  if (!assignmentTo("game_config").test(text)) return undefined;
  const config = readVariable(text, "game_config", CONFIG);
  const players = readVariable(text, "player_descriptions", PLAYERS);
  const { width, height } = within("fixed_maze", () => passagesFromDict(config.fixed_maze));
  const board = checkBoard({
    width,
    height,
    maze: config.fixed_maze,
    cheese: config.fixed_cheese,
    players: players.map(({ name, team, location }) => ({ name, team, start: location })),
    maxTurns: config.max_turns ?? MAX_TURNS,
  });
  return playOut(
    board,
    players.map(({ actions }) => actions),
  );
}

function assignmentTo(name: string): RegExp {
  return new RegExp(`^[ \\t]*${name}\\s*=`, "im");
}

function readVariable<Schema extends v.GenericSchema>(
  text: string,
  name: string,
  schema: Schema,
): v.InferOutput<Schema> {
  const found = assignmentTo(name).exec(text);
  if (!found) throw new InputError(`a game saved by PyRat sets ${name}, and this file does not`);
  const data = parsePythonLiteralAt(text, found.index + found[0].length);
  return within(name, () => checkShape(schema, data));
}

/** The lists leave out turns in mud, so only playing them tells which turn an action belongs to. */
function playOut(board: Board, lists: readonly (readonly string[])[]): Replay<PyRatTypes> {
  const match = new Match(pyrat, board, { chance: new ReplayingChance([]), soloName: "" });
  const used = lists.map(() => 0);
  const hasAction = (seat: number): boolean => used[seat] < lists[seat].length;
  while (!match.over && match.seatsToMove().every(hasAction)) {
    const actions: Action[] = [];
    for (const seat of match.seatsToMove()) {
      const name = lists[seat][used[seat]++].toLowerCase().replace(/^action\./, "");
      actions[seat] = within(match.names[seat], () => match.state.checkAction(name));
    }
    match.step(actions);
  }
  const spare = match.names.find((_, seat) => hasAction(seat));
  if (spare === undefined) return match.replay();
  throw new InputError(
    `${spare} has actions left after turn ${match.state.turn}, where the game or another list ends; ` +
      "the file was changed, or a bot was late in preprocessing, which PyRat saves as a move",
  );
}
