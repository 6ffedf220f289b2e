import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Icon } from "../../../art/icon.js";
import { Gauge } from "../../../ui/gauge.js";
import { type MinesSession, setPaused } from "./moves.js";

const TICK_MS = 100;

/** Shows whole seconds. It pauses the game whenever the player can no longer see the board. */
export function Clock({ session }: { session: MinesSession }): VNode {
  const { stopwatch } = session;
  const secondsNow = (): number => Math.floor(stopwatch.milliseconds / 1000);
  const [, redrawAt] = useState(secondsNow);
  useEffect(() => {
    const timer = setInterval(() => redrawAt(secondsNow()), TICK_MS);
    return () => clearInterval(timer);
  }, [session]);

  useLayoutEffect(() => {
    const pause = (): void => {
      if (stopwatch.running) setPaused(session, true);
    };
    // A window beside this one would otherwise go on from the time of the last move.
    const save = (): void => {
      if (stopwatch.running) session.save();
    };
    document.addEventListener("visibilitychange", pause);
    addEventListener("blur", save);
    return () => {
      removeEventListener("blur", save);
      document.removeEventListener("visibilitychange", pause);
      pause();
    };
  }, [session]);

  return (
    <Gauge label="Time" picture={<Icon name="clock" />}>
      {secondsNow()}
    </Gauge>
  );
}
