import type { VNode } from "preact";
import type { Mistake, Review, Reviewer } from "../../catalogue/review.js";
import { capitalized, counted } from "../../core/values/text.js";
import type { Answer } from "../background/use-task.js";
import { Button } from "../ui/button.js";

const MOST_LISTED = 100;

interface Props {
  readonly reviewer: Reviewer;
  readonly review: Answer<Review>;
  readonly players: readonly string[];
  readonly seat: number;
  /** That seat's, worst first. */
  readonly mistakes: readonly Mistake[];
  /** The one that is about to be made. */
  readonly current?: Mistake;
  onSeat(seat: number): void;
  onPick(mistake: Mistake): void;
  onNeighbor(step: 1 | -1): void;
}

export function MistakesPanel(props: Props): VNode {
  const { reviewer, review, players, seat, mistakes, current, onSeat, onPick, onNeighbor } = props;
  return (
    <section class="review-panel" aria-label="Mistakes">
      <header>
        <h2>{review.output ? counted(mistakes.length, "mistake") : "Mistakes"}</h2>
        {players.length > 1 && (
          <select
            aria-label="Whose mistakes"
            value={seat}
            onChange={(event) => onSeat(Number(event.currentTarget.value))}
          >
            {players.map((name, index) => (
              <option key={name} value={index}>
                {name}
              </option>
            ))}
          </select>
        )}
        {mistakes.length > 0 && (
          <>
            <Button
              look="icon"
              icon="left"
              label="Previous mistake"
              shortcut="["
              onClick={() => onNeighbor(-1)}
            />
            <Button
              look="icon"
              icon="right"
              label="Next mistake"
              shortcut="]"
              onClick={() => onNeighbor(1)}
            />
          </>
        )}
      </header>
      {mistakes.length > 0 && (
        <ol class="mistake-list" aria-label="Worst first">
          {mistakes.slice(0, MOST_LISTED).map((mistake) => (
            <li key={mistake.turn}>
              <button
                type="button"
                aria-current={mistake === current}
                onClick={() => onPick(mistake)}
              >
                <b>Turn {mistake.turn}</b> {reviewer.describeCost(mistake.cost)}
              </button>
            </li>
          ))}
        </ol>
      )}
      <div class="review-words">
        {current ? <Explanation reviewer={reviewer} mistake={current} /> : <Notes {...review} />}
      </div>
    </section>
  );
}

function Explanation({ reviewer, mistake }: { reviewer: Reviewer; mistake: Mistake }): VNode {
  return (
    <>
      <p>
        On turn {mistake.turn} it played{" "}
        <b class="played-move">{reviewer.describeAction(mistake.action)}</b>. Better was{" "}
        <b class="better-move">{reviewer.describeAction(mistake.better)}</b>.
      </p>
      <p>{mistake.reason}</p>
    </>
  );
}

function Notes({ output, problem }: Answer<Review>): VNode {
  const notes = output?.notes ?? [problem ? `${capitalized(problem)}.` : "Looking for mistakes…"];
  return <p class="review-notes">{notes.join(" ")}</p>;
}
