import type { ComponentChildren, VNode } from "preact";

interface Props {
  readonly label: string;
  readonly picture: VNode;
  readonly children: ComponentChildren;
}

/** One figure above a board: a score, a count or a clock. */
export function Gauge({ label, picture, children }: Props): VNode {
  return (
    <div class="gauge">
      {picture}
      <span class="gauge-label">{label}</span> <b>{children}</b>
    </div>
  );
}

/** Labelled figures, side by side. */
export function Figures({ figures }: { figures: readonly (readonly [string, string])[] }): VNode {
  return (
    <dl class="figures">
      {figures.map(([label, figure]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
