import type { VNode } from "preact";
import { shellCommand } from "../../core/values/text.js";

/** The command that gives the same result as the screen does. */
export function CommandLine(props: { words: readonly string[]; title?: string }): VNode {
  const { words, title = "The same in a terminal:" } = props;
  return (
    <p class="aside command-line">
      {title}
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
