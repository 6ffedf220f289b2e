/** A question that has to be answered before something that cannot be taken back. */
import type { VNode } from "preact";
import { Button } from "./button.js";
import { Dialog } from "./dialog.js";
import { Observable, useObserved } from "./observable.js";

interface Question {
  readonly title: string;
  readonly text: string;
  /** The first is the safe one. */
  readonly answers: readonly { readonly label: string; run?(): void }[];
}

class Asker extends Observable {
  open?: Question;

  ask(question?: Question): void {
    this.open = question;
    this.announceChange();
  }
}

const asker = new Asker();

export function ask(question: Question): void {
  asker.ask(question);
}

export function dropQuestion(): void {
  asker.ask(undefined);
}

export function QuestionArea(): VNode | null {
  const { open } = useObserved(asker);
  if (!open) return null;
  return (
    <Dialog title={open.title} onClose={dropQuestion}>
      <div class="stack">
        <p>{open.text}</p>
        <div class="buttons">
          {open.answers.map(({ label, run }, index) => (
            <Button
              key={label}
              look={index === 0 ? "primary" : undefined}
              label={label}
              onClick={() => {
                dropQuestion();
                run?.();
              }}
            />
          ))}
        </div>
      </div>
    </Dialog>
  );
}
