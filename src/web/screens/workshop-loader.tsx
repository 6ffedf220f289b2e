import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { WebGame } from "../games/web-game.js";
import { addressOf } from "../offline/version.js";
import { Problem } from "../ui/fields.js";

type WorkshopModule = typeof import("../workshop/workshop.js");

let styles: Promise<unknown> | undefined;

/** The code editor outweighs the rest of the app, so it is fetched only when it is wanted. */
export function WorkshopLoader(props: { webGame: WebGame; exerciseId?: string }): VNode {
  const [loaded, setLoaded] = useState<WorkshopModule | "failed">();
  useEffect(() => {
    styles ??= new Promise((onload, onerror) => {
      const link = { rel: "stylesheet", href: addressOf("workshop.css"), onload, onerror };
      document.head.append(Object.assign(document.createElement("link"), link));
    });
    Promise.all([import("../workshop/workshop.js"), styles]).then(
      ([workshop]) => setLoaded(workshop),
      () => setLoaded("failed"),
    );
  }, []);
  if (loaded === "failed") return <Problem text="The workshop did not load; reload the page." />;
  return loaded ? <loaded.Workshop {...props} /> : <p class="waiting">Opening…</p>;
}
