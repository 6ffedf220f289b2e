import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Lettering } from "../art/lettering.js";
import { openDropped } from "./open-file.js";

/** Makes the whole page a place to drop a file. */
export function DropTarget(): VNode | null {
  const [hovering, setHovering] = useState(false);
  useLayoutEffect(() => {
    const mounted = new AbortController();
    // Captured, so that a file dropped on the code editor is opened rather than pasted.
    const options = { signal: mounted.signal, capture: true };
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      setHovering(event.type === "dragover");
      if (event.type === "drop") openDropped(event.dataTransfer.files);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, onDrag, options);
    return () => mounted.abort();
  }, []);
  return hovering ? (
    <p class="drop-target">
      <Lettering text="Drop it here" />
    </p>
  ) : null;
}
