import { useLayoutEffect, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import { hashWords } from "../../core/randomness/hash.js";
import type { Replay } from "../../core/replay.js";
import { TabMemory } from "../store/tab.js";

const BOOKMARK = v.nullable(v.object({ turn: v.number(), playing: v.boolean(), seat: v.number() }));
type Bookmark = NonNullable<v.InferOutput<typeof BOOKMARK>>;

/** Enough of a game to tell it from the others that a tab may show. */
const MOVES_COMPARED = 200;

function memoryFor({ players, moves }: Replay): TabMemory<Bookmark | null> {
  const game = JSON.stringify([players, moves.length, moves.slice(0, MOVES_COMPARED)]);
  return new TabMemory(`place ${hashWords(game)}`, BOOKMARK);
}

/** Where the viewer of this game stood before a reload, and the way to say where it stands now. */
export function useKeptPlace(
  replay: Replay,
): [Bookmark | undefined, note: (place: Bookmark) => void] {
  const [kept] = useState(() => memoryFor(replay).recall() ?? undefined);
  const place = useRef<Bookmark>(null);
  useLayoutEffect(() => {
    const memory = memoryFor(replay);
    // It serves once: the same game, opened anew, starts from its beginning.
    if (kept) memory.remember(null);
    const keep = (): void => void memory.remember(place.current);
    addEventListener("pagehide", keep);
    return () => removeEventListener("pagehide", keep);
  }, [replay]);
  return [
    kept,
    (now) => {
      place.current = now;
    },
  ];
}
