/** How the bots' games are spread, on one scale for all. */

const BIN_COUNT = 10;
/** The last bin takes the long tail, which would otherwise squeeze the rest into one bar. */
const SHARE_BEFORE_TAIL = 0.95;

export interface Histogram {
  readonly measure: "score" | "turns";
  /** Where each bin starts. The last has no end. */
  readonly starts: readonly number[];
  /** By bot, then by bin. */
  readonly counts: readonly (readonly number[])[];
}

/** Counts each whole value, so memory grows with the longest game, not with the number of games. */
export class Frequencies {
  readonly #byBot: Map<number, number>[];

  constructor(botCount: number) {
    this.#byBot = Array.from({ length: botCount }, () => new Map());
  }

  add(bot: number, value: number): void {
    const counts = this.#byBot[bot];
    const whole = Math.floor(value);
    counts.set(whole, (counts.get(whole) ?? 0) + 1);
  }

  histogram(measure: Histogram["measure"]): Histogram {
    const starts = this.#binStarts();
    const counts = this.#byBot.map((frequencies) => {
      const bins = starts.map(() => 0);
      for (const [value, count] of frequencies) {
        bins[starts.findLastIndex((start) => start <= value)] += count;
      }
      return bins;
    });
    return { measure, starts, counts };
  }

  #binStarts(): number[] {
    const all = this.#byBot.flatMap((counts) => [...counts]).sort(([a], [b]) => a - b);
    if (all.length === 0) return [];
    let toPass = SHARE_BEFORE_TAIL * all.reduce((sum, [, count]) => sum + count, 0);
    let tail = 0;
    while (toPass > all[tail][1]) toPass -= all[tail++][1];

    const [lowest, highest] = [all[0][0], all[all.length - 1][0]];
    const width = roundUp((all[tail][0] - lowest + 1) / BIN_COUNT);
    const first = Math.floor(lowest / width) * width;
    const starts = Array.from({ length: BIN_COUNT }, (_, bin) => first + bin * width);
    return starts.filter((start) => start <= highest);
  }
}

/** The next of 1, 2, 3, 5, 10, 20, 30, 50, 100... */
function roundUp(value: number): number {
  const scale = 10 ** Math.floor(Math.log10(Math.max(value, 1)));
  return scale * ([1, 2, 3, 5].find((step) => step * scale >= value) ?? 10);
}
