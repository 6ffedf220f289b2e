import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Recording } from "../replay/recording.js";
import { opened } from "../screens/opened.js";
import { Button } from "../ui/button.js";
import { useKeys } from "../ui/keys.js";
import { useObserved } from "../ui/observable.js";
import { toast } from "../ui/toast.js";
import { dealer } from "./dealer.js";
import { RecordsDialog } from "./records-dialog.js";
import type { Session } from "./session.js";
import { SetupDialog } from "./setup-dialog.js";
import { ShareDialog } from "./share-dialog.js";
import { linkTo } from "./share-link.js";

/** What a player can do with any game: start another, share it, save it. */
export function GameMenu({ session }: { session: Session }): VNode {
  const { webGame, match } = session;
  const { busy } = useObserved(dealer);
  const [dialog, setDialog] = useState<"level" | "records">();
  const [link, setLink] = useState<string>();
  const close = (): void => setDialog(undefined);
  const newGame = (): void => void dealer.deal(webGame).catch((error) => toast.complain(error));
  const again = (): void => dealer.again(session);
  const name = `${match.game.id}-${session.seed}.json`;
  useKeys({ n: newGame, f2: newGame, r: again, l: () => setDialog("level") });

  function closeLevels(): void {
    dealer.cancel();
    close();
  }

  return (
    <>
      <div class="buttons">
        <Button
          look="primary"
          icon="dice"
          label={busy ? "Dealing…" : "New game"}
          shortcut="N"
          onClick={newGame}
        />
        <Button icon="sliders" label="Level" shortcut="L" onClick={() => setDialog("level")} />
        <Button icon="again" label="Same board" shortcut="R" onClick={again} />
        <Button icon="trophy" label="Records" onClick={() => setDialog("records")} />
        <Button icon="link" label="Share" onClick={() => void linkTo(session).then(setLink)} />
        <Button
          icon="eye"
          label="Replay"
          disabled={match.state.turn === 0}
          onClick={() => opened.show({ name, recording: new Recording(webGame, session.replay()) })}
        />
      </div>
      {dialog === "level" && (
        <SetupDialog
          webGame={webGame}
          purpose="play"
          onStart={(setup) => dealer.deal(webGame, setup)}
          onClose={closeLevels}
        />
      )}
      {dialog === "records" && <RecordsDialog webGame={webGame} onClose={close} />}
      {link && <ShareDialog session={session} link={link} onClose={() => setLink(undefined)} />}
    </>
  );
}
