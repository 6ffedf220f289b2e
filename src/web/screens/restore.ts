/** Opens saved data that was downloaded, here or on another device. It replaces nothing. */
import { within } from "../../core/errors.js";
import { counted } from "../../core/values/text.js";
import { WEB_GAMES } from "../games/index.js";
import type { WebGame } from "../games/web-game.js";
import { dealer } from "../play/dealer.js";
import { Session } from "../play/session.js";
import { addDraft, draftsOf } from "../store/drafts.js";
import { parseStore, type SavedGame } from "../store/format.js";
import { changeMaze } from "../store/mazes.js";
import { mergeRecord } from "../store/records.js";
import { store } from "../store/store.js";

/** Returns what there is to tell of it. */
export function restore(text: string): string {
  const found = parseStore(text);
  // All are checked before any is taken.
  const sessions = WEB_GAMES.flatMap((webGame) => {
    const { game, title } = webGame.entry;
    const saved: (SavedGame | undefined)[] = [found.shelved[game.id], found.games[game.id]];
    return saved.flatMap((one) => (one ? within(title, () => new Session(webGame, one)) : []));
  });
  const busy: readonly WebGame[] = WEB_GAMES.filter(
    (webGame) => dealer.current(webGame)?.underWay || webGame.entry.game.id in store.data.shelved,
  );
  const games = sessions.filter(({ underWay }) => underWay);
  const taken = games.filter(({ webGame }) => !busy.includes(webGame));
  for (const session of taken) dealer.resume(session.webGame, session.toSaved());

  const drafts = found.drafts.filter(
    ({ game, source }) => !draftsOf(game).some((own) => own.source === source),
  );
  for (const { game, name, source } of drafts) addDraft(game, name, source);
  if (found.maze) changeMaze(store.data.maze, found.maze);
  store.update((data) => {
    for (const record of found.records) mergeRecord(data, record);
    data.preferences = { ...found.preferences, ...data.preferences };
    data.setups = { ...found.setups, ...data.setups };
  });

  const parts = [
    counted(taken.length, "unfinished game"),
    counted(drafts.length, "bot"),
    `the records of ${counted(found.records.length, "level")}`,
  ];
  const passed = games.length - taken.length;
  const remark = ` Left in the file, since you are playing one here: ${counted(passed, "game")}.`;
  return `Restored ${parts.join(", ")}.${passed > 0 ? remark : ""}`;
}
