/** Completion and docs for Python: our names, the file's own, and the language's. */
import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  type CompletionSource,
  insertCompletionText,
} from "@codemirror/autocomplete";
import { globalCompletion, localCompletionSource } from "@codemirror/lang-python";
import { syntaxTree } from "@codemirror/language";
import type { EditorState, Extension } from "@codemirror/state";
import { type EditorView, hoverTooltip, type Tooltip } from "@codemirror/view";
import { card } from "./card.js";
import type { PythonName } from "./python-name.js";

/** JSON: the names, by game. scripts/build-web.ts writes it in. */
declare const PYTHON_NAMES: string;

type Names = readonly PythonName[];

export function pythonCompletion(game: string): Extension {
  const names: Names = JSON.parse(PYTHON_NAMES)[game];
  const unlessAfterDot =
    (source: CompletionSource): CompletionSource =>
    (context) =>
      context.matchBefore(/\.\w*/) ? null : source(context);
  const others = [localCompletionSource, globalCompletion].map(unlessAfterDot);
  return [
    autocompletion({ override: [(context) => complete(context, names), ...others] }),
    hoverTooltip(({ state }, at) => hover(state, at, names)),
  ];
}

function complete(context: CompletionContext, names: Names): CompletionResult | null {
  const { state, pos, explicit } = context;
  const inText = /Comment|String/.test(syntaxTree(state).resolveInner(pos, -1).name);
  if (inText || !(explicit || context.matchBefore(/[\w.]/))) return null;
  const from = context.matchBefore(/\w*/)?.from ?? pos;
  const options = namesAt(state.doc.toString(), from, names).map(optionFor);
  return { from, options, validFor: /^\w*$/ };
}

function hover(state: EditorState, at: number, names: Names): Tooltip | null {
  const word = state.wordAt(at);
  if (!word) return null;
  const text = state.sliceDoc(word.from, word.to);
  const dom = card(
    namesAt(state.doc.toString(), word.from, names).find(({ name }) => name === text),
  );
  return dom && { pos: word.from, end: word.to, create: () => ({ dom }) };
}

/** Those of ours that can stand at a place: after `view.hero.`, the members of a Position. */
function namesAt(source: string, at: number, names: Names): Names {
  const before = source.slice(source.lastIndexOf("\n", at - 1) + 1, at);
  if (!before.endsWith(".")) return names;
  const [first, ...rest] = /[\w.]*$/.exec(before)?.[0].split(".").slice(0, -1) ?? [];
  const membersOf = (type?: string): Names =>
    names.find(({ name }) => name === type)?.members ?? [];
  const own = first === "self" ? attributesIn(source) : [];
  return rest.reduce<Names>(
    (members, step) => membersOf(members.find(({ name }) => name === step)?.type),
    [...membersOf(typeOf(first, source, names)), ...own],
  );
}

/** By its annotation, or else by the name that the game's own `turn` gives such an argument. */
function typeOf(variable: string, source: string, names: Names): string | undefined {
  if (variable === "self") return "Player";
  const turn = names
    .find(({ name }) => name === "Player")
    ?.members?.find(({ name }) => name === "turn");
  const annotated = new RegExp(`[(,\\s]${variable}: *([A-Z]\\w*)`);
  return (annotated.exec(source) ?? annotated.exec(turn?.signature ?? ""))?.[1] ?? variable;
}

function attributesIn(source: string): PythonName[] {
  const found = source.matchAll(/(?:\bself\.(\w+) *[:=]|\bdef (\w+)\(self)/g);
  const distinct = new Set([...found].map(([, attribute, method]) => attribute ?? method));
  return [...distinct].map((name) => ({ name, kind: "property", signature: name, docs: "" }));
}

function optionFor(name: PythonName): Completion {
  const { name: label, kind: type, module } = name;
  function applyWithImport(view: EditorView, _: Completion, from: number, to: number): void {
    const isImporting = /^(from|import) /.test(view.state.doc.lineAt(from).text);
    const imported = new RegExp(`^from \\S+ import (\\*|(.*|\\([^)]*)\\b${label}\\b)`, "m");
    const needsImport = !isImporting && !imported.test(view.state.doc.toString());
    view.dispatch(insertCompletionText(view.state, label, from, to));
    if (!needsImport) return;
    const at = Math.max(0, view.state.doc.toString().search(/^from (pyrat|gridarena)/m));
    view.dispatch({ changes: { from: at, insert: `from ${module} import ${label}\n` } });
  }
  return { label, type, boost: 1, info: () => card(name), apply: module && applyWithImport };
}
