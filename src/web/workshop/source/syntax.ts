/** Finds a draft's syntax errors before it runs: a browser would not say on which line they are. */
import { type ParseError, parse } from "@babel/parser";
import type { Node } from "@babel/types";
import { messageOf } from "../../../core/errors.js";
import { type SyntaxFault, unbalancedBracket } from "./brackets.js";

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

/** The first error, after its likely cause if that lies on another line. */
export function syntaxFaults(source: string): SyntaxFault[] {
  try {
    return nodesOf(source).flatMap(patternFault).slice(0, 1);
  } catch (error) {
    const { message, loc } = error as ParseError & Error;
    const fault = { message: message.replace(/\.? \(\d+:\d+\)$/, ""), at: loc?.index ?? 0 };
    // What is unterminated hides brackets, and is reported where it starts.
    const cause = message.startsWith("Unterminated") ? undefined : unbalancedBracket(source);
    const elsewhere = cause && lineAt(source, cause.at) < lineAt(source, fault.at);
    return elsewhere ? [cause, fault] : [fault];
  }
}

/** Counted from 1. */
export function lineAt(source: string, at: number): number {
  return source.slice(0, at).split("\n").length;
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
