import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { WebGame } from "../games/web-game.js";
import { Problem } from "../ui/fields.js";

type WorkshopModule = typeof import("../workshop/workshop.js");

/** The code editor outweighs the rest of the app, so it is fetched only when it is wanted. */
export function WorkshopLoader({ webGame }: { webGame: WebGame }): VNode {
  const [loaded, setLoaded] = useState<WorkshopModule | "failed">();
  useEffect(() => {
    import("../workshop/workshop.js").then(setLoaded, () => setLoaded("failed"));
  }, []);
  if (loaded === "failed") return <Problem text="The workshop did not load; reload the page." />;
  return loaded ? <loaded.Workshop webGame={webGame} /> : <p class="waiting">Opening…</p>;
}
