import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Button } from "../ui/button.js";
import { type KeyMap, pressKey, useKeys } from "../ui/keys.js";
import { describeEnding } from "./describe-ending.js";
import type { Recording } from "./recording.js";

const SPEEDS = [0.5, 1, 2, 4, 16, 64];
const SHORTEST_FRAME_MS = 30;
const LONGEST_GLIDE_MS = 200;

interface Props {
  /** Give each recording a viewer of its own, by `key`. */
  readonly recording: Recording;
  readonly autoplay?: boolean;
  /** Its keys work wherever the focus is, and not only inside it. */
  readonly ownsPage?: boolean;
}

/** A board with a scrubber under it. */
export function ReplayViewer({ recording, autoplay = false, ownsPage }: Props): VNode {
  const { webGame, length, replay } = recording;
  const [turn, setTurn] = useState(0);
  const [wantsToPlay, setWantsToPlay] = useState(autoplay);
  const [speed, setSpeed] = useState(1);
  const scene = useMemo(() => recording.sceneAt(turn), [recording, turn]);
  const playing = wantsToPlay && turn < length;
  const turnMs = 1000 / (webGame.turnsPerSecond * speed);

  useLayoutEffect(() => {
    if (!playing) return undefined;
    const stride = Math.ceil(SHORTEST_FRAME_MS / turnMs);
    const advance = (): void => setTurn((now) => Math.min(now + stride, length));
    const timer = setInterval(advance, turnMs * stride);
    return () => clearInterval(timer);
  }, [playing, turnMs, length]);

  function seek(to: number): void {
    setWantsToPlay(false);
    setTurn(Math.min(Math.max(to, 0), length));
  }

  function toggle(): void {
    if (turn === length) setTurn(0);
    setWantsToPlay(!playing);
  }

  const keys: KeyMap = {
    " ": toggle,
    arrowleft: () => seek(turn - 1),
    arrowright: () => seek(turn + 1),
    home: () => seek(0),
    end: () => seek(length),
  };
  useKeys(ownsPage ? keys : {});
  return (
    <section
      class="viewer"
      aria-label={`${webGame.entry.title} replay`}
      style={{ "--accent": webGame.accent, "--glide": `${Math.min(turnMs, LONGEST_GLIDE_MS)}ms` }}
      onKeyDown={(event) => pressKey(keys, event)}
    >
      <div class="gauges">
        <webGame.Status {...scene} />
      </div>
      <webGame.Board {...scene} />
      <div class="transport">
        <div class="transport-buttons">
          <Button look="icon" icon="first" label="First turn" onClick={() => seek(0)} />
          <Button look="icon" icon="left" label="Step back" onClick={() => seek(turn - 1)} />
          <Button
            look="icon"
            icon={playing ? "pause" : "play"}
            label={playing ? "Pause" : "Play"}
            onClick={toggle}
          />
          <Button look="icon" icon="right" label="Step on" onClick={() => seek(turn + 1)} />
          <Button look="icon" icon="last" label="Last turn" onClick={() => seek(length)} />
          <select
            aria-label="Speed"
            value={speed}
            onChange={(event) => setSpeed(Number(event.currentTarget.value))}
          >
            {SPEEDS.map((factor) => (
              <option key={factor} value={factor}>{`${factor}×`}</option>
            ))}
          </select>
        </div>
        <div class="scrubber">
          <input
            type="range"
            aria-label="Turn"
            max={length}
            value={turn}
            style={{ "--filled": `${(100 * turn) / Math.max(length, 1)}%` }}
            onInput={(event) => seek(event.currentTarget.valueAsNumber)}
          />
          <span style={{ minWidth: `${2 * String(length).length + 2}ch` }}>
            {turn} / {length}
          </span>
        </div>
      </div>
      <p class="viewer-ending" role="status">
        {turn === length && describeEnding(replay)}
      </p>
    </section>
  );
}
