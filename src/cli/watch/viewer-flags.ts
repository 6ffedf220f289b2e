/** How `watch` and `replay` show a game. These stand apart so that only `--web` loads its server. */
import type { FlagHelp, Flags } from "../../catalogue/flags.js";
import { InputError } from "../../core/errors.js";
import { portFlag } from "../port-flag.js";

/** The same one each time, so that a page that was left open finds the next game. */
export const USUAL_PORT = 4744;

export function viewerFlags(webHelp: string): FlagHelp {
  return {
    "--web": webHelp,
    ...portFlag(`${USUAL_PORT}, or any if that is taken`),
    "--stop-at <turn>": "go to the board on which this turn is chosen, and stop there",
  };
}

export function wantsBrowser(flags: Flags): boolean {
  refuseWith(flags, "web", ["json", "plain", "delay", "verify"]);
  if (flags.has("port") && !flags.has("web")) throw new InputError("--port is for --web");
  return flags.has("web");
}

/** How many turns are played on the board that `--stop-at` asks for. */
export function readStop(flags: Flags, lastTurn: number): number | undefined {
  refuseWith(flags, "stop-at", ["json", "verify"]);
  const turn = flags.count("stop-at", lastTurn);
  return turn && turn - 1;
}

function refuseWith(flags: Flags, name: string, others: readonly string[]): void {
  const clash = flags.has(name) && others.find((other) => flags.has(other));
  if (clash) throw new InputError(`--${clash} cannot go with --${name}`);
}
