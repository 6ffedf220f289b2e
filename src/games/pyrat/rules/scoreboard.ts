import type { Result } from "../../../core/game.js";
import { mapSteadily } from "../../../core/values/lists.js";

/**
 * The scores, and all that is decided by them. A cheese shared by k players gives each 1/k, which
 * floating point cannot hold, so teams are compared in whole crumbs: a cheese is as many crumbs as
 * every possible k divides.
 */
export class Scoreboard {
  /** By seat, summed in floating point as PyRat sums them. Shown, but never compared. */
  readonly scores: number[];
  readonly #teamOfSeat: readonly number[];
  readonly #crumbsPerCheese: bigint;
  readonly #teamCrumbs: bigint[];

  private constructor(
    scores: number[],
    teamOfSeat: readonly number[],
    crumbsPerCheese: bigint,
    teamCrumbs: bigint[],
  ) {
    this.scores = scores;
    this.#teamOfSeat = teamOfSeat;
    this.#crumbsPerCheese = crumbsPerCheese;
    this.#teamCrumbs = teamCrumbs;
  }

  /** From each seat's team and score. Rounding to the nearest crumb undoes floating point's error. */
  static of(seats: readonly { team: string; score: number }[]): Scoreboard {
    const crumbsPerCheese = leastCommonMultipleUpTo(seats.length);
    const teams: string[] = [];
    const teamCrumbs: bigint[] = [];
    const teamOfSeat: number[] = [];
    const scores: number[] = [];
    for (const { team, score } of seats) {
      if (!teams.includes(team)) teamCrumbs[teams.push(team) - 1] = 0n;
      const index = teams.indexOf(team);
      if (score !== 0) teamCrumbs[index] += BigInt(Math.round(score * Number(crumbsPerCheese)));
      teamOfSeat.push(index);
      scores.push(score);
    }
    return new Scoreboard(scores, teamOfSeat, crumbsPerCheese, teamCrumbs);
  }

  shareCheese(seats: readonly number[]): void {
    const whole = this.#crumbsPerCheese;
    const crumbs = seats.length === 1 ? whole : whole / BigInt(seats.length);
    for (const seat of seats) {
      this.scores[seat] += 1 / seats.length;
      this.#teamCrumbs[this.#teamOfSeat[seat]] += crumbs;
    }
  }

  /** In the order in which the teams first appear. Equal scores give equal numbers. */
  teamScores(): number[] {
    return this.#teamCrumbs.map((crumbs) => Number(crumbs) / Number(this.#crumbsPerCheese));
  }

  /** The end condition: no cheese is left, or no team can still catch, or tie, any other. */
  isDecided(cheeseLeft: number): boolean {
    if (cheeseLeft === 0) return true;
    // No lead is larger than all the scores together, so early in a game this spares the exact sums.
    if (this.scores.reduce((sum, score) => sum + Math.abs(score), 0) < cheeseLeft - 1) return false;
    const reach = BigInt(cheeseLeft) * this.#crumbsPerCheese;
    const totals = this.#teamCrumbs;
    for (let team = 1; team < totals.length; team++) {
      for (let opponent = 0; opponent < team; opponent++) {
        const lead = totals[team] - totals[opponent];
        if (-reach <= lead && lead <= reach) return false;
      }
    }
    return totals.length > 1;
  }

  /** By seat. A lone team wins by eating all the cheese; among several, the top score wins. */
  results(cheeseLeft: number, forfeited?: ReadonlySet<number>): Result[] {
    const leaders = this.#leaders(this.#teamOfSeat.filter((_, seat) => !forfeited?.has(seat)));
    const failedAlone = this.#teamCrumbs.length === 1 && cheeseLeft > 0;
    return mapSteadily(this.#teamOfSeat, (team, seat) => {
      if (failedAlone || forfeited?.has(seat) || !leaders.includes(team)) return "loss";
      return leaders.length > 1 ? "draw" : "win";
    });
  }

  clone(): Scoreboard {
    return new Scoreboard([...this.scores], this.#teamOfSeat, this.#crumbsPerCheese, [
      ...this.#teamCrumbs,
    ]);
  }

  /** Those of `teams` with the top score, each once. */
  #leaders(teams: readonly number[]): number[] {
    const totals = this.#teamCrumbs;
    let leaders: number[] = [];
    for (const team of teams) {
      if (leaders.length === 0 || totals[team] > totals[leaders[0]]) leaders = [team];
      else if (totals[team] === totals[leaders[0]] && !leaders.includes(team)) leaders.push(team);
    }
    return leaders;
  }
}

/** By count, as far as has been needed. */
const LEAST_COMMON_MULTIPLES = [1n];

function leastCommonMultipleUpTo(count: number): bigint {
  for (let next = LEAST_COMMON_MULTIPLES.length; next <= count; next++) {
    const [multiple, factor] = [LEAST_COMMON_MULTIPLES[next - 1], BigInt(next)];
    LEAST_COMMON_MULTIPLES.push((multiple * factor) / greatestCommonDivisor(multiple, factor));
  }
  return LEAST_COMMON_MULTIPLES[count];
}

function greatestCommonDivisor(a: bigint, b: bigint): bigint {
  return b === 0n ? a : greatestCommonDivisor(b, a % b);
}
