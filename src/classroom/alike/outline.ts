/** Source code with its comments and its layout taken away, cut into functions. */
import { kindOfFile } from "../../bots/paths.js";

export interface Source {
  readonly path: string;
  readonly text: string;
}

/** A function, or whatever stands between two. */
export interface Passage {
  /** Its tokens, with each name replaced by its number in order of appearance. */
  readonly shape: string;
  readonly length: number;
  /** The names that follow a dot, in order. Many are a library's, and so no student's choice. */
  readonly members: readonly string[];
}

export interface Outline {
  readonly passages: readonly Passage[];
  /** The members that the code itself defines. */
  readonly declared: ReadonlySet<string>;
}

interface Language {
  /** Comments, imports and, in Python, strings that stand alone. */
  readonly ignored: string;
  readonly string: string;
  /** Matches where a function or class begins, at the start of its line. */
  readonly opening: string;
  readonly kept: ReadonlySet<string>;
}

const QUOTED = String.raw`"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`;
const LONG_QUOTED = `"""[^]*?(?:"""|(?![^]))|'''[^]*?(?:'''|(?![^]))`;

const PYTHON: Language = {
  ignored: String.raw`#.*|^[ \t]*[rR]?(?:${LONG_QUOTED})|^[ \t]*(?:from[ \t]+\S+[ \t]+)?import\b(?:[ \t]*\([^()]*\)|.*)`,
  string: `${LONG_QUOTED}|${QUOTED}`,
  opening: String.raw`^[ \t]*(?=(?:def|class)\s)`,
  kept: wordsIn(`and as assert break class continue def del elif else except False finally for global
    if in is lambda None nonlocal not or pass raise return True try while with yield
    abs all any enumerate len max min range reversed round sorted sum zip`),
};

const SCRIPT: Language = {
  ignored: String.raw`//.*|/\*[^]*?(?:\*/|(?![^]))|^[ \t]*import\b[^"'();]{0,2000}(?:${QUOTED})|;|,(?=\s*[)\]}])`,
  string: `\`[^\`]*\`|${QUOTED}`,
  opening: String.raw`^[ \t]*(?=(?:export|class|function)\s|(?!(?:if|for|while|switch|catch)\b)(?:(?:async|static|private|override) )*#?\w+\(.*\{[ \t]*$)`,
  kept: wordsIn(`break case catch class continue do else extends false for function if in Infinity
    instanceof new null of return switch this throw true try typeof undefined while yield`),
};

const NAME = String.raw`#?[\p{L}_$][\p{L}\p{N}_$]*`;
/** After `def` or `self.`, or first on a line of a class or an object. */
const DECLARATION = new RegExp(
  String.raw`(?:\bdef\s+|\bfunction\s+|\b(?:self|this)\.|^[ \t]*(?:(?:async|static|private|readonly|get) )*(?=${NAME}\s*[=:(]))(${NAME})`,
  "gmu",
);

export function outlineOf(sources: readonly Source[]): Outline {
  return {
    passages: sources.flatMap(passagesOf),
    declared: new Set(
      sources.flatMap(({ text }) => [...text.matchAll(DECLARATION)].map(([, name]) => name)),
    ),
  };
}

function passagesOf({ path, text }: Source): Passage[] {
  const language = kindOfFile(path) === "python" ? PYTHON : SCRIPT;
  const { ignored, string, opening } = language;
  const token = new RegExp(
    String.raw`(?<ignored>${ignored})|(?<opening>${opening})(?<first>${NAME})|(?<string>${string})|${NAME}|\d[\w.]*|\S`,
    "gmu",
  );
  const passages: string[][] = [[]];
  for (const { 0: word, groups = {} } of text.matchAll(token)) {
    if (groups.opening !== undefined) passages.push([]);
    // Which quotation marks a string has is a matter of layout.
    const plain = groups.string
      ? `"${word.replace(/^["'`]+|["'`]+$/g, "")}`
      : (groups.first ?? word);
    if (groups.ignored === undefined) passages[passages.length - 1].push(plain);
  }
  return passages.filter(({ length }) => length > 0).map((words) => passageOf(words, language));
}

function passageOf(words: readonly string[], { kept }: Language): Passage {
  const numbers = new Map<string, number>();
  const members: string[] = [];
  const shape = words.map((word, at) => {
    if (isPrinted(words, at)) return '"';
    if (!/^#?[\p{L}_$]/u.test(word)) return word === "}" ? "" : word;
    if (words[at - 1] === "." && words[at - 2] !== ".") return `m${members.push(word)}`;
    if (kept.has(word)) return word;
    if (!numbers.has(word)) numbers.set(word, numbers.size);
    return `n${numbers.get(word)}`;
  });
  // A class's closing bracket goes with whichever method is last, so none counts.
  return { shape: shape.filter(Boolean).join(" "), length: words.length, members };
}

/** What a bot says is no more a part of its play than a comment is. */
function isPrinted(words: readonly string[], at: number): boolean {
  if (!words[at].startsWith('"')) return false;
  return /\b(print|log) \(( f)?$/.test(words.slice(Math.max(0, at - 3), at).join(" "));
}

function wordsIn(text: string): Set<string> {
  return new Set(text.split(/\s+/));
}
