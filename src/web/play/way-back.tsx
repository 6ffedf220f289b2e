import type { VNode } from "preact";
import { counted } from "../../core/values/text.js";
import type { SavedGame } from "../store/format.js";
import { shelfOf, unshelve } from "../store/shelf.js";
import { store } from "../store/store.js";
import { Button } from "../ui/button.js";
import { ask } from "../ui/question.js";
import { toast } from "../ui/toast.js";
import { dealer } from "./dealer.js";
import type { Session } from "./session.js";

/** Offers the games that were left unfinished: a ranked one or else the latest, and then the rest. */
export function WayBack({ session }: { session: Session }): VNode | null {
  const shelf = shelfOf(store.data, session.match.game.id);
  const first = shelf.find(({ standing }) => standing === "open") ?? shelf[0];
  if (!first) return null;
  const rest = shelf.filter((left) => left !== first);
  return (
    <>
      <LeftGame session={session} left={first} />
      {rest.length > 0 && (
        <details class="help">
          <summary>{counted(rest.length, "other unfinished game")}</summary>
          <div class="stack">
            {rest.map((left) => (
              <LeftGame key={left.seed + left.replay} session={session} left={left} />
            ))}
            <Button
              icon="bin"
              label="Discard the practice games"
              onClick={() => askToDiscard(session, shelf)}
            />
          </div>
        </details>
      )}
    </>
  );
}

function LeftGame({ session, left }: { session: Session; left: SavedGame }): VNode {
  const ranked = left.standing === "open";

  function goBack(): void {
    try {
      dealer.resume(session.webGame, left);
    } catch (error) {
      toast.complain(error);
    }
  }

  return (
    <section class="card way-back" aria-label="Unfinished game">
      <p class="aside">
        You left a {ranked && "ranked "}game unfinished ({left.level.label}).
        {ranked && session.standing === "open" && " A move here counts it as lost."}
      </p>
      <Button icon="undo" label="Back to it" onClick={goBack} />
      {!ranked && (
        <Button
          look="icon"
          icon="bin"
          label="Discard it"
          onClick={() => askToDiscard(session, [left])}
        />
      )}
    </section>
  );
}

function askToDiscard({ match }: Session, games: readonly SavedGame[]): void {
  const practice = games.filter(({ standing }) => standing !== "open");
  const run = (): void =>
    store.update((data) => {
      for (const saved of practice) unshelve(data, match.game.id, saved);
    });
  ask({
    title: `Discard ${counted(practice.length, "game")}?`,
    text: "You cannot go back to a game that you discard.",
    answers: [{ label: "Keep" }, { label: "Discard", run }],
  });
}
