import type { Fixture, PlayedGame, Rules } from "../arena/fixtures/types.js";
import type { BotPackage } from "../bots/package.js";

/** Where bots are run: on this machine, or by workers on others. */
export interface Runner {
  /** Why the bot does not start, or null if it does. */
  check(rules: Rules, bot: BotPackage): Promise<string | null>;
  /** `bots` is by seat. A result is safe to store: a fault of the machine's is played again, or thrown. */
  play(rules: Rules, fixture: Fixture, bots: readonly BotPackage[]): Promise<PlayedGame>;
  /** Abandons all that is under way. None of it gives a result: it fails, or never ends. */
  close(): Promise<void>;
}
