/** A student's front page, and their page for one assignment. */
import type { VNode } from "preact";
import { counted, listNames } from "../../core/values/text.js";
import { Card, Section } from "../../pages/parts.js";
import { showsMark, statusOf, type WorkStatus } from "../course/marks.js";
import type { Person } from "../course/people.js";
import { type Assignment, LADDER } from "../course/read-course.js";
import type { Term } from "../course/term.js";
import type { Ladder } from "../work/ladder.js";
import { assignmentPath, Badge, Layout, Live, Time, UploadForm } from "./layout.js";
import { feedbackOn, lackBadge, statusBadge, verdictBadge, versionsTable } from "./version-page.js";

export function homePage(term: Term, student: Person, ladder: Ladder): VNode {
  const { title, entry, assignments } = term.course;
  const { name, members } = student.team;
  const others = members.filter((member) => member !== student).map((member) => member.name);
  const group =
    others.length > 0
      ? ` You are in ${name}, and share your uploads with ${listNames(others)}.`
      : "";
  return (
    <Layout
      visit={{ term, user: student }}
      title={title}
      summary={`A course in ${entry.title}.${group}`}
      isBusy={term.uploads.of(student).some((upload) => term.uploads.waiting.has(upload))}
    >
      <Live id="home">
        {assignments.length > 0 && (
          <Section id="assignments" heading="Assignments">
            <div class="tiles-of-work">
              {assignments.map((it) => assignmentCard(term, student, it))}
            </div>
          </Section>
        )}
        {term.course.ladder && (
          <Section id="ladder" heading="Play your classmates">
            <div class="tiles-of-work">{ladderCard(term, student, ladder)}</div>
          </Section>
        )}
      </Live>
    </Layout>
  );
}

function assignmentCard(term: Term, student: Person, assignment: Assignment): VNode {
  const status = statusOf(term, assignment, student);
  const hasMark = showsMark(term, assignment, status) && status.mark !== undefined;
  return (
    <Card heading={<a href={assignmentPath(student, assignment.name)}>{assignment.name}</a>}>
      <p>{assignment.title}</p>
      <p class="aside">{deadline(status)}</p>
      <div class="badges">
        {hasMark ? (
          <Badge>{`Mark ${status.mark} / ${assignment.outOf}`}</Badge>
        ) : (
          statusBadge(term, status)
        )}
      </div>
    </Card>
  );
}

function ladderCard(term: Term, student: Person, ladder: Ladder): VNode {
  const rung = ladder.rungOf(student.team);
  const last = term.uploads.of(student, LADDER).at(-1);
  return (
    <Card heading={<a href="/ladder">The ladder</a>}>
      <p>
        {rung?.games
          ? `You are number ${rung.rank} of ${ladder.rungs.length}, rated ${Math.round(rung.rating)} after ${counted(rung.games, "game")}.`
          : "Upload a bot, and the server finds it opponents."}
      </p>
      <div class="badges">{last ? verdictBadge(term, last) : lackBadge([])}</div>
    </Card>
  );
}

function deadline({ stage, due, decision }: WorkStatus): VNode {
  return (
    <>
      {stage === "open" ? "Due " : "Was due "}
      <Time at={due} />
      {decision.due === due && ", with your extension"}
    </>
  );
}

export function assignmentPage(term: Term, student: Person, assignment: Assignment): VNode {
  const status = statusOf(term, assignment, student);
  const { name, title, outOf, pattern } = assignment;
  const note =
    status.stage === "open"
      ? `Each upload gets a practice mark. At the deadline, your last version that works is marked on secret boards.${pattern ? ` Name your file ${pattern.text}.` : ""}`
      : "The deadline has passed. You can still upload, but a late version counts only if your teacher accepts it.";
  return (
    <Layout
      visit={{ term, user: student }}
      title={name}
      summary={[`${title}, out of ${outOf}. `, deadline(status), "."]}
      isBusy={status.versions.some((upload) => term.uploads.waiting.has(upload))}
    >
      {status.stage !== "open" && markSection(term, assignment, status)}
      <Section id="upload" heading="Upload" note={note}>
        <UploadForm assignment={name} />
      </Section>
      <Section id="versions" heading="Your versions">
        <Live id="versions">{versionsTable(term, status)}</Live>
      </Section>
    </Layout>
  );
}

function markSection(term: Term, assignment: Assignment, status: WorkStatus): VNode {
  const { mark, counted, decision, stage } = status;
  if (!showsMark(term, assignment, status)) {
    return <p class="slip">Your teacher has not released the marks yet.</p>;
  }
  const lacking =
    stage === "missing" ? "Nothing was uploaded in time" : "Your mark is not ready yet";
  return (
    <div>
      <div class="slip verdict-slip">
        <h2>{mark === undefined ? lacking : `Your mark: ${mark} out of ${assignment.outOf}`}</h2>
        {counted && <p>Version {counted.version} counts.</p>}
        {decision.mark !== undefined && <p>Your teacher has set this mark.</p>}
        {decision.comment && <p>Your teacher's comment: {decision.comment}</p>}
      </div>
      {counted && feedbackOn(term, counted, assignment.purpose)}
    </div>
  );
}
