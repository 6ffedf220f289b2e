import type { VNode } from "preact";

/** The command that gives the same result as the screen does. */
export function CommandLine({ words }: { words: readonly string[] }): VNode {
  return (
    <p class="aside command-line">
      The same in a terminal:
      <code>
        {["gridarena", ...words].map((word) => (
          <>
            <span>{word}</span>{" "}
          </>
        ))}
      </code>
    </p>
  );
}
