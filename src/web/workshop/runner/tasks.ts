/** Watch, Measure and Check. Their games are those of `watch`, `sim` and `grade`. */
import { BatchTally } from "../../../arena/measure/batch-tally.js";
import { WorstGames } from "../../../arena/measure/worst-games.js";
import type { Participant } from "../../../arena/play/deal.js";
import { recordSeat, type SeatRecord } from "../../../arena/play/records.js";
import { type Lineup, lineUp, playRound, seatGame } from "../../../arena/play/rounds.js";
import { isOutOfReach, judge } from "../../../arena/scheme/judge.js";
import { formatReplay } from "../../../core/replay.js";
import {
  type Conditions,
  type Goal,
  MAX_LINE_LENGTH,
  type Outcome,
  type Task,
} from "../messages.js";
import type { Run } from "./run.js";

const MS_BETWEEN_REPORTS = 150;
/** A bot that crashes in all its first games has a fault to fix, and need not wait for the rest. */
const CRASHES_THAT_END_A_CHECK = 3;

export async function carryOut(task: Task, run: Run): Promise<void> {
  if (task.type === "watch") return watch(run, task, task.gameNumber ?? 1);
  if (task.type === "measure") return measure(run, task, task.games);
  for (const goal of task.goals) {
    if (!(await check(run, goal))) return;
  }
}

async function watch(run: Run, conditions: Conditions, gameNumber: number): Promise<void> {
  const seating = seatGame(run.players(conditions.opponents), gameNumber - 1);
  const { match } = await run.play(conditions, seating);
  run.send({ type: "replay", text: formatReplay(match.replay()) });
}

async function measure(run: Run, conditions: Conditions, games: number): Promise<void> {
  const { game } = run.entry;
  const lineup = lineUp(game, run.players(conditions.opponents));
  const tally = new BatchTally({ game, lineup, games, seed: conditions.seed });
  const outcomes: Outcome[] = [];
  let reportedAt = 0;
  for (let round = 0; !tally.done; round++) {
    const records = await recordRound(run, conditions, lineup, round);
    tally.add({ round, records });
    outcomes.push({ result: records[0].result, turns: records[0].turns });
    if (!tally.done && performance.now() - reportedAt < MS_BETWEEN_REPORTS) continue;
    const { players, verdict } = tally.report();
    run.send({ type: "standings", standings: [...players], verdict, outcomes: outcomes.splice(0) });
    reportedAt = performance.now();
  }
}

/** Says whether the goal was met. */
async function check(run: Run, goal: Goal): Promise<boolean> {
  const [bot, ...rivals] = run.players(goal.opponents);
  const bots = goal.reference ? [bot, run.builtIn(goal.reference.name)] : [bot];
  const own: SeatRecord[] = [];
  const reference: SeatRecord[] = [];
  const worst = new WorstGames(1);
  for (let round = 0; round < goal.games; round++) {
    const [record, model] = await recordRound(run, goal, { bots, rivals }, round);
    own.push(record);
    if (model) reference.push(model);
    // In a race, the worst game is the one that is furthest behind, on a board that can be won.
    if (!model || model.result === "win")
      worst.add({ round, record: { ...record, turns: record.turns - (model?.turns ?? 0) } });
    if (record.forfeit && isOutOfReach(goal, own, reference)) break;
    if (own.length === CRASHES_THAT_END_A_CHECK && own.every(({ forfeit }) => forfeit)) break;
  }
  const { passed, reason } = judge(goal, own, reference);
  const worstGame = (worst.games[0]?.round ?? 0) + 1;
  run.send({ type: "goal", passed, reason: reason.slice(0, MAX_LINE_LENGTH), worstGame });
  return passed;
}

async function recordRound(
  run: Run,
  conditions: Conditions,
  lineup: Lineup<Participant>,
  round: number,
): Promise<SeatRecord[]> {
  run.gameNumber = round + 1;
  const appearances = await playRound(lineup, round, (seating) => run.play(conditions, seating));
  return appearances?.map(recordSeat) ?? [];
}
