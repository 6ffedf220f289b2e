import type { VNode } from "preact";
import { GOLD, INK, Mirrored, Outlined } from "../../art/sprite.js";

export function Hero(): VNode {
  return (
    <Outlined>
      <path d="M22 40C14 16 32 3 50 3s36 13 28 37z" fill="#35b8d6" />
      <path d="M50 10v12M35 14l5 11M65 14l-5 11" stroke="#17799a" stroke-width="4" />
      <path d="M18 57a32 32 0 0 1 64 0v22q0 11-12 16H30q-12-5-12-16z" fill={GOLD} />
      <path d="M29 43q4-8 12-10" fill="none" stroke="#fff4c9" />
      <path
        d="M27 59q0-8 8-8h9l6 8 6-8h9q8 0 8 8v7q0 8-7 10v19H34V76q-7-2-7-10z"
        fill="#ffdcb8"
        stroke-width="3.5"
      />
      <Mirrored>
        <ellipse cx="39" cy="65" rx="4" ry="5" fill={INK} stroke="none" />
      </Mirrored>
      <path d="M43 80q7 7 14 0" fill="none" stroke-width="3.5" />
    </Outlined>
  );
}

export function Minotaur(): VNode {
  return (
    <Outlined>
      <Mirrored>
        <path
          d="M28 42C14 38 8 44 6 50c8 7 16 6 22 3z"
          style={{ fill: "light-dark(#8f4f86, #d583cb)" }}
        />
        <path d="M32 38C10 38 1 24 7 4c5 12 13 16 29 17z" fill="#fff3d9" />
      </Mirrored>
      <path
        d="M23 38q1-21 27-21t27 21l-3 32H26z"
        style={{ fill: "light-dark(#a55f9a, #eba0e0)" }}
      />
      <path d="M38 19q12-9 24 0l-5 11-7-6-7 6z" fill={INK} stroke-width="3" />
      <rect x="23" y="58" width="54" height="29" rx="14.5" fill="#f7bdb2" />
      <Mirrored>
        <path d="M30 41l14 6q-2 7-8 6t-6-12z" fill="#ffe45e" stroke-width="3" />
        <circle cx="38.5" cy="48" r="2.5" fill={INK} stroke="none" />
        <ellipse cx="39" cy="70" rx="3.5" ry="4.5" fill={INK} stroke="none" />
      </Mirrored>
      <path d="M43 78a10 10 0 1 0 14 0" fill="none" stroke-width="9" />
      <path d="M43 78a10 10 0 1 0 14 0" fill="none" stroke={GOLD} stroke-width="4" />
    </Outlined>
  );
}

export function Exit(): VNode {
  return (
    <Outlined>
      <path d="M10 94V46a40 40 0 0 1 80 0v48z" fill="#fff3d9" />
      <path d="M25 94V48a25 25 0 0 1 50 0v46z" fill="#8fe0f5" />
      <circle cx="50" cy="56" r="12" fill={GOLD} stroke="none" />
      <path d="M27 76q12-14 24-4t22-2v22H27z" fill="#4cbf7f" stroke="none" />
      <path d="M10 66h15M75 66h15M18 24l13 9M82 24l-13 9M50 6v17" stroke-width="3" />
    </Outlined>
  );
}
