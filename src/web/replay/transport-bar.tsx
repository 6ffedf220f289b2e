import type { VNode } from "preact";
import type { Mistake } from "../../catalogue/review.js";
import { useLook } from "../games/look.js";
import { Button } from "../ui/button.js";
import type { Transport } from "./use-transport.js";

const SPEEDS = [0.5, 1, 2, 4, 16, 64];
/** More would only hide each other. */
const MOST_MARKS = 40;

interface Props {
  readonly transport: Transport;
  /** Worst first. */
  readonly mistakes: readonly Mistake[];
  describe(mistake: Mistake): string;
}

/** The buttons, and a timeline with the worst mistakes marked on it. */
export function TransportBar({ transport, mistakes, describe }: Props): VNode {
  const { turn, length, playing, speed, seek, toggle, setSpeed } = transport;
  const speeds = [...new Set([...SPEEDS, useLook().speed ?? 1])].sort((a, b) => a - b);
  return (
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
          {speeds.map((factor) => (
            <option key={factor} value={factor}>{`${factor}×`}</option>
          ))}
        </select>
      </div>
      <div class="scrubber">
        <div class="timeline">
          <input
            type="range"
            aria-label="Turn"
            max={length}
            value={turn}
            style={{ "--filled": `${(100 * turn) / Math.max(length, 1)}%` }}
            onInput={(event) => seek(event.currentTarget.valueAsNumber)}
          />
          {/* The list beside the board serves the keyboard and screen readers. */}
          <div class="mistake-marks" aria-hidden="true">
            {mistakes
              .slice(0, MOST_MARKS)
              .reverse()
              .map((mistake) => (
                <button
                  key={mistake.turn}
                  type="button"
                  tabIndex={-1}
                  title={describe(mistake)}
                  style={{
                    "--at": (mistake.turn - 1) / length,
                    "--weight": mistake.cost / mistakes[0].cost,
                  }}
                  onClick={() => seek(mistake.turn - 1)}
                />
              ))}
          </div>
        </div>
        <span style={{ minWidth: `${2 * String(length).length + 2}ch` }}>
          {turn} / {length}
        </span>
      </div>
    </div>
  );
}
