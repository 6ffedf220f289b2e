import type { FullScreen } from "../../core/full-screen.js";
import type { MinotaurTypes } from "./types.js";

export const fullScreen: FullScreen<MinotaurTypes> = {};
