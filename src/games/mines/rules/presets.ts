import type { Range, Size } from "../../../core/values/checks.js";

export const PRESET_NAMES = ["small", "beginner", "intermediate", "expert"] as const;
export type Preset = (typeof PRESET_NAMES)[number];

/** `small` is the original game. */
export const PRESETS: Readonly<Record<Preset, Size & { readonly mineCount: Range }>> = {
  small: { width: 6, height: 6, mineCount: { min: 4, max: 8 } },
  beginner: { width: 9, height: 9, mineCount: { min: 10, max: 10 } },
  intermediate: { width: 16, height: 16, mineCount: { min: 40, max: 40 } },
  expert: { width: 30, height: 16, mineCount: { min: 99, max: 99 } },
};

/** A board of the original's size reads and prints exactly as the original does. */
export function hasOriginalSize({ width, height }: Size): boolean {
  return width === PRESETS.small.width && height === PRESETS.small.height;
}
