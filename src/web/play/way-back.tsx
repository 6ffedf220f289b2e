import type { VNode } from "preact";
import { store } from "../store/store.js";
import { Button } from "../ui/button.js";
import { toast } from "../ui/toast.js";
import { dealer } from "./dealer.js";
import type { Session } from "./session.js";

/** Offers the game that was left unfinished for this one. */
export function WayBack({ session: { webGame, standing } }: { session: Session }): VNode | null {
  const left = store.data.shelved[webGame.entry.game.id];
  if (!left) return null;
  const ranked = left.standing === "open";

  function goBack(): void {
    try {
      dealer.resume(webGame, left);
    } catch (error) {
      toast.complain(error);
    }
  }

  return (
    <section class="card way-back" aria-label="Unfinished game">
      <p class="aside">
        You left a {ranked && "ranked "}game unfinished ({left.level.label}).
        {standing === "open" && ` A move here ${ranked ? "counts it as lost" : "ends it"}.`}
      </p>
      <Button icon="undo" label="Back to it" onClick={goBack} />
    </section>
  );
}
