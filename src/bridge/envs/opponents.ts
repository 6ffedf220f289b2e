/** A user's bot as the opponent. It gets a process in each environment, as it plays one game at a time. */

import { DEFAULT_LIMITS } from "../../arena/fixtures/limits.js";
import type { Participant } from "../../arena/play/deal.js";
import type { CatalogueEntry } from "../../catalogue/entry.js";
import { InputError } from "../../core/errors.js";
import { hostBot, refuseIfUnloadable } from "../../runner/hosted-bot.js";
import { installBots, type NamedBot } from "../../runner/install.js";
import { withWorkFolder } from "../../runner/process/cleanup.js";
import { keepLoopRunning } from "../transport/serve.js";

const MOST_PROCESSES = 64;
/** The opponent may be a trained network, whose library is slow to load and takes much memory. */
const LIMITS = { ...DEFAULT_LIMITS, startupMs: 60_000, forfeitMs: 30_000, memoryMb: 4096 };

export interface Opponents {
  /** By environment. */
  readonly bots: readonly Participant[];
  stop(): void;
}

export function hostOpponents(
  entry: CatalogueEntry,
  bot: NamedBot,
  count: number,
): Promise<Opponents> {
  if (count > MOST_PROCESSES) {
    throw new InputError(
      `the opponent ${bot.name} needs a process in each environment; ask for at most ${MOST_PROCESSES}, or for a built-in opponent`,
    );
  }
  keepLoopRunning();
  return new Promise((offer, fail) => {
    withWorkFolder(async (folder) => {
      const [prepared] = await installBots(entry, [bot], folder);
      const options = { isolate: false, limits: LIMITS };
      const bots = Array.from({ length: count }, () => hostBot(entry, prepared, options));
      try {
        // One by one, since so many at once might not all start in time.
        for (const each of bots) {
          await each.process?.start();
          refuseIfUnloadable(each);
        }
        // The folder and the processes last until the batch says stop.
        await new Promise<void>((stop) => offer({ bots, stop }));
      } finally {
        for (const { process } of bots) process?.stop();
      }
    }).catch(fail);
  });
}
