import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { addDraft, deleteDraft, draftsOf, mainPathOf, selectDraft } from "../../store/drafts.js";
import type { Draft } from "../../store/format.js";
import { Button } from "../../ui/button.js";
import { TilePicker } from "../../ui/fields.js";
import { download } from "../../ui/files.js";
import { ask } from "../../ui/question.js";
import { draftAsFile, extensionOf } from "./draft-file.js";
import { NameDialog } from "./name-dialog.js";
import { IS_IN_COURSE, SendDialog } from "./send-dialog.js";
import { LANGUAGES, type Language, languageOf, starterDraft } from "./starters.js";

export function labelOf(draft: Draft): string {
  return `${draft.name}.${extensionOf(mainPathOf(draft))}`;
}

export function downloadDraft(draft: Draft): void {
  const { name, bytes } = draftAsFile(draft);
  download(name, bytes);
}

/** Switches between drafts, and makes, downloads and deletes them. */
export function DraftBar({ draft }: { draft: Draft }): VNode {
  const [newLanguage, setNewLanguage] = useState<Language>();
  const [isSending, setSending] = useState(false);
  const saved = draftsOf(draft.game);

  function remove(): void {
    ask({
      title: "Delete it?",
      text: `${labelOf(draft)}${draft.helpers ? " and its other files" : ""} will be gone for good, unless you have downloaded it.`,
      answers: [{ label: "Keep it" }, { label: "Delete", run: () => deleteDraft(draft) }],
    });
  }

  return (
    <div class="draft-bar">
      <select
        aria-label="Draft"
        value={draft.name}
        onChange={(event) => selectDraft(draft.game, event.currentTarget.value)}
      >
        {(saved.some(({ name }) => name === draft.name) ? saved : [...saved, draft]).map((one) => (
          <option key={one.name} value={one.name}>
            {labelOf(one)}
          </option>
        ))}
      </select>
      <Button
        look="icon"
        icon="plus"
        label="New bot"
        onClick={() => setNewLanguage(languageOf(draft))}
      />
      <Button look="icon" icon="bin" label="Delete this bot" onClick={remove} />
      <span class="gap" />
      <Button icon="save" label="Download" onClick={() => downloadDraft(draft)} />
      {IS_IN_COURSE && <Button icon="up" label="Send" onClick={() => setSending(true)} />}
      {isSending && <SendDialog draft={draft} onClose={() => setSending(false)} />}
      {newLanguage && (
        <NameDialog
          title="A new bot"
          onCreate={(name) => void addDraft(starterDraft(draft.game, newLanguage, name))}
          onClose={() => setNewLanguage(undefined)}
        >
          <TilePicker
            label="Language"
            options={LANGUAGES}
            value={newLanguage}
            onChange={(id) => setNewLanguage(id as Language)}
          />
        </NameDialog>
      )}
    </div>
  );
}
