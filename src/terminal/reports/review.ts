/** `analyze` for a replay: each player's mistakes and lost races, worst first. */

import { describeResult } from "../../catalogue/describe-result.js";
import {
  type Analysis,
  type CatalogueEntry,
  reviewerOf,
  type Screen,
} from "../../catalogue/entry.js";
import { type Mistake, onTurn, type Reviewer, seatsToStudy } from "../../catalogue/review.js";
import {
  describeTakeOvers,
  type LostRace,
  nextTakeOver,
  type Story,
} from "../../catalogue/story.js";
import type { Replay, TakeOver } from "../../core/replay.js";
import { counted, printable } from "../../core/values/text.js";
import { wrapped } from "../full/lines.js";

const MOST_MISTAKES = 10;
const MOST_RACES = 5;
const INDENT = "  ";

/** What is told of one player. */
interface Section {
  readonly name: string;
  readonly mistakes: readonly Mistake[];
  readonly lostRaces: readonly LostRace[];
  readonly summary: readonly string[];
}

export function analyzeReplay(
  entry: CatalogueEntry,
  replay: Replay,
  screen: Screen,
  commandToSee: (turn: number) => string,
): Analysis {
  const reviewer = reviewerOf(entry);
  const { mistakes, notes, stories } = reviewer.review(replay);
  const { game, players, moves, outcome, forfeits } = replay;
  const sections = seatsToStudy(replay, entry.bots).flatMap((seat) =>
    sectionsOf(replay, seat, mistakes, stories?.[seat]),
  );
  const lines = [
    ...[describeResult(replay), ...describeTakeOvers(replay), ...notes].flatMap((line) =>
      wrapped(printable(line), screen.columns),
    ),
    ...sections.flatMap((section) => [
      "",
      ...describeMistakes(section, reviewer, screen),
      ...describeRaces(section, screen),
      ...section.summary.flatMap((line) => wrapped(printable(line), screen.columns)),
    ]),
  ];
  const [worst] = sections.flatMap((section) => [...section.mistakes, ...section.lostRaces]);
  if (worst)
    lines.push(
      "",
      `To see turn ${worst.turn} on the board: ${printable(commandToSee(worst.turn))}`,
    );
  return {
    data: {
      game,
      turns: moves.length,
      players: players.map((name, seat) => ({
        name,
        result: outcome?.[seat].result ?? null,
        ...(stories && {
          behindFrom: stories[seat].behindFrom ?? null,
          turnUse: stories[seat].turnUse,
        }),
      })),
      forfeits,
      notes,
      mistakes: mistakes.map(({ cells: _, ...mistake }) => ({
        ...mistake,
        ...earlierPlayer(replay, mistake),
      })),
      lostRaces: stories
        ?.flatMap(({ lostRaces }) => lostRaces)
        .map(({ cells: _cells, reason: _reason, ...race }) => ({
          ...race,
          ...earlierPlayer(replay, race),
        }))
        .sort((a, b) => a.turn - b.turn),
    },
    text: `${lines.join("\n")}\n`,
  };
}

/** Names the player of a move that was made before its seat was taken over. */
function earlierPlayer(
  replay: Replay,
  { seat, turn }: Pick<Mistake, "seat" | "turn">,
): { player?: string } {
  const takeOver = nextTakeOver(replay, seat, turn);
  return takeOver ? { player: takeOver.from } : {};
}

/** One for the seat's last player, and one for each earlier player who went wrong. */
function sectionsOf(
  replay: Replay,
  seat: number,
  mistakes: readonly Mistake[],
  story?: Story,
): Section[] {
  const madeBefore = (takeOver?: TakeOver): Pick<Section, "mistakes" | "lostRaces"> => {
    const isTheirs = (item: Mistake | LostRace): boolean =>
      item.seat === seat && nextTakeOver(replay, seat, item.turn) === takeOver;
    return {
      mistakes: mistakes.filter(isTheirs),
      lostRaces: story?.lostRaces.filter(isTheirs) ?? [],
    };
  };
  const earlier = (replay.takeOvers ?? [])
    .map((takeOver) => ({
      name: printable(`${takeOver.from}, before turn ${takeOver.turn}`),
      summary: [],
      ...madeBefore(takeOver),
    }))
    .filter((section) => section.mistakes.length + section.lostRaces.length > 0);
  const name = printable(replay.players[seat]);
  return [{ name, summary: story?.summary ?? [], ...madeBefore() }, ...earlier];
}

function describeRaces({ lostRaces }: Section, { columns }: Screen): string[] {
  if (lostRaces.length === 0) return [];
  return [
    `It lost ${counted(lostRaces.length, "race")} for cheese${lostRaces.length > 1 ? ", longest first" : ""}.`,
    ...lostRaces.slice(0, MOST_RACES).flatMap(({ reason }) => indented(reason, columns)),
    ...andMore(lostRaces.length - MOST_RACES),
  ];
}

function indented(text: string, columns: number): string[] {
  return wrapped(printable(text), columns - INDENT.length).map((line) => INDENT + line);
}

function andMore(unshown: number): string[] {
  return unshown > 0 ? [`And ${unshown} more, which --json lists.`] : [];
}

function describeMistakes(
  { name, mistakes }: Section,
  { describeCost, describeAction }: Reviewer,
  { columns }: Screen,
): string[] {
  if (mistakes.length === 0) return [`${name}: no mistake found.`];
  return [
    `${name}: ${counted(mistakes.length, "mistake")}${mistakes.length > 1 ? ", worst first" : ""}.`,
    ...mistakes
      .slice(0, MOST_MISTAKES)
      .flatMap(({ turn, actionTurn, action, better, cost, reason }) => [
        ...wrapped(
          `Turn ${turn}: ${describeCost(cost)}. It played ${describeAction(action)}${onTurn(actionTurn)}. A better move was ${describeAction(better)}.`,
          columns,
        ),
        ...indented(reason, columns),
      ]),
    ...andMore(mistakes.length - MOST_MISTAKES),
  ];
}
