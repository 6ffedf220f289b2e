import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../ui/dialog.js";
import { Problem, TextField } from "../../ui/fields.js";

interface Props {
  readonly title: string;
  readonly children?: ComponentChildren;
  /** Returns what is wrong with the name, if anything is. */
  onCreate(name: string): string | undefined;
  onClose(): void;
}

/** Asks for the name of a new draft or file. */
export function NameDialog({ title, children, onCreate, onClose }: Props): VNode {
  const [name, setName] = useState("");
  const [problem, setProblem] = useState<string>();

  function create(event: Event): void {
    event.preventDefault();
    const refusal = onCreate(name.trim());
    if (refusal) setProblem(refusal);
    else onClose();
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <form class="stack" onSubmit={create}>
        <TextField label="Name" value={name} onChange={setName} />
        {children}
        <Problem text={problem} />
        <button type="submit" class="button primary-button">
          Create
        </button>
      </form>
    </Dialog>
  );
}
