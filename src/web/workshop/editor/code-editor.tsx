import {
  acceptCompletion,
  autocompletion,
  moveCompletionSelection,
  selectedCompletionIndex,
} from "@codemirror/autocomplete";
import { historyField, indentWithTab } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { linter } from "@codemirror/lint";
import {
  Annotation,
  Compartment,
  countColumn,
  EditorState,
  type Extension,
} from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { completion } from "../language/completion.js";
import { pythonCompletion } from "../language/python-completion.js";
import type { SyntaxFault } from "../source/brackets.js";
import { pythonSyntaxFault } from "../source/python-syntax.js";
import { isScript, syntaxFault } from "../source/syntax.js";

/** The colours are in workshop.css, with the rest of the theme. */
const HIGHLIGHTS = HighlightStyle.define([
  { tag: [tags.keyword, tags.self], class: "code-keyword" },
  { tag: [tags.string, tags.regexp], class: "code-string" },
  { tag: [tags.number, tags.bool, tags.null], class: "code-number" },
  { tag: [tags.typeName, tags.className], class: "code-type" },
  {
    tag: [tags.function(tags.propertyName), tags.definition(tags.propertyName)],
    class: "code-call",
  },
  { tag: tags.comment, class: "code-comment" },
]);

const FAULTY_LINE = Decoration.line({ class: "faulty-line" });
const faultMarks = new Compartment();
const fromOutside = Annotation.define<boolean>();

/** By id: the text, cursor and undo of each file that was left. */
const leftFiles = new Map<string, unknown>();
const KEPT_FIELDS = { history: historyField };

interface Props {
  /** Of the file. Give it as `key` too, so that undo never crosses between files. */
  readonly id: string;
  readonly game: string;
  readonly path: string;
  /** All of the draft's, by path. */
  readonly files: Readonly<Record<string, string>>;
  /** Counted from 1. */
  readonly faultyLines: readonly number[];
  onChange(source: string): void;
  onRun(): void;
}

export function CodeEditor(props: Props): VNode {
  const { id, faultyLines } = props;
  const source = props.files[props.path];
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const extensions = extensionsFor(() => latest.current);
    const state = leftFiles.has(id)
      ? EditorState.fromJSON(leftFiles.get(id), { extensions }, KEPT_FIELDS)
      : EditorState.create({ doc: source, extensions });
    const view = new EditorView({ parent: host.current ?? undefined, state });
    editor.current = view;
    return () => {
      leftFiles.set(id, view.state.toJSON(KEPT_FIELDS));
      view.destroy();
    };
  }, []);

  // Another tab, or a button, may have changed the file.
  useLayoutEffect(() => {
    const view = editor.current;
    if (!view || view.state.doc.toString() === source) return;
    const changes = { from: 0, to: view.state.doc.length, insert: source };
    view.dispatch({ changes, annotations: fromOutside.of(true) });
  }, [source]);

  useLayoutEffect(() => {
    if (editor.current) pointAt(editor.current, faultyLines);
  }, [faultyLines.join()]);

  return <div class="code-editor" ref={host} />;
}

function extensionsFor(props: () => Props): Extension {
  const run = (): boolean => {
    props().onRun();
    return true;
  };
  return [
    keymap.of([{ key: "Mod-Enter", run }, { key: "Tab", run: completeName }, indentWithTab]),
    // With nothing selected, Enter starts a new line, whether or not names are on offer.
    autocompletion({ selectOnOpen: false }),
    basicSetup,
    EditorView.lineWrapping,
    EditorView.decorations.compute(["doc"], indentations),
    languageFor(props),
    syntaxHighlighting(HIGHLIGHTS),
    faultMarks.of([]),
    EditorView.contentAttributes.of({ "aria-label": "Bot source", tabindex: "0" }),
    EditorView.updateListener.of(({ docChanged, state, transactions }) => {
      const typed = !transactions.some((change) => change.annotation(fromOutside));
      if (docChanged && typed) props().onChange(state.doc.toString());
    }),
  ];
}

/** Gives the style sheet each line's indentation, so that a long line wraps to the right of it. */
function indentations({ doc }: EditorState): DecorationSet {
  const lines = Array.from({ length: doc.lines }, (_, index) => doc.line(index + 1));
  return Decoration.set(
    lines.map(({ from, text }) => {
      const style = `--indent: ${countColumn(text, 4, text.search(/\S|$/))}ch`;
      return Decoration.line({ attributes: { style } }).range(from);
    }),
  );
}

function languageFor(props: () => Props): Extension {
  const { game, path } = props();
  if (path.endsWith(".py"))
    return [python(), indentUnit.of("    "), pythonCompletion(game), underline(pythonSyntaxFault)];
  if (!isScript(path)) return [];
  return [
    javascript({ typescript: true }),
    completion(`gridarena/${game}`, path, () => props().files),
    underline(syntaxFault),
  ];
}

function underline(findFault: (source: string) => SyntaxFault | undefined): Extension {
  return linter(({ state }) => {
    const fault = findFault(state.doc.toString());
    if (!fault) return [];
    const { at, message } = fault;
    return [{ from: at, to: state.wordAt(at)?.to ?? at, severity: "error", message }];
  });
}

/** Takes the name that is selected, or else the first on offer. */
function completeName(view: EditorView): boolean {
  if (selectedCompletionIndex(view.state) === null) moveCompletionSelection(true)(view);
  return acceptCompletion(view);
}

/** Marks the lines, and scrolls the editor, but not the page, to the first. */
function pointAt(view: EditorView, lines: readonly number[]): void {
  const { doc } = view.state;
  const starts = lines
    .filter((line) => line >= 1 && line <= doc.lines)
    .map((line) => doc.line(line).from);
  const marks = Decoration.set(
    starts.map((start) => FAULTY_LINE.range(start)),
    true,
  );
  view.dispatch({ effects: faultMarks.reconfigure(EditorView.decorations.of(marks)) });
  if (starts.length > 0)
    view.scrollDOM.scrollTop = view.lineBlockAt(starts[0]).top - view.scrollDOM.clientHeight / 2;
}
