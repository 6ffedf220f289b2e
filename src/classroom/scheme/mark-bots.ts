/** Marks a class's bots against the goals of a scheme. */

import pMap from "p-map";
import type { SeatRecord } from "../../arena/play/records.js";
import { groupsOf } from "../../arena/play/rounds.js";
import type { Assessment } from "../../arena/scheme/assessment.js";
import { criterionOf } from "../../arena/scheme/criterion.js";
import { judge } from "../../arena/scheme/judge.js";
import { limitedTo } from "../../bots/package.js";
import { nameSubmissions } from "../../bots/submission.js";
import type { Allow } from "../../catalogue/allow.js";
import { InputError, quote } from "../../core/errors.js";
import type { Seed } from "../../core/randomness/random.js";
import { counted } from "../../core/values/text.js";
import { type Checker, findProblems } from "../../runner/check-bots.js";
import { usualJobs } from "../../runner/cores.js";
import { withRunner } from "../../runner/open.js";
import type { Runner } from "../../runner/runner.js";
import { SlowGames } from "../../runner/slow-games.js";
import { readGame } from "../../store/games.js";
import { saveSubmissions } from "../../store/submissions.js";
import type { ClassOfBots } from "../bots/class.js";
import {
  chooseSeed,
  inNameOrder,
  type MarkedStudent,
  type Marking,
  type Marks,
  unmarkable,
} from "../marks/marks.js";
import type { Contestant, Goal } from "./goal.js";
import { type Playing, playGoal, type StoredAttempt, wasMarkedEarlier } from "./goal-player.js";

const MAX_TOTAL_GAMES = 1_000_000;
const TOO_SLOW = "It ran out of time in every game that it played.";

/** By the bot's name, an attempt at each goal. */
type Attempts = Map<string, StoredAttempt[]>;

export interface BotMarking extends Marking {
  /** One that is open already, and stays open. */
  readonly runner?: Runner;
  /** The caller stores the submissions, and those of the games that it wants for good. */
  readonly onlyCaches?: boolean;
}

/** `goalsFor` deals the goals' boards. */
export async function markBots(
  marking: BotMarking,
  { students, missing, notesOn }: ClassOfBots,
  goalsFor: (seed: Seed) => readonly Goal[],
  allow: Allow,
): Promise<Omit<Marks, "subject" | "title"> | undefined> {
  const bots = limitedTo(inNameOrder(nameSubmissions(students, [])), allow);
  const { store, assignment } = marking;
  const packed = bots.flatMap(({ name, source }) => (source ? { name, source } : []));
  const seed = await chooseSeed(marking, (seed) => wasMarkedEarlier(store, goalsFor(seed), packed));
  const goals = goalsFor(seed);
  checkLength(goals, bots.length);
  if (!marking.onlyCaches) saveSubmissions(store, assignment, bots);
  const criteria = goals.map((goal) => criterionOf(goal, namesOfOpponents(goal)));
  const timed = goals.filter(({ rules }) => rules.limits.deadlines);
  const jobs =
    marking.jobs ?? usualJobs(1 + Math.max(0, ...timed.map(({ opponents }) => opponents.length)));

  const markWith = async (runner: Runner): ReturnType<typeof markBots> => {
    const collection = marking.onlyCaches ? undefined : assignment;
    const checker = { ...marking, runner, jobs, collection };
    await checkSchemeBots(checker, goals);
    const decided = bots.filter(({ undecided }) => undecided === undefined);
    const problems = await findProblems(checker, mostLenient(goals).rules, decided);
    const players = decided.flatMap(({ name, source }) =>
      source && !problems.has(name) ? { name, source } : [],
    );
    const playing = { ...checker, ...progressOf(marking, goals, players.length) };
    const references = await playReferences(playing, goals);
    const attempts = await playClass(playing, goals, players, references);

    const marked = bots.map((bot): MarkedStudent => {
      const problem = problems.get(bot.name);
      if (bot.undecided !== undefined) return { ...bot, problem: undefined, checks: [] };
      if (problem !== undefined) return { ...bot, ...unmarkable(criteria, problem) };
      return { ...bot, ...assess(marking, goals, attempts.get(bot.name) ?? [], references) };
    });
    return { seed, criteria, students: marked, missing, notes: notesOn(bots) };
  };
  return marking.runner ? markWith(marking.runner) : withRunner(marking, markWith);
}

function namesOfOpponents(goal: Goal): string[][] {
  return groupsOf(goal).map((group) => group.map(({ name }) => name));
}

function checkLength(goals: readonly Goal[], students: number): void {
  const games = students * goals.reduce((sum, goal) => sum + goal.games, 0);
  if (games <= MAX_TOTAL_GAMES) return;
  throw new InputError(
    `that is ${games} games, past the limit of ${MAX_TOTAL_GAMES}; lower the goals' --games`,
  );
}

/** A bot that starts within any goal's limits should get to play that goal. */
function mostLenient(goals: readonly Goal[]): Goal {
  const [goal] = goals;
  const most = (limit: "startupMs" | "memoryMb"): number =>
    Math.max(...goals.map(({ rules }) => rules.limits[limit]));
  const limits = { ...goal.rules.limits, startupMs: most("startupMs"), memoryMb: most("memoryMb") };
  return { ...goal, rules: { ...goal.rules, limits } };
}

/** An opponent that cannot start would hand every student a win. */
async function checkSchemeBots({ runner }: Checker, goals: readonly Goal[]): Promise<void> {
  for (const { name, rules, opponents, reference } of goals) {
    for (const bot of reference ? [...opponents, reference] : opponents) {
      const problem = bot.source.kind === "built-in" ? null : await runner.check(rules, bot.source);
      if (problem === null) continue;
      throw new InputError(
        `the goal ${quote(name)}: ${bot.name} does not start: ${problem.split("\n")[0]}`,
      );
    }
  }
}

function progressOf(
  { watcher, store }: Marking,
  goals: readonly Goal[],
  players: number,
): Pick<Playing, "advance" | "waitFor"> {
  const total = goals.reduce(
    (sum, { games, reference }) => sum + games * (players + (reference ? 1 : 0)),
    0,
  );
  watcher.say(
    `Playing ${counted(total, "game")}. Each is kept in ${store.path}, and is not played twice.`,
  );
  let done = 0;
  const slow = new SlowGames(() => advance(0));
  const advance = (games: number): void => {
    done += games;
    watcher.show(done, total, slow.names);
  };
  return { advance, waitFor: slow.waitFor };
}

/** By goal, the games of the bot whose turns are the measure. */
async function playReferences(
  playing: Playing,
  goals: readonly Goal[],
): Promise<(readonly SeatRecord[])[]> {
  const references: (readonly SeatRecord[])[] = [];
  for (const goal of goals) {
    const records = goal.reference ? (await playGoal(playing, goal, goal.reference)).records : [];
    if (goal.reference) checkReference(goal, records);
    references.push(records);
  }
  return references;
}

/** A board that it lost by a fault of its own would be left out of every student's mark. */
function checkReference({ name, reference }: Goal, records: readonly SeatRecord[]): void {
  const forfeit = firstForfeit(records);
  if (!forfeit && records.some(({ result }) => result === "win")) return;
  const problem = forfeit ? `forfeits a game (${forfeit})` : "finishes no board";
  throw new InputError(
    `the goal ${quote(name)}: ${reference?.name} ${problem}, so its turns are no measure`,
  );
}

async function playClass(
  playing: Playing & Checker,
  goals: readonly Goal[],
  players: readonly Contestant[],
  references: readonly (readonly SeatRecord[])[],
): Promise<Attempts> {
  const attempts: Attempts = new Map(players.map(({ name }) => [name, []]));
  await pMap(
    players.flatMap((player) => goals.map((goal, index) => ({ player, goal, index }))),
    async ({ player, goal, index }) => {
      const own = attempts.get(player.name) ?? [];
      own[index] = await playGoal(playing, goal, player, references[index]);
    },
    { concurrency: playing.jobs, signal: playing.signal },
  );
  return attempts;
}

function assess(
  { store }: Marking,
  goals: readonly Goal[],
  attempts: readonly StoredAttempt[],
  references: readonly (readonly SeatRecord[])[],
): Assessment & Pick<MarkedStudent, "games" | "forfeit"> {
  const checks = goals.map((goal, index) => {
    const { records, tooSlow } = attempts[index];
    const check = judge(goal, records, references[index]);
    return tooSlow ? { ...check, reason: `${check.reason} ${TOO_SLOW}` } : check;
  });
  const games = checks.flatMap(({ id, passed }, index) =>
    attempts[index].worst.slice(0, passed ? 1 : undefined).map(({ round, record }) => ({
      ...{ criterion: id, round, seat: record.seat },
      read: () => readGame(store, attempts[index].ids[round]),
    })),
  );
  const forfeit = firstForfeit(attempts.flatMap(({ records }) => records));
  return { checks, games, forfeit };
}

/** Its reason, in one line. */
function firstForfeit(records: readonly SeatRecord[]): string | undefined {
  return records.find(({ forfeit }) => forfeit)?.forfeit?.split("\n")[0];
}
