/** Every upload and its verdicts. Their short facts are in memory too, so that pages are quick. */
import type { Assessment, Criterion } from "../../arena/scheme/assessment.js";
import { makePackage, type PackedFile } from "../../bots/package.js";
import { fromBlob, toBlob } from "../../store/sqlite.js";
import type { Store } from "../../store/store.js";
import { addVersion, readPackage } from "../../store/submissions.js";
import type { Person } from "./people.js";

/** The purpose of the verdict that every upload gets at once. */
export const PRACTICE = "practice";

export interface Verdict {
  /** Whether it runs. */
  readonly accepted: boolean;
  readonly problem?: string;
  readonly mark?: number;
  readonly outOf?: number;
  /** The assignment's `purpose` when it was judged, by which a change of scheme shows. */
  readonly rules?: string;
  /** Why the teacher should look. */
  readonly review?: string;
  /** The server or the scheme failed. It is tried again after a restart or a change to the course. */
  readonly isOurFault?: boolean;
  /** On the ladder, the id of the package that plays. */
  readonly bot?: string;
}

export interface Feedback extends Partial<Assessment> {
  readonly criteria?: readonly Criterion[];
  /** Which files were taken, and which passed over. */
  readonly marked?: string;
  readonly passedOver?: readonly string[];
  readonly games?: readonly { readonly id: number; readonly label: string }[];
}

export interface Upload {
  readonly id: number;
  readonly assignment: string;
  /** The key of the team that its author was in. */
  readonly team: string;
  readonly version: number;
  readonly author: number;
  /** The names of its files, for showing. */
  readonly files: string;
  readonly received: number;
  readonly package: string;
  /** Those whose work it is. It stays theirs if the groups change. */
  readonly owners: Set<number>;
  /** By purpose. */
  readonly verdicts: Map<string, Verdict>;
}

const SELECT = `SELECT id, assignment, student AS team, version, author, files, received, package
  FROM uploads JOIN submissions USING (assignment, student, version)`;

type Row = Omit<Upload, "received" | "owners" | "verdicts"> & { readonly received: string };

export class Uploads {
  /** By id, oldest first. */
  readonly all = new Map<number, Upload>();
  /** Those with no verdict yet, oldest first. */
  readonly waiting = new Set<Upload>();
  readonly #byOwner = new Map<number, Upload[]>();
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
    store.read((sqlite) => {
      for (const row of sqlite.rows<Row>(`${SELECT} ORDER BY id`)) this.#remember(row);
      type Owner = { upload: number; person: number };
      for (const { upload, person } of sqlite.rows<Owner>("SELECT * FROM owners ORDER BY upload")) {
        this.#own(this.all.get(upload) as Upload, person);
      }
      type Saved = { upload: number; purpose: string; verdict: string };
      for (const row of sqlite.rows<Saved>("SELECT upload, purpose, verdict FROM verdicts")) {
        this.#note(this.all.get(row.upload) as Upload, row.purpose, JSON.parse(row.verdict));
      }
    });
  }

  /** Oldest first. */
  of({ id }: Person, assignment?: string): Upload[] {
    const own = this.#byOwner.get(id) ?? [];
    return own.filter((upload) => !assignment || upload.assignment === assignment);
  }

  /** In the queue, from 1. */
  placeOf(upload: Upload): number {
    return [...this.waiting].indexOf(upload) + 1;
  }

  /** It is on the disk when this returns. */
  add(author: Person, assignment: string, files: readonly PackedFile[]): Upload {
    const { key, members } = author.team;
    const row = this.#store.write((sqlite) => {
      const packed = makePackage({ kind: "command", main: "", args: [], files });
      const version = addVersion(this.#store, assignment, key, packed);
      const [{ id }] = sqlite.rows<{ id: number }>(
        "INSERT INTO uploads VALUES (NULL, ?, ?, ?, ?, ?, NULL) RETURNING id",
        ...[assignment, key, version, author.id, files.map(({ path }) => path).join(", ")],
      );
      for (const member of members) sqlite.run("INSERT INTO owners VALUES (?, ?)", id, member.id);
      return sqlite.rows<Row>(`${SELECT} WHERE id = ?`, id)[0];
    });
    const upload = this.#remember(row);
    for (const member of members) this.#own(upload, member.id);
    return upload;
  }

  share(upload: Upload, { id }: Person): void {
    if (upload.owners.has(id)) return;
    this.#store.write((sqlite) => sqlite.run("INSERT INTO owners VALUES (?, ?)", upload.id, id));
    this.#own(upload, id);
    this.#byOwner.get(id)?.sort((a, b) => a.id - b.id);
  }

  filesOf(upload: Upload): readonly PackedFile[] {
    return readPackage(this.#store, upload.package)?.files ?? [];
  }

  saveVerdict(upload: Upload, purpose: string, verdict: Verdict, feedback: Feedback): void {
    const values = [upload.id, purpose, JSON.stringify(verdict), toBlob(feedback)];
    this.#store.write((sqlite) =>
      sqlite.run("REPLACE INTO verdicts VALUES (?, ?, ?, ?)", ...values),
    );
    this.#note(upload, purpose, verdict);
  }

  feedbackOn({ id }: Upload, purpose: string): Feedback {
    const sql = "SELECT feedback FROM verdicts WHERE upload = ? AND purpose = ?";
    const [row] = this.#store.rows<{ feedback: ArrayBuffer }>(sql, id, purpose);
    return row ? fromBlob(row.feedback) : {};
  }

  /** What we failed to judge is judged again. */
  forgetOurFaults(): void {
    for (const upload of this.all.values()) {
      for (const [purpose, { isOurFault }] of upload.verdicts) {
        if (isOurFault) upload.verdicts.delete(purpose);
      }
      if (!upload.verdicts.has(PRACTICE)) this.waiting.add(upload);
    }
  }

  /** Uploads that did not work are checked again, since the cause may have been the old rules. */
  forgetRefusals(assignment: string): void {
    const refused = [...this.all.values()].filter(
      (it) => it.assignment === assignment && it.verdicts.get(PRACTICE)?.accepted === false,
    );
    this.#store.write(() => {
      for (const upload of refused) this.forgetVerdicts(upload);
    });
  }

  /** It joins the queue again. */
  forgetVerdicts(upload: Upload): void {
    this.#store.write((sqlite) => sqlite.run("DELETE FROM verdicts WHERE upload = ?", upload.id));
    upload.verdicts.clear();
    this.waiting.add(upload);
  }

  #remember(row: Row): Upload {
    const received = Date.parse(row.received);
    const upload: Upload = { ...row, received, owners: new Set(), verdicts: new Map() };
    this.all.set(upload.id, upload);
    this.waiting.add(upload);
    return upload;
  }

  #own(upload: Upload, person: number): void {
    upload.owners.add(person);
    if (!this.#byOwner.get(person)?.push(upload)) this.#byOwner.set(person, [upload]);
  }

  #note(upload: Upload, purpose: string, verdict: Verdict): void {
    upload.verdicts.set(purpose, verdict);
    if (purpose === PRACTICE) this.waiting.delete(upload);
  }
}
