/** The app's headline alphabet: letters drawn like the corridors of a maze. */
import type { VNode } from "preact";

/** Each letter's width and strokes. Small letters stand between y = 0 and y = 10. */
const LETTERS: Readonly<Record<string, readonly [width: number, strokes: string]>> = {
  a: [10, "M1 0h9v10H0V5h10"],
  b: [10, "M0-5v15h10V0H0"],
  c: [9, "M9 0H0v10h9"],
  d: [10, "M10 0H0v10h10V-5"],
  e: [10, "M9 10H0V0h10v5H0"],
  f: [7, "M7-5H2v15M0 0h7"],
  g: [10, "M10 10H0V0h10v15H1"],
  h: [10, "M0-5v15M0 0h10v10"],
  i: [0, "M0 0v10M0-5v.1"],
  j: [3, "M3 0v15H0M3-5v.1"],
  k: [9, "M0-5v15M0 5h4l5-5M4 5l5 5"],
  l: [3, "M0-5v15h3"],
  m: [14, "M0 10V0h14v10M7 0v10"],
  n: [10, "M0 10V0h10v10"],
  o: [10, "M0 0h10v10H0z"],
  p: [10, "M0 15V0h10v10H0"],
  q: [10, "M10 15V0H0v10h10"],
  r: [7, "M0 10V0h7v1"],
  s: [10, "M9 0H0v5h10v5H1"],
  t: [7, "M2-4v14h5M0 0h7"],
  u: [10, "M0 0v10h10V0"],
  v: [10, "M0 0v4l5 6 5-6V0"],
  w: [14, "M0 0v10h14V0M7 2v8"],
  x: [10, "M0 0l10 10M10 0 0 10"],
  y: [10, "M0 0v10h10M10 0v15H1"],
  z: [10, "M0 0h10v2L0 8v2h10"],
  "'": [0, "M0-5v3"],
  "!": [0, "M0-5V5M0 10v.1"],
  "?": [8, "M0-5h8v6H3v4M3 10v.1"],
  ".": [0, "M0 10v.1"],
};
const SPACE = [3, ""] as const;
const GAP = 5;

/** Shows `text` in the headline alphabet, and keeps it as text for a screen reader. */
export function Lettering({ text }: { text: string }): VNode {
  let x = 0;
  const letters = [...text.toLowerCase()].map((letter) => {
    const [width, strokes] = LETTERS[letter] ?? SPACE;
    const path = <path transform={`translate(${x})`} d={strokes} />;
    x += width + GAP;
    return path;
  });
  return (
    <>
      <svg class="lettering" viewBox={`-2 -7 ${x - 1} 24`} aria-hidden="true">
        {letters}
      </svg>
      <span class="unseen">{text}</span>
    </>
  );
}
