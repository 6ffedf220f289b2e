import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../art/icon.js";
import { addDraft, saveDraft } from "../../store/drafts.js";
import type { Draft } from "../../store/format.js";
import { ask } from "../../ui/question.js";
import { extensionOf, NAMED_BOT, programOf, stemOf, withFiles } from "./draft-file.js";
import { NameDialog } from "./name-dialog.js";

const FILE_NAME = /^([\p{L}\p{N}_-]+\/){0,3}[\p{L}\p{N}_-]{1,40}\.(py|ts|js|json|txt|csv)$/u;

interface Props {
  readonly draft: Draft;
  /** The path of the file that is in the editor. */
  readonly open: string;
  onOpen(path: string): void;
}

/** Switches between a draft's files, and adds and deletes them. The bot's own comes first. */
export function FileTabs({ draft, open, onOpen }: Props): VNode {
  const [naming, setNaming] = useState(false);
  const { main, files } = programOf(draft);
  const extension = extensionOf(main);

  function create(typed: string): string | undefined {
    const path = typed.includes(".") ? typed : `${typed}.${extension}`;
    if (!FILE_NAME.test(path)) return `Use letters, digits and _, as in helpers.${extension}.`;
    if (Object.keys(files).some((other) => other.toLowerCase() === path.toLowerCase()))
      return `This draft has a ${path} already.`;
    if (NAMED_BOT.test(path))
      return `Choose another name. The command line would play ${path} instead of ${main}.`;
    saveDraft(withFiles(draft, main, { ...files, [path]: "" }));
    onOpen(path);
    return undefined;
  }

  function remove(): void {
    const { [open]: _, ...others } = files;
    const run = (): void => saveDraft(withFiles(draft, main, others));
    ask({
      title: "Delete it?",
      text: `${open} will be gone for good, unless you have downloaded it.`,
      answers: [{ label: "Keep it" }, { label: "Delete", run }],
    });
  }

  const playOpenFile = (): void =>
    void addDraft(withFiles({ game: draft.game, name: stemOf(open) }, open, files));
  const mayBeBot = extensionOf(open) === extension && /\bturn\s*\(/.test(files[open]);

  return (
    <div class="file-tabs">
      <nav aria-label="Files">
        {Object.keys(files).map((path) => (
          <button
            key={path}
            type="button"
            aria-current={path === open}
            onClick={() => onOpen(path)}
          >
            {path}
          </button>
        ))}
      </nav>
      {open !== main && mayBeBot && (
        <button type="button" onClick={playOpenFile}>
          <Icon name="play" /> <span>Open as a bot</span>
        </button>
      )}
      {open !== main && (
        <button type="button" onClick={remove}>
          <Icon name="bin" /> <span>Delete file</span>
        </button>
      )}
      <button type="button" onClick={() => setNaming(true)}>
        <Icon name="plus" /> <span>Add a file</span>
      </button>
      {naming && (
        <NameDialog title="A new file" onCreate={create} onClose={() => setNaming(false)}>
          <p class="aside">
            If you name it <code>helpers</code>, your bot can use it with{" "}
            <code>
              {extension === "py"
                ? "from helpers import name"
                : 'import { name } from "./helpers.js"'}
            </code>
            .
          </p>
        </NameDialog>
      )}
    </div>
  );
}
