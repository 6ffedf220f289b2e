import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Lettering } from "../art/lettering.js";
import { Button } from "./button.js";
import { focusBoard } from "./focus.js";

interface Props {
  readonly title: string;
  readonly children: ComponentChildren;
  onClose(): void;
}

/** Open for as long as it is drawn. It keeps the focus inside, and leaves it on the board after. */
export function Dialog({ title, children, onClose }: Props): VNode {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return () => {
      dialog?.close();
      focusBoard(dialog);
    };
  }, []);
  return (
    <dialog ref={element} aria-labelledby={titleId} onCancel={onClose}>
      <h2 id={titleId}>
        <Lettering text={title} />
      </h2>
      {children}
      <Button look="icon" icon="close" label="Close" onClick={onClose} />
    </dialog>
  );
}
