/** What the pages of one site share: the results, and where each page lies. */

import { compareText } from "../../core/values/text.js";
import type { StoredGame } from "../../store/games.js";
import { type FixtureList, fixtureListOf } from "../formats/fixture-list.js";
import { type Report, reportOf, titleOf } from "../report.js";
import { gamesByBot } from "../standings.js";
import type { Tournament } from "../types.js";

export class Site {
  readonly fixtures: FixtureList;
  readonly report: Report;
  readonly title: string;
  readonly showsLogs: boolean;
  readonly #games: ReadonlyMap<string, StoredGame[]>;
  /** Pages go by number, since a name may be unfit for a file. */
  readonly #numbers: ReadonlyMap<string, number>;

  constructor(tournament: Tournament, showsLogs: boolean, title?: string) {
    this.showsLogs = showsLogs;
    this.fixtures = fixtureListOf(tournament);
    this.report = reportOf(tournament, this.fixtures);
    this.title = title ?? titleOf(this.report);
    this.#games = gamesByBot(this.fixtures.played);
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
}

export function gamePath({ id }: StoredGame): string {
  return `games/${id}.html`;
}
