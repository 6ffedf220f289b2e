import type { VNode } from "preact";
import type { Story } from "../../../catalogue/story.js";
import { rounded } from "../../../core/values/text.js";

interface Props {
  readonly story: Story;
  readonly name: string;
  /** The turns played so far, and in all. */
  readonly turn: number;
  readonly length: number;
}

/** A player's lead over time: above the line while it is ahead, and below while it is behind. */
export function LeadChart({ story: { lead, behindFrom }, name, turn, length }: Props): VNode {
  const reach = lead.reduce((most, change) => Math.max(most, Math.abs(change.lead)), 1);
  const area = (clamp: (a: number, b: number) => number): string =>
    `M0 0${lead.map((change) => `H${change.turn}V${-clamp(change.lead, 0)}`).join("")}H${length}V0Z`;
  const now = lead.findLast((change) => change.turn <= turn)?.lead ?? 0;
  const standing =
    now === 0 ? "level" : `${rounded(Math.abs(now))} ${now > 0 ? "ahead" : "behind"}`;
  return (
    <div class="lead-chart" data-caption={`${name} is ${standing}`}>
      <svg
        viewBox={`0 ${-reach} ${length} ${2 * reach}`}
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        <path class="ahead" d={area(Math.max)} />
        <path class="behind" d={area(Math.min)} />
        {behindFrom && <path class="lost-for-good" d={`M${behindFrom} ${-reach}V${reach}`} />}
        <path class="axis" d={`M0 0H${length}M${turn} ${-reach}V${reach}`} />
      </svg>
    </div>
  );
}
