import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/button.js";
import { TilePicker } from "../../ui/fields.js";
import type { Conditions } from "../messages.js";
import type { Trial } from "./trial.js";

const RESULTS = [
  { id: "loss", label: "Lost" },
  { id: "draw", label: "Drawn" },
  { id: "win", label: "Won" },
];
const FIRST_SHOWN = 15;

/** The games of a measurement, by result, the lost ones first. Any of them opens. */
export function GamePicker({ trial, conditions }: { trial: Trial; conditions: Conditions }): VNode {
  const openTask = trial.opened?.job.task;
  const [picked, setPicked] = useState<string>();
  const [shown, setShown] = useState(FIRST_SHOWN);
  const groups = RESULTS.map((result) => {
    const numbers = trial.outcomes.flatMap((outcome, index) =>
      outcome.result === result.id ? index + 1 : [],
    );
    return { ...result, numbers, note: String(numbers.length) };
  }).filter(({ numbers }) => numbers.length > 0);
  const { id, numbers } = groups.find((group) => group.id === picked) ?? groups[0];
  return (
    <section class="card stack game-picker" aria-label="Measured games">
      <TilePicker label="Open a game" options={groups} value={id} onChange={setPicked} />
      <div class="game-numbers">
        {numbers.slice(0, shown).map((number) => (
          <Button
            key={number}
            label={`Game ${number}`}
            pressed={openTask?.type === "watch" && openTask.gameNumber === number}
            onClick={() => trial.open(conditions, number)}
          />
        ))}
        {numbers.length > shown && <Button label="More" onClick={() => setShown(4 * shown)} />}
      </div>
    </section>
  );
}
