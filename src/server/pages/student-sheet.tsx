/** The teacher's page on one student: all their versions, and the teacher's own decisions. */
import type { VNode } from "preact";
import { listNames } from "../../core/values/text.js";
import { Section } from "../../pages/parts.js";
import { INVITES_FILE, TEACHER } from "../course/links.js";
import { concernsAbout, statusOf, type WorkStatus } from "../course/marks.js";
import type { Person } from "../course/people.js";
import { type Assignment, LADDER } from "../course/read-course.js";
import type { Term } from "../course/term.js";
import { Action, Field, Layout, TextField } from "./layout.js";
import { versionsTable } from "./version-page.js";

/** A decision, as the teacher types it. */
export type DecisionForm = Readonly<Record<"due" | "upload" | "mark" | "comment", string>>;

/** A form that was not saved. It is shown again as it was typed. */
interface Refused {
  readonly assignment: Assignment;
  readonly form: DecisionForm;
  readonly problem: string;
}

export function studentPage(
  term: Term,
  student: Person,
  { newLink, refused }: { newLink?: string; refused?: Refused } = {},
): VNode {
  const { id, name, team, enrolled } = student;
  const others = team.members.filter((member) => member !== student).map((member) => member.name);
  const group =
    others.length > 0 &&
    `In ${team.name}, with ${listNames(others)}. An extension or a choice of version applies to the whole group. A mark applies only to this student.`;
  return (
    <Layout
      visit={{ term, user: TEACHER }}
      title={name}
      summary={[...enrolled.details, group].filter(Boolean).join(". ")}
    >
      {newLink && (
        <div class="slip verdict-slip" role="status">
          <h2>The old link no longer works</h2>
          <p>
            Send the student this new link, which is also in {INVITES_FILE}: <code>{newLink}</code>
          </p>
        </div>
      )}
      {term.course.assignments.map((it) =>
        assignmentSection(term, it, student, refused?.assignment === it ? refused : undefined),
      )}
      {term.course.ladder && (
        <Section id="ladder" heading="Ladder">
          {versionsTable(term, { versions: term.uploads.of(student, LADDER), due: term.freeze })}
        </Section>
      )}
      <Section
        id="link"
        heading="Personal link"
        note="Renew the link if it is lost, or if someone else has it. The old link then stops working."
      >
        <Action to={`/teacher/students/${id}/link`} label="Renew the link" />
      </Section>
    </Layout>
  );
}

function formOf({ decision, mark }: WorkStatus): DecisionForm {
  return {
    due: decision.due ? new Date(decision.due).toISOString() : "",
    upload: String(decision.upload ?? ""),
    mark: decision.mark === undefined ? "" : String(mark),
    comment: decision.comment ?? "",
  };
}

function assignmentSection(
  term: Term,
  assignment: Assignment,
  person: Person,
  refused?: Refused,
): VNode {
  const status = statusOf(term, assignment, person);
  const { versions, mark, verdict } = status;
  const id = (name: string): string => `${name}-${term.course.assignments.indexOf(assignment)}`;
  const action = `/teacher/students/${person.id}/assignments/${encodeURIComponent(assignment.name)}`;
  const form = refused?.form ?? formOf(status);
  const typed = (name: keyof DecisionForm): Record<"id" | "name" | "value", string> => ({
    id: id(name),
    name,
    value: form[name],
  });
  const inPlace = verdict?.mark === undefined ? "" : `, in place of ${verdict.mark}`;
  const heading = `${assignment.name}: ${mark === undefined ? "no mark" : `${mark} out of ${assignment.outOf}`}`;
  return (
    <Section id={id("assignment")} heading={heading}>
      {concernsAbout(status).map((concern) => (
        <p class="trouble">{concern}</p>
      ))}
      {versionsTable(term, status)}
      {refused && (
        <p class="problem" role="alert" tabindex={-1} autofocus>
          Nothing was saved: {refused.problem}.
        </p>
      )}
      <form
        class="slip actions"
        method="post"
        action={action}
        aria-label={`Decisions on ${assignment.name}`}
      >
        <TextField {...typed("due")} label="Extension until" data-time />
        <Field id={id("upload")} label="Version that counts">
          <select id={id("upload")} name="upload">
            <option value="">The last that works</option>
            {versions.map((upload) => (
              <option value={upload.id} selected={String(upload.id) === form.upload}>
                Version {upload.version}
              </option>
            ))}
          </select>
        </Field>
        <TextField {...typed("mark")} label={`Your own mark${inPlace}`} inputmode="decimal" />
        <TextField {...typed("comment")} label="Comment for the student" />
        <button type="submit" class="button primary-button">
          Save
        </button>
      </form>
    </Section>
  );
}
