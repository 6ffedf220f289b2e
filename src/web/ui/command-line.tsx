import type { VNode } from "preact";
import { shellCommand } from "../../core/values/text.js";

/** The command that gives the same result as the screen does. */
export function CommandLine({ words }: { words: readonly string[] }): VNode {
  return (
    <p class="aside command-line">
      The same in a terminal:
      <code>
        {["gridarena", ...words].map((word) => (
          <>
            <span>{shellCommand([word])}</span>{" "}
          </>
        ))}
      </code>
    </p>
  );
}
