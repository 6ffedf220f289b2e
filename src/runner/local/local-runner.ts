/** Plays games on this machine, with each user's bot in a process of its own. */

import type { Fixture, PlayedGame, Rules } from "../../arena/fixtures/types.js";
import { secondsNow } from "../../arena/play/clock.js";
import { type Deal, localBot, setTable } from "../../arena/play/deal.js";
import { builtInBot } from "../../arena/play/lineup.js";
import type { Observer, Table } from "../../arena/play/table.js";
import type { BotPackage } from "../../bots/package.js";
import { formatReplay } from "../../core/replay.js";
import { rounded } from "../../core/values/text.js";
import { hashOf } from "../../files/hash.js";
import { findEntry } from "../../games/index.js";
import { isQuickOpponent } from "../choice.js";
import type { NamedBot } from "../install.js";
import type { BotProcess, Failure } from "../process/bot-process.js";
import { HAS_PROC } from "../process/proc.js";
import type { Runner } from "../runner.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import type { LentBot } from "./process-pool.js";
import { ProcessPool, UnfitBot } from "./process-pool.js";
import { withSecondTry } from "./second-try.js";

/** A quick opponent has no process. */
type Seated = LentBot | undefined;

export class LocalRunner implements Runner {
  readonly #pool: ProcessPool;
  readonly #provenFailures = new Set<string>();

  constructor(workFolder: string, sandbox?: Sandbox, maxSpareMb?: number) {
    this.#pool = new ProcessPool(workFolder, sandbox, maxSpareMb);
  }

  async check(rules: Rules, bot: BotPackage): Promise<string | null> {
    try {
      return await this.#run(rules, [{ name: "", source: bot }], async ([{ process, tidy }]) => {
        const failure = await process.start();
        const value = failure ? tidy(describeFalseStart(failure, bot)) : null;
        return { value, doubts: [process.doubtfulFailure] };
      });
    } catch (error) {
      if (error instanceof UnfitBot) return error.message;
      throw error;
    }
  }

  play(rules: Rules, fixture: Fixture, packages: readonly BotPackage[]): Promise<PlayedGame> {
    const named = fixture.seats.map((name, seat) => ({ name, source: packages[seat] }));
    const apart = named.filter(({ source }) => !isQuickOpponent(source, packages, rules.limits));
    return this.#run(rules, apart, async (lent) => {
      const bots = named.map((bot): Seated => lent[apart.indexOf(bot)]);
      const players = named.map(
        ({ name, source }, seat) =>
          bots[seat] ?? localBot({ ...builtInBot(findEntry(rules.game), source.main), name }),
      );
      const table = setTable(dealOf(rules, fixture), players);
      await table.playOut({ observer: timeLimit(bots, rules.gameMs) });
      const doubts = lent.map((bot) => doubtAbout(table, bots.indexOf(bot), bot.process));
      return { value: writeUp(fixture, table, bots), doubts };
    });
  }

  close(): Promise<void> {
    return this.#pool.close();
  }

  /** `attempt` gives, by bot, each failure that may be the machine's. */
  #run<T>(
    rules: Rules,
    bots: readonly NamedBot[],
    attempt: (bots: readonly LentBot[]) => Promise<{ value: T; doubts: (string | undefined)[] }>,
  ): Promise<T> {
    return withSecondTry(async () => {
      const { value, doubts } = await this.#pool.lend(rules, bots, attempt);
      return {
        value,
        doubts: doubts.flatMap((it, bot) => (it ? `${bots[bot].source.id} ${it}` : [])),
      };
    }, this.#provenFailures);
  }
}

function dealOf(rules: Rules, { board, seats, rotation }: Fixture): Deal {
  const boards = [rules.options, ...(rules.moreOptions ?? [])];
  // Each pairing has random streams of its own, or a bot's luck would repeat against every opponent.
  const pairing = seats.length === 1 ? 0 : Number.parseInt(hashOf(seats).slice(0, 12), 16);
  return {
    game: findEntry(rules.game).game,
    options: boards[board % boards.length],
    seed: rules.seed,
    clock: secondsNow,
    continueOnError: rules.continueOnError,
    boardNumber: board,
    rotation: rotation ?? pairing,
  };
}

function doubtAbout(
  { match, faults }: Table,
  seat: number,
  process: BotProcess,
): string | undefined {
  const forfeited = match.hasForfeited(seat);
  if (forfeited && process.doubtfulFailure) return process.doubtfulFailure;
  // Only /proc tells a slow bot from one that had to wait for the processor.
  const wasSlow = forfeited ? !faults[seat] : match.conduct[seat].misses.length > 0;
  return wasSlow && !HAS_PROC ? "was slow" : undefined;
}

function describeFalseStart({ kind, message, detail = "" }: Failure, bot: BotPackage): string {
  const problem = kind === "unloadable" ? message : `it ${message}`;
  const isClass = bot.kind === "python" || bot.kind === "script";
  const advice = kind === "silent" && isClass ? "; move slow work into its preprocessing" : "";
  return `${problem}${advice}\n${detail.trim() === message ? "" : detail}`.trim();
}

/** A bot forfeits once its turns have taken too long in all. Its opponent's time is not counted. */
function timeLimit(bots: readonly Seated[], gameMs = Infinity): Observer {
  const reason = `the game took longer than ${rounded(gameMs / 1000)} s`;
  let timers: ((() => boolean) | undefined)[] | undefined;
  return (match) => {
    timers ??= bots.map((bot) => bot && startTimer(bot.process, gameMs));
    for (const [seat, hasRunOut] of timers.entries()) {
      if (hasRunOut?.() && !match.over && !match.hasForfeited(seat)) {
        match.forfeit({ turn: match.state.turn + 1, seat, reason });
      }
    }
  };
}

/** The result says whether the bot has thought for longer than `limitMs` since this call. */
function startTimer(process: BotProcess, limitMs: number): () => boolean {
  const beforeMs = process.timeMs.total;
  const stopwatch = process.stopwatch();
  // Quick answers are timed by the wall clock, so the meter must agree.
  return () => process.timeMs.total - beforeMs > limitMs && stopwatch() > limitMs;
}

function writeUp(fixture: Fixture, { match, faults }: Table, bots: readonly Seated[]): PlayedGame {
  const tidy = (seat: number, text: string): string => bots[seat]?.tidy(text) ?? text;
  // A replay may be published, so the notes of its bots stay out of it.
  const { logs = [], drawings, ...replay } = match.replay();
  const forfeits = replay.forfeits.map((it) => ({ ...it, reason: tidy(it.seat, it.reason) }));
  const results = match.outcome().map((outcome, seat) => {
    const forfeit = forfeits.find((it) => it.seat === seat);
    return {
      ...outcome,
      misses: match.conduct[seat].misses.length,
      seconds: (bots[seat]?.process.timeMs.total ?? 0) / 1000,
      forfeit: forfeit ? { turn: forfeit.turn, reason: forfeit.reason } : null,
    };
  });
  return {
    result: { ...fixture, turns: match.state.turn, results },
    record: {
      replay: formatReplay({ ...replay, forfeits }),
      log: logs.map((line) => ({ ...line, text: tidy(line.seat, line.text) })),
      drawings,
      errors: faults.map((fault, seat) => fault && tidy(seat, fault.detail)),
    },
  };
}
