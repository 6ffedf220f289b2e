import { localBot, type Participant, setTable } from "../../../arena/play/deal.js";
import { builtInBot, withDistinctNames } from "../../../arena/play/lineup.js";
import type { Seating } from "../../../arena/play/rounds.js";
import type { Table } from "../../../arena/play/table.js";
import type { CatalogueEntry } from "../../../catalogue/entry.js";
import { printForBot } from "../../../core/bot-seat.js";
import { messageOf } from "../../../core/errors.js";
import { findEntry } from "../../../games/index.js";
import {
  type Conditions,
  isPython,
  type Job,
  LOADING,
  MAX_LINE_LENGTH,
  MAX_LOG_LINES,
  type Opponent,
  type Place,
  type Program,
  type Report,
} from "../messages.js";
import type { HostedDraft } from "./hosted.js";
import { hostScript } from "./load-bot.js";
import { captureConsole } from "./output.js";
import type { Python } from "./python-bot.js";

const MAX_PLACES = 8;
const MS_BETWEEN_PROGRESS_REPORTS = 250;

/** Plays the games of one job, and tells the page what the drafts print and get wrong. */
export class Run {
  readonly entry: CatalogueEntry;
  readonly send: (report: Report) => void;
  /** Counted from 1, if there are several. */
  gameNumber = 0;
  readonly #job: Job;
  readonly #python?: Python;
  readonly #globals = new Set(Object.keys(self));
  #own?: HostedDraft;
  #turn?: number;
  #unfinishedLine = "";
  #linesPrinted = 0;
  #progressReportedAt = 0;
  /** The drafts whose first forfeit has been reported. */
  readonly #faulted = new Set<string>();

  constructor(job: Job, python: Python | undefined, send: (report: Report) => void) {
    this.entry = findEntry(job.game);
    this.send = send;
    this.#job = job;
    this.#python = python;
    captureConsole((line) => this.#print(`${line}\n`));
    if (python) python.onPrint = (text) => this.#print(text);
  }

  /** The job's own bot, and then its opponents. */
  players(opponents: readonly Opponent[]): Participant[] {
    this.#own ??= this.#host(this.#job.bot, 0);
    const others = opponents.map((opponent, index) =>
      typeof opponent === "string" ? this.builtIn(opponent) : this.#hostOpponent(opponent, index),
    );
    return withDistinctNames([this.#own, ...others]);
  }

  builtIn(id: string): Participant {
    return localBot(builtInBot(this.entry, id));
  }

  async play(conditions: Conditions, seating: Seating<Participant>): Promise<Table> {
    const { seated, boardNumber, rotation } = seating;
    const { boards, seed, continueOnError } = conditions;
    const options = boards[boardNumber % boards.length];
    const unrecorded = this.#job.task.type !== "watch";
    const deal = { game: this.entry.game, options, seed, boardNumber, continueOnError };
    this.#forgetLastGame();
    const table = setTable({ ...deal, rotation, unrecorded }, seated);
    this.#moveOnTo(0);
    await table.playOut({ observer: ({ state }) => this.#moveOnTo(state.turn + 1) });
    this.#moveOnTo(undefined);
    this.#reportForfeits(table);
    return table;
  }

  /** For an error that ends the job. */
  reportError(error: unknown): void {
    const stack = (error as Error | undefined)?.stack;
    this.#complain("", messageOf(error), this.#own?.placesIn(stack ?? ""));
  }

  /** Shows a line that was printed with no end. */
  endLine(): void {
    if (this.#unfinishedLine) this.#show(this.#unfinishedLine);
    this.#unfinishedLine = "";
  }

  #host(program: Program, number: number): HostedDraft {
    const opponent = number > 0 ? program.name : undefined;
    const onLoop = (place: Place): void =>
      this.send({ type: "loop", when: this.#when(), place, opponent });
    return this.#python && isPython(program)
      ? this.#python.host(program, number, this.entry, onLoop)
      : hostScript(program, this.entry.game.id, onLoop);
  }

  /** If it cannot be loaded, the error must not read as the own bot's. */
  #hostOpponent(program: Program, index: number): Participant {
    const { name, sit } = this.#host(program, index + 1);
    return {
      name,
      sit(...table) {
        try {
          return sit(...table);
        } catch (error) {
          throw new Error(`The other bot, ${name}, cannot be loaded: ${messageOf(error)}`);
        }
      },
    };
  }

  #forgetLastGame(): void {
    this.#python?.clear();
    for (const name of Object.keys(self)) {
      if (!this.#globals.has(name)) Reflect.deleteProperty(self, name);
    }
  }

  #moveOnTo(turn: number | undefined): void {
    this.endLine();
    this.#turn = turn;
    const now = performance.now();
    if (now - this.#progressReportedAt < MS_BETWEEN_PROGRESS_REPORTS) return;
    this.#progressReportedAt = now;
    this.send({ type: "progress" });
  }

  #print(text: string): void {
    if (this.#turn !== undefined) printForBot(text);
    if (this.#linesPrinted >= MAX_LOG_LINES) return;
    const lines = (this.#unfinishedLine + text).split("\n");
    this.#unfinishedLine = lines.pop() ?? "";
    for (const line of lines) this.#show(line);
    if (this.#unfinishedLine.length > MAX_LINE_LENGTH) this.endLine();
  }

  /** Up to a limit: a loop that prints must not flood the page. */
  #show(line: string): void {
    if (++this.#linesPrinted > MAX_LOG_LINES) return;
    const notice = `Only the first ${MAX_LOG_LINES} lines are shown. A watched game has the last ones too, by turn.`;
    const text = this.#linesPrinted < MAX_LOG_LINES ? line.slice(0, MAX_LINE_LENGTH) : notice;
    this.send({ type: "log", when: this.#when(), text });
  }

  #reportForfeits({ match, faults }: Table): void {
    for (const { seat, turn, reason } of match.forfeits) {
      const name = match.names[seat];
      if (this.#faulted.has(name)) continue;
      this.#faulted.add(name);
      const places = this.#own?.placesIn(faults[seat]?.detail ?? "");
      const text = name === this.#own?.name ? reason : `the other bot, ${name}, lost: ${reason}`;
      this.#complain(this.#when(turn), text, places);
    }
  }

  #complain(when: string, message: string, places: readonly Place[] = []): void {
    // A recursion gives one place a thousand times.
    const distinct = new Map(places.map((place) => [`${place.line} ${place.file}`, place]));
    const text = message.slice(0, MAX_LINE_LENGTH);
    this.send({ type: "error", when, text, places: [...distinct.values()].slice(0, MAX_PLACES) });
  }

  #when(turn = this.#turn): string {
    if (turn === undefined) return LOADING;
    return this.gameNumber > 0 ? `game ${this.gameNumber}, turn ${turn}` : `turn ${turn}`;
  }
}
