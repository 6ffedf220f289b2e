/** Watch, Measure and Check. Their games are those of `watch`, `sim` and `grade`. */
import { BatchTally } from "../../../arena/measure/batch-tally.js";
import type { Participant } from "../../../arena/play/deal.js";
import { recordSeat, type SeatRecord } from "../../../arena/play/records.js";
import { type Lineup, lineUp, playRound, seatGame } from "../../../arena/play/rounds.js";
import { attemptGoal, type RoundPlayer } from "../../../arena/scheme/attempt.js";
import { judge } from "../../../arena/scheme/judge.js";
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
  const [bot, ...opponents] = run.players(goal.opponents);
  const gamesOf =
    (player: Participant): RoundPlayer =>
    async (round) => {
      const [record] = await recordRound(run, goal, { bots: [player], opponents }, round);
      return { record };
    };
  const model = goal.reference && run.builtIn(goal.reference.name);
  const reference = model ? (await attemptGoal(goal, gamesOf(model))).records : [];
  const { records, worst } = await attemptGoal(goal, gamesOf(bot), reference);
  const { passed, reason } = judge(goal, records, reference);
  const worstGame = (worst[0]?.round ?? 0) + 1;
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
