/** Reads Python and TypeScript with a parser that goes on after a syntax error. It uses no Node module. */
import { parser as javascript } from "@lezer/javascript";
import { parser as python } from "@lezer/python";
import { decodeText } from "../catalogue/decode.js";

export interface Source {
  readonly path: string;
  readonly text: string;
}

export type SyntaxNode = ReturnType<typeof python.parse>["topNode"];

export interface Summary {
  /** What Python code may import. In `from a import b`, `a.b` may be a module too. */
  readonly modules: string[];
  /** The names between the quotes and slashes of its strings. */
  readonly names: string[];
  readonly classes: string[];
  readonly baseClasses: string[];
  /** The methods, and in Python the functions too. */
  readonly methods: string[];
}

export const STRING = /^(Format|Template)?String$/;
/** In characters. A longer file is mostly a table, so only its start and its end are read. */
const LONGEST_SOURCE = 200_000;
const MOST_REMEMBERED = 500;
/** The parser finds no methods in such a class, until it is given a name. */
const NAMELESS_CLASS = /\bexport\s+default\s+class(?=\s*\{)/g;

const typescript = javascript.configure({ dialect: "ts" });
/** By text, since a file is asked about several times, and a class's workspaces share most files. */
const summaries = new Map<string, Summary>();

/** A file that cannot be read as text counts as empty. Running it will say what is wrong. */
export function sourceOf(path: string, read: () => Uint8Array): Source {
  try {
    return { path, text: decodeText(read()) };
  } catch {
    return { path, text: "" };
  }
}

/** Calls `visit` for each node, in order, and skips the inside of one for which it returns false. */
export function walk(
  { path, text }: Source,
  visit: (node: SyntaxNode, textOf: (node: SyntaxNode) => string) => unknown,
): void {
  const parser = /\.py$/i.test(path) ? python : typescript;
  const half = LONGEST_SOURCE / 2;
  const end = text.slice(-half).replace(/.*/, "");
  for (const part of text.length > LONGEST_SOURCE ? [text.slice(0, half), end] : [text]) {
    const textOf = ({ from, to }: SyntaxNode): string => part.slice(from, to);
    parser.parse(part).iterate({ enter: ({ node }) => visit(node, textOf) !== false });
  }
}

export function summarize(source: Source): Summary {
  const key = source.path.slice(-2) + source.text;
  if (summaries.size > MOST_REMEMBERED) summaries.clear();
  const summary = summaries.get(key) ?? readSummary(source);
  if (key.length < LONGEST_SOURCE) summaries.set(key, summary);
  return summary;
}

function readSummary({ path, text }: Source): Summary {
  const found: Summary = { modules: [], names: [], classes: [], baseClasses: [], methods: [] };
  walk({ path, text: text.replace(NAMELESS_CLASS, "$& Nameless") }, (node, textOf) => {
    const { name, nextSibling: next } = node;
    if (STRING.test(name)) found.names.push(...(textOf(node).match(/[^"'`\\/]+/g) ?? []));
    else if (name === "ImportStatement") found.modules.push(...modulesIn(textOf(node)));
    else if (name === "PropertyDefinition" && node.matchContext(["ClassBody", ""])) {
      found.methods.push(textOf(node));
    } else if (name === "def" && next) found.methods.push(textOf(next));
    else if (name === "class" && next) found.classes.push(textOf(next));
    else if (next && (name === "extends" || node.matchContext(["ClassDefinition", "ArgList"]))) {
      found.baseClasses.push(textOf(next).replace(/.*\./, ""));
    }
  });
  return found;
}

function modulesIn(statement: string): string[] {
  const [start, list = ""] = statement.replace(/#.*|[()\\]/g, " ").split(/\bimport\b/);
  const from = start.replace("from", "").replace(/\s/g, "");
  const names = list.split(",").map((item) => item.trim().split(/\s/)[0]);
  if (from === "") return names;
  return [from, ...names.map((name) => (from.endsWith(".") ? from + name : `${from}.${name}`))];
}

/** The paths of the bots: each defines how to play a turn, or extends a class that does. */
export function botsAmong(sources: readonly Source[]): string[] {
  // Parsing is slow, so a file is parsed only if it has the words that matter.
  const bots = new Set(
    sources.filter(
      (file) => /\b(turn|preprocessing|act)\b/.test(file.text) && plays(summarize(file)),
    ),
  );
  // A loop over a set also visits what is added to it on the way.
  for (const bot of bots) {
    for (const name of summarize(bot).classes) {
      const heirs = sources.filter((file) => file.text.includes(name));
      for (const file of heirs) if (summarize(file).baseClasses.includes(name)) bots.add(file);
    }
  }
  return sources.filter((file) => bots.has(file)).map(({ path }) => path);
}

function plays({ methods, modules }: Summary): boolean {
  const isPolicy = modules.includes("gridarena.policy") && methods.includes("act");
  return isPolicy || methods.includes("turn") || methods.includes("preprocessing");
}
