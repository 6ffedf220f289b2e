/** The rest of the migration. Format 1 kept hashes in place of bots, so it needs the bots at hand. */
import type { Fixture, PlayedGame, Rules } from "../arena/fixtures/types.js";
import type { BotPackage } from "../bots/package.js";
import { kindOfFile } from "../bots/paths.js";
import { hashOf } from "../files/hash.js";
import { fromBlob } from "./sqlite.js";
import type { Store } from "./store.js";

const RELEASE = "0.1.0";
const WEIGHTS = /\.(npz|npy|pt|pth|zip|onnx|safetensors|keras|h5|pkl)$/;

/** A loose file took fewer files along then: its imports, and in the end its weights. */
const PACKINGS: readonly ((path: string) => boolean)[] = [
  () => true,
  (path) => !!kindOfFile(path),
  (path) => !!kindOfFile(path) || WEIGHTS.test(path),
  (path) => !!kindOfFile(path) || path.endsWith(".json"),
];

const known = new WeakMap<BotPackage, string[]>();

/** Each fingerprint that format 1 may have given this very bot. */
export function earlierFingerprints(bot: BotPackage): string[] {
  const fingerprints = known.get(bot) ?? [
    ...new Set(
      PACKINGS.flatMap((takes) => ["", "AIs/"].map((top) => fingerprintOf(bot, takes, top))),
    ),
  ];
  known.set(bot, fingerprints);
  return fingerprints;
}

/** Paths start from `top`, since at first a bot took nothing from above a folder called AIs. */
function fingerprintOf(bot: BotPackage, takes: (path: string) => boolean, top: string): string {
  const words = [bot.main, ...bot.args];
  const isOwn = (word: string): boolean => bot.files.some(({ path }) => path === word);
  const files = bot.files
    .filter(({ path }) => path.startsWith(top) && (takes(path) || words.includes(path)))
    .map(({ path, bytes }) => [path.slice(top.length), Buffer.from(bytes).toString("base64")]);
  const spelled = words.map((word) => (isOwn(word) ? `./${word}`.replace(`./${top}`, "./") : word));
  const facts = [bot.kind, spelled, files, bot.kind === "built-in" ? RELEASE : null];
  return hashOf(bot.options ? [...facts, bot.options] : facts);
}

/** A game that `grade` kept, whether it was played in the sandbox or not. */
export function findEarlierGame(
  store: Store,
  rules: Rules,
  { board, rotation, seats }: Fixture,
  bots: readonly BotPackage[],
): PlayedGame | undefined {
  if (!hasEarlierMarks(store)) return undefined;
  // A hash depends on the order of the fields.
  const { game, rulesVersion, options, moreOptions, limits, continueOnError, gameMs } = rules;
  const head = { game, rulesVersion, options, moreOptions, limits, continueOnError, gameMs };
  const facts = [RELEASE, { ...head, seed: rules.seed, firstBoard: rules.firstBoard }];
  const keys = earlierIds(bots).flatMap((ids) =>
    [false, true].map((sandbox) => hashOf([...facts, { board, rotation, seats }, ids, sandbox])),
  );
  return readEarlier<PlayedGame>(store, keys);
}

/** Every way to pick one possible id for each bot. */
function earlierIds([bot, ...others]: readonly BotPackage[]): string[][] {
  if (!bot) return [[]];
  const folder = bot.foundIn ?? (bot.kind === "built-in" ? bot.main : "command");
  const ids = earlierFingerprints(bot).map((fingerprint) => hashOf([fingerprint, folder]));
  return earlierIds(others).flatMap((rest) => ids.map((id) => [id, ...rest]));
}

/** The one seed that `grade` used for every assignment in the file. */
export function earlierSeed(store: Store): string | undefined {
  return hasEarlierMarks(store) ? readEarlier<string>(store, ["seed"]) : undefined;
}

export function hasEarlierLabs(store: Store): boolean {
  return store
    .rows<{ result: ArrayBuffer }>("SELECT result FROM format_1_results")
    .some(({ result }) => fromBlob<{ checks?: unknown }>(result).checks);
}

function hasEarlierMarks(store: Store): boolean {
  return store.hasTable("format_1_results");
}

function readEarlier<T>(store: Store, keys: readonly string[]): T | undefined {
  const [row] = store.rows<{ result: ArrayBuffer }>(
    "SELECT result FROM format_1_results WHERE key IN (SELECT value FROM json_each(?))",
    JSON.stringify(keys),
  );
  return row && fromBlob<T>(row.result);
}
