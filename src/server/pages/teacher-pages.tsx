/** The teacher's front page, and their page for one assignment. */
import type { VNode } from "preact";
import { inNameOrder } from "../../classroom/marks/marks.js";
import { counted, listNames } from "../../core/values/text.js";
import { PROJECTOR_PAGE } from "../../files/site-folder.js";
import { Card, type Column, Section, Table } from "../../pages/parts.js";
import { noteOnScale, notesOnImport } from "../course/gradebook.js";
import { INVITES_FILE, TEACHER } from "../course/links.js";
import {
  concernsAbout,
  isReleased,
  statusesOf,
  statusOf,
  type WorkStatus,
} from "../course/marks.js";
import { formerStudents, type Person } from "../course/people.js";
import { type Assignment, LADDER } from "../course/read-course.js";
import type { Term } from "../course/term.js";
import { finalStage } from "../work/final.js";
import type { Scheduler } from "../work/scheduler.js";
import { activityOf, freezeOf } from "./ladder-page.js";
import { Action, asides, assignmentPath, Badge, Layout, Link, Live, Time } from "./layout.js";
import { lackBadge, statusBadge, verdictBadge, versionLink } from "./version-page.js";

export function overviewPage(term: Term, scheduler: Scheduler): VNode {
  const { title, assignments, ladder } = term.course;
  const { size } = term.uploads.waiting;
  const note = `Their personal links are in ${INVITES_FILE}, in the course's folder. Open a student to give an extension, set a mark or renew a link.`;
  return (
    <Layout
      visit={{ term, user: TEACHER }}
      title={title}
      summary={`${counted(term.people.length, "student")}, ${counted(term.uploads.all.size, "upload")}`}
      isBusy={size > 0 || finalStage(term) === "playing"}
    >
      {warningsOf(term, scheduler).map((warning) => (
        <p class="problem">{warning}</p>
      ))}
      <Section id="assignments" heading="Assignments">
        <Live id="assignments">
          <div class="tiles-of-work">{assignments.map((it) => assignmentCard(term, it))}</div>
          {size > 0 && <p class="aside">In the queue: {counted(size, "upload")}.</p>}
        </Live>
        <Link to="/teacher/overview.csv" label="Download the term's overview" />
        <p class="aside">
          To import marks into a platform, open an assignment and download its gradebook.
        </p>
        {asides(assignments.flatMap((it) => noteOnScale(term.course, it)))}
      </Section>
      {ladder && (
        <Section id="ladder" heading="Ladder and final">
          <Live id="ladder">
            <div class="side-by-side">
              {[ladderCard(term, scheduler), finalCard(term, scheduler)]}
            </div>
          </Live>
        </Section>
      )}
      <Section id="students" heading="Students" note={note}>
        <Live id="students">{studentsTable(term)}</Live>
      </Section>
    </Layout>
  );
}

function warningsOf(term: Term, { failures }: Scheduler): string[] {
  const named = new Set([...term.uploads.all.values()].map(({ assignment }) => assignment));
  const gone = [...named].filter((name) => name !== LADDER && !term.targets.includes(name));
  const former = formerStudents(term.store);
  return [
    term.editProblem &&
      `Your last edit is not in use, because it has a mistake. ${term.editProblem}`,
    gone.length > 0 &&
      `There are uploads for ${listNames(gone)}, which course.json no longer has. Put the name back to see them.`,
    former.length > 0 &&
      `The roster no longer lists ${listNames(former)}. Their work is kept. Put them back in the roster to see it.`,
    ...[...failures]
      .slice(0, 3)
      .map(([name, { message }]) => `Failed, and will be tried again: ${name}: ${message}`),
  ].flatMap((warning) => warning || []);
}

function assignmentCard(term: Term, assignment: Assignment): VNode {
  const statuses = term.people.map((person) => statusOf(term, assignment, person));
  const submitted = statuses.filter(({ versions }) => versions.length > 0).length;
  const toSee = statuses.filter((status) => concernsAbout(status).length > 0).length;
  return (
    <Card heading={<a href={assignmentPath(TEACHER, assignment.name)}>{assignment.name}</a>}>
      <p>{`${submitted} of ${statuses.length} have uploaded.`}</p>
      <p class="aside">
        Deadline: <Time at={assignment.due} />
      </p>
      <div class="badges">
        <Badge>{stageOf(term, assignment, statuses)}</Badge>
        {toSee > 0 && <Badge tone="bad">{toSee} to look at</Badge>}
      </div>
    </Card>
  );
}

function stageOf(term: Term, assignment: Assignment, statuses: readonly WorkStatus[]): string {
  const left = statuses.filter(({ stage }) => stage === "marking").length;
  if (Date.now() <= assignment.due) return "Open";
  if (left > 0) return `Marking, ${left} to go`;
  return isReleased(term, assignment) ? "Marks released" : "Marked, and not released";
}

function ladderCard(term: Term, scheduler: Scheduler): VNode {
  const { isFrozen } = term;
  const mayReopen = isFrozen && Date.now() < (term.course.ladder?.freeze ?? Infinity);
  return (
    <Card heading={<a href="/ladder">The ladder</a>}>
      <p>{freezeOf(term)}</p>
      <p class="aside">{activityOf(scheduler)}</p>
      <div class="actions">
        {!isFrozen && <Action to="/teacher/ladder/freeze" label="Freeze the ladder" />}
        {mayReopen && <Action to="/teacher/ladder/reopen" label="Reopen the ladder" />}
        <Link to={`/teacher/assignments/${LADDER}/submissions.zip`} label="Download the bots" />
      </div>
    </Card>
  );
}

function finalCard(term: Term, { finalProgress: { played, remaining } }: Scheduler): VNode {
  const [stage, isFrozen] = [finalStage(term), term.isFrozen];
  const problem = term.facts.get("final problem");
  const state = {
    none: `The students' bots play on fresh, secret boards. ${isFrozen ? "" : "Freeze the ladder first."}`,
    playing: `It is being played: ${counted(played, "game")} so far, and at least ${remaining} to go.`,
    played: "It has been played. Students see nothing of it until you publish it.",
    published: "Students can see its results and games.",
  }[stage ?? "none"];
  const isOver = stage === "played" || stage === "published";
  return (
    <Card heading="The final">
      <p>{state}</p>
      {problem && <p class="trouble">It could not be played: {problem}</p>}
      <div class="actions">
        {!stage && isFrozen && <Action to="/teacher/ladder/final" label="Play the final" isMain />}
        {isOver && [
          <a class="button primary-button" href={`/final/${PROJECTOR_PAGE}`}>
            Projector view
          </a>,
          <Link to="/final/" label="All results" />,
        ]}
        {stage === "played" && <Action to="/teacher/ladder/publish" label="Publish the final" />}
        {isOver && isFrozen && (
          <Action
            to="/teacher/ladder/final"
            label="Play it again"
            warning="This deletes the final's results, and makes new pools."
          />
        )}
      </div>
    </Card>
  );
}

function studentLink({ id, name, team }: Person): VNode {
  return (
    <div class="badges">
      <a class="bot" href={`/teacher/students/${id}`}>
        <bdi>{name}</bdi>
      </a>
      {team.members.length > 1 && <bdi class="aside">{team.name}</bdi>}
    </div>
  );
}

function studentsTable(term: Term): VNode {
  const cell = (student: Person, name: string): VNode | string | number => {
    const assignment = term.assignment(name);
    const status = assignment && statusOf(term, assignment, student);
    const last = term.uploads.of(student, name).at(-1);
    if (!last) return status?.mark ?? "nothing";
    return status ? (status.mark ?? statusBadge(term, status)) : verdictBadge(term, last);
  };
  const names = term.targets.toSorted((a, b) => Number(a === LADDER) - Number(b === LADDER));
  const columns: Column<Person>[] = [
    { heading: "Student", kind: "name", cell: studentLink },
    ...names.map(
      (name): Column<Person> => ({ heading: name, kind: "figure", cell: (it) => cell(it, name) }),
    ),
  ];
  return <Table label="The students" columns={columns} rows={inNameOrder(term.people)} />;
}

export function classPage(term: Term, assignment: Assignment): VNode {
  const statuses = statusesOf(term, assignment);
  const path = assignmentPath(TEACHER, assignment.name);
  const toSee = statuses.filter((status) => concernsAbout(status).length > 0);
  const why = (it: WorkStatus): VNode => <span class="wraps">{concernsAbout(it).join(" ")}</span>;
  const concerns: Column<WorkStatus>[] = [
    { heading: "Student", kind: "name", cell: ({ person }) => studentLink(person) },
    { heading: "Why", kind: "wide", cell: why },
  ];
  return (
    <Layout
      visit={{ term, user: TEACHER }}
      title={assignment.name}
      summary={[
        `${assignment.title}, out of ${assignment.outOf}. Deadline: `,
        <Time at={assignment.due} />,
      ]}
      isBusy={term.uploads.waiting.size > 0 || statuses.some(({ stage }) => stage === "marking")}
    >
      <Live id="class">
        <div class="slip verdict-slip">
          <h2>{stageOf(term, assignment, statuses)}</h2>
          <div class="actions">
            {isReleased(term, assignment) ? (
              <Action to={`${path}/release?undo=yes`} label="Hide the marks again" />
            ) : (
              Date.now() > assignment.due && (
                <Action to={`${path}/release`} label="Release the marks" isMain />
              )
            )}
            <Link to={`${path}/submissions.zip`} label="Download the submissions" />
            <Link to={`${path}/gradebook.csv`} label="Download the gradebook" />
          </div>
          {asides(notesOnImport(term, assignment))}
        </div>
        {toSee.length > 0 && (
          <Section id="to-check" heading="Needs a look">
            <Table label="Students who need a look" columns={concerns} rows={toSee} />
          </Section>
        )}
        <Section id="class" heading="The class">
          <Table label="Each student's work" columns={classColumns(term)} rows={statuses} />
        </Section>
      </Live>
    </Layout>
  );
}

function classColumns(term: Term): Column<WorkStatus>[] {
  const work = ({ counted, versions, decision }: WorkStatus): VNode => (
    <div class="badges">
      {counted ? [versionLink(counted), verdictBadge(term, counted)] : lackBadge(versions)}
      {decision.due && <Badge>Extension</Badge>}
      {decision.mark !== undefined && <Badge>Mark set by you</Badge>}
    </div>
  );
  return [
    { heading: "Student", kind: "name", cell: ({ person }) => studentLink(person) },
    { heading: "Work that counts", kind: "wide", cell: work },
    { heading: "Uploads", kind: "figure", cell: ({ versions }) => versions.length },
    { heading: "Mark", kind: "figure", cell: ({ mark }) => <strong>{mark ?? "none"}</strong> },
  ];
}
