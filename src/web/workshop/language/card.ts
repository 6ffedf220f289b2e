export interface Description {
  readonly signature: string;
  readonly docs: string;
}

/** A name's docs, as they appear beside it in the editor. */
export function card(description?: Description): HTMLElement | null {
  if (!description) return null;
  const code = Object.assign(document.createElement("code"), {
    textContent: description.signature,
  });
  const docs = Object.assign(document.createElement("p"), { textContent: description.docs });
  const element = Object.assign(document.createElement("div"), { className: "code-docs" });
  element.append(code, docs);
  return element;
}
