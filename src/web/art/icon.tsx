import type { VNode } from "preact";

const STROKES = {
  play: "M7 4.5v15l12-7.5z",
  pause: "M8 5v14M16 5v14",
  stop: "M6 6h12v12H6z",
  first: "M6 5v14M18 6l-7 6 7 6",
  last: "M18 5v14M6 6l7 6-7 6",
  up: "M6 15l6-7 6 7",
  down: "M6 9l6 7 6-7",
  left: "M15 6l-7 6 7 6",
  right: "M9 6l7 6-7 6",
  wait: "M7 4h10M7 20h10M8 4c0 8 8 8 8 16M16 4c0 8-8 8-8 16",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  close: "M6 6l12 12M18 6 6 18",
  again: "M19 13a7 7 0 1 1-3-6.7L19 9M19 4v5h-5",
  undo: "M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  odds: "M18 5 6 19M5 7a2 2 0 1 0 4 0 2 2 0 0 0-4 0M15 17a2 2 0 1 0 4 0 2 2 0 0 0-4 0",
  flag: "M6 21V4l13 5-13 5",
  clock: "M4 13a8 8 0 1 0 16 0 8 8 0 0 0-16 0M12 9v4l3 2M10 2h4",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
  steps: "M4 19h5v-5h5V9h6V5",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M10 12a2 2 0 1 0 4 0 2 2 0 0 0-4 0",
  code: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  link: "M9 15l6-6M11 6l1-1a5 5 0 0 1 7 7l-1 1M13 18l-1 1a5 5 0 0 1-7-7l1-1",
  save: "M12 4v11M7 11l5 5 5-5M5 20h14",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  eraser: "M9 20l-5-5L15 4l6 6-10 10zM9 10l6 6M9 20h11",
  open: "M3 6h6l2 3h10v10H3z",
  chart: "M5 20v-7M12 20V4M19 20V9",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
  dice: "M4 4h16v16H4zM8.5 8.5v.1M12 12v.1M15.5 15.5v.1",
  moon: "M20 14A8 8 0 1 1 10 4a7 7 0 0 0 10 10",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 5 4 5M17 6h4q0 5-4 5M12 15v5M8 20h8",
} as const;

export type IconName = keyof typeof STROKES;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}
