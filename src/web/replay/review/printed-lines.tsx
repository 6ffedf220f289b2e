import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { boardSeenFor } from "../../../catalogue/marks.js";
import type { LogLine } from "../../../core/notes/notes.js";
import { printable } from "../../../core/values/text.js";

/** How many lines are in the page on each side of the turn's own. */
const CONTEXT = 100;
/** Of one turn's own lines. A loop can print many thousands, which would stall the page. */
const MOST_OF_A_TURN = 2000;

interface Props {
  readonly logs: readonly LogLine[];
  readonly players: readonly string[];
  /** The turns played so far. */
  readonly turn: number;
  seek(turn: number): void;
}

/** What the bots printed. The lines printed at the sight of the board on show stand out. */
export function PrintedLines({ logs, players, turn, seek }: Props): VNode {
  const scroller = useRef<HTMLOListElement>(null);
  const start = logs.findLastIndex((line) => boardSeenFor(line) < turn) + 1;
  const end = logs.findLastIndex((line) => boardSeenFor(line) <= turn) + 1;
  const first = Math.max(start - CONTEXT, 0);
  const leftOut = Math.max(end - start - MOST_OF_A_TURN, 0);
  const middle = Math.min(start + MOST_OF_A_TURN / 2, end);
  const shown = [...logs.slice(first, middle), ...logs.slice(middle + leftOut, end + CONTEXT)];
  const named = logs.some(({ seat }) => seat !== logs[0].seat);

  useLayoutEffect(() => {
    const list = scroller.current;
    const line = list?.children[Math.min(start, logs.length - 1) - first] as HTMLElement;
    if (list && line) list.scrollTop = line.offsetTop - list.clientHeight / 3;
  }, [start, logs]);

  return (
    <section class="review-panel" aria-label="Printed lines">
      <header>
        <h2>Printed{named ? "" : ` by ${players[logs[0].seat]}`}</h2>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <ol class="printed-lines" ref={scroller} tabIndex={0}>
        {shown.map((line, index) => (
          <li key={first + index} aria-current={boardSeenFor(line) === turn}>
            <button type="button" tabIndex={-1} onClick={() => seek(boardSeenFor(line))}>
              {line.turn === 0 ? "start" : `turn ${line.turn}`}
            </button>
            <span>
              {named && <bdi>{players[line.seat]}: </bdi>}
              {printable(line.text.replaceAll("\t", "  "))}
            </span>
          </li>
        ))}
      </ol>
      {leftOut > 0 && <p class="aside">The middle of this turn's lines is left out.</p>}
    </section>
  );
}
