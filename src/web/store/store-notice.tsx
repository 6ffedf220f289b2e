import type { VNode } from "preact";
import { Button } from "../ui/button.js";
import { download } from "../ui/files.js";
import { useObserved } from "../ui/observable.js";
import { toast } from "../ui/toast.js";
import { type StoreTrouble, store } from "./store.js";

function describe({ kind, detail }: StoreTrouble): string {
  const untouched = "It is left untouched, and nothing that you do now is saved.";
  if (kind === "newer")
    return `Your saved data is from a newer gridarena (${detail}). ${untouched} Upgrade gridarena to use it.`;
  if (kind === "damaged") return `Your saved data is damaged: ${detail}. ${untouched}`;
  return `This browser is not saving your games, records or bots (${detail}). Download what you want to keep.`;
}

function setAside(): void {
  try {
    store.setAside();
  } catch (error) {
    toast.complain(error);
  }
}

/** All that this tab has now, whether or not the browser could save it. Opening it restores it. */
export function DownloadData({ label = "Download the saved data" }: { label?: string }): VNode {
  const save = (): void => download("gridarena-store.json", JSON.stringify(store.data));
  return <Button icon="save" label={label} onClick={save} />;
}

export function StoreNotice(): VNode | null {
  const { trouble, text } = useObserved(store);
  if (!trouble) return null;
  return (
    <div class="problem store-notice">
      <p role="alert">{describe(trouble)}</p>
      {trouble.kind === "unavailable" ? (
        <DownloadData />
      ) : (
        <>
          <Button
            icon="save"
            label="Download the saved data"
            onClick={() => download("gridarena-unread.json", text ?? "")}
          />
          <DownloadData label="Download what you did since" />
        </>
      )}
      {trouble.kind === "damaged" && <Button label="Set it aside" onClick={setAside} />}
    </div>
  );
}
