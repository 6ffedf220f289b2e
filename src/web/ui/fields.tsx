import type { VNode } from "preact";
import { useId } from "preact/hooks";

export interface Pickable {
  readonly id: string;
  readonly label: string;
  readonly note?: string;
  readonly picture?: VNode;
}

interface PickProps {
  readonly label: string;
  readonly options: readonly Pickable[];
  readonly value: string;
  onChange(id: string): void;
}

/** Radio buttons, drawn as a row of tiles. */
export function TilePicker({ label, options, value, onChange }: PickProps): VNode {
  const name = useId();
  return (
    <fieldset class="tile-picker">
      <legend>{label}</legend>
      {options.map(({ id, label, note, picture }) => (
        <label key={id}>
          <input type="radio" name={name} checked={id === value} onChange={() => onChange(id)} />
          {picture}
          <b>{label}</b> {note && <small>{note}</small>}
        </label>
      ))}
    </fieldset>
  );
}

export function Select({ label, options, value, onChange }: PickProps): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map((option) => (
          <option key={option.id} value={option.id}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}

export function plainOptions(ids: readonly string[]): Pickable[] {
  return ids.map((id) => ({ id, label: id }));
}

interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  onChange(value: Value): void;
}

export function TextField({ label, value, onChange }: FieldProps<string>): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="text"
        value={value}
        autocapitalize="off"
        spellcheck={false}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

export function Switch({ label, value, onChange }: FieldProps<boolean>): VNode {
  return (
    <label class="switch">
      <input type="checkbox" checked={value} onChange={() => onChange(!value)} />
      {label}
    </label>
  );
}

export function Problem({ text }: { text: string | undefined }): VNode | null {
  return text ? (
    <p class="problem" role="alert">
      {text}
    </p>
  ) : null;
}
