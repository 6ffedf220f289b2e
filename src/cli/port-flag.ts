/** `--port`, for the commands that serve pages. */
import type { FlagHelp, Flags } from "../catalogue/flags.js";
import { InputError } from "../core/errors.js";
import { checkInteger } from "../core/values/checks.js";

const TROUBLES: Readonly<Record<string, string>> = {
  EADDRINUSE: "is in use, perhaps by another gridarena",
  EACCES: "is not open to this user",
};

export function portFlag(usual: number | string): FlagHelp {
  return { "--port <number>": `the port; 0 picks a free one (default: ${usual})` };
}

/** Starts a server on the port that was asked for, and says why if that cannot be had. */
export async function onPort<T>(
  flags: Flags,
  usual: number,
  listen: (port: number) => Promise<T>,
): Promise<T> {
  const port = checkInteger("--port", flags.number("port") ?? usual, 0, 65_535);
  return listen(port).catch((error: NodeJS.ErrnoException) => {
    const trouble = error.syscall === "listen" && TROUBLES[error.code ?? ""];
    throw trouble ? new InputError(`port ${port} ${trouble}; pick another with --port`) : error;
  });
}
