/** Gives a draft's faults a place in its source, and the likely fix. */
import { distance } from "fastest-levenshtein";
import { isPython, type Place, type Program } from "../messages.js";
import { methodsIn } from "./methods.js";
import { isScript, lineAt, syntaxFault } from "./syntax.js";

export interface Fault {
  /** Such as "turn 3". */
  readonly when?: string;
  readonly text: string;
  /** Innermost first. */
  readonly places: readonly Place[];
}

/** The methods that a game calls by name. */
const PHASES = ["preprocessing", "turn", "postprocessing"];

/** The engine's and Python's words for an answer that is no action. The last part is the answer. */
const NO_ACTION = /^(?:the bot must return|an action).*, not (.+)$/;

/** Python reports its own, when it loads the file. */
export function syntaxErrors(program: Program): Fault[] {
  if (isPython(program)) return [];
  return Object.entries(program.files).flatMap(([file, source]) => {
    const fault = isScript(file) && syntaxFault(source);
    return fault ? { text: fault.message, places: [{ file, line: lineAt(source, fault.at) }] } : [];
  });
}

/** Methods that nothing calls, and that are spelt nearly like one which their class lacks. */
export function misspeltMethods({ main, files }: Program): Fault[] {
  const words = Object.values(files).join(" ").split(/\W+/);
  const known = [...PHASES, isPython({ main }) ? "__init__" : "constructor"];
  return methodsIn(main, files[main]).flatMap(({ name, at, siblings }) => {
    const meant = known.includes(name) ? undefined : nearest(name, known);
    const isUsed = words.indexOf(name) !== words.lastIndexOf(name);
    if (!meant || siblings.includes(meant) || isUsed) return [];
    return {
      text: `Nothing calls the method ${name}. Did you mean ${meant}?`,
      places: [{ file: main, line: lineAt(files[main], at) }],
    };
  });
}

/** A wrong answer has no stack trace, since `turn` has returned by then. */
export function withAdvice(fault: Fault, { main, files }: Program): Fault {
  const { when, places } = fault;
  // `when` names the turn already.
  const text = fault.text.replace(/^turn failed: /, "");
  // The place is listed under the message.
  const plain = text.replace(/ \([^()]+, line \d+\)/, "");
  const member = /'Action' has no attribute '(\w+)'$/.exec(plain)?.[1];
  if (places.length > 0)
    return { when, places, text: member ? `${plain}. ${adviceOnAction(member)}` : plain };
  const answer = NO_ACTION.exec(text)?.[1];
  const method = answer && methodsIn(main, files[main]).findLast(({ name }) => name === "turn");
  if (!method) return { when, text, places };
  return {
    when,
    text: `${text}. ${adviceOn(answer, text, isPython({ main }))}`.trim(),
    places: [{ file: main, line: lineAt(files[main], method.at) }],
  };
}

function adviceOn(answer: string, message: string, inPython: boolean): string {
  if (/^(undefined|null|None)$/.test(answer)) {
    const farCells = inPython && message.includes("Action.NORTH");
    return `Check that every way through turn ends in a return.${farCells ? " Also, locations_to_action gives None for cells that are not side by side." : ""}`;
  }
  if (/^\d+$/.test(answer) && /north/i.test(message))
    return "If that is a cell, ask the maze for the move that leads to it.";
  const word = /["'](\w+)["'](?!:)/.exec(answer)?.[1];
  if (!word) return "";
  if (message.includes("Action.NORTH")) return adviceOnAction(word);
  const choices = /(?:one of|return|must be) (.*), not /.exec(message)?.[1].match(/\w+/g) ?? [];
  const meant = nearest(word, choices);
  return meant && meant !== word ? `Did you mean "${meant}"?` : "";
}

/** In Python, PyRat's moves are the members of an enumeration. */
function adviceOnAction(word: string): string {
  const moves = ["north", "south", "east", "west", "nothing"];
  const spell = (move: string): string => `Action.${move.toUpperCase()}`;
  const meant = nearest(word, moves);
  return meant ? `Did you mean ${spell(meant)}?` : `The moves are ${moves.map(spell).join(", ")}.`;
}

/** The choice that `word` may be a misspelling of. */
function nearest(word: string, choices: readonly string[]): string | undefined {
  const gap = (choice: string): number => distance(word.toLowerCase(), choice);
  const [best] = choices.toSorted((one, other) => gap(one) - gap(other));
  return best && gap(best) <= Math.max(2, best.length / 4) ? best : undefined;
}
