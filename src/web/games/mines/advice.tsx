import type { VNode } from "preact";
import type { Size } from "../../../core/checks.js";
import { type Point, toCell } from "../../../games/mines/geometry.js";
import type { Hint } from "../../../games/mines/hints/hint.js";
import type { Odds } from "../../../games/mines/odds.js";
import type { Answer } from "../../background/use-task.js";
import type { Highlight } from "./tiles.js";

export function highlightsOf(size: Size, hint?: Hint | null): Map<number, Highlight> {
  const highlights = new Map<number, Highlight>();
  if (!hint) return highlights;
  const paint = (points: readonly Point[], highlight: Highlight): void => {
    for (const point of points) highlights.set(toCell(size, point), highlight);
  };
  paint(hint.clues, "clue");
  paint(hint.mines, "danger");
  if (hint.kind === "guess") paint([hint.action], "guess");
  else paint(hint.tiles, hint.kind === "safe" ? "safe" : "danger");
  return highlights;
}

export function HintText({ output, problem }: Answer<Hint | null>): VNode {
  if (output === undefined) return <p>{problem ?? "Thinking…"}</p>;
  return <p>{output?.text ?? "Nothing is left to do."}</p>;
}

export function OddsText({ output, problem }: Answer<Odds>): VNode {
  const estimated = "This position is too hard to count, so only 0 and 100 are exact.";
  const usual = "Each tile shows its chance of a mine, in percent. Flags are not taken on trust.";
  return <p class="aside">{problem ?? (output?.exact === false ? estimated : usual)}</p>;
}
