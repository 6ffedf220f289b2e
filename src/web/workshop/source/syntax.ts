/** Finds a draft's syntax errors before it runs: a browser would not say on which line they are. */
import { type ParseError, parse } from "@babel/parser";
import type { Node } from "@babel/types";
import { messageOf } from "../../../core/errors.js";
import { endOfLineAbove, missingAt, type SyntaxFault, unbalancedBracket } from "./brackets.js";

/** Every node of the source's syntax tree, each before those inside it. */
export function nodesOf(source: string): Node[] {
  const nodes: Node[] = [];
  const visit = (value: unknown): void => {
    if (Array.isArray(value)) value.forEach(visit);
    else if (value instanceof Object && "type" in value) {
      nodes.push(value as Node);
      Object.values(value).forEach(visit);
    }
  };
  visit(parse(source, { sourceType: "module", plugins: ["typescript"], attachComment: false }));
  return nodes;
}

export function isScript(path: string): boolean {
  return /\.m?[jt]s$/.test(path);
}

/** The first error. It lies where the parser stopped, unless an earlier line plainly caused it. */
export function syntaxFault(source: string): SyntaxFault | undefined {
  try {
    const nodes = nodesOf(source);
    return [...nodes.flatMap(patternFault), ...moduleFaults(nodes)][0];
  } catch (error) {
    const { message, loc } = error as ParseError & Error;
    const fault = { message: message.replace(/\.? \(\d+:\d+\)$/, ""), at: loc?.index ?? 0 };
    // What is unterminated hides brackets, and is reported where it starts.
    if (message.startsWith("Unterminated")) return fault;
    const cause = unbalancedBracket(source) ?? missingComma(source, fault);
    const line = lineAt(source, fault.at);
    if (!cause || lineAt(source, cause.at) >= line) return fault;
    return { at: cause.at, message: `${cause.message}, so line ${line} cannot be read` };
  }
}

/** A parser misses a comma only when it meets the next item, which may be on the next line. */
function missingComma(source: string, { message, at }: SyntaxFault): SyntaxFault | undefined {
  const end = message.endsWith('expected ","') ? endOfLineAbove(source, at) : undefined;
  return end === undefined ? undefined : missingAt(end, "comma");
}

/** Counted from 1. */
export function lineAt(source: string, at: number): number {
  return source.slice(0, at).split("\n").length;
}

/** A draft is parsed as a module, for its imports, but runs as a script. */
function moduleFaults(nodes: readonly Node[]): SyntaxFault[] {
  let functionsEnd = 0;
  return nodes.flatMap((node) => {
    const at = node.start ?? 0;
    if ("async" in node) functionsEnd = Math.max(functionsEnd, node.end ?? 0);
    const waits = node.type === "AwaitExpression" || ("await" in node && node.await);
    if (waits && at >= functionsEnd)
      return { message: "In the workshop, await works only inside an async function", at };
    const meta = node.type === "MetaProperty" && node.meta.name === "import";
    return meta ? { message: "The workshop has no import.meta", at } : [];
  });
}

/** The parser does not look inside a regular expression. */
function patternFault(node: Node): SyntaxFault[] {
  try {
    if (node.type === "RegExpLiteral") RegExp(node.pattern, node.flags);
    return [];
  } catch (error) {
    return [{ message: messageOf(error), at: node.start ?? 0 }];
  }
}
