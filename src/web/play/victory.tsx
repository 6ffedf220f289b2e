import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { allCells } from "../../core/values/cells.js";
import { Icon } from "../art/icon.js";
import { Lettering } from "../art/lettering.js";
import { findRecord } from "../store/records.js";
import { store } from "../store/store.js";
import { DAILY, dailyStreaks } from "./daily.js";
import type { Session } from "./session.js";

const SHOWN_MS = 3200;
const CONFETTI_PIECES = 72;

/** The moment of a win, over the board. The result's card says the same to a screen reader. */
export function Victory({
  session,
  headline,
}: {
  session: Session;
  headline: string;
}): VNode | null {
  const [shown, setShown] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setShown(false), SHOWN_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!shown) return null;
  const praise = praiseFor(session);
  return (
    <div class="victory" aria-hidden="true" style={{ "--shown": `${SHOWN_MS}ms` }}>
      {allCells(CONFETTI_PIECES).map((index) => (
        <i key={index} style={{ "--index": index, "--scatter": ((index * 7) % 11) / 10 }} />
      ))}
      <div class="victory-banner">
        <Icon name="trophy" />
        <Lettering text={headline} />
        {praise && <b>{praise}</b>}
      </div>
    </div>
  );
}

function praiseFor({ match, level, standing, newBests }: Session): string {
  const record = findRecord(store.data.records, match.game.id, level);
  if (standing !== "counted" || !record) return "";
  if (record.won === 1) return "Your first win at this level";
  const isDaily = level.id === DAILY.id;
  const { streak } = isDaily ? dailyStreaks(record.results) : record;
  const inARow = streak > 1 && `${streak} ${isDaily ? "days" : "wins"} in a row`;
  return [newBests.length > 0 && "Your best yet", inARow].filter(Boolean).join(" · ");
}
