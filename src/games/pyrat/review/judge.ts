/**
 * Follows one rat through a game. Whether a move is a mistake depends only on the turns up to it.
 * A mistake that goes on, such as a longer way, adds the later turns to its cost. A walk to eaten
 * cheese is a mistake only once it loses a turn, but it is then dated at its first step.
 */
import type { Miss } from "../../../core/game.js";
import { type History, type Meal, opponentsOf, type Track } from "./history.js";
import { describeDetour, describeEmptyWalk, describeStandstill } from "./reasons.js";
import { Ruler } from "./ruler.js";

export interface Finding {
  /** That of the first move that lost time. */
  readonly turn: number;
  /** That of the first step of a walk to eaten cheese. */
  readonly since?: number;
  /** The way that the rat should have taken. */
  betterWay: readonly number[];
  walked: readonly number[];
  cost: number;
  reason: string;
}

/** A run of turns that took the rat nearer to a cheese. */
export interface Chase {
  readonly goal: Ruler;
  readonly first: number;
  readonly last: number;
  /** How the cheese ended. */
  readonly meal: Meal;
}

/** The rat's moves since the cheese last changed. */
interface Walk {
  readonly start: Ruler;
  /** Those that it spent moving. */
  readonly turns: number[];
  length: number;
  detour?: Finding;
}

/** A cheese that another rat ate while this one was heading for it. */
interface LostGoal {
  readonly goal: Ruler;
  readonly eatenOn: number;
  /** The turn of the player's first step after that. */
  since?: number;
  finding?: Finding;
}

export class Judge {
  readonly findings: Finding[] = [];
  readonly chases: Chase[] = [];
  readonly #history: History;
  readonly #seat: number;
  readonly #track: Track;
  readonly #cheese: Set<number>;
  readonly #misses: Map<number, Miss["cause"]>;
  /** By cell: the turn on which another rat ate the cheese there. */
  readonly #emptied = new Map<number, number>();
  /** By cell: the chases that it gave up, as an opponent was nearer. */
  readonly #givenUp = new Map<number, Omit<Chase, "meal">>();
  #walk: Walk;
  /** The nearest cheese that its moves lead to. Absent if it can reach none. */
  #goal?: Ruler;
  #lostGoals: LostGoal[] = [];
  /** It has been seen to turn away from an eaten cheese, so it does look. */
  #checksItsGoal = false;
  #standstill?: Finding;
  #lastChaseEnd = 0;

  constructor(history: History, seat: number) {
    const { replay, tracks, meals } = history;
    this.#history = history;
    this.#seat = seat;
    this.#track = tracks[seat];
    this.#cheese = new Set(replay.board.cheese);
    const own = <Item extends { seat: number }>(items: readonly Item[] = []): Item[] =>
      items.filter((item) => item.seat === seat);
    this.#misses = new Map(own(replay.misses).map(({ turn, cause }) => [turn, cause]));
    this.#walk = this.#walkFrom(0);
    this.#goal = this.#nearestGoal(0);

    const takeOvers = new Map(own(replay.takeOvers).map(({ turn, afresh }) => [turn, afresh]));
    const lastTurn = Math.min(replay.moves.length, (own(replay.forfeits)[0]?.turn ?? Infinity) - 1);
    for (let turn = 1; turn <= lastTurn; turn++) {
      if (takeOvers.has(turn)) this.#changePlayer(turn, takeOvers.get(turn) === true);
      if (this.#track.waits[turn - 1] === 0) this.#judgeMove(turn);
      const eaten = meals.get(turn);
      if (eaten) this.#noteMeals(turn, eaten);
    }
    this.#endWalk();
  }

  #judgeMove(turn: number): void {
    const { cells } = this.#track;
    // With no cheese in reach, no move is better than another.
    if (!this.#goal) return;
    if (cells[turn - 1] === cells[turn]) {
      this.#standStill(turn, this.#goal);
      return;
    }
    this.#standstill = undefined;
    if (!this.#walksToEatenCheese(turn)) this.#walkOn(turn, this.#goal);
  }

  /** The same one repeated counts as one mistake. */
  #standStill(turn: number, goal: Ruler): void {
    const { moves } = this.#history.replay;
    const [action, missed] = [moves[turn - 1][this.#seat], this.#misses.get(turn)];
    const repeats =
      moves[turn - 2]?.[this.#seat] === action && this.#misses.get(turn - 1) === missed;
    const finding = (repeats && this.#standstill) || this.#newFinding(turn, goal);
    finding.reason = describeStandstill(finding.walked[0], action, missed, ++finding.cost);
    this.#standstill = finding;
  }

  /** Whether the move goes on towards a cheese that is gone, and not towards the nearest one. */
  #walksToEatenCheese(turn: number): boolean {
    if (this.#lostGoals.length === 0) return false;
    const { cells, waits } = this.#track;
    const [from, to] = [cells[turn - 1], cells[turn]];
    const leftIt = ({ goal }: LostGoal): boolean => !goal.leadsHere(from, to);
    if (this.#lostGoals.every((lost) => leftIt(lost) && lost.goal.origin !== from && !lost.finding))
      this.#checksItsGoal = true;
    this.#lostGoals = this.#lostGoals.filter((lost) => !leftIt(lost));
    for (const lost of this.#lostGoals) lost.since ??= turn;
    const [lost] = this.#lostGoals;
    if (!lost || this.#checksItsGoal || this.#walk.detour) return false;

    const [before, after] = [turn - 1, turn].map((played) => this.#nearestGoal(played));
    const delay = before && after ? 1 + waits[turn] + after.to(to) - before.to(from) : 0;
    if (!before || delay === 0) return false;
    lost.finding ??= this.#newFinding(turn, before, lost.since);
    lost.finding.cost += delay;
    lost.finding.walked = this.#track.way(lost.since ?? turn, turn);
    lost.finding.reason = describeEmptyWalk(lost.goal.origin, lost.eatenOn, lost.finding);
    this.#walk = this.#walkFrom(turn);
    this.#goal = after;
    this.#lastChaseEnd = turn;
    return true;
  }

  /** A move is a mistake if the walk, with it, is a quickest way to no cheese at all. */
  #walkOn(turn: number, goal: Ruler): void {
    const { cells, waits } = this.#track;
    const walk = this.#walk;
    walk.turns.push(turn);
    walk.length += 1 + waits[turn];
    if (walk.detour || goal.leadsHere(cells[turn - 1], cells[turn])) return;
    const likeliest = walk.start.likeliestGoal(this.#cheese, cells[turn], walk.length);
    if (likeliest?.lost === 0) this.#goal = new Ruler(this.#history.maze, likeliest.cell);
    else if (this.#givesUp(turn, goal)) {
      this.#walk = this.#walkFrom(turn - 1);
      this.#walkOn(turn, goal);
    } else walk.detour = this.#newFinding(turn, goal);
  }

  /** Turning away from a cheese that an opponent will reach first is no mistake, the first time. */
  #givesUp(turn: number, goal: Ruler): boolean {
    if (this.#givenUp.has(goal.origin) || this.#walk.turns.length === 1) return false;
    const own = this.#track.distance(goal, turn - 1);
    const isNearer = (seat: number): boolean =>
      this.#history.tracks[seat].distance(goal, turn - 1, own) < own;
    if (!opponentsOf(this.#history, this.#seat).some(isNearer)) return false;
    this.#givenUp.set(goal.origin, this.#endChase(goal, turn - 1));
    return true;
  }

  /** Any cheese that is eaten may change the rat's mind, so its way is measured afresh. */
  #noteMeals(turn: number, meals: readonly Meal[]): void {
    this.#endWalk();
    for (const meal of meals) {
      this.#cheese.delete(meal.cell);
      if (meal.eaters.includes(this.#seat)) this.#noteOwnMeal(meal);
      else this.#noteOthersMeal(meal);
    }
    this.#walk = this.#walkFrom(turn);
    if (this.#goal && !this.#cheese.has(this.#goal.origin)) this.#goal = this.#nearestGoal(turn);
  }

  #noteOwnMeal(meal: Meal): void {
    const known = this.#goal?.origin === meal.cell ? this.#goal : undefined;
    const goal = known ?? new Ruler(this.#history.maze, meal.cell);
    this.chases.push({ ...this.#endChase(goal, meal.turn), meal });
    this.#lostGoals = [];
  }

  #noteOthersMeal(meal: Meal): void {
    const goal = this.#goal;
    this.#emptied.set(meal.cell, meal.turn);
    const chase = goal?.origin === meal.cell ? this.#endChase(goal, meal.turn) : undefined;
    if (chase && chase.first <= chase.last) {
      this.chases.push({ ...chase, meal });
      this.#lostGoals.push({ goal: chase.goal, eatenOn: meal.turn });
      return;
    }
    const givenUp = this.#givenUp.get(meal.cell);
    if (givenUp && givenUp.first <= givenUp.last) this.chases.push({ ...givenUp, meal });
  }

  #endChase(goal: Ruler, last: number): Omit<Chase, "meal"> {
    const turns = this.#track.approach(goal, last, this.#lastChaseEnd);
    if (turns > 0) this.#lastChaseEnd = last;
    return { goal, first: last - turns + 1, last };
  }

  /** A detour costs what it lost on the way to the cheese that suits it best. */
  #endWalk(): void {
    const { start, turns, length, detour } = this.#walk;
    if (!detour) return;
    const end = this.#track.cells[turns[turns.length - 1]];
    const likeliest = start.likeliestGoal(this.#cheese, end, length);
    if (!likeliest) return;
    const goal = new Ruler(this.#history.maze, likeliest.cell);
    this.#goal = goal;
    detour.cost = likeliest.lost;
    Object.assign(
      detour,
      describeDetour(this.#track, turns, goal, detour.betterWay, this.#emptied),
    );
  }

  /** No mistake runs on from one player to the next. One that starts afresh may turn back. */
  #changePlayer(turn: number, afresh: boolean): void {
    this.#standstill = undefined;
    this.#lostGoals = this.#lostGoals.map(({ goal, eatenOn }) => ({ goal, eatenOn }));
    if (afresh) this.#checksItsGoal = false;
    if (!afresh && !this.#walk.detour) return;
    this.#endWalk();
    this.#walk = this.#walkFrom(turn - 1);
  }

  #newFinding(turn: number, goal: Ruler, since?: number): Finding {
    const from = this.#track.cells[turn - 1];
    const way = goal.wayFrom(from);
    const betterWay = way.slice(0, way.findIndex((cell) => this.#cheese.has(cell)) + 1);
    const finding = { turn, since, betterWay, walked: [from], cost: 0, reason: "" };
    this.findings.push(finding);
    return finding;
  }

  #walkFrom(played: number): Walk {
    return {
      start: new Ruler(this.#history.maze, this.#track.cells[played]),
      turns: [],
      length: 0,
    };
  }

  #nearestGoal(played: number): Ruler | undefined {
    const { maze } = this.#history;
    const nearest = new Ruler(maze, this.#track.cells[played]).nearest(this.#cheese);
    return nearest === undefined ? undefined : new Ruler(maze, nearest);
  }
}
