/** runner.js: plays a workshop bot's games, inside the sandbox. */

import { setTable, type Table } from "../../../arena/play/deal.js";
import { type NamedBot, withDistinctNames } from "../../../arena/play/lineup.js";
import { gamesOfRound, type Seating, seatGame } from "../../../arena/play/rounds.js";
import { playTurn } from "../../../core/bot-seat.js";
import { messageOf } from "../../../core/errors.js";
import { formatReplay } from "../../../core/replay.js";
import { findEntry } from "../../../games/index.js";
import { builtIn } from "../../background/game-tasks.js";
import { optionsFrom } from "../../play/setup.js";
import type { Job, Report, Standing } from "../messages.js";
import { loadBot } from "./load-bot.js";
import { captureConsole, withOwnTrace } from "./output.js";

const MS_BETWEEN_REPORTS = 150;

class Run {
  readonly #job: Job;
  readonly #send: (report: Report) => void;
  #gameNumber = 0;
  #turn = 0;
  #faulted = false;

  constructor(job: Job, send: (report: Report) => void) {
    this.#job = job;
    this.#send = send;
  }

  start(): void {
    const { game, rival, games, name } = this.#job;
    captureConsole((text) => this.#send({ type: "log", when: this.#when(), text }));
    try {
      const rivals = rival ? [builtIn(findEntry(game), rival)] : [];
      const bots = withDistinctNames([loadBot(this.#job), ...rivals]);
      if (games) this.#measure(bots, games);
      else this.#watch(bots);
    } catch (error) {
      const text = withOwnTrace(messageOf(error), (error as Error | undefined)?.stack, name);
      this.#send({ type: "error", when: "", text });
    }
    this.#send({ type: "done" });
  }

  #watch(bots: readonly NamedBot[]): void {
    const { match } = this.#play(seatGame(bots, 0));
    this.#send({ type: "replay", text: formatReplay(match.replay()) });
  }

  /** The games are those that `gridarena sim` plays. */
  #measure(bots: readonly NamedBot[], games: number): void {
    const alone = !findEntry(this.#job.game).game.contest;
    const standings = bots.map(({ name }) => blankStanding(name));
    let reportedAt = 0;
    for (let round = 0; round < games; round++) {
      this.#gameNumber = round + 1;
      for (const seating of gamesOfRound(bots, alone, round))
        addResults(standings, this.#play(seating));
      if (round + 1 < games && performance.now() - reportedAt < MS_BETWEEN_REPORTS) continue;
      this.#send({ type: "standings", standings });
      reportedAt = performance.now();
    }
  }

  #play({ seated, boardNumber, rotation }: Seating<NamedBot>): Table {
    const { game, flags, seed, games } = this.#job;
    const entry = findEntry(game);
    const deal = { game: entry.game, options: optionsFrom(entry, flags), seed, boardNumber };
    this.#turn = 0;
    const table = setTable({ ...deal, rotation, unrecorded: games !== undefined }, seated);
    for (this.#turn = 1; !table.match.over; this.#turn++) playTurn(table.match, table.bots);
    for (const bot of table.bots) bot?.finish();
    this.#reportFirstFault(table);
    return table;
  }

  #reportFirstFault({ match, bots }: Table): void {
    const { name } = this.#job;
    const seat = match.names.indexOf(name);
    const forfeit = match.forfeits.find((forfeit) => forfeit.seat === seat);
    if (!forfeit || this.#faulted) return;
    this.#faulted = true;
    const text = withOwnTrace(forfeit.reason, bots[seat]?.firstFault?.detail, name);
    this.#send({ type: "error", when: this.#when(forfeit.turn), text });
  }

  #when(turn = this.#turn): string {
    return this.#gameNumber > 0 ? `game ${this.#gameNumber}, turn ${turn}` : `turn ${turn}`;
  }
}

function blankStanding(name: string): Standing {
  return { name, wins: 0, draws: 0, losses: 0, forfeits: 0, totalScore: 0, totalTurns: 0 };
}

const COLUMNS = { win: "wins", draw: "draws", loss: "losses" } as const;

function addResults(standings: Standing[], { match }: Table): void {
  for (const standing of standings) {
    const seat = match.names.indexOf(standing.name);
    if (seat < 0) continue;
    const { result, score } = match.outcome()[seat];
    standing[COLUMNS[result]]++;
    standing.totalScore += score;
    standing.totalTurns += match.state.turn;
    if (match.hasForfeited(seat)) standing.forfeits++;
  }
}

addEventListener("message", ({ data, ports: [port] }: MessageEvent<Job>) => {
  new Run(data, (report) => port.postMessage(report)).start();
});
