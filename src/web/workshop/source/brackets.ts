/** A missing or spare bracket may trip a parser many lines later. The indentation tells where it belongs. */
import { typescriptLanguage } from "@codemirror/lang-javascript";

export interface SyntaxFault {
  readonly message: string;
  /** Counted in characters from the start of the source. */
  readonly at: number;
}

export function unbalancedBracket(source: string): SyntaxFault | undefined {
  const places: number[] = [];
  typescriptLanguage.parser.parse(source).iterate({
    enter({ name, from }) {
      if (name === source[from] && "()[]{}".includes(name)) places.push(from);
    },
  });
  for (const pair of ["()", "[]", "{}"]) {
    const fault = faultAmong(
      source,
      pair,
      places.filter((at) => pair.includes(source[at])),
    );
    if (fault) return fault;
  }
  return undefined;
}

/** `places` are those of one kind of bracket. */
function faultAmong(source: string, pair: string, places: number[]): SyntaxFault | undefined {
  const [opening, closing] = pair;
  const surplus = places.reduce((sum, at) => sum + (source[at] === opening ? 1 : -1), 0);
  if (surplus === 0) return undefined;
  const unclosed = (at: number): SyntaxFault => ({
    at,
    message: `This ${opening} seems never to be closed`,
  });
  const stray = (at: number): SyntaxFault => {
    const head = lineUpTo(source, at).trim() === "" ? endOfBlockHead(source, at) : undefined;
    return head === undefined
      ? { at, message: `This ${closing} seems to have no ${opening} to close` }
      : missingAt(head, opening);
  };

  const open: number[] = [];
  for (const at of places) {
    if (source[at] === opening) {
      open.push(at);
      continue;
    }
    const partner = open.pop();
    if (partner === undefined) return stray(at);
    const shift = indentAt(source, at) - indentAt(source, partner);
    if (surplus > 0 && shift < 0) return unclosed(partner);
    // A spare ) or ] stops the parser at once. A spare } only ends a block too soon.
    if (surplus < 0 && shift > 0 && closing === "}") return stray(at);
  }
  return unclosed(open[open.length - 1]);
}

export function missingAt(at: number, sign: string): SyntaxFault {
  return { at, message: `A ${sign} seems to be missing at the end of this line` };
}

/** Where the last line with any text before `at` ends, if `at` begins its own line. */
export function endOfLineAbove(source: string, at: number): number | undefined {
  const above = source.slice(0, at).trimEnd();
  return above && source.slice(above.length, at).includes("\n") ? above.length - 1 : undefined;
}

/** The end of the line that heads the indented lines which the bracket at `at` closes. */
function endOfBlockHead(source: string, at: number): number | undefined {
  const indent = indentAt(source, at);
  const last = endOfLineAbove(source, at);
  let end = last;
  while (end !== undefined && indentAt(source, end) > indent)
    end = endOfLineAbove(source, source.lastIndexOf("\n", end) + 1);
  return end !== undefined && end !== last && indentAt(source, end) === indent ? end : undefined;
}

function lineUpTo(source: string, at: number): string {
  return source.slice(source.lastIndexOf("\n", at) + 1, at);
}

function indentAt(source: string, at: number): number {
  const line = lineUpTo(source, at);
  return line.length - line.trimStart().length;
}
