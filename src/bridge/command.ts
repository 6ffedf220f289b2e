/** Runs the gridarena command for `gridarena.sim`, which so takes every flag that the command does. */
import { once } from "node:events";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { packagePath } from "../files/package-path.js";
import { startChild } from "../runner/process/child.js";
import { keepLoopRunning } from "./transport/serve.js";

export interface CommandRequest {
  readonly words: readonly string[];
  /** Python's own, which may have changed since this process started. */
  readonly cwd: string;
  readonly env: Record<string, string>;
}

interface CommandResult {
  /** Null if it was killed. */
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

/** As a child of this process, it ends when Python does. */
export async function runCommand({ words, cwd, env }: CommandRequest): Promise<CommandResult> {
  keepLoopRunning();
  const argv = [process.execPath, packagePath("dist/cli.js"), ...words];
  const child = startChild({ argv, cwd, env }, ["ignore", "pipe", "pipe"]);
  const [[status], stdout, stderr] = await Promise.all([
    once(child, "exit"),
    text(child.stdout as Readable),
    text(child.stderr as Readable),
  ]);
  return { status, stdout, stderr };
}
