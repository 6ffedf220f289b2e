/** The ladder, and for a student their own versions, games and challenges. */
import type { VNode } from "preact";
import { counted, rounded } from "../../core/values/text.js";
import { type Column, Section, Table } from "../../pages/parts.js";
import { readResult } from "../../store/games.js";
import { ratingColumns } from "../../tournament/site/index-page.js";
import { CHALLENGES_PER_HOUR } from "../course/limits.js";
import { TEACHER } from "../course/links.js";
import type { Person } from "../course/people.js";
import { LADDER } from "../course/read-course.js";
import type { Term } from "../course/term.js";
import { PRACTICE, type Upload } from "../course/uploads.js";
import { challengesBy } from "../work/challenges.js";
import type { Ladder, Rung } from "../work/ladder.js";
import { PLACEMENT_GAMES } from "../work/pairing.js";
import type { Scheduler } from "../work/scheduler.js";
import { CHALLENGE, type Side, sidesOf } from "../work/sides.js";
import { seatsOf } from "./game-page.js";
import { Badge, Field, Layout, Live, Time, UploadForm, type Visit } from "./layout.js";
import { versionsTable } from "./version-page.js";

const MOST_GAMES_LISTED = 50;
const LEGEND =
  "A rating belongs to one version, and 1500 is the mean. If two bots' intervals overlap a lot, we cannot yet tell which is better.";
const RESULTS = { win: "Won", draw: "Drew", loss: "Lost" };

export function ladderPage(visit: Visit, scheduler: Scheduler): VNode {
  const { term, user } = visit;
  const { ladder } = scheduler;
  const student = user === TEACHER ? undefined : user;
  const isWaiting = student && challengesBy(term, student).some(({ done }) => !done);
  return (
    <Layout
      visit={visit}
      title="Ladder"
      summary={freezeOf(term)}
      isBusy={isWaiting || !scheduler.isResting || term.uploads.waiting.size > 0}
    >
      {student && (
        <Section
          id="upload"
          heading="Your bot"
          note="A version that does not work leaves your last good one in play."
        >
          <UploadForm assignment={LADDER} />
          <Live id="history">{history(term, student, ladder)}</Live>
        </Section>
      )}
      <Section id="standings" heading="Standings" note={LEGEND}>
        <Live id="standings">
          {standings(ladder.rungs, student)}
          <p class="aside">{activityOf(scheduler)}</p>
        </Live>
      </Section>
      {student && challenges(term, student, ladder, !!isWaiting)}
      {student && (
        <Section id="games" heading="Your latest games">
          <Live id="games">{gamesTable(term, student, "ranked")}</Live>
        </Section>
      )}
    </Layout>
  );
}

export function freezeOf({ freeze, isFrozen }: Term): VNode {
  if (freeze === Infinity) return <>It is open for uploads.</>;
  return (
    <>
      {isFrozen ? "It has been frozen since " : "It is open for uploads until "}
      <Time at={freeze} />.
    </>
  );
}

export function activityOf({ ladder, isResting }: Scheduler): string {
  const state = isResting ? "The ladder is resting." : "More are being played.";
  return `${counted(ladder.rungs.length, "bot")}, and ${counted(ladder.games, "game")} between these versions. ${state}`;
}

function standings(rungs: readonly Rung[], student?: Person): VNode {
  const name = ({ name, games, entrant: { upload, team } }: Rung): VNode => (
    <div class="badges">
      {upload && !student ? (
        <a class="bot" href={`/uploads/${upload.id}`}>
          {name}
        </a>
      ) : (
        <bdi class="bot">{name}</bdi>
      )}
      <span class="aside">{team ? `v${upload?.version}` : "teacher's bot"}</span>
      {games < PLACEMENT_GAMES && <Badge tone="wait">New</Badge>}
    </div>
  );
  const columns: Column<Rung>[] = [
    { heading: "Rank", kind: "number", cell: (it) => it.rank },
    { heading: "Bot", kind: "name", cell: name },
    ...ratingColumns(rungs),
  ];
  const idOf = ({ entrant }: Rung): string | undefined =>
    student && entrant.team?.key === student.team.key ? "you" : undefined;
  return <Table label="The standings" columns={columns} rows={rungs} idOf={idOf} />;
}

function history(term: Term, student: Person, ladder: Ladder): VNode {
  const rung = ladder.rungOf(student.team);
  const rating = (upload: Upload): string => {
    const past =
      upload === rung?.entrant.upload && rung.games > 0 ? rung : ladder.pastRating(upload);
    if (!past) return "none";
    const [low, high] = past.interval.map(Math.round);
    return `${Math.round(past.rating)} (${low}–${high}), rank ${past.rank}`;
  };
  const versions = term.uploads.of(student, LADDER);
  return versionsTable(term, { versions, counted: rung?.entrant.upload, due: term.freeze }, [
    { heading: "Rating", kind: "figure", cell: rating },
  ]);
}

function challenges(
  term: Term,
  student: Person,
  { rungs }: Ladder,
  isWaiting: boolean,
): VNode | undefined {
  if (!term.course.entry.game.contest) return undefined;
  const others = rungs.filter(({ entrant }) => entrant.team?.key !== student.team.key);
  const note = `A challenge is two games on one board, and changes no rating. You may make ${CHALLENGES_PER_HOUR} an hour.`;
  return (
    <Section id="challenges" heading="Challenges" note={note}>
      {others.length > 0 && others.length < rungs.length && (
        <form class="slip actions" method="post" action="/challenges">
          <Field id="opponent" label="Opponent">
            <select id="opponent" name="opponent">
              {others.map(({ name }) => (
                <option value={name}>{name}</option>
              ))}
            </select>
          </Field>
          <button type="submit" class="button primary-button">
            Challenge
          </button>
        </form>
      )}
      <Live id="challenges">
        {isWaiting && <p class="slip">Your challenge is in the queue.</p>}
        {gamesTable(term, student, CHALLENGE)}
      </Live>
    </Section>
  );
}

function gamesTable(term: Term, student: Person, kind: "ranked" | typeof CHALLENGE): VNode {
  const isChallenges = kind === CHALLENGE;
  const label = isChallenges ? "Games of challenges" : "Your latest games";
  const sides: (Side & { version: number })[] = [];
  for (const upload of term.uploads.of(student, LADDER).toReversed()) {
    if (sides.length >= MOST_GAMES_LISTED) break;
    for (const side of sidesOf(term.store, upload)) {
      const isListed = side.purpose !== PRACTICE && (side.purpose === CHALLENGE) === isChallenges;
      if (isListed && seatsOf(term, student, [side]).length > 0)
        sides.push({ ...side, version: upload.version });
    }
  }
  if (sides.length === 0) return <p class="aside">There are no games yet.</p>;
  const rows = sides.slice(0, MOST_GAMES_LISTED).map((side) => {
    const { seats, results, turns } = readResult(term.store, side.game);
    const scores = [results[side.seat], ...results.toSpliced(side.seat, 1)].map((it) =>
      rounded(it.score),
    );
    return { ...side, turns, scores, own: results[side.seat], opponent: seats[1 - side.seat] };
  });
  const columns: Column<(typeof rows)[number]>[] = [
    {
      heading: "Game",
      kind: "name",
      cell: ({ game, opponent }) => (
        <a href={`/games/${game}`}>{opponent ? `Against ${opponent}` : `Game ${game}`}</a>
      ),
    },
    {
      heading: "Result",
      kind: "number",
      cell: ({ own: { forfeit, result } }) => (
        <Badge tone={({ win: "good", loss: "bad", draw: undefined } as const)[result]}>
          {forfeit ? "Forfeited" : RESULTS[result]}
        </Badge>
      ),
    },
    { heading: "Score", kind: "figure", cell: ({ scores }) => scores.join(" to ") },
    { heading: "Turns", kind: "figure", cell: ({ turns }) => turns },
    { heading: "Your version", kind: "figure", cell: ({ version }) => version },
  ];
  return (
    <div class="long-list">
      <Table label={label} columns={columns} rows={rows} />
    </div>
  );
}
