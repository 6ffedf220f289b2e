/** New players go on from the middle of a saved game. */
import type { Game } from "../../core/game.js";
import type { Replay, TakeOver } from "../../core/replay.js";
import type { Seat } from "../../core/seat.js";
import { type Deal, type Participant, setTable } from "../play/deal.js";
import { reopenMatch } from "../play/resume-match.js";
import { Table } from "../play/table.js";

export interface TakeOverPlan {
  /** The saved game, up to the turn before the new players' first. */
  readonly past: Replay;
  /** The new players, by seat. */
  readonly names: readonly string[];
  /** The seats whose players are not played through the past, and so remember none of it. */
  readonly afresh: ReadonlySet<number>;
}

const NOBODY: Seat = { act: () => undefined };

/**
 * A table whose preparation plays the bots through the past, so that they go on with their memory.
 * If one makes another move than the past has, the table is of no use, and `differences` says so.
 */
export class TakeOverTable extends Table {
  /** By seat: the turn on which its bot first differed. */
  readonly differences = new Map<number, number>();
  readonly #plan: TakeOverPlan;

  constructor(deal: Deal, players: readonly Participant[], plan: TakeOverPlan) {
    const { match, seats } = setTable(
      deal,
      players,
      reopenMatch(deal.game, renamed(deal.game, plan), deal.seed),
    );
    super(match, seats);
    this.#plan = plan;
    match.takeOvers = takeOversOf(plan);
  }

  override async prepare(): Promise<void> {
    const { match } = this;
    const { past, afresh } = this.#plan;
    await this.#tableOf((seat) => !afresh.has(seat)).prepare();
    // The past had its own time limits, and its misses stand for those of this preparation.
    for (const { misses } of match.conduct) misses.length = 0;
    const misses = new Map(past.misses.map((miss) => [`${miss.turn} ${miss.seat}`, miss]));
    for (const move of past.moves) {
      const missed = this.seats.flatMap(
        (_, seat) => misses.get(`${match.state.turn + 1} ${seat}`) ?? [],
      );
      const isAsked = (seat: number): boolean =>
        !afresh.has(seat) && !missed.some((miss) => miss.seat === seat);
      await this.#rehearse(move, match.seatsToMove().filter(isAsked));
      if (this.differences.size > 0) return;
      for (const miss of missed) match.miss(miss);
      match.step(move);
    }
    if (afresh.size > 0) match.state.startAfresh?.();
    await this.#tableOf((seat) => afresh.has(seat)).prepare();
  }

  /** Asks `asked` for their moves, and notes who fails or does not make the past's. */
  async #rehearse(move: readonly unknown[], asked: readonly number[]): Promise<void> {
    const { state, forfeits } = this.match;
    await Promise.all(asked.map((seat) => this.seats[seat].think?.("turn")));
    const isSame = (seat: number): boolean =>
      JSON.stringify(this.seats[seat].act()) === JSON.stringify(state.checkAction(move[seat]));
    const differing = [
      ...asked.filter((seat) => !isSame(seat)),
      ...forfeits.map(({ seat }) => seat),
    ];
    for (const seat of differing) this.differences.set(seat, state.turn + 1);
  }

  #tableOf(isSeated: (seat: number) => boolean): Table {
    return new Table(
      this.match,
      this.seats.map((seat, index) => (isSeated(index) ? seat : NOBODY)),
    );
  }
}

function renamed({ contest }: Game, { past, names }: TakeOverPlan): Replay {
  return { ...past, players: names, board: contest?.renamed(past.board, names) ?? past.board };
}

/** A player who has the old name, and makes the old moves, is the old player. */
function takeOversOf({ past, names, afresh }: TakeOverPlan): TakeOver[] {
  const turn = past.moves.length + 1;
  if (turn === 1) return [];
  const all = past.players.map((from, seat) => ({ turn, seat, from, afresh: afresh.has(seat) }));
  const changed = all.filter(({ seat, from }) => afresh.has(seat) || names[seat] !== from);
  return [...(past.takeOvers ?? []), ...changed];
}
