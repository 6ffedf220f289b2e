/** runner.js: plays a workshop bot's games, inside the sandbox. */

import { BatchTally } from "../../../arena/measure/batch-tally.js";
import { localBot, type Participant, setTable } from "../../../arena/play/deal.js";
import { builtInBot, withDistinctNames } from "../../../arena/play/lineup.js";
import { recordSeat } from "../../../arena/play/records.js";
import { lineUp, playRound, type Seating, seatGame } from "../../../arena/play/rounds.js";
import type { Table } from "../../../arena/play/table.js";
import { printForBot } from "../../../core/bot-seat.js";
import { messageOf } from "../../../core/errors.js";
import { formatReplay } from "../../../core/replay.js";
import { findEntry } from "../../../games/index.js";
import { optionsFrom } from "../../play/setup.js";
import {
  type Job,
  LOADING,
  MAX_LINE_LENGTH,
  MAX_LOG_LINES,
  type Outcome,
  type Report,
} from "../messages.js";
import { loadBot, scriptFor } from "./load-bot.js";
import { LoopWatch } from "./loop-watch.js";
import { captureConsole, linesIn } from "./output.js";

const MS_BETWEEN_REPORTS = 150;

class Run {
  readonly #job: Job;
  readonly #send: (report: Report) => void;
  readonly #script: string;
  #gameNumber = 0;
  #turn?: number;
  #faulted = false;
  #linesPrinted = 0;

  constructor(job: Job, send: (report: Report) => void) {
    this.#job = job;
    this.#send = send;
    this.#script = scriptFor(job);
  }

  async start(): Promise<void> {
    const { game, rival, games } = this.#job;
    captureConsole((text) => {
      printForBot(`${text}\n`);
      this.#showLive(text);
    });
    const loops = new LoopWatch((line) => this.#send({ type: "loop", when: this.#when(), line }));
    try {
      const own = loadBot(this.#job, this.#script, loops);
      const rivals = rival ? [builtInBot(findEntry(game), rival)] : [];
      const bots = withDistinctNames([own, ...rivals]).map(localBot);
      if (games) await this.#measure(bots, games);
      else await this.#watch(bots);
    } catch (error) {
      this.#complain("", messageOf(error), (error as Error | undefined)?.stack);
    }
    this.#send({ type: "done" });
  }

  /** Up to a limit: a loop that prints must not flood the page. */
  #showLive(line: string): void {
    if (++this.#linesPrinted > MAX_LOG_LINES) return;
    const notice = `Only the first ${MAX_LOG_LINES} lines are shown. A watched game has the last ones too, by turn.`;
    const text = this.#linesPrinted < MAX_LOG_LINES ? line.slice(0, MAX_LINE_LENGTH) : notice;
    this.#send({ type: "log", when: this.#when(), text });
  }

  async #watch(bots: readonly Participant[]): Promise<void> {
    const { match } = await this.#play(seatGame(bots, (this.#job.gameNumber ?? 1) - 1));
    this.#send({ type: "replay", text: formatReplay(match.replay()) });
  }

  /** The games, the tally and the verdict are those of `gridarena sim`. */
  async #measure(bots: readonly Participant[], games: number): Promise<void> {
    const { game } = findEntry(this.#job.game);
    const lineup = lineUp(game, bots);
    const tally = new BatchTally({ game, lineup, games, seed: this.#job.seed });
    const outcomes: Outcome[] = [];
    let reportedAt = 0;
    for (let round = 0; !tally.done; round++) {
      this.#gameNumber = round + 1;
      const appearances = await playRound(lineup, round, (seating) => this.#play(seating));
      const records = appearances?.map(recordSeat) ?? [];
      tally.add({ round, records });
      outcomes.push({ result: records[0].result, turns: records[0].turns });
      if (!tally.done && performance.now() - reportedAt < MS_BETWEEN_REPORTS) continue;
      const { players, verdict } = tally.report();
      this.#send({
        type: "standings",
        standings: [...players],
        verdict,
        outcomes: outcomes.splice(0),
      });
      reportedAt = performance.now();
    }
  }

  async #play({ seated, boardNumber, rotation }: Seating<Participant>): Promise<Table> {
    const { game, flags, seed, games } = this.#job;
    const entry = findEntry(game);
    const deal = { game: entry.game, options: optionsFrom(entry, flags), seed, boardNumber };
    this.#turn = 0;
    const table = setTable({ ...deal, rotation, unrecorded: games !== undefined }, seated);
    await table.playOut({
      observer: ({ state }) => {
        this.#turn = state.turn + 1;
      },
    });
    this.#reportFirstFault(table);
    return table;
  }

  #reportFirstFault({ match, faults }: Table): void {
    const seat = match.names.indexOf(this.#job.name);
    const forfeit = match.forfeits.find((forfeit) => forfeit.seat === seat);
    if (!forfeit || this.#faulted) return;
    this.#faulted = true;
    this.#complain(this.#when(forfeit.turn), forfeit.reason, faults[seat]?.detail);
  }

  #complain(when: string, message: string, stack?: string): void {
    const text = message.slice(0, MAX_LINE_LENGTH);
    this.#send({ type: "error", when, text, lines: linesIn(this.#script, stack) });
  }

  #when(turn = this.#turn): string {
    if (turn === undefined) return LOADING;
    return this.#gameNumber > 0 ? `game ${this.#gameNumber}, turn ${turn}` : `turn ${turn}`;
  }
}

addEventListener("message", ({ data, ports: [port] }: MessageEvent<Job>) => {
  void new Run(data, (report) => port.postMessage(report)).start();
});
