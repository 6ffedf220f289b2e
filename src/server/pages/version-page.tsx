/** One upload and its verdict, and the pieces by which other pages tell of it. */
import type { VNode } from "preact";
import { checkCard } from "../../classroom/feedback/feedback-page.js";
import { listNames } from "../../core/values/text.js";
import { Card, type Column, Printout, Section, Table } from "../../pages/parts.js";
import { TEACHER } from "../course/links.js";
import { isOutdated, practiceOf, type WorkStatus } from "../course/marks.js";
import { LADDER } from "../course/read-course.js";
import type { Term } from "../course/term.js";
import { PRACTICE, type Upload } from "../course/uploads.js";
import {
  asides,
  assignmentPath,
  Badge,
  Layout,
  Link,
  Live,
  TextField,
  Time,
  type Visit,
} from "./layout.js";

export function versionPage(visit: Visit, upload: Upload): VNode {
  const { term, user } = visit;
  const { assignment, version, received, files, verdicts } = upload;
  const author = term.people.find(({ id }) => id === upload.author);
  const reader = user === TEACHER ? author : user;
  const isLate = reader && received > term.dueFor(assignment, reader);
  const target = assignment === LADDER ? "the ladder" : assignment;
  const marks = term.assignment(assignment)?.purpose ?? "";
  return (
    <Layout
      visit={visit}
      title={`${assignment === LADDER ? "Ladder" : assignment}, version ${version}`}
      summary={[
        <bdi>{files}</bdi>,
        author && [", from ", <bdi>{author.name}</bdi>],
        ", ",
        <Time at={received} />,
      ]}
      isBusy={!verdicts.has(PRACTICE)}
    >
      <Live id="verdict">
        <div class="slip verdict-slip" role="status">
          <h2>{headline(term, upload)}</h2>
          <p>{advice(upload, !!isLate)}</p>
          {isOutdated(term, upload) && (
            <p>The scheme has changed since this check. The results below are by the old scheme.</p>
          )}
        </div>
        {feedbackOn(term, upload, PRACTICE)}
      </Live>
      {user === TEACHER && assignment !== LADDER && pickForm(term, upload)}
      {user === TEACHER && verdicts.has(marks) && (
        <Section
          id="marks"
          heading={`On the secret boards: ${verdicts.get(marks)?.mark ?? "no mark"}`}
        >
          {feedbackOn(term, upload, marks)}
        </Section>
      )}
      <div class="actions">
        <Link to={assignmentPath(user, assignment)} label={`Back to ${target}`} />
        <Link to={`/uploads/${upload.id}/files`} label="Download this version" />
      </div>
    </Layout>
  );
}

function pickForm(term: Term, upload: Upload): VNode {
  const { passedOver = [] } = term.uploads.feedbackOn(upload, PRACTICE);
  const label = "File to mark, or a lab's folder";
  return (
    <form class="slip actions" method="post" action={`/teacher/uploads/${upload.id}/entry`}>
      <TextField id="entry" name="entry" label={label} value={term.pickedIn(upload)} list="files" />
      <datalist id="files">
        {passedOver.map((file) => (
          <option value={file} />
        ))}
      </datalist>
      <button type="submit" class="button">
        Check it again
      </button>
    </form>
  );
}

function headline(term: Term, upload: Upload): string {
  const verdict = practiceOf(term, upload);
  if (!verdict) return `Saved. It is number ${term.uploads.placeOf(upload)} in the queue.`;
  if (!verdict.accepted) return verdict.isOurFault ? "It was not checked" : "It does not work";
  return verdict.mark === undefined
    ? "It runs"
    : `Practice mark: ${verdict.mark} out of ${verdict.outOf}`;
}

function advice({ assignment, verdicts }: Upload, isLate: boolean): string {
  const verdict = verdicts.get(PRACTICE);
  if (!verdict) return "The verdict will appear here. You may also close the page.";
  if (isLate && assignment === LADDER)
    return "The ladder is frozen, so this version is kept but does not play.";
  if (isLate) return "This version is late. It counts only if your teacher accepts it.";
  if (!verdict.accepted) return "If an earlier version works, it still counts.";
  if (assignment === LADDER)
    return "Your newest version that works is the one that plays on the ladder.";
  return "At the deadline, your last version that works is marked on other, secret boards.";
}

export function feedbackOn({ uploads }: Term, upload: Upload, purpose: string): VNode {
  const { problem } = upload.verdicts.get(purpose) ?? {};
  const { marked, passedOver = [], ...feedback } = uploads.feedbackOn(upload, purpose);
  const { criteria = [], checks = [], printouts = [], games = [], remarks = [] } = feedback;
  const notes = [
    ...remarks,
    ...(marked ? [`File used: ${marked}`] : []),
    ...(passedOver.length > 0 ? [`Not used: ${listNames(passedOver)}`] : []),
  ];
  return (
    <div>
      {problem && (
        <Card heading="The problem">
          <Printout text={problem} />
        </Card>
      )}
      {checks.map((check, index) => checkCard(criteria[index], check))}
      {printouts.map(({ title, text }) => (
        <Card heading={title}>
          <Printout text={text} />
        </Card>
      ))}
      {games.length > 0 && (
        <Card heading="Games to watch">
          <div class="actions">
            {games.map(({ id, label }) => (
              <Link to={`/games/${id}`} label={label} />
            ))}
          </div>
        </Card>
      )}
      {asides(notes)}
    </div>
  );
}

export function verdictBadge(term: Term, upload: Upload): VNode {
  const verdict = practiceOf(term, upload);
  if (!verdict)
    return <Badge tone="wait">Number {term.uploads.placeOf(upload)} in the queue</Badge>;
  if (!verdict.accepted)
    return <Badge tone="bad">{verdict.isOurFault ? "Not checked" : "Does not work"}</Badge>;
  if (verdict.mark === undefined) return <Badge tone="good">Runs</Badge>;
  return <Badge tone="good">{`Practice ${verdict.mark} / ${verdict.outOf}`}</Badge>;
}

/** A late version's practice mark would pass for the student's result, so it is not shown. */
export function statusBadge(term: Term, { versions, counted, due }: WorkStatus): VNode {
  const last = versions.at(-1);
  const shown = last && last.received <= due ? last : counted;
  return shown ? verdictBadge(term, shown) : lackBadge(versions);
}

export function lackBadge({ length }: readonly Upload[]): VNode {
  return <Badge tone="wait">{length > 0 ? "Only late uploads" : "Nothing uploaded"}</Badge>;
}

export function versionLink({ id, version }: Upload): VNode {
  return <a href={`/uploads/${id}`}>Version {version}</a>;
}

export function versionsTable(
  term: Term,
  { versions, counted, due }: { versions: readonly Upload[]; counted?: Upload; due: number },
  more: readonly Column<Upload>[] = [],
): VNode {
  if (versions.length === 0) return <p class="aside">Nothing has been uploaded.</p>;
  const status = (upload: Upload): VNode => (
    <div class="badges">
      {verdictBadge(term, upload)}
      {upload.received > due && <Badge tone="wait">Late</Badge>}
      {upload === counted && <Badge>{upload.assignment === LADDER ? "In play" : "Counts"}</Badge>}
    </div>
  );
  const columns: Column<Upload>[] = [
    { heading: "Version", kind: "name", cell: versionLink },
    { heading: "Verdict", kind: "wide", cell: status },
    ...more,
    { heading: "Uploaded", kind: "figure", cell: ({ received }) => <Time at={received} /> },
  ];
  return (
    <Table
      label={`Versions for ${versions[0].assignment}`}
      columns={columns}
      rows={versions.toReversed()}
    />
  );
}
