/** Other people's code is confined, or else refused. */
import type { FlagHelp, Flags } from "../catalogue/flags.js";
import { InputError } from "../core/errors.js";
import type { Sandbox } from "../runner/sandbox/sandbox.js";

export const SANDBOX_FLAGS: FlagHelp = {
  "--no-sandbox": "run the code with your own rights, and not in bubblewrap",
  "--sandbox": "refuse to run any code unless it is confined, even your own",
};

export interface CodeToRun {
  /** It is one bot or lab, and no download, so it is taken for the user's own. */
  readonly isOwn?: boolean;
  /** Workers will run it, so this machine needs no sandbox. */
  readonly isRemote?: boolean;
  /** The class's files, and the folder of its results. */
  readonly privatePaths?: readonly string[];
  say(text: string): void;
}

/** A platform's download gives each student an account. */
export function isOwnWork(submissions: readonly { readonly account?: unknown }[]): boolean {
  return submissions.length <= 1 && submissions[0]?.account === undefined;
}

export async function chooseSandbox(flags: Flags, code: CodeToRun): Promise<Sandbox | undefined> {
  const [required, declined] = [flags.has("sandbox"), flags.has("no-sandbox")];
  if (required && declined) throw new InputError("give --sandbox or --no-sandbox, not both");
  const { Sandbox } = await import("../runner/sandbox/sandbox.js");
  const sandbox = declined ? undefined : new Sandbox(code.privatePaths);
  if (code.isRemote) return sandbox;
  const isOptional = code.isOwn && !required;
  const problem = sandbox?.problem ?? (isOptional ? sandbox?.pythonProblem : undefined);
  if (sandbox && !problem) return sandbox;
  if (problem && !isOptional) {
    const flag = required ? "use --no-sandbox in place of --sandbox" : "add --no-sandbox";
    throw new InputError(`no sandbox: ${problem}. If you trust all of this code, ${flag}`);
  }
  code.say("There is no sandbox. This code runs with your rights, over all your files.");
  return undefined;
}
