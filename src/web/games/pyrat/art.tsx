import type { VNode } from "preact";
import { GOLD, INK, Mirrored, Outlined } from "../../art/sprite.js";

const FURS = ["#6cc3ff", "#ff8a7a", "#8fdc7a", "#c7a3ff", "#ffb454", "#e8e4f0"];

/** Neighboring seats differ by their markings as well as their fur. */
export function Rat({ seat }: { seat: number }): VNode {
  const fur = FURS[seat % FURS.length];
  const masked = seat % 2 === 1;
  return (
    <Outlined>
      <Mirrored>
        <circle cx="23" cy="26" r="20" fill={fur} />
        <circle cx="24" cy="27" r="10.5" fill="#ffd9df" stroke="none" />
      </Mirrored>
      <path d="M50 25c21 0 32 13 32 28 0 17-20 38-32 38S18 70 18 53c0-15 11-28 32-28z" fill={fur} />
      {masked && <path d="M19 46q31-7 62 0l-1 17q-16 3-30-4-14 7-30 4z" fill={INK} stroke="none" />}
      <Mirrored>
        <circle cx="37" cy="54" r="7.5" fill="#fff" stroke="none" />
        <circle cx="38" cy="55" r="4.5" fill={INK} stroke="none" />
        <path d="M32 73 9 70M35 79l-21 8" stroke-width="3" />
      </Mirrored>
      <ellipse cx="50" cy="84" rx="8" ry="7" fill="#ff6f91" stroke-width="3.5" />
    </Outlined>
  );
}

export function Cheese(): VNode {
  return (
    <Outlined>
      <path d="M7 52 58 15c17 3 30 13 35 27z" fill="#ffe58a" />
      <path d="M7 52l86-10v34L7 87z" fill={GOLD} />
      <g fill="#e39412" stroke="none">
        <circle cx="28" cy="68" r="7.5" />
        <circle cx="54" cy="60" r="5" />
        <circle cx="75" cy="64" r="7" />
        <ellipse cx="59" cy="32" rx="8" ry="4.5" />
      </g>
    </Outlined>
  );
}
