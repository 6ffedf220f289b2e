import type { VNode } from "preact";
import { GOLD, INK, Mirrored, Outlined } from "../../art/sprite.js";
import { useLook } from "../look.js";

const FURS = ["#6cc3ff", "#ff8a7a", "#8fdc7a", "#c7a3ff", "#ffb454", "#e8e4f0"];

interface Props {
  readonly seat: number;
}

const SKINS = new Map([
  ["python", Python],
  ["ghost", Ghost],
  ["mario", Plumber],
]);

export function colorOf(seat: number): string {
  return FURS[seat % FURS.length];
}

/** A rat, unless a script has given that seat another of PyRat's skins. */
export function Racer({ seat }: Props): VNode {
  const Skin = SKINS.get(useLook().skins?.[seat] ?? "") ?? Rat;
  return <Skin seat={seat} />;
}

/** Neighboring seats differ by their markings as well as their fur. */
function Rat({ seat }: Props): VNode {
  const fur = colorOf(seat);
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

function Python({ seat }: Props): VNode {
  return (
    <Outlined>
      <path d="M50 74v14l-7 8m7-8 7 8" fill="none" stroke="#ff4f79" stroke-width="5" />
      <path
        data-skin="python"
        d="M50 8c24 0 40 13 40 31S68 78 50 78 10 57 10 39 26 8 50 8z"
        fill={colorOf(seat)}
      />
      <path d="M50 13l8 11-8 11-8-11z" fill={INK} stroke="none" opacity=".4" />
      <Mirrored>
        <circle cx="30" cy="40" r="11" fill={GOLD} stroke-width="3.5" />
        <path d="M30 34v12M43 65l1 2" />
      </Mirrored>
    </Outlined>
  );
}

function Ghost({ seat }: Props): VNode {
  return (
    <Outlined>
      <path
        data-skin="ghost"
        d="M50 7c22 0 35 17 35 38l5 45q-10-12-20 0-10-12-20 2-10-14-20-2-10-12-20 0l5-45C15 24 28 7 50 7z"
        fill={colorOf(seat)}
      />
      <g fill={INK} stroke="none">
        <Mirrored>
          <ellipse cx="37" cy="40" rx="6.5" ry="9.5" />
        </Mirrored>
        <ellipse cx="50" cy="63" rx="7" ry="8" />
      </g>
    </Outlined>
  );
}

function Plumber({ seat }: Props): VNode {
  return (
    <Outlined>
      <circle data-skin="mario" cx="50" cy="58" r="35" fill="#ffd2a8" />
      <path d="M15 40C15 17 31 6 50 6s35 11 35 34l8 5H7z" fill={colorOf(seat)} />
      <Mirrored>
        <circle cx="36" cy="56" r="4.5" fill={INK} stroke="none" />
        <path d="M50 70c-9-3-14 4-25 0 3 13 19 14 25 7z" fill={INK} stroke="none" />
      </Mirrored>
      <circle cx="50" cy="65" r="7" fill="#ffb085" stroke-width="3" />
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
