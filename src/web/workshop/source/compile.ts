import type { Loop, Node } from "@babel/types";
import { transform } from "sucrase";
import { nodesOf } from "./syntax.js";

/**
 * A draft as a CommonJS module, with every line where the source has it. The types are stripped,
 * and not checked. Each loop tells `$loops` when it starts and goes round: see runner/loop-watch.ts.
 */
export function compile(source: string): string {
  const options = {
    transforms: ["typescript" as const, "imports" as const],
    disableESTransforms: true,
  };
  return transform(withWatchedLoops(source), options).code;
}

function withWatchedLoops(source: string): string {
  const insertions: { at: number; text: string }[] = [];
  /** A label must stay next to its loop. By the start of a labelled statement, that of its label. */
  const labelled = new Map<number, number>();

  for (const node of nodesOf(source)) {
    const start = labelled.get(node.start ?? 0) ?? node.start ?? 0;
    if (node.type === "LabeledStatement") labelled.set(node.body.start ?? 0, start);
    if (!isLoop(node)) continue;
    insertions.push(
      { at: start, text: "{const $began = $loops.now;" },
      { at: node.body.start ?? 0, text: `{$loops.goRound($began, ${node.loc?.start.line});` },
    );
    // Before all else at the same place, since another loop may start where this one ends.
    insertions.unshift({ at: node.body.end ?? 0, text: "}" }, { at: node.end ?? 0, text: "}" });
  }

  insertions.sort((one, other) => one.at - other.at);
  const pieces = insertions.map(
    ({ at, text }, index) => source.slice(insertions[index - 1]?.at ?? 0, at) + text,
  );
  return pieces.join("") + source.slice(insertions.at(-1)?.at ?? 0);
}

function isLoop(node: Node): node is Loop {
  return /^(For|ForIn|ForOf|While|DoWhile)Statement$/.test(node.type);
}
