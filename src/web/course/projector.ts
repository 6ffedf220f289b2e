/** projector.js: shows a tournament's steps one at a time. The address keeps the place. */
import { mountViewer } from "./mount.js";

/** A presenter's remote control sends these. The arrows and the space bar belong to the replay. */
const KEYS: Readonly<Record<string, number>> = { PageDown: 1, PageUp: -1 };

const stage = document.querySelector(".projector") as HTMLElement;
const steps = [...document.querySelectorAll("template")];
let removeViewer: (() => void) | undefined;

function place(change = 0): number {
  return Math.max(0, Math.min(steps.length - 1, (Number(location.hash.slice(1)) || 0) + change));
}

function show(): void {
  removeViewer?.();
  stage.replaceChildren(steps[place()].content.cloneNode(true));
  const game = stage.querySelector<HTMLElement>(".projected");
  removeViewer = game
    ? mountViewer(game, game.dataset.replay ?? "", { autoplay: true })
    : undefined;
}

function go(change: number): void {
  if (place(change) === place()) return;
  history.replaceState(null, "", `#${place(change)}`);
  show();
}

for (const button of document.querySelectorAll<HTMLElement>("[data-step]")) {
  button.addEventListener("click", () => go(Number(button.dataset.step)));
}
addEventListener(
  "keydown",
  (event) => {
    if (!KEYS[event.key]) return;
    event.preventDefault();
    event.stopPropagation();
    go(KEYS[event.key]);
  },
  { capture: true },
);
addEventListener("hashchange", show);
show();
