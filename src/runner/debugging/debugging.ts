/** What `watch --debug` changes about hosting. */
import type { Participant } from "../../arena/play/deal.js";

/** The descriptor on which a bot's debugger talks to the user, in lines of JSON. */
export const DEBUGGER_PIPE = 3;

/** What a bot's debugger says. A prompt is answered with the line typed, or null if input has ended. */
export type DebuggerMessage =
  /** The last line of `text` is the prompt. */
  | { readonly type: "prompt"; readonly text: string }
  /** Takes the place of any prompt that is still open. */
  | { readonly type: "say"; readonly text: string }
  | { readonly type: "quit" };

export interface DebugSettings {
  /** Where an editor listens for Python bots. Without one, they stop in pdb. */
  readonly debugpyPort?: number;
}

/** With these, VS Code attaches itself to each Node that a program starts. */
export function editorsVariables(): Record<string, string> {
  const { VSCODE_INSPECTOR_OPTIONS, NODE_OPTIONS = "" } = process.env;
  return VSCODE_INSPECTOR_OPTIONS ? { VSCODE_INSPECTOR_OPTIONS, NODE_OPTIONS } : {};
}

/** Node tells of its inspector on standard error, which is no word of the bot's. */
export function withoutInspectorNotices(stderr: string): string {
  return stderr.replace(
    /^(Debugger (listening|attached|ending)|For help, see: https:\/\/nodejs|Starting inspector|Waiting for the debugger).*\r?\n?/gm,
    "",
  );
}

/** Has bots think one after another, so that two never stop in the same terminal at once. */
export function oneAtATime(players: readonly Participant[], signal?: AbortSignal): Participant[] {
  let last = Promise.resolve();
  return players.map((player) => ({
    ...player,
    sit(...where) {
      const seat = player.sit(...where);
      const think = seat.think?.bind(seat);
      if (!think) return seat;
      seat.think = (phase) => {
        last = last.then(() => (signal?.aborted ? undefined : think(phase)));
        return last;
      };
      return seat;
    },
  }));
}
