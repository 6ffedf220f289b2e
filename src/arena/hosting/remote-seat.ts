import type { Sender } from "../../catalogue/bot-kit.js";
import { InputError } from "../../core/errors.js";
import { type Fault, type Phase, penalize, turnOf } from "../../core/faults.js";
import type { Match } from "../../core/match.js";
import { secondsNow } from "../play/clock.js";
import type { SeatLog } from "./game-log.js";
import type { Answer, BotProcess, Failure } from "./process/bot-process.js";
import type { Request } from "./process/protocol.js";

export interface Seating {
  readonly match: Match;
  readonly seat: number;
  readonly process: BotProcess;
  readonly sender: Sender;
  readonly log: SeatLog;
  /** The key of the bot's own random stream. */
  readonly seed: string;
  readonly continueOnError: boolean;
}

interface Question {
  readonly phase: Phase;
  readonly turn: number;
  readonly answered: Promise<void>;
  answer?: Answer;
}

/**
 * A bot's process in its seat. Asking and collecting are two steps, so that all seats think at
 * once, and so that a late answer can be collected on a later turn.
 */
export class RemoteSeat {
  firstFault: Fault | null = null;
  readonly #seating: Seating;
  #question?: Question;
  #turnAsked = 0;

  constructor(seating: Seating) {
    this.#seating = seating;
    seating.process.onOutput = (text) => seating.log.add(this.#turnAsked, text);
  }

  get playing(): boolean {
    return !this.#seating.match.hasForfeited(this.#seating.seat);
  }

  /** Starts the process, on an allowance of its own. A failure waits to be collected. */
  async start(): Promise<void> {
    const failure = await this.#seating.process.start();
    if (!failure) return;
    this.#question = {
      phase: "start-up",
      turn: 0,
      answered: Promise.resolve(),
      answer: { failure },
    };
  }

  /** Resolves when the answer is in. A bot that still owes an answer is not asked again. */
  ask(phase: Phase): Promise<void> {
    this.#question ??= this.#pose(phase);
    return this.#question.answered;
  }

  /** The action to play, if one has come. A bot that is late misses the turn. */
  collect(phase: Phase): unknown {
    const { match, seat, log } = this.#seating;
    const question = this.#question;
    if (question?.answer) {
      this.#question = undefined;
      log.flush();
      if (question.answer.failure) return this.#fail(question, question.answer.failure);
      if (question.phase === "turn") return this.#check(question, question.answer.action);
      if (question.phase === phase) return undefined;
    }
    match.miss({ turn: turnOf(phase, match), seat, cause: "late" });
    return undefined;
  }

  /** Hears out an answer that the game's end overtook. Only a failure still matters. */
  async settle(): Promise<void> {
    const question = this.#question;
    await question?.answered;
    this.#question = undefined;
    if (question?.answer?.failure) this.#fail(question, question.answer.failure);
  }

  #pose(phase: Phase): Question {
    const { match, seat, process } = this.#seating;
    const request = this.#request(phase);
    const asked = secondsNow();
    const answer = phase === "preprocessing" ? this.#begin(request) : process.ask(request);
    const answered = answer.then((given) => {
      question.answer = given;
      if (given.failure) return;
      if (phase === "turn") match.conduct[seat].turnDurations.push(secondsNow() - asked);
      if (phase === "preprocessing")
        match.conduct[seat].preprocessingDuration = secondsNow() - asked;
    });
    const question: Question = { phase, turn: turnOf(phase, match), answered };
    this.#turnAsked = question.turn;
    return question;
  }

  /** A process that ends after its last game has done this game no wrong, so it gets a new start. */
  async #begin(request: Request): Promise<Answer> {
    const { process, match, seat } = this.#seating;
    const wasUsed = process.used;
    const answer = await process.ask(request);
    if (!wasUsed || answer.failure?.kind !== "ended" || match.hasForfeited(seat)) return answer;
    const failure = await process.start();
    return failure ? { failure } : process.ask(request);
  }

  #request(phase: Phase): Request {
    const { match, seat, sender, seed } = this.#seating;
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
      seed,
      setting: sender.setting(game.setting(match.board)),
      view: sender.view(state.preprocessingView?.(seat) ?? state.view(seat)),
    };
  }

  #check(question: Question, action: unknown): unknown {
    try {
      return this.#seating.match.state.checkAction(action);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return this.#fail(question, { kind: "threw", message: error.message });
    }
  }

  #fail({ phase, turn }: Question, { kind, message, detail }: Failure): undefined {
    const { match, seat, continueOnError } = this.#seating;
    const late = turn !== turnOf(phase, match) ? `, asked on turn ${turn}` : "";
    const problem = kind === "threw" || kind === "unloadable" ? message : `the bot ${message}`;
    const forgiven = continueOnError && kind === "threw";
    const fault = penalize(match, { seat, phase, problem: problem + late, detail, forgiven });
    this.firstFault ??= fault;
    return undefined;
  }
}
