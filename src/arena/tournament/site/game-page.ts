/** One game: the replay viewer, and what each bot printed. */
import type { VNode } from "preact";
import { counted, printable, rounded } from "../../../core/values/text.js";
import { titleOf } from "../report.js";
import type { GameRecord, StoredGame } from "../types.js";
import { printout, renderPage, section, tag } from "./html.js";
import { formatLog, type Site } from "./site.js";

const ROOT = "../";
const VERDICTS = { win: "won", draw: "drew", loss: "lost" };

/** A page opened from a disk may not fetch files, so each page holds its own replay. */
export const GAME_SCRIPT = `const text = document.getElementById("replay-text").textContent;
window.gridarenaViewer.mount(document.getElementById("viewer"), text);
document.getElementById("download").href = URL.createObjectURL(new Blob([text]));
`;

export function gamePage(site: Site, game: StoredGame, record: GameRecord): string {
  const title = titleOf(site.report);
  const page = {
    title: `${game.seats.join(" v ")}, board ${game.board + 1} - ${title}`,
    root: ROOT,
    above: tag("a", { href: `${ROOT}index.html` }, `← ${title}`),
    heading: game.seats.map((name, seat) => [seat > 0 && " v ", site.botLink(ROOT, name)]),
    summary: [
      `Board ${game.board + 1}, ${counted(game.turns, "turn")} · `,
      tag("a", { id: "download", download: `game-${game.id}.json` }, "Save the replay"),
    ],
    head: [
      tag("link", { rel: "stylesheet", href: `${ROOT}viewer.css` }),
      ["viewer.js", "game.js"].map((script) => tag("script", { src: ROOT + script, defer: true })),
    ],
  };
  const seats = game.seats.map((_, seat) => seatCard(game, record, seat));
  return renderPage(
    page,
    tag("div", { id: "viewer" }, tag("noscript", {}, "The replay viewer needs JavaScript.")),
    tag("div", { id: "replay-text", hidden: true }, record.replay),
    section("logs", "Result and logs", null, tag("div.seats", {}, seats)),
  );
}

function seatCard(game: StoredGame, { log, errors }: GameRecord, seat: number): VNode {
  const { result, score, misses, seconds, forfeit } = game.results[seat];
  const lines = log.filter((line) => line.seat === seat);
  const error = errors[seat];
  const conduct = `Score ${rounded(score)}, ${counted(misses, "missed turn")}, ${rounded(seconds)} s of thought.`;
  return tag(
    "article.incident",
    {},
    tag("h3", {}, tag("bdi", {}, game.seats[seat]), ` ${VERDICTS[result]}`),
    tag("p.aside", {}, conduct, lines.length === 0 && " It printed nothing."),
    forfeit &&
      tag("p.trouble", {}, `Forfeit on turn ${forfeit.turn}: ${printable(forfeit.reason)}`),
    error && error !== forfeit?.reason && printout(error),
    lines.length > 0 && printout(formatLog(lines)),
  );
}
