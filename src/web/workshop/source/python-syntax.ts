/** Guesses where Python will find a syntax error. It never stops a run: Python has the last word. */
import { parser } from "@lezer/python";
import type { SyntaxFault } from "./brackets.js";

const BLOCK_WITHOUT_COLON = /^\s*(?:if|elif|else|for|while|def|class|try|except)\b[^:]*$/;

/** The first place that the editor's parser cannot read. */
export function pythonSyntaxFault(source: string): SyntaxFault | undefined {
  const cursor = parser.parse(source).cursor();
  while (!cursor.type.isError) {
    if (!cursor.next()) return undefined;
  }
  const at = cursor.from;
  const line = source.slice(source.lastIndexOf("\n", at - 1) + 1).split("\n", 1)[0];
  const message = BLOCK_WITHOUT_COLON.test(line)
    ? "This line may need a colon (:) at its end."
    : "This does not look like Python. Check the brackets, quotes and indentation up to here.";
  return { at, message };
}
