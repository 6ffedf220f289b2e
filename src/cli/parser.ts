/** Between our flags and commander: for a command line, and for one that stands in a file. */
import { type Command as Commander, Option } from "commander";
import { type FileReader, type FlagHelp, Flags } from "../catalogue/flags.js";
import { readFile } from "../files/files.js";
import type { Invocation } from "./command.js";

export function addFlags(parser: Commander, flags: FlagHelp): void {
  for (const [usage, help] of Object.entries(flags)) parser.addOption(plainOption(usage, help));
}

/** To commander, `--no-guess` turns off a `--guess` that is on. To us it is a flag like any other. */
function plainOption(usage: string, help: string): Option {
  const option = Object.assign(new Option(usage, help), { negate: false });
  if (!option.required) return option;
  // Left to itself, commander drops all but the last value of a repeated flag.
  return option.argParser((value, earlier: string[] = []) => [...earlier, value]);
}

export function invocationOf(parser: Commander, read: FileReader = readFile): Invocation {
  const values = new Map<string, string | true | string[]>();
  for (const option of parser.options) {
    const value: unknown = parser.getOptionValue(option.attributeName());
    if (value !== undefined)
      values.set(option.name(), typeof value === "string" || Array.isArray(value) ? value : true);
  }
  return {
    operands: parser.args,
    flags: new Flags(values, read),
    botIds: parser.getOptionValue("bot") ?? [],
  };
}
