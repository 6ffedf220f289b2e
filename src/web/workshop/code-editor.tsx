import { indentWithTab } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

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

interface Props {
  /** Give each draft an editor of its own, by `key`, so that undo never crosses between them. */
  readonly source: string;
  onChange(source: string): void;
  onRun(): void;
}

export function CodeEditor(props: Props): VNode {
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const run = (): boolean => {
      latest.current.onRun();
      return true;
    };
    const view = new EditorView({
      parent: host.current ?? undefined,
      doc: props.source,
      extensions: [
        keymap.of([{ key: "Mod-Enter", run }, indentWithTab]),
        basicSetup,
        javascript({ typescript: true }),
        syntaxHighlighting(HIGHLIGHTS),
        EditorView.contentAttributes.of({ "aria-label": "Bot source", tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) latest.current.onChange(state.doc.toString());
        }),
      ],
    });
    editor.current = view;
    return () => view.destroy();
  }, []);

  // Another tab may have edited this draft, and typing here must not undo that.
  useLayoutEffect(() => {
    const view = editor.current;
    if (view && view.state.doc.toString() !== props.source)
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: props.source } });
  }, [props.source]);

  return <div class="code-editor" ref={host} />;
}
