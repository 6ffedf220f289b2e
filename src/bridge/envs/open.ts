/** Opens a batch of learning environments for Python. */

import { dealMatch, localBot, manualPlayer } from "../../arena/play/deal.js";
import { builtInBot, withDistinctNames } from "../../arena/play/lineup.js";
import { findBots } from "../../bots/find-bots.js";
import type { FoundBot } from "../../bots/package.js";
import type { CatalogueEntry } from "../../catalogue/entry.js";
import { InputError } from "../../core/errors.js";
import { allCells } from "../../core/values/cells.js";
import { findEntry } from "../../games/index.js";
import type { NamedBot } from "../../runner/install.js";
import { RemoteObject } from "../transport/routes.js";
import { Batch } from "./batch.js";
import { choosingEarly } from "./early-seat.js";
import type { ObservationEncoder } from "./encoder.js";
import { Environment } from "./environment.js";
import { minesEncoder } from "./mines.js";
import { minotaurEncoder } from "./minotaur.js";
import type { Opponents } from "./opponents.js";
import { readKeywords, respell } from "./options.js";
import { pyratEncoder } from "./pyrat.js";
import { Rows } from "./rows.js";

const ENCODERS: Readonly<Record<string, ObservationEncoder>> = {
  mines: minesEncoder,
  minotaur: minotaurEncoder,
  pyrat: pyratEncoder,
};

/** Of all a batch's boards together. Its observations take up to 15 bytes a cell. */
const MOST_CELLS = 2 ** 25;

export interface BatchRequest {
  readonly game: string;
  readonly keywords: object;
  /** Python's working folder, which paths start from. */
  readonly folder: string;
  /** Runs an opponent in Python, which then finds the packages that the learner does. */
  readonly python: string;
  readonly count: number;
  readonly learners: readonly string[];
  /** As `--bot` takes it. */
  readonly opponent: string | null;
  readonly swapSeats: boolean;
  readonly maxSteps: number | null;
  readonly resetsAtOnce: boolean;
}

export function openBatch(request: BatchRequest): Promise<RemoteObject> {
  return open(request).catch((error) => {
    throw error instanceof InputError ? new InputError(respell(error.message)) : error;
  });
}

async function open(request: BatchRequest): Promise<RemoteObject> {
  const { count, learners, resetsAtOnce } = request;
  process.chdir(request.folder);
  process.env.GRIDARENA_PYTHON = request.python;
  const entry = findEntry(request.game);
  const { game } = entry;
  const encoder = ENCODERS[game.id];
  const options = readKeywords(entry, request.keywords);
  const found = request.opponent === null ? undefined : await findOpponent(entry, request.opponent);
  const source = found?.source;
  const names = found ? [...learners, found.name] : learners;
  const entrants = withDistinctNames(names.map((name) => ({ name })));

  // One board checks the options, and shows the size that all will have.
  const setting = game.setting(dealMatch({ game, options, seed: 0 }, entrants).board);
  const { width, height } = encoder.size(setting);
  if (count * width * height > MOST_CELLS) {
    const most = Math.floor(MOST_CELLS / (width * height));
    throw new InputError(`at most ${most} environments of ${width}x${height} fit in a batch`);
  }
  const spec = {
    game,
    options,
    encoder,
    actions: encoder.actions(setting),
    swapSeats: request.swapSeats && entrants.length === 2,
    hasHostedOpponent: source !== undefined && source.kind !== "built-in",
    maxSteps: request.maxSteps ?? Infinity,
  };

  const { layerCount, numberCount } = encoder;
  const rows = new Rows(count * learners.length, numberCount, layerCount * width * height);
  const seated = entrants.slice(0, learners.length).map(manualPlayer);
  const opponents = source && (await seatOpponents(entry, { ...entrants[1], source }, count));
  const environments = allCells(count).map((index) => {
    const own = rows.list.slice(index * seated.length, (index + 1) * seated.length);
    return new Environment(spec, opponents ? [...seated, opponents.bots[index]] : seated, own);
  });
  const stopOpponents = (): void => opponents?.stop();
  return new RemoteObject(new Batch({ entry, environments, rows, resetsAtOnce, stopOpponents }), {
    layers: [layerCount, height, width],
    numberCount,
    headerSize: rows.headerSize,
    actionCount: spec.actions.length,
  });
}

async function seatOpponents(
  entry: CatalogueEntry,
  bot: NamedBot,
  count: number,
): Promise<Opponents> {
  if (bot.source.kind !== "built-in") {
    return (await import("./opponents.js")).hostOpponents(entry, bot, count);
  }
  const builtIn = localBot({ ...builtInBot(entry, bot.source.main), name: bot.name });
  return { bots: new Array(count).fill(choosingEarly(builtIn)), stop() {} };
}

async function findOpponent(entry: CatalogueEntry, name: string): Promise<FoundBot> {
  const bots = await findBots(entry, name).catch((error) => {
    throw error instanceof InputError ? new InputError(`rival ${error.message}`) : error;
  });
  if (bots.length === 1) return bots[0];
  throw new InputError(`the opponent ${name} is ${bots.length} bots; give each option one value`);
}
