/** All that a batch has shown so far. It takes rounds in order, so one seed gives one report. */

import { InputError } from "../../core/errors.js";
import type { Entrant, Game } from "../../core/game.js";
import type { Seed } from "../../core/randomness/random.js";
import { checkInteger } from "../../core/values/checks.js";
import type { RoundRecord } from "../play/records.js";
import { type Lineup, MAX_GAMES, roundsPerBoard, seatsPerGame } from "../play/rounds.js";
import { type Comparison, PairTally } from "./comparison.js";
import { Frequencies, type Histogram } from "./histogram.js";
import { type EloBounds, Sprt, type SprtReport } from "./sprt.js";
import { type PlayerReport, Tally } from "./tally.js";
import { describeComparison, describeSprt } from "./verdict.js";

export interface BatchPlan {
  readonly game: Game;
  readonly lineup: Lineup<Entrant>;
  readonly games: number;
  readonly seed: Seed;
  readonly sprt?: EloBounds;
}

export interface SimulationReport {
  readonly game: string;
  readonly games: number;
  readonly seed: Seed;
  /** In the order of `bots`. */
  readonly players: readonly PlayerReport[];
  /** Each team against the next best, from the top; and the best against one that it clearly beats. */
  readonly comparisons: readonly Comparison[];
  readonly sprt?: SprtReport;
  /** A line for each comparison. Null if there is nobody to compare with. */
  readonly verdict: string | null;
  readonly histogram: Histogram;
}

interface Pair {
  readonly first: number;
  readonly second: number;
  readonly tally: PairTally;
}

export class BatchTally {
  played = 0;
  readonly #plan: BatchPlan;
  /** Whether each bot plays with nobody else on the board. */
  readonly #alone: boolean;
  readonly #tallies: readonly Tally[];
  readonly #frequencies: Frequencies;
  /** By bot. One that has no team goes by its own name. */
  readonly #teams: readonly string[];
  /** The first bot of each team. */
  readonly #captains: readonly number[];
  readonly #pairs: readonly Pair[];
  readonly #sprt?: Sprt;
  #roundsOnBoard: RoundRecord[] = [];

  constructor(plan: BatchPlan) {
    const { lineup, games, sprt } = plan;
    const { bots } = lineup;
    checkInteger("--games", games, 1, MAX_GAMES);
    this.#plan = plan;
    this.#alone = seatsPerGame(lineup) === 1;
    this.#tallies = bots.map(({ name }) => new Tally(name, Boolean(lineup.opponents)));
    this.#frequencies = new Frequencies(bots.length);
    const teams = bots.map(({ name, team }) => (lineup.opponents ? name : (team ?? name)));
    this.#teams = teams;
    this.#captains = [...new Set(teams)].map((team) => teams.indexOf(team));
    this.#pairs = this.#captains.flatMap((first, place) =>
      this.#captains.slice(place + 1).map((second) => this.#pair(first, second)),
    );
    if (sprt && this.#captains.length !== 2)
      throw new InputError("--sprt compares exactly two bots");
    this.#sprt = sprt && new Sprt(sprt);
  }

  /** Whether more games would add nothing. */
  get done(): boolean {
    return this.played >= this.#plan.games || Boolean(this.#sprt?.outcome);
  }

  add(played: RoundRecord): void {
    this.played++;
    for (const [bot, record] of played.records.entries()) {
      this.#tallies[bot].add(played.round, record);
      this.#frequencies.add(bot, this.#alone ? record.turns : record.score);
    }
    if (this.#pairs.length > 0) this.#addToBoard(played);
  }

  report(): SimulationReport {
    const players = this.#tallies.map((tally) => tally.report());
    const comparisons = this.#compare(players);
    const sprt = this.#sprt?.report();
    const verdict = sprt
      ? describeSprt(sprt, comparisons[0])
      : comparisons.map(describeComparison).join("\n");
    return {
      game: this.#plan.game.id,
      games: this.played,
      seed: this.#plan.seed,
      players,
      comparisons,
      ...(sprt && { sprt }),
      verdict: verdict || null,
      histogram: this.#frequencies.histogram(this.#alone ? "turns" : "score"),
    };
  }

  get #racing(): boolean {
    return this.#alone && this.#plan.game.contest !== undefined;
  }

  #pair(first: number, second: number): Pair {
    const tally = new PairTally([this.#teams[first], this.#teams[second]], this.#racing);
    return { first, second, tally };
  }

  /** A board counts in a comparison once it has been played from every seat. */
  #addToBoard(played: RoundRecord): void {
    const rounds = roundsPerBoard(this.#plan.lineup);
    const boardOf = ({ round }: RoundRecord): number => Math.floor(round / rounds);
    this.#roundsOnBoard = this.#roundsOnBoard.filter((round) => boardOf(round) === boardOf(played));
    if (this.#roundsOnBoard.push(played) < rounds) return;
    for (const { first, second, tally } of this.#pairs) {
      const ofFirst = this.#roundsOnBoard.map(({ records }) => records[first]);
      const ofSecond = this.#roundsOnBoard.map(({ records }) => records[second]);
      tally.add(ofFirst, ofSecond);
      this.#sprt?.add(tally.share(ofFirst, ofSecond));
    }
  }

  #compare(players: readonly PlayerReport[]): Comparison[] {
    const points = (bot: number): number => players[bot].wins + players[bot].draws / 2;
    const ranking = this.#captains.toSorted(
      (a, b) => points(b) - points(a) || players[a].turns.mean - players[b].turns.mean,
    );
    const compare = (one: number, other: number): Comparison[] =>
      this.#pairs
        .filter(({ first, second }) => [first, second].every((bot) => bot === one || bot === other))
        .map(({ tally }) => tally.report(this.#pairs.length));
    const [best, ...rest] = ranking;
    const neighbors = rest.flatMap((lower, place) => compare(ranking[place], lower));
    // In a sweep, each may be close to the next, and yet the ends be far apart.
    const clearLead = neighbors[0]?.better
      ? undefined
      : rest.flatMap((lower) => compare(best, lower)).find(({ better }) => better);
    return clearLead ? [...neighbors, clearLead] : neighbors;
  }
}
