/** Opens saved data that was downloaded, here or on another device. It replaces nothing. */
import { within } from "../../core/errors.js";
import { parseReplay } from "../../core/replay.js";
import { counted } from "../../core/values/text.js";
import { WEB_GAMES } from "../games/index.js";
import { dealer } from "../play/dealer.js";
import { Session } from "../play/session.js";
import { mergeWorkshop } from "../store/drafts.js";
import { parseStore, type SavedGame } from "../store/format.js";
import { changeMaze } from "../store/mazes.js";
import { canCount, mergeRecord, unrank } from "../store/records.js";
import { savedGamesOf, shelfOf, shelve, unshelve, updateStandings } from "../store/shelf.js";
import { store } from "../store/store.js";

/** Returns what there is to tell of it. */
export function restore(text: string): string {
  const found = parseStore(text);
  // All are checked before any is taken.
  const sessions = WEB_GAMES.flatMap((webGame) => {
    const { game, title } = webGame.entry;
    return savedGamesOf(found, game.id).map((one) =>
      within(title, () => new Session(webGame, one)),
    );
  });
  store.update((data) => {
    for (const record of found.records) mergeRecord(data, record);
    for (const [game, seeds] of Object.entries(found.unranked)) unrank(data, game, seeds);
    for (const { entry } of WEB_GAMES) updateStandings(data, entry.game.id);
    data.preferences = { ...found.preferences, ...data.preferences };
    data.setups = { ...found.setups, ...data.setups };
  });
  const games = sessions.filter((session) => session.worthKeeping && isNews(session));
  const taken = games.filter(take);

  const drafts = mergeWorkshop(found);
  if (found.maze) changeMaze(store.data.maze, found.maze);

  const parts = [
    counted(taken.length, "unfinished game"),
    counted(drafts, "bot"),
    `the records of ${counted(found.records.length, "level")}`,
  ];
  const passed = games.length - taken.length;
  const remark = ` Left in the file, since you have a ranked game under way here: ${counted(passed, "game")}.`;
  return `Restored ${parts.join(", ")}.${passed > 0 ? remark : ""}`;
}

/** This browser's copies of the same game, finished or not. */
function copiesOf({ match, seed }: Session): SavedGame[] {
  return savedGamesOf(store.data, match.game.id).filter((saved) => saved.seed === seed);
}

/** A game is old news if it has had its result, or if this browser has played it as far. */
function isNews(session: Session): boolean {
  const { match, standing, seed } = session;
  if (standing === "open" && !canCount(store.data, match.game.id, seed)) return false;
  const played = JSON.stringify(match.replay().moves);
  return !copiesOf(session).some((own) => {
    const { moves } = parseReplay(own.replay);
    // A ranked game cannot be wound back, even to take another way.
    if (standing === "open") return own.standing !== "open" || moves.length >= match.state.turn;
    return JSON.stringify(moves.slice(0, match.state.turn)) === played;
  });
}

/** Returns false for a second ranked game: a move in either would count the other as lost. */
function take(session: Session): boolean {
  const { webGame, match, seed, standing } = session;
  const { id } = match.game;
  const saved = session.toSaved();
  const current = dealer.current(webGame);
  const unfinished = [...(current?.underWay ? [current] : []), ...shelfOf(store.data, id)];
  if (standing === "open") {
    if (unfinished.some((own) => own.standing === "open" && own.seed !== seed)) return false;
    store.update((data) => {
      for (const earlier of copiesOf(session)) unshelve(data, id, earlier);
      if (current?.seed === seed) data.games[id] = saved;
    });
    if (current?.seed === seed) return true;
  }
  if (current?.worthKeeping) store.update((data) => shelve(data, id, saved));
  else dealer.resume(webGame, saved);
  return true;
}
