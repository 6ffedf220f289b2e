import type { ComponentChildren, VNode } from "preact";
import { useLook } from "../games/look.js";
import { Button } from "../ui/button.js";
import type { Moment } from "./review/moments.js";
import type { Transport } from "./use-transport.js";

const SPEEDS = [0.5, 1, 2, 4, 16, 64];
/** More would only hide each other. */
const MOST_MARKS = 40;

interface Props {
  readonly transport: Transport;
  /** Worst first. */
  readonly moments: readonly Moment[];
  /** A chart, to lie along the timeline. */
  readonly children: ComponentChildren;
  onPick(moment: Moment): void;
}

/** The buttons, and a timeline with the worst mistakes and lost races marked on it. */
export function TransportBar({ transport, moments, children, onPick }: Props): VNode {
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
          <Marks
            kind="race-marks"
            moments={moments.filter(({ mistake }) => !mistake)}
            {...{ length, onPick }}
          />
          <Marks
            kind="mistake-marks"
            moments={moments.filter(({ mistake }) => mistake)}
            {...{ length, onPick }}
          />
          {children}
        </div>
        <span style={{ minWidth: `${2 * String(length).length + 2}ch` }}>
          {turn} / {length}
        </span>
      </div>
    </div>
  );
}

type MarksProps = Pick<Props, "moments" | "onPick"> & { kind: string; length: number };

function Marks({ kind, moments, length, onPick }: MarksProps): VNode {
  return (
    <div class={`timeline-marks ${kind}`} aria-hidden="true">
      {moments
        .slice(0, MOST_MARKS)
        .reverse()
        .map((moment) => (
          <button
            key={moment.reason + moment.turn}
            type="button"
            tabIndex={-1}
            title={`Turn ${moment.turn}: ${moment.title}`}
            style={{ "--at": (moment.turn - 1) / length, "--weight": moment.weight }}
            onClick={() => onPick(moment)}
          />
        ))}
    </div>
  );
}
