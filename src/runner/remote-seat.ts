import type { Deal } from "../arena/play/deal.js";
import { missIfLate } from "../arena/play/lateness.js";
import type { BotOptions } from "../arena/play/user-bot.js";
import type { Sender } from "../catalogue/bot-kit.js";
import { InputError } from "../core/errors.js";
import { type Fault, type Phase, penalize, turnOf } from "../core/faults.js";
import type { Match } from "../core/match.js";
import { botKey } from "../core/randomness/streams.js";
import type { Seat } from "../core/seat.js";
import type { Answer, BotProcess, Failure } from "./process/bot-process.js";
import type { Request } from "./process/protocol.js";
import { Watchdog } from "./process/watchdog.js";

interface SeatOptions {
  readonly match: Match;
  readonly seat: number;
  readonly process: BotProcess;
  readonly sender: Sender;
  readonly deal: Deal;
  readonly options: BotOptions;
}

interface Question {
  readonly phase: Phase;
  readonly turn: number;
  readonly answered: Promise<void>;
  answer?: Answer;
}

/** A bot's process in its seat. An answer that is late is collected on a later turn. */
export class RemoteSeat implements Seat {
  firstFault: Fault | null = null;
  readonly #options: SeatOptions;
  readonly #deadline: Watchdog;
  #question?: Question;
  #turnAsked = 0;

  constructor(options: SeatOptions) {
    const { match, seat, process } = options;
    this.#options = options;
    this.#deadline = new Watchdog(process);
    process.onOutput = (text) => match.notes.print(seat, this.#turnAsked, text);
    process.onDrawing = (request) => {
      if (match.recorded) match.notes.draw(seat, this.#turnAsked, request);
    };
  }

  think(phase: Phase): Promise<void> {
    const { match, process } = this.#options;
    // A bot alone holds nobody up.
    const deadlines = match.names.length > 1 ? process.limits.deadlines : undefined;
    if (phase === "start-up") return this.#start();
    if (phase === "postprocessing") return this.#sayGoodbye();
    const limitMs = phase === "turn" ? deadlines?.turnMs : deadlines?.preprocessingMs;
    return limitMs === undefined ? this.#ask(phase) : this.#askWithin(limitMs, phase);
  }

  prepare(): void {
    this.#collect("preprocessing");
  }

  act(): unknown {
    return this.#collect("turn");
  }

  finish(): void {
    this.#deadline.stop();
    if (this.#question) this.#collect("postprocessing");
  }

  /** Starts the process, on an allowance of its own. A failure waits to be collected. */
  async #start(): Promise<void> {
    const failure = await this.#options.process.start();
    if (!failure) return;
    this.#question = {
      phase: "start-up",
      turn: 0,
      answered: Promise.resolve(),
      answer: { failure },
    };
  }

  /** Resolves when the answer is in. A bot that still owes an answer is not asked again. */
  #ask(phase: Phase): Promise<void> {
    this.#question ??= this.#pose(phase);
    return this.#question.answered;
  }

  /** Resolves then, or at the deadline. */
  #askWithin(ms: number, phase: Phase): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#deadline.watch(ms, resolve);
      this.#ask(phase).then(resolve, reject);
    });
  }

  /** The action to play, if one has come. A bot that is late misses the turn. */
  #collect(phase: Phase): unknown {
    const { match, seat } = this.#options;
    const question = this.#question;
    if (question?.answer) {
      this.#question = undefined;
      match.notes.endLine(seat);
      if (question.answer.failure) return this.#fail(question, question.answer.failure);
    }
    const isLate = missIfLate(match, seat, phase, question?.answer && question.phase);
    return question && phase === "turn" && !isLate ? this.#check(question) : undefined;
  }

  /** First hears out an answer that the game's end overtook. Only a failure still matters there. */
  async #sayGoodbye(): Promise<void> {
    const { match, seat } = this.#options;
    const question = this.#question;
    await question?.answered;
    this.#question = undefined;
    if (question?.answer?.failure) this.#fail(question, question.answer.failure);
    if (!match.hasForfeited(seat)) await this.#ask("postprocessing");
  }

  #pose(phase: Phase): Question {
    const { match, seat, process } = this.#options;
    const request = this.#request(phase);
    const answer = phase === "preprocessing" ? this.#begin(request) : process.ask(request);
    const answered = answer.then((given) => {
      question.answer = given;
      if (given.failure) return;
      // To the microsecond, since every bot is sent all of these, and long numbers are slow to read.
      const seconds = Math.round(process.timeMs.last * 1000) / 1e6;
      if (phase === "turn") match.conduct[seat].turnDurations.push(seconds);
      if (phase === "preprocessing") match.conduct[seat].preprocessingDuration = seconds;
    });
    const question: Question = { phase, turn: turnOf(phase, match), answered };
    this.#turnAsked = question.turn;
    return question;
  }

  /** A process that ends after its last game has done this game no wrong, so it gets a new start. */
  async #begin(request: Request): Promise<Answer> {
    const { process, match, seat } = this.#options;
    const wasUsed = process.used;
    const answer = await process.ask(request);
    if (!wasUsed || answer.failure?.kind !== "ended" || match.hasForfeited(seat)) return answer;
    const failure = await process.start();
    return failure ? { failure } : process.ask(request);
  }

  #request(phase: Phase): Request {
    const { match, seat, sender, deal, options } = this.#options;
    const { game, state } = match;
    if (phase === "turn") return { type: "turn", view: sender.view(state.view(seat)) };
    if (phase === "postprocessing") {
      return {
        type: "end",
        view: sender.view(state.view(seat)),
        stats: state.stats(match.conduct),
      };
    }
    return {
      type: "start",
      game: game.id,
      name: match.names[seat],
      seed: botKey(deal.seed, seat, deal.boardNumber, deal.rotation),
      options,
      setting: sender.setting(game.setting(match.board)),
      view: sender.view(state.preprocessingView?.(seat) ?? state.view(seat)),
    };
  }

  #check(question: Question): unknown {
    try {
      return this.#options.match.state.checkAction(question.answer?.action);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return this.#fail(question, { kind: "threw", message: error.message });
    }
  }

  #fail({ phase, turn }: Question, { kind, message, detail }: Failure): undefined {
    const { match, seat, deal } = this.#options;
    const late = turn !== turnOf(phase, match) ? `, asked on turn ${turn}` : "";
    const problem = kind === "threw" || kind === "unloadable" ? message : `the bot ${message}`;
    const forgiven = deal.continueOnError && kind === "threw";
    const fault = penalize(match, { seat, phase, problem: problem + late, detail, forgiven });
    this.firstFault ??= fault;
    return undefined;
  }
}
