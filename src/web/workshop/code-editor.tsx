import { historyField, indentWithTab } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { linter } from "@codemirror/lint";
import { Annotation, Compartment, EditorState, type Extension } from "@codemirror/state";
import { Decoration, EditorView, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Draft } from "../store/format.js";
import { completion } from "./language/completion.js";
import { syntaxFaults } from "./source/syntax.js";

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
const fromAnotherTab = Annotation.define<boolean>();

/** By game and name: the text, cursor and undo of each draft that was left. */
const leftDrafts = new Map<string, unknown>();
const KEPT_FIELDS = { history: historyField };

interface Props {
  /** Give each draft an editor of its own, by `key`, so that undo never crosses between them. */
  readonly draft: Draft;
  /** Counted from 1. */
  readonly faultyLines: readonly number[];
  onChange(source: string): void;
  onRun(): void;
}

export function CodeEditor(props: Props): VNode {
  const { draft, faultyLines } = props;
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const key = `${draft.game} ${draft.name}`;
    const extensions = extensionsFor(() => latest.current);
    const state = leftDrafts.has(key)
      ? EditorState.fromJSON(leftDrafts.get(key), { extensions }, KEPT_FIELDS)
      : EditorState.create({ doc: draft.source, extensions });
    const view = new EditorView({ parent: host.current ?? undefined, state });
    editor.current = view;
    return () => {
      leftDrafts.set(key, view.state.toJSON(KEPT_FIELDS));
      view.destroy();
    };
  }, []);

  // Another tab may have edited this draft, and typing here must not undo that.
  useLayoutEffect(() => {
    const view = editor.current;
    if (!view || view.state.doc.toString() === draft.source) return;
    const changes = { from: 0, to: view.state.doc.length, insert: draft.source };
    view.dispatch({ changes, annotations: fromAnotherTab.of(true) });
  }, [draft.source]);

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
    keymap.of([{ key: "Mod-Enter", run }, indentWithTab]),
    basicSetup,
    javascript({ typescript: true }),
    syntaxHighlighting(HIGHLIGHTS),
    completion(`gridarena/${props().draft.game}`),
    linter(({ state }) =>
      syntaxFaults(state.doc.toString()).map(({ at, message }) => {
        return { from: at, to: state.wordAt(at)?.to ?? at, severity: "error", message };
      }),
    ),
    faultMarks.of([]),
    EditorView.contentAttributes.of({ "aria-label": "Bot source", tabindex: "0" }),
    EditorView.updateListener.of(({ docChanged, state, transactions }) => {
      const typed = !transactions.some((change) => change.annotation(fromAnotherTab));
      if (docChanged && typed) props().onChange(state.doc.toString());
    }),
  ];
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
