/** The rest of the migration. Format 1 kept hashes in place of bots, so it needs the bots at hand. */
import type { Fixture, PlayedGame, Rules } from "../arena/fixtures/types.js";
import type { BotPackage } from "../bots/package.js";
import { kindOfFile } from "../bots/paths.js";
import { hashOf } from "../files/hash.js";
import { CATALOGUE } from "../games/index.js";
import type { Runner } from "../runner/runner.js";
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

/** For each run, by the rules and the bots: whether they still play as format 1 says that they did. */
const agreements = new WeakMap<Runner, Map<string, boolean>>();

/**
 * Format 1 let a bot use our bots, and may hold a fault of the machine's. So a game that went wrong
 * is played again, and the others stand only once one of them has come out the same today.
 */
export async function playOrMigrate(
  store: Store,
  runner: Runner,
  ...game: Parameters<Runner["play"]>
): Promise<PlayedGame> {
  const earlier = findEarlierGame(store, ...game);
  const wentWell = earlier?.result.results.every(({ forfeit, misses }) => !forfeit && !misses);
  if (!earlier || !wentWell) return runner.play(...game);
  const [rules, , bots] = game;
  const agrees = agreements.get(runner) ?? new Map<string, boolean>();
  agreements.set(runner, agrees);
  const key = hashOf([rules, bots.map(({ id }) => id).sort()]);
  if (agrees.get(key)) return earlier;
  const today = await runner.play(...game);
  agrees.set(key, !agrees.has(key) && movesOf(today) === movesOf(earlier));
  return agrees.get(key) ? earlier : today;
}

function movesOf({ record }: PlayedGame): string {
  return JSON.stringify(JSON.parse(record.replay).moves);
}

/** A tournament's games that were lost to a killed process or to the clock. The machine may be to blame. */
export function doubtfulEarlierGames(store: Store): number[] {
  return store
    .rows<{ game: number; reason: string }>(
      "SELECT game, forfeit_reason AS reason FROM seats WHERE package IS NULL AND reason NOT NULL",
    )
    .filter(({ reason }) => /was ended by SIG|(in|longer than) [\d.]+ s\b/.test(reason))
    .map(({ game }) => game);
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
  return earlierResults(store).some(({ checks }) => checks);
}

/** The seed was a hash of the first run's bots. If those were all ours, anyone can work it out. */
export function hasEarlierStudents(store: Store): boolean {
  const isOurs = (name: string): boolean => CATALOGUE.some(({ bots }) => Object.hasOwn(bots, name));
  return earlierResults(store).some(
    ({ checks, result }) => checks || !(result?.seats ?? []).every(isOurs),
  );
}

function earlierResults(store: Store): (Partial<PlayedGame> & { checks?: unknown })[] {
  return store
    .rows<{ result: ArrayBuffer }>("SELECT result FROM format_1_results LIMIT 1000")
    .map(({ result }) => fromBlob(result));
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
