/** What the pages of one site share: the results, and the links between them. */
import type { VNode } from "preact";
import type { LogLine } from "../../../core/notes/notes.js";
import { counted, printable, rounded } from "../../../core/values/text.js";
import { type Schedule, scheduleOf } from "../formats/schedule.js";
import { type Report, reportOf } from "../report.js";
import { gamesByBot } from "../standings.js";
import { compareText, type Ledger, type StoredGame } from "../types.js";
import { type Content, tag } from "./html.js";

const LETTERS = { win: "W", draw: "D", loss: "L" };

export class Site {
  readonly schedule: Schedule;
  readonly report: Report;
  readonly #games: ReadonlyMap<string, StoredGame[]>;
  /** Pages go by number, since a name may be unfit for a file. */
  readonly #numbers: ReadonlyMap<string, number>;

  constructor(ledger: Ledger) {
    this.schedule = scheduleOf(ledger);
    this.report = reportOf(ledger, this.schedule);
    this.#games = gamesByBot(this.schedule.played);
    const names = this.report.standings.map(({ name }) => name).sort(compareText);
    this.#numbers = new Map(names.map((name, index) => [name, index + 1]));
  }

  gamesOf(name: string): readonly StoredGame[] {
    return this.#games.get(name) ?? [];
  }

  gamesByOpponent(name: string): Map<string, StoredGame[]> {
    const games = gamesByBot(this.gamesOf(name));
    games.delete(name);
    return games;
  }

  botPath(name: string): string {
    return `bots/${this.#numbers.get(name)}.html`;
  }

  /** The id of the row about `opponent`, on any other bot's page. */
  rowId(opponent: string): string {
    return `against-${this.#numbers.get(opponent)}`;
  }

  botLink(root: string, name: string): VNode {
    return tag("a.bot", { href: root + this.botPath(name), title: name }, tag("bdi", {}, name));
  }
}

export function gamePath({ id }: StoredGame): string {
  return `games/${id}.html`;
}

/** A link to a game, as one letter that says how it went for `name`. */
export function gameChip(root: string, game: StoredGame, name: string): VNode {
  const seat = game.seats.indexOf(name);
  const { result, score, forfeit } = game.results[seat];
  const rivals = game.results.filter((_, other) => other !== seat);
  const scores = [score, ...rivals.map((rival) => rival.score)].map(rounded).join(" to ");
  const title = `Board ${game.board + 1}: ${forfeit ? "forfeit" : result}, ${scores}, ${counted(game.turns, "turn")}`;
  const attributes = { href: root + gamePath(game), title };
  return forfeit
    ? tag("a.mark.forfeit", attributes, "F")
    : tag(`a.mark.${result}`, attributes, LETTERS[result]);
}

export function chipRow(chips: Content): VNode {
  return tag("div.marks", {}, chips);
}

/** Each line with its turn in the margin, where that is not the turn of the line before. */
export function formatLog(lines: readonly LogLine[]): string {
  const width = String(lines.at(-1)?.turn).length;
  return lines
    .map(({ turn, text }, index) => {
      const margin = turn === lines[index - 1]?.turn ? "" : String(turn);
      return `${margin.padStart(width)} │ ${printable(text.replaceAll("\t", "    "))}`;
    })
    .join("\n");
}
