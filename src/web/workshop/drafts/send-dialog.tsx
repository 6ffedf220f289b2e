/** Uploads a draft to the course whose server this app came from. */
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../../../core/errors.js";
import type { Draft } from "../../store/format.js";
import { Dialog } from "../../ui/dialog.js";
import { Problem, plainOptions, Select } from "../../ui/fields.js";
import { draftAsFile } from "./draft-file.js";

/** A course's server marks the page. */
export const IS_IN_COURSE = document.documentElement.dataset.course !== undefined;

async function ask<Answer>(query: string, body?: FormData): Promise<Answer> {
  const request = { method: body ? "POST" : "GET", headers: { Accept: "application/json" }, body };
  const response = await fetch(`/uploads${query}`, request).catch(() => undefined);
  const answer = await response?.json().catch(() => undefined);
  if (response?.ok && answer) return answer;
  throw new Error(answer?.error ?? "The course's server cannot be reached. Try again later.");
}

export function SendDialog({ draft, onClose }: { draft: Draft; onClose(): void }): VNode {
  const [targets, setTargets] = useState<string[]>([]);
  const [chosen, setChosen] = useState<string>();
  const [problem, setProblem] = useState<string>();
  const [isSending, setSending] = useState(false);
  const assignment = chosen ?? targets[0];
  const fail = (error: unknown): void => {
    setProblem(messageOf(error));
    setSending(false);
  };
  useEffect(() => {
    ask<{ assignments: string[] }>("").then(({ assignments }) => setTargets(assignments), fail);
  }, []);

  function send(event: Event): void {
    event.preventDefault();
    const { name, bytes } = draftAsFile(draft);
    const form = new FormData();
    form.set("file", new Blob([bytes.slice()]), name);
    setSending(true);
    ask<{ page: string }>(`?${new URLSearchParams({ assignment })}`, form).then(({ page }) => {
      onClose();
      location.assign(page);
    }, fail);
  }

  return (
    <Dialog title="Send it to your course" onClose={onClose}>
      <form class="stack" onSubmit={send}>
        {assignment && (
          <Select
            label="For"
            options={plainOptions(targets)}
            value={assignment}
            onChange={setChosen}
          />
        )}
        <Problem text={problem} />
        <button type="submit" class="button primary-button" disabled={!assignment || isSending}>
          Upload
        </button>
      </form>
    </Dialog>
  );
}
