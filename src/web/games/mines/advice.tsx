import type { VNode } from "preact";
import type { Size } from "../../../core/values/checks.js";
import { type Point, toCell } from "../../../games/mines/rules/geometry.js";
import type { Hint } from "../../../games/mines/solver/hints/hint.js";
import type { Odds } from "../../../games/mines/solver/odds.js";
import type { Answer } from "../../background/use-task.js";
import { readMentions } from "./mentions.js";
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

/** By cell: the letters by which `text` calls its tiles. */
export function lettersOf(size: Size, text = ""): Map<number, string> {
  const mentions = readMentions(text).filter((piece) => typeof piece !== "string");
  return new Map(mentions.map((tile) => [toCell(size, tile), tile.letter]));
}

/** The solver speaks of marks, as the original does. Here they are flags. */
function inFlags(text: string): string {
  return text.replace(/\b([Mm])ark(ed|ing)?\b/g, (_, initial, ending) => {
    return `${initial === "M" ? "F" : "f"}lag${ending ? `g${ending}` : ""}`;
  });
}

export function Explanation({ text }: { text: string }): VNode {
  const pieces = readMentions(inFlags(text)).map((piece) =>
    typeof piece === "string" ? (
      piece
    ) : (
      <b class="tile-letter">
        {piece.letter}
        <span class="unseen">{` (row ${piece.y + 1}, column ${piece.x + 1})`}</span>
      </b>
    ),
  );
  return <p class="explanation">{pieces}</p>;
}

export function HintText({ output, problem }: Answer<Hint | null>): VNode {
  if (output === undefined) return <p>{problem ?? "Thinking…"}</p>;
  return <Explanation text={output?.text ?? "Nothing is left to do."} />;
}

export function OddsText({ output, problem }: Answer<Odds>): VNode {
  const estimated = "This position is too hard to count, so only 0 and 100 are exact.";
  const usual = "Each tile shows its chance of a mine, in percent. Flags are not taken on trust.";
  return <p class="aside">{problem ?? (output?.exact === false ? estimated : usual)}</p>;
}
