/** Opens a batch of learning environments for Python. */

import { dealMatch, manualPlayer } from "../../arena/play/deal.js";
import { withDistinctNames } from "../../arena/play/lineup.js";
import { type BotSource, expandBot } from "../../bots/bot-source.js";
import type { CatalogueEntry } from "../../catalogue/entry.js";
import { InputError } from "../../core/errors.js";
import { allCells } from "../../core/values/cells.js";
import { findEntry } from "../../games/index.js";
import { Held } from "../transport/routes.js";
import { Batch } from "./batch.js";
import { Environment } from "./environment.js";
import type { Lens } from "./lens.js";
import { minesLens } from "./mines.js";
import { minotaurLens } from "./minotaur.js";
import { readKeywords, respell } from "./options.js";
import { pyratLens } from "./pyrat.js";
import { hostRivals } from "./rivals.js";
import { Rows } from "./rows.js";

const LENSES: Readonly<Record<string, Lens>> = {
  mines: minesLens,
  minotaur: minotaurLens,
  pyrat: pyratLens,
};

/** Of all a batch's boards together. Its observations take up to 15 bytes a cell. */
const MOST_CELLS = 2 ** 25;

export interface Order {
  readonly game: string;
  readonly keywords: object;
  /** Python's working folder, which paths start from. */
  readonly folder: string;
  /** Runs a rival in Python, which then finds the packages that the learner does. */
  readonly python: string;
  readonly count: number;
  readonly learners: readonly string[];
  /** As `--bot` takes it. */
  readonly rival: string | null;
  readonly swapSeats: boolean;
  readonly maxSteps: number | null;
  readonly resetsAtOnce: boolean;
}

export function openBatch(order: Order): Promise<Held> {
  return open(order).catch((error) => {
    throw error instanceof InputError ? new InputError(respell(error.message)) : error;
  });
}

async function open(order: Order): Promise<Held> {
  const { count, learners, resetsAtOnce } = order;
  process.chdir(order.folder);
  process.env.GRIDARENA_PYTHON = order.python;
  const entry = findEntry(order.game);
  const { game } = entry;
  const lens = LENSES[game.id];
  const options = readKeywords(entry, order.keywords);
  const source = order.rival === null ? undefined : findRival(entry, order.rival);
  const names = source ? [...learners, source.name] : learners;
  const entrants = withDistinctNames(names.map((name) => ({ name })));

  // One board checks the options, and shows the size that all will have.
  const setting = game.setting(dealMatch({ game, options, seed: 0 }, entrants).board);
  const { width, height } = lens.size(setting);
  if (count * width * height > MOST_CELLS) {
    const most = Math.floor(MOST_CELLS / (width * height));
    throw new InputError(`at most ${most} environments of ${width}x${height} fit in a batch`);
  }
  const terms = {
    game,
    options,
    lens,
    actions: lens.actions(setting),
    swapSeats: order.swapSeats && entrants.length === 2,
    hasHostedRival: source !== undefined && source.kind !== "built-in",
    maxSteps: order.maxSteps ?? Infinity,
  };

  const { layerCount, numberCount } = lens;
  const rows = new Rows(count * learners.length, numberCount, layerCount * width * height);
  const seated = entrants.slice(0, learners.length).map(manualPlayer);
  const rivals = source && (await hostRivals(entry, { ...entrants[1], source }, count));
  const environments = allCells(count).map((index) => {
    const own = rows.list.slice(index * seated.length, (index + 1) * seated.length);
    return new Environment(terms, rivals ? [...seated, rivals.bots[index]] : seated, own);
  });
  const stopRivals = (): void => rivals?.stop();
  const actionCount = terms.actions.length;
  return new Held(new Batch({ entry, environments, rows, resetsAtOnce, actionCount, stopRivals }), {
    layers: [layerCount, height, width],
    numberCount,
    rowSize: rows.rowSize,
    actionCount,
  });
}

function findRival(entry: CatalogueEntry, spec: string): BotSource {
  const bots = expandBot(entry, spec);
  if (bots.length === 1) return bots[0].source;
  throw new InputError(`the rival ${spec} is ${bots.length} bots; give each option one value`);
}
