/** Unranked games, which a student asks for. */
import { seedOf } from "../../store/assignments.js";
import type { Person } from "../course/people.js";
import { LADDER } from "../course/read-course.js";
import type { Term } from "../course/term.js";
import type { Upload } from "../course/uploads.js";
import type { Judging } from "./judge.js";
import { type Entrant, playBetween, rulesOf } from "./ladder.js";
import { CHALLENGE, playerOf } from "./sides.js";

export interface Challenge {
  readonly id: number;
  readonly upload: number;
  /** A player. */
  readonly opponent: string;
  readonly made: number;
  readonly done: number;
}

export function addChallenge({ store }: Term, upload: Upload, opponent: Entrant): void {
  const sql = "INSERT INTO challenges VALUES (NULL, ?, ?, ?, 0)";
  store.write((sqlite) => sqlite.run(sql, upload.id, opponent.player, Date.now()));
}

export function challengesBy({ store, uploads }: Term, person: Person): Challenge[] {
  const ids = JSON.stringify(uploads.of(person, LADDER).map(({ id }) => id));
  const sql =
    "SELECT * FROM challenges WHERE upload IN (SELECT value FROM json_each(?)) ORDER BY id";
  return store.rows<Challenge>(sql, ids);
}

export function waitingChallenges({ store }: Term): Challenge[] {
  return store.rows<Challenge>("SELECT * FROM challenges WHERE NOT done ORDER BY id");
}

/** One board, from both seats. It lapses if either version has left the ladder meanwhile. */
export async function playChallenge(
  judging: Judging,
  { id, upload, opponent }: Challenge,
  entrants: readonly Entrant[],
): Promise<void> {
  const { term, store } = judging;
  const players = [playerOf(term.uploads.all.get(upload) as Upload), opponent];
  const pair = entrants.filter(({ player }) => players.includes(player));
  if (term.course.ladder && pair.length === 2) {
    const rules = rulesOf(term.course.ladder, await seedOf(store, CHALLENGE));
    for (const seated of [pair, pair.toReversed()]) {
      await playBetween(judging, rules, seated, CHALLENGE, id);
    }
  }
  store.write((sqlite) => sqlite.run("UPDATE challenges SET done = 1 WHERE id = ?", id));
}
