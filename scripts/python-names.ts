/** The names that the workshop completes in Python, read from the package's source. */
import { readFileSync } from "node:fs";
import type { SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/python";
import type { PythonName } from "../src/web/workshop/language/python-name.js";

const PYRAT_FILES = ["_enums", "_game_state", "_graph", "_maze", "_player"];

/** Those of one game's library, and `draw`. */
export function pythonNames(game: string): PythonName[] {
  const library = game === "pyrat" ? "pyrat" : `gridarena.${game}`;
  const files =
    game === "pyrat" ? PYRAT_FILES.map((name) => `pyrat/${name}`) : [`gridarena/${game}`];
  const known: PythonName[] = [];
  for (const file of ["gridarena/_player", "gridarena/_drawing", ...files]) {
    const source = readFileSync(`python/${file}.py`, "utf8");
    new Reader(source, known).readBody(parser.parse(source).topNode, known);
  }
  return [...exportedBy(library, known), ...exportedBy("gridarena", known)];
}

function exportedBy(module: string, known: readonly PythonName[]): PythonName[] {
  const file = module.includes(".") ? module.replace(".", "/") : `${module}/__init__`;
  const [list] = /__all__ = \[[^\]]*/.exec(readFileSync(`python/${file}.py`, "utf8")) ?? [""];
  return known
    .filter(({ name }) => list.includes(`"${name}"`))
    .map((name) => ({ ...name, module }));
}

class Reader {
  readonly #source: string;
  readonly #known: readonly PythonName[];

  constructor(source: string, known: readonly PythonName[]) {
    this.#source = source;
    this.#known = known;
  }

  /** Adds the public names that a module or a class defines. */
  readBody(body: SyntaxNode, names: PythonName[]): void {
    for (let child = body.firstChild; child; child = child.nextSibling) {
      const node = child.name === "DecoratedStatement" ? child.lastChild : child;
      const found = node ? this.#read(node, body.name === "Body") : [];
      names.push(...found.filter(({ name }) => !name.startsWith("_")));
    }
  }

  #read(node: SyntaxNode, inClass: boolean): PythonName[] {
    if (node.name === "AssignStatement") return this.#readAssignment(node, inClass);
    const body = node.getChild("Body");
    if (!body || !node.name.endsWith("Definition")) return [];
    const name = this.#text(node.getChild("VariableName"));
    if (name === "__init__")
      return body
        .getChildren("AssignStatement")
        .flatMap((each) => this.#readAssignment(each, true));
    const docs = this.#docstring(body.firstChild?.nextSibling);
    const signature = this.#source
      .slice(node.from, body.from)
      .replace(/\s+/g, " ")
      .replace(/\( ?(self,? ?)?/, "(")
      .replace(/,? \)/, ")");
    if (node.name === "FunctionDefinition") {
      const type = /-> (.*)$/.exec(signature)?.[1];
      return [{ name, kind: inClass ? "method" : "function", signature, docs, type }];
    }
    const base = this.#text(node.getChild("ArgList")).slice(1, -1);
    const members = [...(this.#known.find((other) => other.name === base)?.members ?? [])];
    this.readBody(body, members);
    const own = members.filter((one) => members.findLast(({ name }) => name === one.name) === one);
    return [{ name, kind: "class", signature, docs, type: name, members: own }];
  }

  /** Its docs are the string below it, or the comment above it. */
  #readAssignment(node: SyntaxNode, inClass: boolean): PythonName[] {
    const [, name, annotation] = /^(?:self\.)?(\w+)(?:: ([^=]+))?/.exec(this.#text(node)) ?? [];
    const type = annotation?.trim().replace(/^Alias\[(.*)\]$/, "$1");
    const comment = node.prevSibling?.name === "Comment" ? this.#text(node.prevSibling) : "";
    const docs = this.#docstring(node.nextSibling) || comment.slice(2);
    const signature = type ? `${name}: ${type}` : this.#text(node).replace(/^self\./, "");
    return name ? [{ name, kind: inClass ? "property" : "constant", signature, docs, type }] : [];
  }

  #docstring(node?: SyntaxNode | null): string {
    const text = this.#text(node).trim();
    return text.startsWith('"""') ? text.slice(3, -3).replace(/\s+/g, " ").trim() : "";
  }

  #text(node?: SyntaxNode | null): string {
    return node ? this.#source.slice(node.from, node.to) : "";
  }
}
