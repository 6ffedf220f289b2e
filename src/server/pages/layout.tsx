/** What the course's pages share. */
import type { ComponentChildren, InputHTMLAttributes, VNode } from "preact";
import { printable } from "../../core/values/text.js";
import { Page, type PageProps, type Parent } from "../../pages/parts.js";
import { MAX_UPLOAD_MB, UPLOADS_PER_HOUR } from "../course/limits.js";
import { TEACHER, type User } from "../course/links.js";
import { LADDER } from "../course/read-course.js";
import type { Term } from "../course/term.js";
import { formatTime } from "../course/times.js";
import { finalStage } from "../work/final.js";

export interface Visit {
  readonly term: Term;
  readonly user?: User;
}

type LayoutProps = Pick<PageProps, "summary" | "children"> & {
  readonly visit: Visit;
  readonly title: string;
  /** While work is under way, the page fetches its `Live` parts again by itself. */
  readonly isBusy?: boolean;
  readonly hasViewer?: boolean;
};

export function Layout({ visit, title, summary, isBusy, hasViewer, children }: LayoutProps): VNode {
  const course = visit.user ? visit.term.course.title : "gridarena";
  return (
    <Page
      title={title === course ? title : `${title} - ${course}`}
      scriptSources="'self'"
      head={[
        <link rel="stylesheet" href="/app/course.css" />,
        hasViewer && <script src="/app/viewer.js" defer />,
        <script src="/app/course.js" defer />,
        isBusy && <meta name="busy" content="" />,
      ]}
      bar={visit.user && topBar(visit)}
      above={title !== course && course}
      heading={<bdi>{title}</bdi>}
      summary={summary}
    >
      {children}
    </Page>
  );
}

function topBar({ term, user }: Visit): VNode {
  return (
    <nav class="course-bar" aria-label="Course">
      <a href="/">
        <img src="/app/icon.svg" alt="" />
        Course
      </a>
      {term.course.ladder && <a href="/ladder">Ladder</a>}
      {finalStage(term) === "published" && <a href="/final/">Final</a>}
      <a href={`/app/#/workshop/${term.course.entry.game.id}`}>Workshop</a>
      <form method="post" action="/leave">
        <bdi>{user === TEACHER ? "Teacher" : user?.name}</bdi>
        <button type="submit">Sign out</button>
      </form>
    </nav>
  );
}

export function messagePage(visit: Visit, status: number, message: string): VNode {
  const title = { 401: "You are not signed in", 404: "Not found" }[status] ?? "That was not done";
  return (
    <Layout visit={visit} title={title} summary={visit.user && "Go back to try again."}>
      <p class={status === 401 ? "slip" : "problem"}>{message}</p>
    </Layout>
  );
}

export function Live({ id, children }: Parent & { id: string }): VNode {
  return (
    <div class="refreshed" id={`live-${id}`}>
      {children}
    </div>
  );
}

/** The page's script puts it in the reader's own time zone. */
export function Time({ at }: { at: number }): VNode {
  return <time datetime={new Date(at).toISOString()}>{formatTime(at)}</time>;
}

export function Badge({ tone, children }: Parent & { tone?: "good" | "bad" | "wait" }): VNode {
  return <span class={`badge-pill ${tone ?? ""}`}>{children}</span>;
}

export function Action(props: {
  to: string;
  label: string;
  isMain?: boolean;
  warning?: string;
}): VNode {
  return (
    <form method="post" action={props.to} data-warning={props.warning}>
      <button type="submit" class={`button ${props.isMain ? "primary-button" : ""}`}>
        {props.label}
      </button>
    </form>
  );
}

export function Field(props: Parent & { id: string; label: ComponentChildren }): VNode {
  return (
    <div class="form-field">
      <label for={props.id}>{props.label}</label>
      {props.children}
    </div>
  );
}

export function TextField(props: Record<"id" | "label", string> & InputHTMLAttributes): VNode {
  const { label, ...input } = props;
  return (
    <Field id={input.id} label={label}>
      <input type="text" {...input} />
    </Field>
  );
}

export function Link({ to, label }: { to: string; label: string }): VNode {
  return (
    <a class="button" href={to}>
      {label}
    </a>
  );
}

export function asides(texts: readonly string[]): VNode[] {
  return texts.map((text) => <p class="aside">{printable(text)}</p>);
}

export function UploadForm({ assignment }: { assignment: string }): VNode {
  const action = `/uploads?assignment=${encodeURIComponent(assignment)}`;
  return (
    <form class="slip" method="post" action={action} enctype="multipart/form-data">
      <div class="actions">
        <Field id="file" label="Your file, several files, or a zip of your folder">
          <input id="file" type="file" name="file" multiple required data-most-mb={MAX_UPLOAD_MB} />
        </Field>
        <button type="submit" class="button primary-button">
          Upload
        </button>
      </div>
      <p class="aside">
        At most {MAX_UPLOAD_MB} MB, and {UPLOADS_PER_HOUR} uploads an hour. From a terminal:{" "}
        <code>
          gridarena submit PATH --to YOUR-LINK
          {assignment !== LADDER &&
            ` --assignment ${assignment.includes(" ") ? `"${assignment}"` : assignment}`}
        </code>
      </p>
    </form>
  );
}

export function assignmentPath(user: User | undefined, name: string): string {
  if (name === LADDER) return "/ladder";
  return `${user === TEACHER ? "/teacher" : ""}/assignments/${encodeURIComponent(name)}`;
}
