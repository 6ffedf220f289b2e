/** One environment: episode after episode, each a game in which learners have seats. */
import { dealMatch, type Participant, setTable } from "../../arena/play/deal.js";
import type { Table } from "../../arena/play/table.js";
import { InputError } from "../../core/errors.js";
import type { CommonOptions, Game } from "../../core/game.js";
import type { Match } from "../../core/match.js";
import type { Seed } from "../../core/randomness/random.js";
import type { Replay } from "../../core/replay.js";
import { EarlySeat } from "./early-seat.js";
import type { EpisodeEncoder, ObservationEncoder, Position } from "./encoder.js";
import { type Episode, give, replayOf } from "./episode.js";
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

interface Dealt extends Position {
  /** Absent in a game for one, whose learner needs no referee: that halves the cost of a step. */
  readonly match?: Match;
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
  #dealt!: Dealt;
  #table?: Table;
  #earlySeat?: EarlySeat;
  #previous?: Episode;
  #ahead?: Dealt;
  #learners: Learner[] = [];
  #steps = 0;

  constructor(spec: EnvironmentSpec, players: readonly Participant[], rows: readonly Row[]) {
    this.#spec = spec;
    this.#players = players;
    this.#rows = rows;
  }

  get position(): Position {
    return this.#dealt;
  }

  /** Of the episode under way or, if that has had no step yet, the one before. */
  replay(): Promise<Replay> {
    const episode = this.#steps === 0 && this.#previous ? this.#previous : this.#dealt.episode;
    return replayOf(episode, this.#spec.actions);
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
    const dealt = this.#ahead ?? this.#deal();
    const { match, episode } = dealt;
    this.#ahead = undefined;
    if (this.#steps > 0) this.#previous = this.#dealt.episode;
    this.#dealt = dealt;
    this.#table = match && setTable(episode.deal, episode.seated, match);
    this.#earlySeat = this.#table?.seats.find((seat) => seat instanceof EarlySeat);
    this.#learners = this.#rows.map((row, index) => {
      const seat = episode.seats[index];
      const episodeEncoder = this.#spec.encoder.start(dealt, seat, row);
      row.layersChanged = true;
      return { seat, row, episodeEncoder, points: episodeEncoder.encode() };
    });
    this.#steps = 0;
    this.done = false;
    return this.#table?.prepare();
  }

  /** Plays until a learner must choose again. `choices` holds each one's, from `first` on. */
  step(choices: Int32Array, first: number): Wait {
    const table = this.#table;
    const learners = this.#learners;
    const { state, episode } = this.#dealt;
    for (let index = 0; index < learners.length; index++) {
      const action = this.#spec.actions[choices[first + index]];
      episode.choices.push(choices[first + index]);
      if (table) give(table, learners[index].seat, action);
      else state.step([action]);
    }
    if (table && this.#spec.hasHostedOpponent) return table.play().then(() => this.#conclude());
    table?.playAtOnce();
    return this.#conclude();
  }

  /** A win by forfeit would teach a learner nothing, and hide the opponent's fault. */
  checkOpponent(): void {
    // Only a user's bot can forfeit before a step, and looking at every match is slow.
    if (!(this.#table && (this.done || this.#spec.hasHostedOpponent))) return;
    const { forfeits, names } = this.#table.match;
    if (forfeits.length === 0) return;
    const [{ seat, turn, reason }] = forfeits;
    throw new InputError(`the opponent ${names[seat]} forfeits on turn ${turn}: ${reason}`);
  }

  /** Does what needs no action of the learner's. A deal that fails will fail again when it is needed. */
  workAhead(): void {
    if (!this.done) this.#earlySeat?.chooseEarly();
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
      const episode = { deal, seated, seats, choices: [], recorded };
      return { board: match.board, state: match.state, match: game.contest && match, episode };
    }
    throw new InputError("these boards are over before the first move; choose harder ones");
  }

  #conclude(): Wait {
    const { state, match } = this.#dealt;
    const { encoder, maxSteps } = this.#spec;
    const isOver = match ? match.over : state.over;
    const terminated = isOver && !encoder.ranOutOfTurns(state);
    const truncated = ++this.#steps >= maxSteps || (isOver && !terminated);
    this.done = terminated || truncated;
    for (const learner of this.#learners) {
      const points = learner.episodeEncoder.encode();
      const won = isOver && (match ?? state).outcome()[learner.seat].result === "win";
      const bonus = terminated ? (won ? encoder.winReward : -encoder.winReward) : 0;
      learner.row.report(points - learner.points + bonus, terminated, truncated, won);
      learner.points = points;
    }
    return isOver ? this.#table?.finish() : undefined;
  }
}
