/** One environment: episode after episode, each a game at a table where learners have seats. */
import { dealMatch, type Participant, setTable } from "../../arena/play/deal.js";
import type { Table } from "../../arena/play/table.js";
import { InputError } from "../../core/errors.js";
import type { CommonOptions, Game } from "../../core/game.js";
import type { Match } from "../../core/match.js";
import type { Seed } from "../../core/randomness/random.js";
import type { EpisodeEncoder, ObservationEncoder } from "./encoder.js";
import { type Episode, give } from "./episode.js";
import type { Row } from "./rows.js";

/** A no-guess board can be cleared by its own opening, and is then no episode. */
const MOST_BOARDS_PASSED_OVER = 100;

export interface EnvironmentSpec {
  readonly game: Game;
  readonly options: CommonOptions;
  readonly encoder: ObservationEncoder;
  readonly actions: readonly unknown[];
  /** Two players change seats on every other episode. */
  readonly swapSeats: boolean;
  /** The opponent runs in another process, and must be waited for. */
  readonly hasHostedOpponent: boolean;
  readonly maxSteps: number;
}

interface Learner {
  readonly seat: number;
  readonly row: Row;
  readonly episodeEncoder: EpisodeEncoder;
  points: number;
}

interface Dealt {
  readonly match: Match;
  readonly episode: Episode;
}

/** A promise for each of a million steps would be slow, so there is one only for a real wait. */
export type Wait = Promise<void> | undefined;

export class Environment {
  /** Whether the episode has ended. */
  done = false;
  readonly #spec: EnvironmentSpec;
  /** The learners, and then any opponent. */
  readonly #players: readonly Participant[];
  /** By learner. */
  readonly #rows: readonly Row[];
  #seed: Seed = 0;
  /** Of the next board to deal. */
  #boardNumber = 0;
  #table!: Table;
  #episode!: Episode;
  #previous?: Episode;
  #ahead?: Dealt;
  #learners: Learner[] = [];
  #steps = 0;

  constructor(spec: EnvironmentSpec, players: readonly Participant[], rows: readonly Row[]) {
    this.#spec = spec;
    this.#players = players;
    this.#rows = rows;
  }

  get match(): Match {
    return this.#table.match;
  }

  /** The episode under way or, if that has had no step yet, the one before. */
  get lastPlayed(): Episode {
    return this.#steps === 0 && this.#previous ? this.#previous : this.#episode;
  }

  /** As `next`, with no reward or ending left to report. With a seed, it deals that seed's first. */
  reset(seed: Seed | null = null): Wait {
    if (seed !== null) {
      this.#seed = seed;
      this.#boardNumber = 0;
      this.#ahead = undefined;
    }
    for (const row of this.#rows) row.report(0, false, false, false);
    return this.next();
  }

  /** Starts an episode on the next board. */
  next(): Wait {
    const { match, episode } = this.#ahead ?? this.#deal();
    this.#ahead = undefined;
    if (this.#steps > 0) this.#previous = this.#episode;
    this.#episode = episode;
    this.#table = setTable(episode.deal, episode.seated, match);
    this.#learners = this.#rows.map((row, index) => {
      const seat = episode.seats[index];
      const episodeEncoder = this.#spec.encoder.start(match, seat, row);
      return { seat, row, episodeEncoder, points: episodeEncoder.encode() };
    });
    this.#steps = 0;
    this.done = false;
    return this.#table.prepare();
  }

  /** Plays until a learner must choose again. `choices` holds each one's, from `first` on. */
  step(choices: Int32Array, first: number): Wait {
    const table = this.#table;
    const learners = this.#learners;
    for (let index = 0; index < learners.length; index++) {
      const action = this.#spec.actions[choices[first + index]];
      this.#episode.actions.push(action);
      give(table, learners[index].seat, action);
    }
    if (this.#spec.hasHostedOpponent) return table.play().then(() => this.#conclude());
    table.playAtOnce();
    return this.#conclude();
  }

  /** A win by forfeit would teach a learner nothing, and hide the opponent's fault. */
  checkOpponent(): void {
    // Only a user's bot can forfeit before a step, and looking at every match is slow.
    if (!(this.done || this.#spec.hasHostedOpponent)) return;
    const { forfeits, names } = this.match;
    if (forfeits.length === 0) return;
    const [{ seat, turn, reason }] = forfeits;
    throw new InputError(`the opponent ${names[seat]} forfeits on turn ${turn}: ${reason}`);
  }

  /** Deals the next board before it is needed. If that fails, it will fail again when it is. */
  dealAhead(): void {
    try {
      this.#ahead ??= this.#deal();
    } catch {}
  }

  #deal(): Dealt {
    const { game, options, swapSeats, hasHostedOpponent } = this.#spec;
    for (let passed = 0; passed < MOST_BOARDS_PASSED_OVER; passed++) {
      const boardNumber = this.#boardNumber + passed;
      const deal = { game, options, seed: this.#seed, boardNumber, unrecorded: !hasHostedOpponent };
      const isSwapped = swapSeats && boardNumber % 2 === 1;
      const seated = isSwapped ? this.#players.toReversed() : this.#players;
      const match = dealMatch(deal, seated);
      if (match.over) continue;
      this.#boardNumber = boardNumber + 1;
      const seats = this.#rows.map((_, learner) => (isSwapped ? 1 - learner : learner));
      const recorded = hasHostedOpponent ? match : undefined;
      return { match, episode: { deal, seated, seats, actions: [], recorded } };
    }
    throw new InputError("these boards are over before the first move; choose harder ones");
  }

  #conclude(): Wait {
    const { match } = this.#table;
    const { encoder, maxSteps } = this.#spec;
    const isOver = match.over;
    const terminated = isOver && !encoder.ranOutOfTurns(match.state);
    const truncated = ++this.#steps >= maxSteps || (isOver && !terminated);
    this.done = terminated || truncated;
    for (const learner of this.#learners) {
      const points = learner.episodeEncoder.encode();
      const won = isOver && match.outcome()[learner.seat].result === "win";
      const bonus = terminated ? (won ? encoder.winReward : -encoder.winReward) : 0;
      learner.row.report(points - learner.points + bonus, terminated, truncated, won);
      learner.points = points;
    }
    return isOver ? this.#table.finish() : undefined;
  }
}
