import type { ComponentProps, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Problem } from "../ui/fields.js";
import type { ReplayViewer } from "./replay-viewer.js";

let loaded: { ReplayViewer: typeof ReplayViewer } | undefined;

/** The viewer, fetched when it is first wanted, so that the app's first page stays small. */
export function ViewerLoader(props: ComponentProps<typeof ReplayViewer>): VNode {
  const [failed, setFailed] = useState<boolean>();
  useEffect(() => {
    import("./replay-viewer.js").then(
      (module) => {
        loaded = module;
        setFailed(false);
      },
      () => setFailed(true),
    );
  }, []);
  if (failed) return <Problem text="The viewer did not load; reload the page." />;
  return loaded ? <loaded.ReplayViewer {...props} /> : <p class="waiting">Opening…</p>;
}
