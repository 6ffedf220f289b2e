/** What a command is, and what it is given. */
import type { CatalogueEntry } from "../catalogue/entry.js";
import type { FlagHelp, Flags } from "../catalogue/flags.js";

export interface Invocation {
  /** The words after the command's name that are not flags. */
  readonly operands: readonly string[];
  readonly flags: Flags;
  /** Each `--bot`, in order. */
  readonly botIds: readonly string[];
}

export interface Command {
  /** The name and operands: "analyze <game> <file>". */
  readonly usage: string;
  readonly summary: string;
  readonly flags: FlagHelp;
  /** The further flags that it takes, once the game is known. */
  gameFlags?(entry: CatalogueEntry): FlagHelp;
  run(invocation: Invocation): void | Promise<void>;
}
