/** The flags of `watch --web`. They stand apart so that its server is loaded only when it is used. */
import type { FlagHelp, Flags } from "../../catalogue/flags.js";
import { InputError } from "../../core/errors.js";
import { portFlag } from "../port-flag.js";

/** The same one each time, so that a page that was left open finds the next watch. */
export const USUAL_PORT = 4744;

export const WEB_FLAGS: FlagHelp = {
  "--web": "show the game in the browser, and play it again whenever a bot is saved",
  ...portFlag(`${USUAL_PORT}, or any if that is taken`),
};

export function wantsBrowser(flags: Flags): boolean {
  if (!flags.has("web")) {
    if (flags.has("port")) throw new InputError("--port is for --web");
    return false;
  }
  const needless = ["json", "plain", "delay"].find((name) => flags.has(name));
  if (needless)
    throw new InputError(`--${needless} is for the terminal, so it cannot go with --web`);
  return true;
}
