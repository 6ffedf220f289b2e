import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Recording } from "../replay/recording.js";
import { opened } from "../screens/opened.js";
import { Button } from "../ui/button.js";
import { useKeys } from "../ui/keys.js";
import { useObserved } from "../ui/observable.js";
import { ask, dropQuestion } from "../ui/question.js";
import { toast } from "../ui/toast.js";
import { playDaily } from "./daily.js";
import { dealer } from "./dealer.js";
import { RecordsDialog } from "./dialogs/records-dialog.js";
import { SetupDialog } from "./dialogs/setup-dialog.js";
import { ShareDialog } from "./dialogs/share-dialog.js";
import { anyBoardChoices, setupFor } from "./picks.js";
import type { Session } from "./session.js";
import { linkTo } from "./share-link.js";

/** What a player can do with any game: start another, share it, save it. */
export function GameMenu({ session }: { session: Session }): VNode {
  const { webGame, match } = session;
  const { busy } = useObserved(dealer);
  const [dialog, setDialog] = useState<"level" | "records">();
  const [link, setLink] = useState<string>();
  const close = (): void => setDialog(undefined);
  const newGame = (): void => playAnother(session);
  const name = `${match.game.id}-${session.seed}.json`;
  const begun = match.state.turn > 0;
  const canKeepBoard = session.brought && anyBoardChoices(webGame).length > 0;
  useKeys({ n: newGame, f2: newGame, r: again, l: () => setDialog("level") });
  // A question about this game is void once another tab has played on.
  useLayoutEffect(() => dropQuestion, []);

  function again(): void {
    if (begun)
      unranked(session, "Starting again gives you a second look at its board", () =>
        dealer.again(session),
      );
  }
  const revealing = (what: string, show: () => void): void =>
    unranked(session, `${what} lets you try its board beforehand`, show);
  const daily = (): void => void playDaily(webGame).catch((error) => toast.complain(error));
  const share = (): void => revealing("Its link", () => void linkTo(session).then(setLink));
  const replay = (): void =>
    revealing("Its replay", () =>
      opened.show({ name, recording: new Recording(webGame, session.replay()) }),
    );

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
        <Button icon="again" label="Same board" shortcut="R" disabled={!begun} onClick={again} />
        {webGame.daily && <Button icon="calendar" label="Daily" onClick={daily} />}
        <Button icon="trophy" label="Records" onClick={() => setDialog("records")} />
        <Button icon="link" label="Share" onClick={share} />
        <Button icon="eye" label="Replay" disabled={!begun} onClick={replay} />
      </div>
      {dialog === "level" && (
        <SetupDialog
          webGame={webGame}
          purpose="play"
          onStart={(setup) => dealer.deal(webGame, setup)}
          keeping={
            canKeepBoard
              ? { session, onStart: (picks) => dealer.dealAgain(session, picks) }
              : undefined
          }
          onClose={closeLevels}
        />
      )}
      {dialog === "records" && <RecordsDialog webGame={webGame} onClose={close} />}
      {link && <ShareDialog session={session} link={link} onClose={() => setLink(undefined)} />}
    </>
  );
}

export function playAnother(session: Session): void {
  toast.dismissProblem();
  if (session.brought) askWhichBoard(session);
  else deal(session);
}

function deal({ webGame }: Session): void {
  dealer.deal(webGame).catch((error) => toast.complain(error));
}

/** After a board from a file or a link, "another" could mean either. */
function askWhichBoard(session: Session): void {
  const { label } = setupFor(session.webGame, "play").level;
  ask({
    title: "Which board?",
    text: `Have another go at this one (${session.level.label}), or leave it for a new one (${label}).`,
    answers: [
      {
        label: "Another go",
        run: () => void dealer.dealAgain(session).catch((error) => toast.complain(error)),
      },
      { label: "A new board", run: () => deal(session) },
    ],
  });
}

/** Does what a ranked game does not allow, once the player has agreed to make it practice. */
function unranked(session: Session, cause: string, action: () => void): void {
  function run(): void {
    session.acceptHelp();
    action();
  }
  if (session.standing !== "open") {
    action();
    return;
  }
  ask({
    title: "Make it practice?",
    text: `This game is ranked. ${cause}, so it would become practice, and count as neither won nor lost.`,
    answers: [{ label: "Keep it ranked" }, { label: "Make it practice", run }],
  });
}
