/** One game whose bots are hosted apart: a process each, speaking JSON lines. */

import type { CatalogueEntry } from "../../catalogue/entry.js";
import { playTurn } from "../../core/bot-seat.js";
import type { Fault, Phase } from "../../core/faults.js";
import type { Match } from "../../core/match.js";
import { botKey } from "../../core/randomness/streams.js";
import { type Deal, setTable, type Table } from "../play/deal.js";
import type { Participant } from "../play/lineup.js";
import type { LiveGame, LogLine } from "../play/live-game.js";
import { SeatLog } from "./game-log.js";
import type { Deadlines } from "./limits.js";
import type { BotProcess } from "./process/bot-process.js";
import { setDeadline } from "./process/timer.js";
import { RemoteSeat } from "./remote-seat.js";

/** A bot in a process; a built-in one, by its `create`; or, with neither, a human. */
export type ApartEntrant = Participant & { readonly process?: BotProcess };

export interface ApartDeal extends Deal {
  readonly deadlines?: Deadlines;
}

/** The processes are the caller's: to use again in another game, and to stop. */
export class ApartGame implements LiveGame {
  readonly match: Match;
  readonly log: LogLine[] = [];
  readonly #table: Table;
  /** By seat. */
  readonly #remotes: readonly (RemoteSeat | undefined)[];
  readonly #deadlines?: Deadlines;

  constructor({ botKit }: CatalogueEntry, deal: ApartDeal, seated: readonly ApartEntrant[]) {
    this.#table = setTable(deal, seated);
    this.match = this.#table.match;
    this.#deadlines = seated.length > 1 ? deal.deadlines : undefined;
    this.#remotes = seated.map(
      ({ process }, seat) =>
        process &&
        new RemoteSeat({
          match: this.match,
          seat,
          process,
          sender: botKit.sender(),
          log: new SeatLog(this.log, seat),
          seed: botKey(deal.seed, seat, deal.boardNumber, deal.rotation),
          continueOnError: deal.continueOnError ?? false,
        }),
    );
  }

  get faults(): (Fault | null)[] {
    return this.#remotes.map(
      (remote, seat) => (remote ?? this.#table.bots[seat])?.firstFault ?? null,
    );
  }

  /** All of the game, for one with no human in it. */
  async play(): Promise<void> {
    await this.prepare();
    while (!this.match.over) await this.playTurn();
    await this.finish();
  }

  /** Starts the processes, and runs the bots' preprocessing. */
  async prepare(): Promise<void> {
    await Promise.all(this.#playing().map((remote) => remote.start()));
    await this.#askAll("preprocessing", this.#deadlines?.preprocessingMs);
  }

  async playTurn(humanActions: unknown[] = []): Promise<void> {
    const seats = this.match.seatsToMove().filter((seat) => this.#remotes[seat]);
    const answers = seats.map((seat) => this.#remotes[seat]?.ask("turn"));
    if (answers.length > 0) await allOrDeadline(answers, this.#deadlines?.turnMs);
    const actions = [...humanActions];
    for (const seat of seats) actions[seat] = this.#remotes[seat]?.collect("turn");
    playTurn(this.match, this.#table.bots, actions);
  }

  async finish(): Promise<void> {
    for (const remote of this.#playing()) await remote.settle();
    for (const bot of this.#table.bots) bot?.finish();
    await this.#askAll("postprocessing");
  }

  async #askAll(phase: Phase, deadlineMs?: number): Promise<void> {
    const remotes = this.#playing();
    await allOrDeadline(
      remotes.map((remote) => remote.ask(phase)),
      deadlineMs,
    );
    for (const remote of remotes) remote.collect(phase);
  }

  #playing(): RemoteSeat[] {
    return this.#remotes.filter((remote): remote is RemoteSeat => remote?.playing === true);
  }
}

function allOrDeadline(answers: readonly unknown[], deadlineMs?: number): Promise<unknown> {
  const all = Promise.all(answers);
  if (deadlineMs === undefined) return all;
  return new Promise((resolve, reject) => {
    const cancel = setDeadline(deadlineMs, () => resolve(undefined));
    all.then(resolve, reject).finally(cancel);
  });
}
