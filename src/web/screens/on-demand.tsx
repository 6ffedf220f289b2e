import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Problem } from "../ui/fields.js";

type Screen<Props> = (props: Props) => VNode;

/** A screen whose code is fetched when it is first shown, which keeps the first page light. */
export function onDemand<Props extends object>(load: () => Promise<Screen<Props>>): Screen<Props> {
  let Loaded: Screen<Props> | undefined;
  return (props) => {
    const [status, setStatus] = useState<"loaded" | "failed">();
    useLayoutEffect(() => {
      if (Loaded) return;
      load().then(
        (screen) => {
          Loaded = screen;
          setStatus("loaded");
        },
        () => setStatus("failed"),
      );
    }, []);
    if (status === "failed") return <Problem text="This screen did not load; reload the page." />;
    return Loaded ? <Loaded {...props} /> : <p class="waiting">Opening…</p>;
  };
}
