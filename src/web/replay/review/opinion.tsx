import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Reviewer } from "../../../catalogue/review.js";
import type { Replay } from "../../../core/replay.js";
import { useStudy } from "./use-study.js";

/** Someone who is stepping through a game is not made to wait for the champion at each step. */
const DELAY_MS = 150;

interface Props {
  readonly reviewer: Reviewer;
  readonly replay: Replay;
  /** The turns played so far. */
  readonly played: number;
  readonly seat: number;
  readonly inPage?: boolean;
}

/** What the champion would play next in that seat. */
export function Opinion({ reviewer, replay, played, seat, inPage }: Props): VNode {
  const question = useMemo(() => ({ replay, played, seat }), [replay, played, seat]);
  const { output, problem } = useStudy("championsMove", question, { inPage, delayMs: DELAY_MS });
  const move = output ? reviewer.describeAction(output) : undefined;
  const own = replay.moves[played][seat];
  const agrees = own !== null && move === reviewer.describeAction(own);
  const otherwise = output === null ? "there is no move to choose on this turn." : (problem ?? "…");
  return (
    <p class="opinion">
      <b>The champion's opinion:</b>{" "}
      {move ? `it would choose ${move} on turn ${played + 1}${agrees ? " too" : ""}.` : otherwise}
    </p>
  );
}
