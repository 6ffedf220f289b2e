import type { ComponentChildren, VNode } from "preact";
import { onTurn, type Review, type Reviewer } from "../../../catalogue/review.js";
import { describeTakeOvers, nextTakeOver } from "../../../catalogue/story.js";
import type { Replay } from "../../../core/replay.js";
import { capitalized, counted } from "../../../core/values/text.js";
import type { Answer } from "../../background/use-task.js";
import { Button } from "../../ui/button.js";
import type { Moment } from "./moments.js";

const MOST_LISTED = 100;

interface Props {
  readonly reviewer: Reviewer;
  readonly review: Answer<Review>;
  readonly replay: Replay;
  readonly seat: number;
  /** That seat's. */
  readonly moments: readonly Moment[];
  /** Those that are about to happen. */
  readonly current: readonly Moment[];
  /** What else there is to say of this turn. */
  readonly children: ComponentChildren;
  onSeat(seat: number): void;
  onPick(moment: Moment): void;
  onNeighbor(step: 1 | -1): void;
}

export function MistakesPanel(props: Props): VNode {
  const { review, replay, seat, moments, current, children, onSeat, onNeighbor } = props;
  const mistakes = moments.filter(({ mistake }) => mistake);
  const races = moments.filter(({ mistake }) => !mistake);
  const counts = [counted(mistakes.length, "mistake")];
  if (races.length > 0) counts.push(counted(races.length, "lost race"));
  return (
    <section class="review-panel" aria-label="Mistakes">
      <header>
        <h2>{review.output ? counts.join(", ") : "Mistakes"}</h2>
        {moments.length > 0 && (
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
      <div class="review-words">
        {current.map((moment) => (
          <Explanation key={moment.reason} {...props} moment={moment} />
        ))}
        {current.length === 0 && <Summary {...props} />}
        {children}
      </div>
      {replay.players.length > 1 && (
        <select
          aria-label="Whose mistakes"
          value={seat}
          onChange={(event) => onSeat(Number(event.currentTarget.value))}
        >
          {replay.players.map((name, index) => (
            <option key={name} value={index}>
              {name}
            </option>
          ))}
        </select>
      )}
      <MomentList {...props} moments={mistakes} label="Worst first" />
      {races.length > 0 && <h3>Lost races</h3>}
      <MomentList {...props} moments={races} label="Lost races, longest first" />
      {current.length > 0 && review.output?.stories && <Summary {...props} />}
    </section>
  );
}

function MomentList(props: Props & { label: string }): VNode | null {
  const { replay, seat, moments, current, label, onPick } = props;
  if (moments.length === 0) return null;
  return (
    <ol class="mistake-list" aria-label={label}>
      {moments.slice(0, MOST_LISTED).map((moment) => {
        const earlier = nextTakeOver(replay, seat, moment.turn)?.from;
        return (
          <li key={moment.reason + moment.turn}>
            <button
              type="button"
              aria-current={current.includes(moment)}
              onClick={() => onPick(moment)}
            >
              <b>Turn {moment.turn}:</b> {moment.title}
              {earlier && ` (${earlier})`}
            </button>
          </li>
        );
      })}
    </ol>
  );
}

function Explanation({ reviewer, replay, seat, moment }: Props & { moment: Moment }): VNode {
  const { turn, title, mistake, reason } = moment;
  const earlier = nextTakeOver(replay, seat, turn)?.from;
  return (
    <div class="moment-words">
      {mistake ? (
        <p>
          Turn {turn}: {title}. {earlier ?? "It"} played{" "}
          <b class="played-move">{reviewer.describeAction(mistake.action)}</b>
          {onTurn(mistake.actionTurn)}. A better move was{" "}
          <b class="better-move">{reviewer.describeAction(mistake.better)}</b>.
        </p>
      ) : (
        <p>
          A lost race: <b class="played-move">{earlier ? `${earlier}'s` : "its"} path</b> was longer
          than <b class="opponents-way">the opponent's</b>.
        </p>
      )}
      <p>{reason}</p>
    </div>
  );
}

/** The game as a whole. */
function Summary({ review, replay, seat }: Props): VNode {
  const { output, problem } = review;
  const notes = output?.notes ?? [problem ? `${capitalized(problem)}.` : "Looking for mistakes…"];
  const story = output?.stories?.[seat];
  return (
    <>
      {story && (
        <p>
          <b>{replay.players[seat]}.</b> {story.summary.join(" ")}
        </p>
      )}
      <p class="review-notes">{[...describeTakeOvers(replay), ...notes].join(" ")}</p>
    </>
  );
}
