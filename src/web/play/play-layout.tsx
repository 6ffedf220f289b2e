import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Lettering } from "../art/lettering.js";
import { Button } from "../ui/button.js";
import { DailyCard } from "./daily-card.js";
import { GameMenu, playAnother } from "./game-menu.js";
import type { Session } from "./session.js";
import { Victory } from "./victory.js";
import { WayBack } from "./way-back.js";

const STRAY_TAPS_MS = 1000;

interface Props {
  readonly session: Session;
  /** The board. */
  readonly children: ComponentChildren;
  /** Gauges beside the game's own. */
  readonly gauges?: ComponentChildren;
  /** The game's own buttons. */
  readonly controls: ComponentChildren;
  /** Present once the game is over. */
  readonly ending?: { readonly headline: string; readonly details: ComponentChildren };
  readonly advice?: ComponentChildren;
  /** What the last move did, for a screen reader. */
  readonly narration: string;
  readonly help: ComponentChildren;
}

/** The screen round any game that a human plays. */
export function PlayLayout(props: Props): VNode {
  const { session, ending, advice } = props;
  const { webGame, level, standing } = session;
  const stage = useRef<HTMLDivElement>(null);
  // On a phone, the buttons that start a game lie below its board.
  useEffect(() => {
    stage.current?.scrollIntoView({ block: "nearest" });
  }, []);
  const side = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => keepFromShrinking(side.current), []);
  return (
    <div class="screen">
      <div class="stage" ref={stage}>
        <div class="gauges">
          <webGame.Status {...session.scene} />
          {props.gauges}
        </div>
        {props.children}
        {session.justWon && ending && <Victory session={session} headline={ending.headline} />}
        <p class="unseen" role="status">
          {props.narration}
        </p>
      </div>
      <div class="side" ref={side}>
        <header class="side-title">
          <h1>
            <Lettering text={webGame.entry.title} />
          </h1>
          <p>
            {level.label} {standing === "practice" && <span class="badge">Practice</span>}
          </p>
        </header>
        {props.controls}
        <div class="messages" role="status">
          {ending && (
            <section class={session.won ? "card ending won" : "card ending"} aria-label="Result">
              <header>
                <h2>
                  <Lettering text={ending.headline} />
                </h2>
                <AnotherButton session={session} />
              </header>
              {session.newBests.length > 0 && <span class="badge">New record</span>}
              {ending.details}
            </section>
          )}
          {advice && <div class="card advice">{advice}</div>}
          <DailyCard session={session} />
          <WayBack session={session} />
        </div>
        <GameMenu session={session} />
        <details class="help">
          <summary>How to play</summary>
          {props.help}
          <p>
            <kbd>N</kbd> deals a new game, <kbd>R</kbd> the same board, and <kbd>L</kbd> picks the
            level. Pinch the board to zoom, or use <kbd>+</kbd>, <kbd>-</kbd> and <kbd>0</kbd>. When
            it is larger than its window, a drag pans it.
          </p>
        </details>
      </div>
    </div>
  );
}

/** On a phone it comes where the controls were, under a finger that may still be tapping. */
function AnotherButton({ session }: { session: Session }): VNode {
  const [isNew, setIsNew] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setIsNew(false), STRAY_TAPS_MS);
    return () => clearTimeout(timer);
  }, []);
  const another = (): void => playAnother(session);
  return <Button look="primary" icon="dice" label="Another" disabled={isNew} onClick={another} />;
}

/** A page that got shorter when a message went would scroll, and move the board under a finger. */
function keepFromShrinking(element: HTMLElement | null): (() => void) | undefined {
  if (!element) return undefined;
  const observer = new ResizeObserver(() => {
    element.style.minHeight = `${element.getBoundingClientRect().height}px`;
  });
  observer.observe(element);
  return () => observer.disconnect();
}
