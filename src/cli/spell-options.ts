import { respellOptions } from "../core/errors.js";
import { inWords } from "../core/values/text.js";
import { CATALOGUE } from "../games/index.js";

/** Beside the games' own flags, these set options too. */
const COMMON_FLAGS = ["--max-turns", "--games", "--sprt"];

/** Any other option's flag is its name with hyphens. */
const RENAMED = new Map([
  ["fixedMaze", "--maze"],
  ["layout", "--board"],
]);

/** A message from the engine, with each option that it names spelled as its flag. */
export function withFlags(message: string): string {
  const usages = CATALOGUE.flatMap(({ boardFlags }) => Object.keys(boardFlags));
  const flags = [...COMMON_FLAGS, ...usages.map((usage) => usage.split(" ")[0])];
  return respellOptions(
    message,
    (option) => RENAMED.get(option) ?? flags.find((flag) => flag === `--${inWords(option, "-")}`),
  );
}
