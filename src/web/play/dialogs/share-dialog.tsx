import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/button.js";
import { Dialog } from "../../ui/dialog.js";
import { Problem } from "../../ui/fields.js";
import { download } from "../../ui/files.js";
import { toast } from "../../ui/toast.js";
import type { Session } from "../session.js";

export function ShareDialog(props: { session: Session; link: string; onClose(): void }): VNode {
  const { session, link, onClose } = props;
  const [refused, setRefused] = useState(false);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      toast.tell("The link is copied.");
      onClose();
    } catch {
      setRefused(true);
    }
  }

  /** A phone's own list of apps and people. It rejects if the player closes it. */
  const send = (): void => void navigator.share({ url: link }).then(onClose, () => {});

  /** As `generate --json` prints it: the one format that holds all of a board. */
  function saveBoard(): void {
    download(`${session.match.game.id}-board.json`, `${JSON.stringify(session.boardAsPlayed)}\n`);
  }

  return (
    <Dialog title="Share a board" onClose={onClose}>
      <div class="stack">
        <p>The link holds the whole board. It opens for anyone who can reach this address.</p>
        <label class="field">
          <span>Link</span>
          <input
            type="text"
            readOnly
            value={link}
            onFocus={(event) => event.currentTarget.select()}
          />
        </label>
        <Problem text={refused ? "The browser would not copy it: copy it from the box." : ""} />
        <div class="buttons">
          <Button look="primary" icon="link" label="Copy the link" onClick={() => void copy()} />
          <Button icon="save" label="Save a file" onClick={saveBoard} />
          {"share" in navigator && <Button icon="right" label="Send the link" onClick={send} />}
        </div>
      </div>
    </Dialog>
  );
}
