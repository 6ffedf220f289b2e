#!/usr/bin/env node
/** The gridarena command. It exits with 0 if it did its job, 2 for bad usage or input, 1 otherwise. */
import { CommanderError } from "commander";
import { InputError, messageOf } from "../core/errors.js";
import { printable } from "../core/values/text.js";
import { statusWhenUnread } from "../terminal/interrupt.js";
import { leaveAnyGame } from "../terminal/quit-signals.js";
import { hasFullScreen } from "../terminal/screen.js";
import { buildProgram, gameFirst } from "./program.js";
import { withFlags } from "./spell-options.js";

/** A pipe whose reader has gone, and a terminal that has hung up. */
const OUTPUT_CLOSED: readonly unknown[] = ["EPIPE", "EIO"];

async function run(args: string[]): Promise<void> {
  if (args.length > 0) await buildProgram(args).parseAsync(gameFirst(args), { from: "user" });
  else if (hasFullScreen()) await (await import("../terminal/full/menu.js")).runMenu(run);
  else buildProgram(args).outputHelp();
}

/** Says what went wrong in one line, and returns the exit status. */
function report(error: unknown): number {
  // The parser has printed its own message, or the help.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  const message = error instanceof InputError ? withFlags(error.message) : messageOf(error);
  process.stderr.write(`error: ${printable(message)}\n`);
  return error instanceof InputError ? 2 : 1;
}

/** A reader that has seen enough, such as `head`, is a failure only if work is cut short. */
function leaveOnOutputError(error: NodeJS.ErrnoException): void {
  if (OUTPUT_CLOSED.includes(error.code) && leaveAnyGame()) return;
  const status = error.code === "EPIPE" ? statusWhenUnread() : report(error);
  if (status !== undefined) process.exit(status);
}

process.stdout.on("error", leaveOnOutputError);
process.stderr.on("error", leaveOnOutputError);
try {
  await run(process.argv.slice(2));
} catch (error) {
  process.exitCode = report(error);
}
