/** What of a viewer is in sight. */

/** Of a page's viewers, the one that fills the most of the window, if any is in it. */
export function viewerInSight(): Element | undefined {
  const heightInSight = (viewer: Element): number => {
    const { top, bottom } = viewer.getBoundingClientRect();
    return Math.min(bottom, innerHeight) - Math.max(top, 0);
  };
  const viewers = [...document.querySelectorAll(".gridarena .viewer")];
  return viewers
    .filter((viewer) => heightInSight(viewer) > 0)
    .sort((a, b) => heightInSight(b) - heightInSight(a))[0];
}

/** Pans a board that does not fit, to put its `.spotlight` in the middle. */
export function panToSpotlight(viewer: Element): void {
  const spot = viewer.querySelector(".spotlight")?.getBoundingClientRect();
  const scroller = viewer.querySelector(".board-scroller");
  if (!spot || !scroller) return;
  const { left, top, width, height } = scroller.getBoundingClientRect();
  scroller.scrollBy(
    spot.left + spot.width / 2 - (left + width / 2),
    spot.top + spot.height / 2 - (top + height / 2),
  );
}

/** Scrolls the page no further than it must. If the reason and the board cannot both fit, the board wins. */
export function showBoardAndReason(viewer: Element): void {
  for (const part of [".moment-words", ".board-scroller"])
    viewer.querySelector(part)?.scrollIntoView({ block: "nearest" });
}
