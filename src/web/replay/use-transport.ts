import { useLayoutEffect, useState } from "preact/hooks";
import { useLook } from "../games/look.js";

const SHORTEST_FRAME_MS = 30;

/** Which turn is on show, and whether it moves on by itself. */
export interface Transport {
  /** How many turns have been played on the board that is shown. */
  readonly turn: number;
  /** It may lie past the end of a shorter game, and is then kept for the next one. */
  readonly wantedTurn: number;
  readonly length: number;
  readonly playing: boolean;
  readonly speed: number;
  /** How long a turn lasts at that speed. */
  readonly turnMs: number;
  seek(turn: number): void;
  toggle(): void;
  setSpeed(speed: number): void;
}

interface Start {
  readonly turn: number;
  readonly playing: boolean;
}

export function useTransport(length: number, turnsPerSecond: number, start: Start): Transport {
  const [wantedTurn, setWantedTurn] = useState(start.turn);
  const [wantsToPlay, setWantsToPlay] = useState(start.playing);
  const [speed, setSpeed] = useState(useLook().speed ?? 1);
  const turn = Math.min(wantedTurn, length);
  const playing = wantsToPlay && turn < length;
  const turnMs = 1000 / (turnsPerSecond * speed);

  useLayoutEffect(() => {
    if (!playing) return undefined;
    const stride = Math.ceil(SHORTEST_FRAME_MS / turnMs);
    const advance = (): void => setWantedTurn((now) => Math.min(now + stride, length));
    const timer = setInterval(advance, turnMs * stride);
    return () => clearInterval(timer);
  }, [playing, turnMs, length]);

  function seek(to: number): void {
    setWantsToPlay(false);
    setWantedTurn(Math.min(Math.max(to, 0), length));
  }

  function toggle(): void {
    if (turn === length) setWantedTurn(0);
    setWantsToPlay(!playing);
  }

  return { turn, wantedTurn, length, playing, speed, turnMs, seek, toggle, setSpeed };
}
