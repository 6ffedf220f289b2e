/** The picks that are remembered: one set for playing each game, and one for its bots. */

import { checkDrawable, type WebGame } from "../games/web-game.js";
import { store } from "../store/store.js";
import { type Choice, flagsFrom, type Picks, type Setup, setupFrom } from "./setup.js";

export type Purpose = "play" | "bots";

/** Bots are listed weakest first. The last is the champion, which leaves nobody a chance. */
export function worthyOpponent({ entry }: WebGame): string {
  return Object.keys(entry.bots).slice(-2)[0];
}

export function choicesFor(webGame: WebGame, purpose: Purpose): readonly Choice[] {
  const { game, bots } = webGame.entry;
  if (purpose === "bots" || !game.contest) return webGame.choices;
  const options = Object.keys(bots).map((id) => ({ id, label: id, bot: id }));
  const opponent = {
    id: "opponent",
    label: "Opponent",
    initial: worthyOpponent(webGame),
    anyBoard: true,
    options: [...options, { id: "alone", label: "Alone" }],
  };
  return [...webGame.choices, opponent];
}

/** Those that do not shape a board, and so also apply to one from a file or a link. */
export function anyBoardChoices(webGame: WebGame): Choice[] {
  return choicesFor(webGame, "play").filter(({ anyBoard }) => anyBoard);
}

export function savedPicks({ entry }: WebGame, purpose: Purpose): Picks {
  return store.data.setups[`${entry.game.id} ${purpose}`] ?? {};
}

export function savePicks({ entry }: WebGame, purpose: Purpose, picks: Picks): void {
  store.update(({ setups }) => {
    setups[`${entry.game.id} ${purpose}`] = picks;
  });
}

export function setupFor(
  webGame: WebGame,
  purpose: Purpose,
  picks = savedPicks(webGame, purpose),
): Setup {
  return setupFrom(choicesFor(webGame, purpose), picks);
}

/** Refuses a board that is too large before any time goes into making it. */
export function checkSetup(webGame: WebGame, { flags }: Setup): void {
  const size = flagsFrom(flags).size("size");
  if (size) checkDrawable(webGame, size);
}
