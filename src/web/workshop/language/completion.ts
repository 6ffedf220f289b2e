/** Completion and docs in the editor. TypeScript is large, so it loads when it is first asked. */
import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  insertCompletionText,
} from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import type { EditorState, Extension } from "@codemirror/state";
import { type EditorView, hoverTooltip, type Tooltip } from "@codemirror/view";
import { addressOf } from "../../offline/version.js";
import { toast } from "../../ui/toast.js";
import { card } from "./card.js";
import type { Cursor, DraftService, Name } from "./service.js";

/** CodeMirror's icons, by TypeScript's kind of name. Any other kind is a variable. */
const ICONS: Readonly<Record<string, string>> = {
  ...{ keyword: "keyword", function: "function", method: "method", class: "class" },
  ...{ property: "property", getter: "property", interface: "type", type: "type", string: "text" },
};

let worker: Worker | undefined;

function askService<Question extends keyof DraftService>(
  question: Question,
  input: Parameters<DraftService[Question]>[0],
): Promise<ReturnType<DraftService[Question]>> {
  worker ??= new Worker(addressOf("language.js"));
  worker.onerror = () =>
    toast.tell("Names cannot be completed just now. Reload when you are online.");
  const { port1, port2 } = new MessageChannel();
  worker.postMessage([question, input], [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

/** Offers the names of `library` even before they are imported. */
export function completion(library: string, path: string, files: () => Cursor["files"]): Extension {
  const cursorAt = ({ doc }: EditorState, at: number): Cursor => ({
    files: { ...files(), [path]: doc.toString() },
    path,
    at,
  });
  return [
    autocompletion({
      override: [(context) => complete(context, cursorAt(context.state, context.pos), library)],
    }),
    hoverTooltip(({ state }, at) => hover(state, cursorAt(state, at))),
  ];
}

async function complete(
  context: CompletionContext,
  cursor: Cursor,
  library: string,
): Promise<CompletionResult | null> {
  const { state, pos, explicit } = context;
  const inComment = syntaxTree(state).resolveInner(pos, -1).name.endsWith("Comment");
  if (inComment || !(explicit || context.matchBefore(/[\w$.]/))) return null;
  const names = await askService("names", { ...cursor, library });
  return {
    from: context.matchBefore(/[\w$]*/)?.from ?? pos,
    options: names.map((name) => optionFor(name, cursor)),
    validFor: /^[\w$]*$/,
  };
}

function optionFor(name: Name, cursor: Cursor): Completion {
  async function applyWithImport(
    view: EditorView,
    _: Completion,
    from: number,
    to: number,
  ): Promise<void> {
    view.dispatch(insertCompletionText(view.state, name.name, from, to));
    const { edits = [] } = (await askService("details", { ...cursor, name })) ?? {};
    // An import lies above the place where the typing goes on, so its own place still holds.
    view.dispatch({ changes: edits });
  }
  return {
    label: name.name,
    detail: name.source,
    type: ICONS[name.kind] ?? "variable",
    // TypeScript ranks names by a small number: the nearer the scope, the lower.
    boost: -Number.parseInt(name.sortText, 10) || -99,
    apply: name.source ? (...choice) => void applyWithImport(...choice) : undefined,
    info: async () => card(await askService("details", { ...cursor, name })),
  };
}

async function hover(state: EditorState, cursor: Cursor): Promise<Tooltip | null> {
  const word = state.wordAt(cursor.at);
  const dom = word && card(await askService("describe", cursor));
  return dom && { pos: word.from, end: word.to, create: () => ({ dom }) };
}
