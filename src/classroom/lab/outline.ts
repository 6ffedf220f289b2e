/** What a file of Python or TypeScript defines, read without running it. */
import { type Source, type SyntaxNode, walk } from "../../bots/syntax.js";

export interface Outline {
  /** Classes, functions, and methods as `Class.method`. */
  readonly definitions: { readonly name: string; readonly documented: boolean }[];
  readonly globals: string[];
}

/** These match the parser's names for its nodes. */
const NAME = /^(Variable(Name|Definition)|(Private)?PropertyDefinition)$/;
const DEFINITION = /^(Class|Function|Method)(Definition|Declaration)$/;
const FUNCTION = /^(Function|Method|ArrowFunction)/;

export function outlineOf(source: Source): Outline {
  const outline: Outline = { definitions: [], globals: [] };
  let className = "";
  walk(source, (node, textOf) => {
    const statement = node.parent;
    if (!statement || !NAME.test(node.name)) return;
    if (DEFINITION.test(statement.name) || isArrowFunction(node)) {
      if (liesIn(FUNCTION, statement)) return;
      const isMethod = liesIn(/^Class/, statement);
      if (!isMethod) className = textOf(node);
      const name = isMethod ? `${className}.${textOf(node)}` : className;
      outline.definitions.push({ name, documented: isDocumented(statement) });
    } else if (isGlobal(node, statement)) outline.globals.push(textOf(node));
  });
  return outline;
}

function liesIn(kind: RegExp, { parent }: SyntaxNode): boolean {
  return parent !== null && (kind.test(parent.name) || liesIn(kind, parent));
}

function isArrowFunction({ name, nextSibling }: SyntaxNode): boolean {
  return name === "VariableDefinition" && nextSibling?.nextSibling?.name === "ArrowFunction";
}

function isDocumented(statement: SyntaxNode): boolean {
  const whole = statement.parent?.name === "ExportDeclaration" ? statement.parent : statement;
  const first = statement.getChild("Body")?.getChild("Statement");
  return whole.prevSibling?.name === "BlockComment" || first?.firstChild?.name === "String";
}

function isGlobal(node: SyntaxNode, statement: SyntaxNode): boolean {
  if (statement.firstChild?.name === "global") return true;
  if (!/^(Script|ExportDeclaration)$/.test(statement.parent?.name ?? "")) return false;
  if (statement.name === "VariableDeclaration") return node.name === "VariableDefinition";
  return statement.getChildren("AssignOp").some((equals) => equals.from > node.from);
}
