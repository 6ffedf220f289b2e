/** The ladder: each team's version in play, their games, and their ratings. */
import { randomInt } from "node:crypto";
import type { Rating } from "../../arena/measure/ratings.js";
import { type BotPackage, limitedTo } from "../../bots/package.js";
import { type GameContext, gamesIn, playOnce, type StoredGame } from "../../store/games.js";
import { readPackage } from "../../store/submissions.js";
import { chooseSettings } from "../../tournament/settings.js";
import { rankBots, type Standing } from "../../tournament/standings.js";
import type { Settings } from "../../tournament/types.js";
import { freeName, type Team } from "../course/people.js";
import { idOf, LADDER, type LadderSettings } from "../course/read-course.js";
import type { Term } from "../course/term.js";
import { PRACTICE, type Upload } from "../course/uploads.js";
import { candidatesOf, chooseRound } from "./pairing.js";
import { playerOf, type Side, saveSides } from "./sides.js";

/** Each game has a board of its own, since students watch them. */
const BOARDS = 2 ** 31;

export interface Entrant {
  readonly player: string;
  readonly name: string;
  /** One of the teacher's bots has neither. */
  readonly team?: Team;
  readonly upload?: Upload;
  load(): BotPackage;
}

export interface Rung extends Standing {
  readonly entrant: Entrant;
}

export type PastRating = Rating & Pick<Standing, "rank" | "games">;

export class Ladder {
  /** Best first, as last fitted. */
  rungs: readonly Rung[] = [];
  readonly #term: Term;
  #purpose?: string;
  /** With players in place of the seats' names. */
  #games: StoredGame[] = [];
  #counted: StoredGame[] = [];
  #fitted?: string;

  constructor(term: Term) {
    this.#term = term;
  }

  entrants(): Entrant[] {
    const term = this.#term;
    const entrants = [...versionsInPlay(term)].map(([team, upload]): Entrant => {
      const load = (): BotPackage => botOf(term, upload);
      return { player: playerOf(upload), name: team.name, team, upload, load };
    });
    for (const bot of term.course.ladder?.bots ?? []) {
      const name = freeName(bot.name, [...term.teams, ...entrants]);
      entrants.push({ player: idOf(bot), name, load: () => bot.source });
    }
    return term.course.ladder ? entrants : [];
  }

  /** A rating belongs to a version, so only games between the versions in play count. */
  fit(): void {
    this.#readGames();
    const entrants = new Map(this.entrants().map((entrant) => [entrant.player, entrant]));
    const state = JSON.stringify([this.#purpose, this.#games.length, [...entrants.keys()]]);
    let standings: readonly Standing[] = this.rungs.map((it) => ({
      ...it,
      name: it.entrant.player,
    }));
    if (state !== this.#fitted) {
      this.#counted = this.#games.filter(({ seats }) => seats.every((it) => entrants.has(it)));
      const played = { played: this.#counted, knockout: [] };
      standings = entrants.size > 0 ? rankBots([...entrants.keys()], played) : [];
      this.#fitted = state;
    }
    this.rungs = standings.map((standing) => {
      const entrant = entrants.get(standing.name) as Entrant;
      return { ...standing, name: entrant.name, entrant };
    });
  }

  get games(): number {
    return this.#counted.length;
  }

  rungOf({ key }: Team): Rung | undefined {
    return this.rungs.find(({ entrant }) => entrant.team?.key === key);
  }

  /** On a frozen ladder, only a version that came just in time still plays. */
  nextRound(fewest: number): Entrant[][] {
    const players = this.rungs.map((rung) => ({ ...rung, name: rung.entrant.player }));
    const bots = candidatesOf(players, this.#counted);
    const isSolo = !this.#term.course.entry.game.contest;
    const onlyNew = this.#term.isFrozen;
    const hasStudents = this.rungs.some(({ entrant }) => entrant.team);
    const round = hasStudents ? chooseRound(bots, { isSolo, onlyNew, fewest }) : [];
    return round.map((game) => game.map((number) => this.rungs[number].entrant));
  }

  async playRanked(
    context: GameContext,
    settings: LadderSettings,
    seed: string,
    pair: Entrant[],
  ): Promise<void> {
    const seated = randomInt(2) ? pair : pair.toReversed();
    const game = await playBetween(context, rulesOf(settings, seed), seated, settings.purpose);
    if (settings.purpose !== this.#purpose) return;
    this.#games.push({ ...game, seats: seated.map(({ player }) => player) });
  }

  /** So that a version's last rating outlasts its time in play. */
  saveRatings(): void {
    const sql = "UPDATE uploads SET rating = ? WHERE id = ?";
    this.#term.store.write((sqlite) => {
      for (const { entrant, rating, interval, rank, games } of this.rungs) {
        if (!entrant.upload || games === 0) continue;
        const past: PastRating = { rating, interval, rank, games };
        sqlite.run(sql, JSON.stringify(past), entrant.upload.id);
      }
    });
  }

  pastRating({ id }: Upload): PastRating | undefined {
    const sql = "SELECT rating FROM uploads WHERE id = ?";
    const [{ rating }] = this.#term.store.rows<{ rating: string | null }>(sql, id);
    return rating ? JSON.parse(rating) : undefined;
  }

  #readGames(): void {
    const { store, course } = this.#term;
    const purpose = course.ladder?.purpose ?? "";
    if (purpose === this.#purpose) return;
    this.#purpose = purpose;
    const players = new Map<number, string[]>();
    const sql = "SELECT * FROM sides WHERE purpose = ? ORDER BY game, seat";
    for (const { game, player } of store.rows<Side>(sql, purpose)) {
      players.set(game, [...(players.get(game) ?? []), player]);
    }
    this.#games = gamesIn(store, purpose).map((it) => ({ ...it, seats: players.get(it.id) ?? [] }));
  }
}

/** Each team's last good upload before the freeze. A new team starts with one that a member wrote. */
function versionsInPlay({ uploads, teams, freeze }: Term): Map<Team, Upload> {
  const goodOnes = (team: Team): Upload[] =>
    team.members
      .flatMap((member) => uploads.of(member, LADDER))
      .filter(({ received, verdicts }) => received <= freeze && verdicts.get(PRACTICE)?.bot)
      .sort((a, b) => a.id - b.id);
  const own = new Map(
    teams.map((it) => [it, goodOnes(it).findLast(({ team }) => team === it.key)]),
  );
  const taken = new Set(own.values());
  const inPlay = new Map<Team, Upload>();
  for (const team of teams) {
    const isInherited = (upload: Upload): boolean =>
      !taken.has(upload) && team.members.some(({ id }) => id === upload.author);
    const upload = own.get(team) ?? goodOnes(team).findLast(isInherited);
    if (upload) inPlay.set(team, upload);
  }
  return inPlay;
}

function botOf({ store, course }: Term, upload: Upload): BotPackage {
  const source = readPackage(store, upload.verdicts.get(PRACTICE)?.bot ?? "") as BotPackage;
  return limitedTo([{ source }], course.ladder?.settings.allow)[0].source;
}

export function rulesOf({ settings }: LadderSettings, seed: string): Settings {
  return chooseSettings({ ...settings, seed });
}

export async function playBetween(
  context: GameContext,
  rules: Settings,
  seated: readonly Entrant[],
  purpose: string,
  board = randomInt(BOARDS),
): Promise<StoredGame> {
  const fixture = { board, seats: seated.map(({ name }) => name) };
  const bots = seated.map(({ load }) => load());
  const game = await playOnce(context, rules, fixture, bots);
  const sides = seated.map(({ player }, seat) => ({ game: game.id, seat, player, purpose }));
  saveSides(context.store, sides);
  return game;
}
