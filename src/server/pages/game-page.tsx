/** One game. A student sees what their own bot printed, and nothing that came from another's. */
import type { VNode } from "preact";
import type { PlayedGame } from "../../arena/fixtures/types.js";
import { formatReplay, parseReplay } from "../../core/replay.js";
import { counted } from "../../core/values/text.js";
import { Section, Viewer } from "../../pages/parts.js";
import { seatCard } from "../../tournament/site/game-page.js";
import { gameWithoutLogs, recordWithoutLogs } from "../../tournament/site/without-logs.js";
import { TEACHER, type User } from "../course/links.js";
import { showsMark, statusOf } from "../course/marks.js";
import type { Term } from "../course/term.js";
import { finalStage } from "../work/final.js";
import { FINAL, type Side, uploadIdOf } from "../work/sides.js";
import { Layout, type Visit } from "./layout.js";

/** The seats that are this user's. With none, they may not watch the game. */
export function seatsOf(term: Term, user: User, sides: readonly Side[]): number[] {
  const isTheirs = ({ player, purpose }: Side): boolean => {
    if (user === TEACHER) return true;
    const upload = term.uploads.all.get(uploadIdOf(player) ?? 0);
    if (!upload?.owners.has(user.id)) return false;
    if (purpose === FINAL) return finalStage(term) === "published";
    if (!purpose.startsWith("marks ")) return true;
    const assignment = term.assignment(upload.assignment);
    return !!assignment && showsMark(term, assignment, statusOf(term, assignment, user));
  };
  return sides.filter(isTheirs).map(({ seat }) => seat);
}

export function gamePage(
  visit: Visit,
  id: number,
  { result, record }: PlayedGame,
  seats: readonly number[],
): VNode {
  const isOwn = ({ seat }: { seat: number }): boolean => seats.includes(seat);
  const replay = {
    ...parseReplay(recordWithoutLogs(record).replay),
    logs: record.log.filter(isOwn),
    drawings: record.drawings?.filter(isOwn),
  };
  const cards = result.seats.map((_, seat) =>
    isOwn({ seat }) ? seatCard(result, seat, record) : seatCard(gameWithoutLogs(result), seat),
  );
  return (
    <Layout
      visit={visit}
      title={result.seats.join(" v ")}
      summary={`Game ${id}, ${counted(result.turns, "turn")}`}
      hasViewer
    >
      <Viewer replay={formatReplay(replay)} file={`game-${id}.json`} seat={seats[0]} />
      <Section id="logs" heading="Result and logs">
        <div class="side-by-side">{cards}</div>
      </Section>
    </Layout>
  );
}
