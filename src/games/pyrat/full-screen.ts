import type { FullScreen } from "../../core/full-screen.js";
import type { PyRatTypes } from "./types.js";

export const fullScreen: FullScreen<PyRatTypes> = {};
