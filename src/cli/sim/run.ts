/** One run of `sim`: from its flags to its report. */

import { readBoards, readSeed } from "../../arena/flags/board-flags.js";
import { readLimits } from "../../arena/flags/limit-flags.js";
import { describeLosses, LossTally, lossesToJudge } from "../../arena/measure/avoidable-losses.js";
import { BatchTally } from "../../arena/measure/batch-tally.js";
import { OpponentTallies } from "../../arena/measure/opponent-tallies.js";
import { ThinkTally } from "../../arena/measure/think-times.js";
import { SAMPLING, TurnUseTally } from "../../arena/measure/turn-use.js";
import type { RoundRecord } from "../../arena/play/records.js";
import { groupsOf, type Lineup, placeRound, seatsPerGame } from "../../arena/play/rounds.js";
import type { CatalogueEntry } from "../../catalogue/entry.js";
import { printable } from "../../core/values/text.js";
import { findEntry } from "../../games/index.js";
import { installBots } from "../../runner/install.js";
import { withWorkFolder } from "../../runner/process/cleanup.js";
import type { HostedBatch } from "../../sim/messages.js";
import type { BatchOutput } from "../../sim/outputs.js";
import { Scheduler } from "../../sim/scheduler.js";
import { asText } from "../../terminal/bot-output.js";
import { interruptible } from "../../terminal/interrupt.js";
import { ProgressBar } from "../../terminal/reports/progress.js";
import {
  describeThinkTime,
  formatOpponents,
  formatSimulation,
  formatTurnUse,
} from "../../terminal/reports/sim-table.js";
import type { Invocation } from "../command.js";
import { type ChosenBot, printJson } from "../common-flags.js";
import { adviceOnDraws, describeConduct, describeOpponents, watchCommand } from "./notes.js";
import {
  openOutputs,
  readGames,
  readJobs,
  readLineup,
  readSprt,
  readWorstCount,
} from "./settings.js";

export async function runSim(invocation: Invocation): Promise<void> {
  const entry = findEntry(invocation.operands[0]);
  const sim = new Sim(invocation, entry, await readLineup(entry, invocation));
  await sim.play();
  sim.report();
}

class Sim {
  readonly #invocation: Invocation;
  readonly #entry: CatalogueEntry;
  readonly #lineup: Lineup<ChosenBot>;
  /** The bots that are measured, and then any opponents. */
  readonly #everyone: readonly ChosenBot[];
  readonly #batch: Omit<HostedBatch, "bots">;
  readonly #games: number;
  readonly #tally: BatchTally;
  /** Present if there are several opponents, each in games of its own. */
  readonly #byOpponent?: OpponentTallies;
  readonly #turnUse?: TurnUseTally;
  readonly #thinking: readonly ThinkTally[];
  readonly #losses: readonly LossTally[];
  readonly #progress: ProgressBar;
  readonly #outputs: readonly BatchOutput[];
  /** The names of the bots that have printed, and of those that have forfeited. */
  readonly #printers = new Set<string>();
  readonly #forfeiters = new Set<string>();

  constructor(invocation: Invocation, entry: CatalogueEntry, lineup: Lineup<ChosenBot>) {
    const { flags } = invocation;
    const { bots, opponents = [], groupSizes } = lineup;
    const [gamesEach, seed, sprt] = [readGames(flags), readSeed(flags), readSprt(flags)];
    const games = gamesEach * (groupSizes?.length ?? 1);
    this.#invocation = invocation;
    this.#entry = entry;
    this.#lineup = lineup;
    this.#everyone = [...bots, ...opponents];
    this.#games = games;
    const places = (some: readonly ChosenBot[]): number[] =>
      some.map((bot) => this.#everyone.indexOf(bot));
    this.#byOpponent =
      groupSizes && new OpponentTallies({ game: entry.game, lineup, games: gamesEach, seed });
    const countTurns = entry.reviewer?.countTurns;
    const areBuiltIn = this.#everyone.every(({ source }) => source.kind === "built-in");
    const sampling = areBuiltIn ? SAMPLING.builtIn : SAMPLING.usual;
    this.#turnUse = countTurns && new TurnUseTally(lineup);
    this.#tally = new BatchTally({ game: entry.game, lineup, games, seed, sprt });
    this.#batch = {
      gameId: entry.game.id,
      boards: readBoards(entry, flags),
      seed,
      lineup: {
        bots: places(lineup.bots),
        opponents: lineup.opponents && places(lineup.opponents),
        groupSizes,
      },
      limits: readLimits(flags),
      isolate: flags.has("isolate"),
      keepMemory: flags.has("keep-memory"),
      continueOnError: flags.has("continue-on-error"),
      keepLogs: flags.has("log"),
      worstCount: readWorstCount(flags),
      sampling: countTurns && sampling,
    };
    this.#thinking = bots.map(() => new ThinkTally());
    this.#losses = bots.map(() => new LossTally(lossesToJudge(this.#batch.worstCount)));
    this.#progress = new ProgressBar(games, process.stderr);
    this.#outputs = openOutputs(
      flags,
      bots.map(({ name }) => name),
      groupSizes && this.#groupNames,
    );
  }

  async play(): Promise<void> {
    const { limits, lineup } = this.#batch;
    const jobs = readJobs(this.#invocation.flags, limits.deadlines ? seatsPerGame(lineup) : 1);
    const onRound = (round: RoundRecord): boolean => this.#count(round);
    await withWorkFolder(async (workFolder) => {
      const warm = this.#batch.keepMemory ? undefined : "trusted";
      const bots = await installBots(this.#entry, this.#everyone, workFolder, { warm });
      await interruptible((signal) => {
        const workload = { rounds: this.#games, jobs, workFolder, signal, onRound };
        return new Scheduler({ ...this.#batch, bots }, workload).run();
      }).finally(() => this.#progress.clear());
    });
  }

  /** The results go to stdout, and are the same for one seed. What varies goes to stderr. */
  report(): void {
    const { flags } = this.#invocation;
    const report = this.#tally.report();
    const thinkTimes = this.#thinking.map((tally) => tally.report());
    const losses = this.#losses.map((tally) => tally.report());
    const opponents = this.#byOpponent?.report();
    const turnUses = this.#turnUse?.reports ?? [];
    const commands = report.players.map(({ firstFault }, bot) =>
      this.#watch(firstFault?.game ?? 1, bot),
    );
    const notes = [
      ...report.players.flatMap((player, bot) => describeConduct(player, commands[bot])),
      ...report.players.flatMap(describeOpponents),
      ...adviceOnDraws(this.#entry, this.#batch.boards[0], report),
    ];
    const asides = [
      ...this.#outputs.flatMap((output) => output.save()).map((path) => `Wrote ${printable(path)}`),
      ...(flags.has("log")
        ? []
        : [...this.#printers].map(
            (name) => `${name} printed; see that with watch, or with --log FILE.`,
          )),
    ];

    if (flags.has("json")) {
      const players = report.players.map((player, bot) => ({
        ...player,
        firstFault: player.firstFault && { ...player.firstFault, command: commands[bot] },
        ...(this.#entry.reviewer?.judgeLoss && { lossCauses: losses[bot] }),
        ...turnUses[bot],
        ...(flags.has("times") && { thinkTime: thinkTimes[bot] }),
      }));
      process.stderr.write(asText([...notes, ...asides]));
      printJson({ ...report, players, opponents });
    } else {
      const times = this.#lineup.bots.map(({ name }, bot) =>
        describeThinkTime(name, thinkTimes[bot]),
      );
      process.stderr.write(asText([...asides, ...(report.games > 0 ? times : [])]));
      const luck = report.players.flatMap((player, bot) => describeLosses(player, losses[bot]));
      const turns = formatTurnUse(report.players, turnUses, this.#groupNames);
      if (opponents) process.stdout.write(formatOpponents(this.#entry.title, opponents));
      process.stdout.write(formatSimulation(report, this.#title, [turns, [...luck, ...notes]]));
    }
    if (this.#tally.done) return;
    process.stderr.write(`Stopped after ${report.games} of ${this.#games} games.\n`);
    process.exitCode = 1;
  }

  get #title(): string {
    const opponents = this.#groupNames.join(", ");
    const title = this.#entry.title + (opponents ? ` against ${opponents}` : "");
    return this.#byOpponent ? `${title}, in total` : title;
  }

  get #groupNames(): string[] {
    return groupsOf(this.#lineup).map((group) => group.map(({ name }) => name).join("+"));
  }

  #count(round: RoundRecord): boolean {
    this.#tally.add(round);
    this.#byOpponent?.add(round);
    this.#turnUse?.add(round);
    for (const output of this.#outputs) output.add(round);
    for (const [bot, { thinking, printed, forfeit }] of round.records.entries()) {
      const { name } = this.#lineup.bots[bot];
      this.#losses[bot].add(round.records[bot]);
      if (thinking) this.#thinking[bot].add(thinking);
      if (printed) this.#printers.add(name);
      if (forfeit && !this.#forfeiters.has(name)) {
        // A bot that hangs costs seconds a game, so its author should not have to wait to hear of it.
        this.#forfeiters.add(name);
        this.#progress.note(printable(`${name} forfeits game ${round.round + 1}: ${forfeit}`));
      }
    }
    this.#progress.update(this.#tally.played);
    return !this.#tally.done;
  }

  #watch(game: number, bot: number): string {
    const { bots, opponents } = this.#lineup;
    const { group, roundInGroup } = placeRound(this.#lineup, game - 1);
    return watchCommand(this.#entry, this.#invocation.flags, {
      seed: this.#batch.seed,
      game: roundInGroup + 1,
      bots: opponents ? [bots[bot], ...groupsOf(this.#lineup)[group]] : bots,
    });
  }
}
