import type { VNode } from "preact";
import { usePreference } from "../../../store/store.js";
import { forgetZooms } from "../../../ui/board/viewport.js";
import { Dialog } from "../../../ui/dialog.js";
import { Switch, TilePicker } from "../../../ui/fields.js";

const LONG_PRESSES = [
  { id: "200", label: "Quick", note: "0.2 s" },
  { id: "350", label: "Normal", note: "0.35 s" },
  { id: "600", label: "Slow", note: "0.6 s" },
  { id: "0", label: "Off" },
];

const ZOOMS = [
  { id: "0.75", label: "Small" },
  { id: "1", label: "Normal" },
  { id: "1.5", label: "Large" },
  { id: "2", label: "Huge" },
];

interface Setting<Value> {
  readonly value: Value;
  onChange(value: Value): void;
}

export interface Settings {
  readonly flagMode: Setting<boolean>;
  readonly clickChords: Setting<boolean>;
  readonly questionMarks: Setting<boolean>;
  readonly longPressMs: Setting<string>;
  readonly longPressOpens: Setting<boolean>;
  readonly zoom: Setting<string>;
}

function asSetting<Value>([value, onChange]: [Value, (value: Value) => void]): Setting<Value> {
  return { value, onChange };
}

export function useSettings(): Settings {
  return {
    flagMode: asSetting(usePreference("mines flag mode", false)),
    clickChords: asSetting(usePreference("mines click chords", true)),
    questionMarks: asSetting(usePreference("mines question marks", false)),
    longPressMs: asSetting(usePreference("mines long press", "350")),
    longPressOpens: asSetting(usePreference("mines long press opens", false)),
    zoom: asSetting(usePreference("mines zoom", "1")),
  };
}

export function SettingsDialog({ onClose }: { onClose(): void }): VNode {
  const { clickChords, questionMarks, longPressMs, longPressOpens, zoom } = useSettings();
  function resize(size: string): void {
    forgetZooms();
    zoom.onChange(size);
  }
  return (
    <Dialog title="Options" onClose={onClose}>
      <div class="stack" style={{ "--tile-width": "4rem" }}>
        <Switch label="A left click on a number chords" {...clickChords} />
        <Switch label="Question marks, after the flag" {...questionMarks} />
        <TilePicker label="Tile size" options={ZOOMS} value={zoom.value} onChange={resize} />
        <TilePicker label="Long press to flag" options={LONG_PRESSES} {...longPressMs} />
        <Switch label="In flag mode, a long press opens" {...longPressOpens} />
      </div>
    </Dialog>
  );
}
