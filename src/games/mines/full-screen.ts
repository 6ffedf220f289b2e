import type { FullScreen } from "../../core/full-screen.js";
import type { MinesTypes } from "./types.js";

export const fullScreen: FullScreen<MinesTypes> = {};
