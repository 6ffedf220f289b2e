/** What a submission may use of ours. A game's rules are always allowed. */
import { InputError } from "../core/errors.js";
import { checkChoice } from "../core/values/checks.js";

export const ALLOWANCES = ["bots", "solvers", "paths"] as const;
export type Allowance = (typeof ALLOWANCES)[number];
/** Always in the order of ALLOWANCES, so that equal lists are stored alike. */
export type Allow = readonly Allowance[];

export const DEFAULT_ALLOW: Allow = ["paths"];
/** Tells a limited bot's process what it is allowed, with commas between the words. */
export const ALLOW_VARIABLE = "GRIDARENA_ALLOW";

const DESCRIPTIONS: Record<Allowance, string> = {
  bots: "built-in bots",
  solvers: "solvers and hints",
  paths: "path-finding functions",
};

/** The names that our entry points export, and that each allowance covers. */
const NAMES: Record<Allowance, readonly string[]> = {
  bots: [
    ...["Champion", "Greedy", "Random1", "Random2", "Random3", "Random4"],
    ...["ChampionBot", "RandomBot", "ShortestBot", "SimpleBot"],
    // It looks its game up in the catalogue, which holds every bot.
    "verifyReplay",
  ],
  solvers: ["bbbv", "findHint", "mineOdds", "reviewGame", "solveMaze"],
  paths: ["DistanceTable", "distancesFrom", "pathToNearest", "shortestPath"],
};

/** From a user's words. `label` names the flag or field in an error. */
export function readAllow(label: string, words: readonly string[]): Allow {
  const named = words.map((word) => word.trim().toLowerCase()).filter(Boolean);
  if (named.join() === "none") return [];
  for (const word of named) checkChoice(label, word, ALLOWANCES);
  return ALLOWANCES.filter((allowance) => named.includes(allowance));
}

/** An entry point's exports. A name that is not allowed can be imported, but throws when used. */
export function restrictLibrary(exported: object, allow: Allow): Record<string, unknown> {
  const library: Record<string, unknown> = { ...exported };
  for (const allowance of ALLOWANCES.filter((each) => !allow.includes(each))) {
    for (const name of NAMES[allowance]) {
      if (name in library) library[name] = withheld(name, allowance);
    }
  }
  return library;
}

/** Stands in for a function or a class, which a bot may extend. */
export function withheld(name: string, allowance: Allowance): () => never {
  function refuse(): never {
    throw new InputError(
      `${name} is not allowed here: gridarena's ${DESCRIPTIONS[allowance]} need "${allowance}" in the allow list, so write that part yourself`,
    );
  }
  if (allowance === "bots") refuse.prototype.turn = refuse.prototype.preprocessing = refuse;
  return refuse;
}
