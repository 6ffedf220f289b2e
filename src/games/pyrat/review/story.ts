/** What decided a game for one rat: its lost races, its lead, and where its turns went. */
import {
  type LostRace,
  playerAt,
  type Story,
  TURN_USES,
  type TurnUse,
} from "../../../catalogue/story.js";
import { counted, rounded } from "../../../core/values/text.js";
import { type History, opponentsOf, spotsOf } from "./history.js";
import type { Chase, Judge } from "./judge.js";

const SPENT_ON = {
  cheese: "going to cheese that it ate",
  lostRaces: "in lost races",
  waste: "on mistakes",
  other: "on other moves",
};

export function storyOf(history: History, seat: number, judge: Judge): Story {
  const lost = judge.chases.flatMap((chase) => {
    const race = lostRaceOf(history, seat, chase);
    return race ? [{ race, hopeless: chase.last + 1 - race.turn }] : [];
  });
  const lostRaces = lost.map(({ race }) => race);
  const hopeless = lost.reduce((sum, { hopeless }) => sum + hopeless, 0);
  const lead = leadOf(history, seat);
  const behindFrom = lead[lead.findLastIndex((change) => change.lead >= 0) + 1]?.turn;
  const turnUse = turnUseOf(history, seat, judge);
  const summary = [
    behindFrom && `It was losing from turn ${behindFrom} to the end of the game.`,
    behindFrom && describeDrySpell(history, seat),
    hopeless > 0 &&
      `For ${counted(hopeless, "turn")}, it went towards cheese that it could not reach first.`,
    describeTurnUse(turnUse),
  ];
  return {
    summary: summary.filter((line) => typeof line === "string"),
    lostRaces: lostRaces.sort((a, b) => b.turnsSpent - a.turnsSpent || a.turn - b.turn),
    lead,
    behindFrom,
    turnUse,
  };
}

/** The opponent that ate the cheese first, if the chase was a lost race. */
function winnerOf(history: History, seat: number, chase: Chase): number | undefined {
  if (behindBy(history, seat, chase) <= 0) return undefined;
  return opponentsOf(history, seat).find((other) => chase.meal.eaters.includes(other));
}

/** How many turns after the cheese was eaten the rat would have arrived. */
function behindBy({ tracks }: History, seat: number, { goal, last, meal }: Chase): number {
  return last + tracks[seat].distance(goal, last) - meal.turn;
}

function lostRaceOf(history: History, seat: number, chase: Chase): LostRace | undefined {
  const winner = winnerOf(history, seat, chase);
  if (winner === undefined) return undefined;
  const { goal, first, last, meal } = chase;
  const [own, other] = [history.tracks[seat], history.tracks[winner]];
  const isBehindOn = (turn: number): boolean => {
    const distance = own.distance(goal, turn - 1);
    return other.distance(goal, turn - 1, distance) < distance;
  };
  let turn = Math.min(last + 1, meal.turn);
  while (turn > first && isBehindOn(turn - 1)) turn--;

  const [turnsSpent, behind] = [last - first + 1, behindBy(history, seat, chase)];
  const name = playerAt(history.replay, winner, meal.turn);
  const [ownTurns, otherTurns] = [own, other].map((track) => track.distance(goal, turn - 1));
  const reason = [
    `It went towards the cheese on cell ${meal.cell} for ${counted(turnsSpent, "turn")}, but ${name} ate that cheese on turn ${meal.turn}.`,
    `On turn ${turn}, it was already too late: it needed ${counted(ownTurns, "turn")}, and ${name} needed only ${otherTurns}.`,
  ].join(" ");
  const cells = {
    own: spotsOf(history, goal.wayFrom(own.cells[turn - 1])),
    opponent: spotsOf(history, other.way(turn, meal.turn)),
  };
  return { seat, cell: meal.cell, turn, turnsSpent, behindBy: behind, reason, cells };
}

/** Its team's cheese less that of the best other team, at the start and after each meal. */
function leadOf(history: History, seat: number): Story["lead"] {
  const { players } = history.replay.board;
  const otherTeams = opponentsOf(history, seat).map((other) => players[other].team);
  if (otherTeams.length === 0) return [];
  const totals = new Map(players.map(({ team }) => [team, 0]));
  const totalOf = (team: string): number => totals.get(team) ?? 0;
  const lead = [{ turn: 0, lead: 0 }];
  for (const [turn, meals] of history.meals) {
    for (const { eaters } of meals) {
      const teams = eaters.map((eater) => players[eater].team);
      for (const team of teams) totals.set(team, totalOf(team) + 1 / eaters.length);
    }
    // Rounded, so that thirds of a cheese add up to a tie.
    const gap = totalOf(players[seat].team) - Math.max(...otherTeams.map(totalOf));
    lead.push({ turn, lead: Number(gap.toFixed(6)) + 0 });
  }
  return lead;
}

/** Each turn counts once: as mud before waste, and as waste before a chase. */
export function turnUseOf(history: History, seat: number, { chases, findings }: Judge): TurnUse {
  const { waits } = history.tracks[seat];
  const uses = new Array<keyof TurnUse>(history.replay.moves.length).fill("other");
  for (const chase of chases) {
    const { first, last, meal } = chase;
    if (meal.eaters.includes(seat)) uses.fill("cheese", first - 1, last);
    else if (winnerOf(history, seat, chase) !== undefined) uses.fill("lostRaces", first - 1, last);
  }
  for (const { turn, cost } of findings) uses.fill("waste", turn - 1, turn - 1 + cost);
  const counts = Object.fromEntries(TURN_USES.map((use) => [use, 0])) as TurnUse;
  for (const [played, use] of uses.entries()) counts[waits[played] > 0 ? "mud" : use]++;
  return counts;
}

/** Mud comes first and apart, because the other counts leave out the turns in mud. */
function describeTurnUse(turns: TurnUse): string {
  const rest = TURN_USES.filter((use) => use !== "mud")
    .filter((use) => turns[use] > 0)
    .map((use) => `${counted(turns[use], "turn")} ${SPENT_ON[use]}`);
  const spent = `spent ${new Intl.ListFormat("en").format(rest) || "no turns"}.`;
  return turns.mud > 0
    ? `It was in mud for ${counted(turns.mud, "turn")}. Outside mud, it ${spent}`
    : `It ${spent}`;
}

/** The run of turns with no cheese of its own in which its opponents ate the most. */
function describeDrySpell(history: History, seat: number): string | undefined {
  const opponents = opponentsOf(history, seat);
  let spell = { first: 1, last: 0, eaten: 0 };
  let worst = spell;
  for (const [turn, meals] of history.meals) {
    const theirs = meals.filter(({ eaters }) => eaters.some((eater) => opponents.includes(eater)));
    spell = meals.some(({ eaters }) => eaters.includes(seat))
      ? { first: turn + 1, last: turn, eaten: 0 }
      : { ...spell, last: turn, eaten: spell.eaten + theirs.length };
    if (spell.eaten > worst.eaten) worst = spell;
  }
  if (worst.eaten < 2) return undefined;
  const who =
    opponents.length > 1 ? "the others" : playerAt(history.replay, opponents[0], worst.last);
  return `From turn ${worst.first} to turn ${worst.last}, it ate nothing, while ${who} ate ${rounded(worst.eaten)}.`;
}
