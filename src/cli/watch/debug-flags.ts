/** The flags of `watch --debug`. */

import type { FlagHelp, Flags } from "../../catalogue/flags.js";
import { InputError } from "../../core/errors.js";
import type { DebugSettings } from "../../runner/debugging/debugging.js";

export const DEBUG_FLAGS: FlagHelp = {
  "--debug": "no time limits; breakpoint() and debugger stop in a debugger",
  "--debugpy <port>": "with --debug, Python bots join the editor that listens on this port",
};

export function readDebugSettings(flags: Flags): DebugSettings | undefined {
  if (!flags.has("debug")) {
    if (flags.has("debugpy")) throw new InputError("--debugpy is for --debug");
    return undefined;
  }
  if (flags.has("web")) {
    throw new InputError(
      "--debug shows its game in the terminal, so it cannot go with --web; add --save, and open that replay afterwards",
    );
  }
  if (flags.has("stop-at")) {
    throw new InputError(
      "--stop-at cannot go with --debug; put the bot's own stop under a condition",
    );
  }
  return { debugpyPort: flags.count("debugpy", 65_535) };
}
