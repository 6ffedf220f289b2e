import type { VNode } from "preact";
import { counted, percent } from "../../../core/values/text.js";
import type { WebGame } from "../../games/web-game.js";
import type { LevelRecord } from "../../store/format.js";
import { store } from "../../store/store.js";
import { Dialog } from "../../ui/dialog.js";
import { seconds } from "../../ui/format.js";
import { Figures } from "../../ui/gauge.js";
import { DAILY, dailyStreaks } from "../daily.js";

const FEATS: Readonly<Record<string, readonly [label: string, spell: (figure: number) => string]>> =
  {
    turns: ["Quickest win", (turns) => counted(turns, "move")],
    time: ["Best time", seconds],
    timeWithoutFlags: ["With no flags", seconds],
  };

function figuresOf(record: LevelRecord): [string, string][] {
  const { level, played, won, bests, results } = record;
  const { streak, bestStreak } = level.id === DAILY.id ? dailyStreaks(results) : record;
  const feats = Object.entries(FEATS).flatMap(([feat, [label, spell]]): [string, string][] =>
    feat in bests ? [[label, spell(bests[feat])]] : [],
  );
  return [
    ["Played", String(played)],
    ["Won", `${won} (${percent(won / played, 0)})`],
    ["Streak", `${streak} (best ${bestStreak})`],
    ...feats,
  ];
}

export function RecordsDialog(props: { webGame: WebGame; onClose(): void }): VNode {
  const records = store.data.records.filter(({ game }) => game === props.webGame.entry.game.id);
  return (
    <Dialog title="Records" onClose={props.onClose}>
      <div class="stack">
        {records.length === 0 && <p>Finish a game, and its level will appear here.</p>}
        {records.map((record) => (
          <section key={record.level.id} class="record" aria-label={record.level.label}>
            <h3>{record.level.label}</h3>
            <Figures figures={figuresOf(record)} />
          </section>
        ))}
        <p class="aside">
          A game with hints, odds or undo, or on a board that was shared or seen before, is practice
          and is not counted. A game that you leave counts as lost once you make a move in another
          ranked one.
        </p>
      </div>
    </Dialog>
  );
}
