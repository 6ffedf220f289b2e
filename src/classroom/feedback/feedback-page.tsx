/** One student's page: marks, reasons, worst games and logs. It is given nothing of any other's. */

import { createHash } from "node:crypto";
import type { VNode } from "preact";
import type { Check, Criterion } from "../../arena/scheme/assessment.js";
import { InputError } from "../../core/errors.js";
import { formatReplay, type Replay } from "../../core/replay.js";
import { counted, printable, rounded } from "../../core/values/text.js";
import { findEntry } from "../../games/index.js";
import { Card, Conduct, Page, Printout, Section, Viewer } from "../../pages/parts.js";
import type { Grade } from "../gradebook/grades.js";
import type { ShownGame } from "../marks/marks.js";
import { aboutSubmission, headline, type Scale, summary, verdict } from "./wording.js";

export const GENERATOR = "gridarena grade";
const VERDICTS = { win: "won", draw: "drawn", loss: "lost" };
const MOST_MISTAKES = 3;

/** What all of a class's pages have in them. */
export interface Letterhead extends Scale {
  readonly style: string;
  readonly script: string;
}

/** `stamp` tells a later run whose page it is. */
export function feedbackPage(letterhead: Letterhead, student: Grade, stamp: string): VNode {
  const { title, criteria, style, script } = letterhead;
  const about = aboutSubmission(student);
  const { name, checks, remarks = [], printouts = [], games = [] } = student;
  const scriptHash = createHash("sha256").update(script).digest("base64");
  return (
    <Page
      title={`${name} - ${title}`}
      scriptSources={`'sha256-${scriptHash}'`}
      head={[
        <meta name="generator" content={GENERATOR} />,
        <meta name="stamp" content={stamp} />,
        <style dangerouslySetInnerHTML={{ __html: style }} />,
      ]}
      above={title}
      heading={[<bdi>{name}</bdi>, `: ${headline(letterhead, student)}`]}
      summary={summary(letterhead, student)}
    >
      {about.length > 0 && (
        <Section id="submission" heading="Your submission">
          <ul>
            {about.map((line) => (
              <li>{line}</li>
            ))}
          </ul>
        </Section>
      )}
      {checks.length > 0 && (
        <Section id="marks" heading="Marks">
          {checks.map((check, index) => checkCard(criteria[index], check))}
        </Section>
      )}
      {remarks.length > 0 && (
        <Section id="remarks" heading="Remarks" note="These change no mark.">
          <ul>
            {remarks.map((remark) => (
              <li>{printable(remark)}</li>
            ))}
          </ul>
        </Section>
      )}
      {printouts.length > 0 && (
        <Section id="printouts" heading="Errors and output">
          {printouts.map(({ title, text }) => (
            <Card heading={title}>
              <Printout text={text} />
            </Card>
          ))}
        </Section>
      )}
      {games.length > 0 && (
        <Section
          id="games"
          heading="Your worst games"
          note="Each opens on its worst mistake, and its timeline marks the others."
        >
          {games.map(gameCard)}
          <script dangerouslySetInnerHTML={{ __html: script }} />
        </Section>
      )}
    </Page>
  );
}

export function checkCard(criterion: Criterion, check: Check): VNode {
  const { id, demand } = criterion;
  const { passed, reason } = check;
  const earned = verdict(criterion, check);
  return (
    <Card heading={[`${id}: `, <span class={passed ? undefined : "trouble"}>{earned}</span>]}>
      <p class="aside">{demand}</p>
      <p>{printable(reason)}</p>
    </Card>
  );
}

function gameCard({ criterion, round, seat, read }: ShownGame): VNode | undefined {
  const game = read();
  if (!game) return undefined;
  const { turns, results } = game.result;
  const { result, score, forfeit } = results[seat];
  // The opponent may be the teacher's own bot, whose drawings are not for students.
  const drawings = game.record.drawings?.filter((drawing) => drawing.seat === seat);
  const replay: Replay = JSON.parse(game.record.replay);
  return (
    <Card heading={`${criterion}, game ${round + 1}: ${forfeit ? "forfeited" : VERDICTS[result]}`}>
      <p class="aside">
        Score {rounded(score)}, in {counted(turns, "turn")}.
      </p>
      {mistakeList(replay, seat)}
      <Viewer
        replay={formatReplay({ ...replay, drawings })}
        file={`game-${round + 1}.json`}
        seat={seat}
      />
      <Conduct {...game} seat={seat} />
    </Card>
  );
}

function mistakeList(replay: Replay, seat: number): VNode | undefined {
  const { reviewer } = findEntry(replay.game);
  try {
    const own = reviewer?.review(replay).mistakes.filter((mistake) => mistake.seat === seat) ?? [];
    const items = own
      .slice(0, MOST_MISTAKES)
      .map(({ turn, cost, reason }) => (
        <li>{`Turn ${turn} (${reviewer?.describeCost(cost)}): ${reason}`}</li>
      ));
    const more = own.length - items.length;
    return own.length > 0 ? <ul>{[items, more > 0 && <li>And {more} more.</li>]}</ul> : undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return <p class="aside">Its moves were not judged: {error.message}</p>;
  }
}
