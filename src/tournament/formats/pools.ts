/** Pools in which all play all. Their winners go on to the knockout. */
import { InputError } from "../../core/errors.js";
import { compareText, counted } from "../../core/values/text.js";
import type { TournamentBot } from "../../store/tournaments.js";
import type { Settings, Tournament } from "../types.js";
import { allPairs, drawLots } from "./pairs.js";
import { followSeries, type Placing, placeBots, type Series } from "./series.js";

const USUAL_POOL_COUNTS = [16, 8, 4];
const SMALLEST_USUAL_POOL = 3;

export interface Pool {
  readonly name: string;
  /** Best first. */
  readonly table: readonly Placing[];
  readonly series: readonly Series[];
}

/** Gives a pool to each entered bot without one. Nobody moves, so a newcomer disturbs no other. */
export function drawPools(settings: Settings, bots: readonly TournamentBot[]): TournamentBot[] {
  const entered = bots.filter(({ status }) => status === "entered");
  const drawnBefore = Math.max(-1, ...bots.map(({ pool }) => pool ?? -1)) + 1;
  const sizes = Array.from(
    { length: drawnBefore || countPools(settings, entered.length) },
    (_, index) => entered.filter(({ pool }) => pool === index).length,
  );
  const newcomers = entered.filter(({ pool }) => pool === null).map(({ name }) => name);
  const drawn = new Map<string, number>();
  for (const name of drawLots(settings, "pools", newcomers)) {
    const smallest = sizes.indexOf(Math.min(...sizes));
    sizes[smallest]++;
    drawn.set(name, smallest);
  }
  return bots.map((bot) => ({ ...bot, pool: drawn.get(bot.name) ?? bot.pool }));
}

function countPools({ pools }: Settings, bots: number): number {
  if (pools === undefined) {
    const usual = USUAL_POOL_COUNTS.find((count) => bots >= count * SMALLEST_USUAL_POOL);
    return usual ?? (bots >= 4 ? 2 : 1);
  }
  if (pools <= bots) return pools;
  throw new InputError(`--pools ${pools} is too many for ${counted(bots, "bot")}; lower it`);
}

export function followPools(tournament: Tournament): Pool[] {
  const members: string[][] = [];
  for (const { name, status, pool } of tournament.bots) {
    if (status === "entered" && pool !== null) members[pool] = [...(members[pool] ?? []), name];
  }
  return members.flatMap((names, index) => {
    const pairs = allPairs(names.toSorted(compareText));
    const series = pairs.map((pair) => followSeries(tournament, pair, 0));
    return {
      name: `Pool ${index + 1}`,
      table: placeBots(tournament.settings, names, series),
      series,
    };
  });
}
