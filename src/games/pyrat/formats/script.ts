/** Finds a maze, and any cheese, among the assignments of a script. Nothing is run. */
import { InputError } from "../../../core/errors.js";
import { parsePythonLiteralAt } from "./python-literal.js";

/** `name =` with any type after the name, a key of a game's configuration, or `return`. */
const NAME = /\b(\w+)(?: *:[\w[\], .]{1,100})? *=|\b(fixed_maze|fixed_cheese)["'] *:|\b(return) /;
/** A call may stand around the value, such as `np.array(`. */
const ASSIGNMENT = new RegExp(`(?:${NAME.source}) *(?:[\\w.]{1,100}\\(\\s*)?(?=[{[(])`, "g");
/** A dict of dicts by cell, a matrix, or a board's first field. */
const MAZE = /\(?\s*\{\s*["']?(?:\d+["']?\s*:\s*\{|(?:maze|width|height)\b)|\[\s*\[/y;
/** Not `nb_cheese` or `cheese_eaten`. */
const CHEESE = /^(?!n|.*(?:eaten|count)).*cheese/i;

interface Assignment {
  readonly name: string;
  /** Where the value starts. */
  readonly index: number;
}

/** The data that a file of the maze alone would hold. Undefined if no maze is assigned here. */
export function mazeInScript(script: string): unknown {
  // Blanks take the place of comments, so that a fault's line and column still hold.
  const code = script.replace(/(?:#|\/\/).*|"""[^"]*"""/g, (comment) => comment.replace(/./g, " "));
  const assignments = [...code.matchAll(ASSIGNMENT)].map((match) => ({
    name: match[1] ?? match[2] ?? match[3],
    index: match.index + match[0].length,
  }));
  const holdsMaze = ({ index }: Assignment): boolean => {
    MAZE.lastIndex = index;
    return MAZE.test(code);
  };
  const maze = onlyValue(code, assignments.filter(holdsMaze), "mazes");
  if (maze === undefined) return undefined;
  const lists = assignments.filter(({ name, index }) => CHEESE.test(name) && code[index] !== "{");
  const cheese = onlyValue(code, lists, "lists of cheese");
  return cheese === undefined ? maze : [maze, cheese];
}

function onlyValue(code: string, [first, second]: readonly Assignment[], what: string): unknown {
  if (!first) return undefined;
  const lineAt = (index: number): number => code.slice(0, index).split("\n").length;
  if (second) {
    const problem = `here are two ${what}, ${first.name} and ${second.name}; keep one a file`;
    throw new InputError(problem, { line: lineAt(second.index) });
  }
  const { name } = first;
  const change = new RegExp(
    `\\bdel +${name}\\[|\\b${name}(?:\\[[^\\]\\n]*\\])*(?:(?<=\\]) *=(?!=)| *[-+|]=|\\.(?:append|extend|pop|remove|update|(?:add|remove)_\\w+)\\()`,
  ).exec(code);
  if (!change) return parsePythonLiteralAt(code, first.index);
  throw new InputError(
    `the script changes ${name} here, but it is only read, never run; print ${name}, and save that`,
    {
      line: lineAt(change.index),
    },
  );
}
