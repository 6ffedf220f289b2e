/** Plays games on this machine, each bot in a process of its own. */

import type { Fixture, PlayedGame, Rules, SeatResult } from "../../arena/fixtures/types.js";
import { secondsNow } from "../../arena/play/clock.js";
import { setTable } from "../../arena/play/deal.js";
import type { Observer, Table } from "../../arena/play/table.js";
import type { BotPackage } from "../../bots/package.js";
import type { Match } from "../../core/match.js";
import { formatReplay } from "../../core/replay.js";
import { rounded } from "../../core/values/text.js";
import { hashOf } from "../../files/hash.js";
import { findEntry } from "../../games/index.js";
import type { BotProcess, Failure } from "../process/bot-process.js";
import { type Installed, install, UnfitBot } from "../referee/install.js";
import { remoteBot } from "../remote-seat.js";
import type { Runner } from "../runner.js";
import { MemoryWatch } from "../sandbox/memory-watch.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import { ProcessPool } from "./process-pool.js";

export class LocalRunner implements Runner {
  readonly #workFolder: string;
  readonly #sandbox?: Sandbox;
  readonly #pool: ProcessPool;
  readonly #installed = new Map<string, Promise<Installed>>();
  #closed = false;

  constructor(workFolder: string, sandbox?: Sandbox) {
    this.#workFolder = workFolder;
    this.#sandbox = sandbox;
    this.#pool = new ProcessPool(sandbox !== undefined);
  }

  async check(rules: Rules, bot: BotPackage): Promise<string | null> {
    try {
      const installed = await this.#install(rules, bot);
      const process = this.#take(rules, installed);
      const failure = await process.start().finally(() => this.#pool.release(process));
      this.#checkOpen();
      return failure ? installed.tidy(describeFalseStart(failure, bot)) : null;
    } catch (error) {
      if (error instanceof UnfitBot) return error.message;
      throw error;
    }
  }

  async play(rules: Rules, fixture: Fixture, bots: readonly BotPackage[]): Promise<PlayedGame> {
    const { seed, continueOnError, limits } = rules;
    const boards = [rules.options, ...(rules.moreOptions ?? [])];
    const options = boards[fixture.board % boards.length];
    const entry = findEntry(rules.game);
    const installed = await Promise.all(bots.map((bot) => this.#install(rules, bot)));
    const processes = installed.map((bot) => this.#take(rules, bot));
    try {
      const which = {
        boardNumber: fixture.board,
        rotation: fixture.rotation ?? rotationOf(fixture),
      };
      const deal = { game: entry.game, options, seed, continueOnError, ...which };
      const seated = fixture.seats.map((name, seat) =>
        remoteBot(entry, { name, options: bots[seat].options }, processes[seat], limits.deadlines),
      );
      const table = setTable(deal, seated);
      await table.playOut({ observer: timeLimit(rules.gameMs) });
      this.#checkOpen();
      return writeUp(fixture, table, installed);
    } finally {
      await Promise.all(processes.map((process) => this.#pool.release(process)));
    }
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#pool.close();
    await Promise.allSettled(this.#installed.values());
  }

  /** A bot that we stopped has not forfeited. */
  #checkOpen(): void {
    if (this.#closed) throw new Error("The game was abandoned");
  }

  #install(rules: Rules, bot: BotPackage): Promise<Installed> {
    const key = `${rules.game} ${bot.id}`;
    const installed =
      this.#installed.get(key) ??
      install(findEntry(rules.game), bot, this.#workFolder, this.#sandbox);
    this.#installed.set(key, installed);
    return installed;
  }

  #take({ limits }: Rules, bot: Installed): BotProcess {
    this.#checkOpen();
    return this.#pool.take(bot, limits);
  }
}

function describeFalseStart({ kind, message, detail = "" }: Failure, bot: BotPackage): string {
  const problem = MemoryWatch.explain(kind === "unloadable" ? message : `it ${message}`);
  const isClass = bot.kind === "python" || bot.kind === "script";
  const advice = kind === "silent" && isClass ? "; move slow work into its preprocessing" : "";
  return `${problem}${advice}\n${detail.trim() === message ? "" : detail}`.trim();
}

/** Ends a game that goes on too long, for the slowest bot. The time runs from its first turn. */
function timeLimit(gameMs = Infinity): Observer {
  let deadline: number | undefined;
  return (match) => {
    deadline ??= secondsNow() + gameMs / 1000;
    if (match.over || secondsNow() < deadline) return;
    const reason = `the game took longer than ${rounded(gameMs / 1000)} s`;
    const seconds = match.names.map((_, seat) => conductOf(match, seat).seconds);
    const seat = seconds.indexOf(Math.max(...seconds));
    match.forfeit({ turn: match.state.turn + 1, seat, reason });
  };
}

/** Each pairing has random streams of its own, or a bot's luck would repeat against every rival. */
function rotationOf({ seats }: Fixture): number {
  return seats.length === 1 ? 0 : Number.parseInt(hashOf(seats).slice(0, 12), 16);
}

function writeUp(
  fixture: Fixture,
  { match, faults }: Table,
  bots: readonly Installed[],
): PlayedGame {
  const tidy = (seat: number, text: string): string => MemoryWatch.explain(bots[seat].tidy(text));
  // A replay may be published, so the notes of its bots stay out of it.
  const { logs = [], drawings, ...replay } = match.replay();
  const forfeits = replay.forfeits.map((it) => ({ ...it, reason: tidy(it.seat, it.reason) }));
  const results = match.outcome().map((outcome, seat) => {
    const forfeit = forfeits.find((it) => it.seat === seat);
    return {
      ...outcome,
      ...conductOf(match, seat),
      forfeit: forfeit ? { turn: forfeit.turn, reason: forfeit.reason } : null,
    };
  });
  return {
    result: { ...fixture, turns: match.state.turn, results },
    record: {
      replay: formatReplay({ ...replay, forfeits }),
      log: logs.map((line) => ({ ...line, text: bots[line.seat].tidy(line.text) })),
      drawings,
      errors: faults.map((fault, seat) => fault && tidy(seat, fault.detail)),
    },
  };
}

function conductOf(match: Match, seat: number): Pick<SeatResult, "misses" | "seconds"> {
  const { misses, turnDurations, preprocessingDuration } = match.conduct[seat];
  const seconds = turnDurations.reduce((sum, turn) => sum + turn, preprocessingDuration ?? 0);
  return { misses: misses.length, seconds };
}
