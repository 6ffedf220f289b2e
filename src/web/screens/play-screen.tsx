import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { InputError, messageOf } from "../../core/errors.js";
import type { PlayableGame } from "../games/playable-game.js";
import type { WebGame } from "../games/web-game.js";
import { playDaily } from "../play/daily.js";
import { dealer } from "../play/dealer.js";
import { setupFor } from "../play/picks.js";
import { startFromLink } from "../play/share-link.js";
import { store } from "../store/store.js";
import { Problem } from "../ui/fields.js";
import { useObserved } from "../ui/observable.js";
import { toast } from "../ui/toast.js";

/** Shows the daily board or the one in a link's `code`, or else the game in progress, or else a new one. */
export function PlayScreen({ webGame, code }: { webGame: PlayableGame; code?: string }): VNode {
  useObserved(store);
  const session = useObserved(dealer).current(webGame);
  const [problem, setProblem] = useState<string>();

  useEffect(() => {
    if (!code) return;
    toast.dismissProblem();
    void (code === "daily" && webGame.daily ? playDaily(webGame) : startFromLink(webGame, code))
      .catch((error) => toast.complain(error))
      // Otherwise a reload would start the shared board afresh.
      .then(() => location.replace(`#/play/${webGame.entry.game.id}`));
  }, [code]);

  useEffect(() => {
    if (!code && !session) dealFirst(webGame).catch((error) => setProblem(messageOf(error)));
  }, [code, session]);

  if (session && !code) return <webGame.Play key={session.key} session={session} />;
  return problem ? <Problem text={problem} /> : <p class="waiting">Dealing…</p>;
}

/** The level can be changed only from a game, so picks that fail must not bar the way to one. */
async function dealFirst(webGame: WebGame): Promise<void> {
  try {
    await dealer.deal(webGame);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    toast.complain(error);
    await dealer.deal(webGame, setupFor(webGame, "play", {}));
  }
}
