/** Source code with its comments and its layout taken away, cut into functions. */
import { type Source, STRING, type SyntaxNode, walk } from "../../bots/syntax.js";

/** A function, or whatever stands between two. */
export interface Passage {
  /** Its tokens, with each name replaced by its number in order of appearance. */
  readonly tokens: string[];
  /** The names that follow a dot, in order. Many are a library's, and so no student's choice. */
  readonly members: string[];
}

export interface Outline {
  readonly passages: readonly Passage[];
  /** The members that the code itself defines. */
  readonly declared: ReadonlySet<string>;
}

/** These match the parser's names for its nodes. */
const OPENING = /^(Class|Function|Method)(Definition|Declaration)$/;
const IGNORED = /Comment$|^Import(Statement|Declaration)$|^[;,}⚠]$/;
const BUILT_INS = /^(abs|all|any|enumerate|len|max|min|range|reversed|round|sorted|sum|zip)$/;

export function outlineOf(sources: readonly Source[]): Outline {
  const passages: Passage[] = [];
  const declared = new Set<string>();
  for (const source of sources) {
    let names: string[] = [];
    passages.push({ tokens: [], members: [] });
    walk(source, (node, textOf) => {
      if (IGNORED.test(node.name) || isRemark(node, textOf)) return false;
      if (OPENING.test(node.name)) {
        names = [];
        passages.push({ tokens: [], members: [] });
      }
      if (node.firstChild && !STRING.test(node.name)) return true;
      if (isDeclared(node, textOf)) declared.add(textOf(node));
      const { tokens, members } = passages[passages.length - 1];
      if (node.name.endsWith("PropertyName")) tokens.push(`m${members.push(textOf(node))}`);
      else tokens.push(tokenOf(node.name, textOf(node), names));
      return false;
    });
  }
  return { passages: passages.filter(({ tokens }) => tokens.length > 0), declared };
}

function tokenOf(kind: string, text: string, names: string[]): string {
  // Which quotation marks a string has is a matter of layout.
  if (STRING.test(kind)) return text.replace(/["'`]/g, '"');
  if (!/(Name|Definition)$/.test(kind) || BUILT_INS.test(text)) return text;
  if (!names.includes(text)) names.push(text);
  return `n${names.indexOf(text)}`;
}

/** A string that stands alone, or is printed, is no more a part of the play than a comment is. */
function isRemark({ name, parent }: SyntaxNode, textOf: (node: SyntaxNode) => string): boolean {
  if (!STRING.test(name) || !parent) return false;
  const called = parent.name === "ArgList" && parent.prevSibling;
  return called ? /\b(print|log)$/.test(textOf(called)) : parent.name === "ExpressionStatement";
}

function isDeclared(node: SyntaxNode, textOf: (node: SyntaxNode) => string): boolean {
  const object = node.name.endsWith("PropertyName") && node.parent?.firstChild;
  if (object) return /^(self|this)$/.test(textOf(object));
  const isAssigned = node.matchContext(["AssignStatement"]) && !node.prevSibling;
  return node.name.endsWith("Definition") || node.prevSibling?.name === "def" || isAssigned;
}
