import type { VNode } from "preact";
import { INK, Outlined } from "../../art/sprite.js";

export function Mine(): VNode {
  const spikes = "M50 9v82M9 50h82M21 21l58 58M79 21 21 79";
  return (
    <Outlined>
      <path d={spikes} stroke-width="14" />
      <path d={spikes} stroke="#d9d3f2" stroke-width="6" />
      <circle cx="50" cy="50" r="31" fill="#6b5fa8" />
      <path d="M31 42q4-10 14-12" fill="none" stroke="#d9d3f2" stroke-width="5" />
      <circle cx="52" cy="53" r="9" fill="#ff6b5e" stroke-width="4" />
    </Outlined>
  );
}

export function Flag(): VNode {
  return (
    <Outlined>
      <path d="M17 90q17-18 36 0z" fill={INK} />
      <path d="M35 12c16 2 26 16 50 20-18 12-34 14-50 26z" fill="#ff5a4e" />
      <path d="M35 10v74" stroke-width="8" />
    </Outlined>
  );
}

export function WrongFlag(): VNode {
  const cross = "M22 22l56 56M78 22 22 78";
  return (
    <Outlined>
      <g opacity=".55">
        <Flag />
      </g>
      <path d={cross} stroke-width="17" />
      <path d={cross} stroke="#fff" stroke-width="8" />
    </Outlined>
  );
}
