/** One game: the replay viewer, and what each bot printed. */
import type { VNode } from "preact";
import type { GameResult, ReplayAndLogs } from "../../arena/fixtures/types.js";
import { counted, rounded } from "../../core/values/text.js";
import { Card, Conduct, Section, Viewer } from "../../pages/parts.js";
import type { StoredGame } from "../../store/games.js";
import { type At, BotLink, SitePage } from "./links.js";

const VERDICTS = { win: "won", draw: "drew", loss: "lost" };

export function gamePage(at: At, game: StoredGame, record: ReplayAndLogs): VNode {
  const { showsLogs } = at.site;
  const shown = showsLogs ? record : undefined;
  return (
    <SitePage
      at={at}
      title={`${game.seats.join(" v ")}, board ${game.board + 1}`}
      heading={game.seats.map((name, seat) => [seat > 0 && " v ", <BotLink at={at} name={name} />])}
      summary={`Board ${game.board + 1}, ${counted(game.turns, "turn")}`}
      scripts={["viewer.js", "game.js"]}
    >
      <Viewer replay={record.replay} file={`game-${game.id}.json`} />
      <Section id="logs" heading={showsLogs ? "Result and logs" : "Result"}>
        <div class="side-by-side">{game.seats.map((_, seat) => seatCard(game, seat, shown))}</div>
      </Section>
    </SitePage>
  );
}

export function seatCard(game: GameResult, seat: number, record?: ReplayAndLogs): VNode {
  const { result, score, misses, seconds } = game.results[seat];
  return (
    <Card heading={[<bdi>{game.seats[seat]}</bdi>, ` ${VERDICTS[result]}`]}>
      <p class="aside">
        Score {rounded(score)}, {counted(misses, "missed turn")}, {rounded(seconds)} s of thought.
      </p>
      <Conduct result={game} record={record} seat={seat} />
    </Card>
  );
}
