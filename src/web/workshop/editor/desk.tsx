import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Draft } from "../../store/format.js";
import { programOf, withFiles } from "../drafts/draft-file.js";
import { FileTabs } from "../drafts/file-tabs.js";
import { isPython } from "../messages.js";
import { pythonPool } from "../python/pool.js";
import type { Trial } from "../trial/trial.js";
import { CodeEditor } from "./code-editor.js";

interface Props {
  /** Tells this draft from all others. Give it as `key` too. */
  readonly id: string;
  readonly draft: Draft;
  /** Its faults are marked, until their file is changed. */
  readonly trial?: Trial;
  /** The bar above the editor. */
  readonly children: ComponentChildren;
  /** An exercise is one file, and Ctrl-Enter checks it. */
  readonly isExercise?: boolean;
  onChange(draft: Draft): void;
  onRun(): void;
}

/** The editor, with a draft's files above it. */
export function Desk({ id, draft, trial, children, isExercise, onChange, onRun }: Props): VNode {
  const { main, files } = programOf(draft);
  const [picked, setPicked] = useState(main);
  const path = Object.hasOwn(files, picked) ? picked : main;
  const faults = (trial?.faultyPlaces ?? []).filter(
    ({ file }) => trial?.job.bot.files[file] === files[file],
  );
  useLayoutEffect(() => {
    if (faults[0]) setPicked(faults[0].file);
  }, [trial, faults[0]?.file]);

  function save(source: string): void {
    if (isPython({ main })) pythonPool.warmUp();
    onChange(withFiles(draft, main, { ...files, [path]: source }));
  }

  return (
    <div class="card desk">
      {children}
      {!isExercise && <FileTabs draft={draft} open={path} onOpen={setPicked} />}
      <CodeEditor
        key={path}
        id={`${id} ${path}`}
        {...{ game: draft.game, path, files, onRun }}
        faultyLines={faults.filter(({ file }) => file === path).map(({ line }) => line)}
        onChange={save}
      />
      <p class="aside">
        <kbd>Ctrl</kbd> <kbd>Enter</kbd> {isExercise ? "checks it" : "watches a game"}.{" "}
        <kbd>Tab</kbd> completes a name. <kbd>Esc</kbd> then <kbd>Tab</kbd> leaves the editor.
      </p>
    </div>
  );
}
