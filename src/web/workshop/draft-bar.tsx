import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { renameStarter, starterUses } from "../../catalogue/bot-kit.js";
import type { CatalogueEntry } from "../../catalogue/entry.js";
import { capitalized } from "../../core/values/text.js";
import { addDraft, deleteDraft, draftsOf, freeName, selectDraft } from "../store/drafts.js";
import type { Draft } from "../store/format.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { TextField } from "../ui/fields.js";
import { download } from "../ui/files.js";
import { ask } from "../ui/question.js";

/** By game, the source of its TypeScript starter. scripts/build-web.ts writes it in. */
declare const STARTERS: Readonly<Record<string, string>>;

export function starterDraft({ game }: CatalogueEntry, wanted = "MyBot"): Draft {
  const typed = freeName(game.id, capitalized(wanted.trim()));
  const starter = STARTERS[game.id];
  const name = starterUses(starter, typed) ? freeName(game.id, `${typed}Bot`) : typed;
  return { game: game.id, name, source: renameStarter(starter, name) };
}

/** Switches between drafts, and makes, downloads and deletes them. */
export function DraftBar({ entry, draft }: { entry: CatalogueEntry; draft: Draft }): VNode {
  const [naming, setNaming] = useState(false);
  const [newName, setNewName] = useState("");
  const close = (): void => setNaming(false);
  const saved = draftsOf(draft.game);
  const fileName = `${draft.name}.ts`;

  function create(event: Event): void {
    event.preventDefault();
    const { game, name, source } = starterDraft(entry, newName);
    addDraft(game, name, source);
    setNewName("");
    close();
  }

  function remove(): void {
    ask({
      title: "Delete it?",
      text: `${fileName} will be gone for good, unless you have downloaded it.`,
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
        {(saved.some(({ name }) => name === draft.name) ? saved : [...saved, draft]).map(
          ({ name }) => (
            <option key={name} value={name}>{`${name}.ts`}</option>
          ),
        )}
      </select>
      <Button look="icon" icon="plus" label="New bot" onClick={() => setNaming(true)} />
      <Button look="icon" icon="bin" label="Delete this bot" onClick={remove} />
      <Button icon="save" label="Download" onClick={() => download(fileName, draft.source)} />
      {naming && (
        <Dialog title="A new bot" onClose={close}>
          <form class="stack" onSubmit={create}>
            <TextField label="Name" value={newName} onChange={setNewName} />
            <button type="submit" class="button primary-button">
              Create
            </button>
          </form>
        </Dialog>
      )}
    </div>
  );
}
