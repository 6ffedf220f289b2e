/** A user's JavaScript bot, inside one of our child processes. Never import this in the command. */
import { Writable } from "node:stream";
import { pathToFileURL } from "node:url";
import { InputError } from "../../../core/errors.js";
import type { PlayerClass } from "../../../core/player.js";
import { botClassesIn, runningGuest, seedMathRandom } from "../../play/guest.js";

/** Sends all printing to `onOutput`, with the name of the bot that printed. */
export function captureOutput(onOutput: (text: string, botName?: string) => void): void {
  const output = new Writable();
  // A stream's own write would queue work for the event loop, which a game in progress does not run.
  output.write = (chunk: string | Uint8Array): boolean => {
    onOutput(
      typeof chunk === "string" ? chunk : Buffer.from(chunk).toString(),
      runningGuest()?.name,
    );
    return true;
  };
  for (const name of ["stdout", "stderr"]) Object.defineProperty(process, name, { value: output });
}

/** Imports a bundle. Each `copy` has module variables of its own, as in a process of its own. */
export async function loadBotClass(bundle: string, copy = 0): Promise<PlayerClass> {
  seedMathRandom();
  process.setSourceMapsEnabled(true);
  // A bot's stray timer or promise belongs to no turn, and must not end another bot's game.
  if (copy === 0) process.on("unhandledRejection", () => {});

  const exported: Record<string, unknown> = await import(`${pathToFileURL(bundle).href}?${copy}`);
  const classes = botClassesIn(exported);
  if (classes.length === 1) return classes[0];
  throw new InputError(
    classes.length === 0
      ? "it exports no class with a turn method; write: export default class MyBot extends Player"
      : "it exports several bots; mark the one to play with: export default",
  );
}
