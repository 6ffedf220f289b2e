import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Spot } from "../../catalogue/full-screen.js";
import { Label, square } from "./overlay.js";

interface Props {
  readonly columns: number;
  /** Gives nothing for a spot that is off the board. */
  nameOf(spot: Spot): string | undefined;
}

/** Names the cell under the pointer as a bot does, since printed lines and reasons speak of cells. */
export function PointedCell({ columns, nameOf }: Props): VNode {
  const layer = useRef<SVGGElement>(null);
  const [spot, setSpot] = useState<Spot>();

  useEffect(() => {
    const frame = layer.current?.closest<HTMLElement>(".board-scroller");
    const listening = new AbortController();
    const point = ({ clientX, clientY }: PointerEvent): void => {
      const toCells = layer.current?.getScreenCTM()?.inverse();
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toCells);
      setSpot({ x: Math.floor(x), y: Math.floor(y) });
    };
    // A finger leaves as soon as it has tapped.
    const leave = ({ pointerType }: PointerEvent): void => {
      if (pointerType !== "touch") setSpot(undefined);
    };
    frame?.addEventListener("pointermove", point, { signal: listening.signal });
    frame?.addEventListener("pointerdown", point, { signal: listening.signal });
    frame?.addEventListener("pointerleave", leave, { signal: listening.signal });
    return () => listening.abort();
  }, []);

  const name = spot && nameOf(spot);
  return (
    <g class="overlay pointed-cell" ref={layer}>
      {name && (
        <g>
          {square(spot)}
          <Label x={spot.x} y={spot.y > 0 ? spot.y - 0.7 : 0.7} text={name} columns={columns} />
        </g>
      )}
    </g>
  );
}
