import type { VNode } from "preact";
import { Icon, type IconName } from "../art/icon.js";

interface Props {
  readonly label: string;
  readonly icon?: IconName;
  /** `primary` is the one thing to do next. `icon` keeps the label for screen readers only. */
  readonly look?: "primary" | "icon";
  /** The key that does the same. */
  readonly shortcut?: string;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  onClick(): void;
}

export function Button({ label, icon, look, shortcut, pressed, disabled, onClick }: Props): VNode {
  return (
    <button
      type="button"
      class={`button ${look ? `${look}-button` : ""}`}
      title={shortcut ? `${label} (${shortcut})` : look === "icon" ? label : undefined}
      aria-keyshortcuts={shortcut}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={() => onClick()}
    >
      {icon && <Icon name={icon} />}
      <span class={look === "icon" ? "unseen" : undefined}>{label}</span>
    </button>
  );
}

export function LinkButton(props: Pick<Props, "label" | "icon" | "look"> & { to: string }): VNode {
  return (
    <a class={`button ${props.look ? `${props.look}-button` : ""}`} href={props.to}>
      {props.icon && <Icon name={props.icon} />}
      {props.label}
    </a>
  );
}
