import { chooseSeed } from "../../arena/play/seed.js";
import type { InputFile } from "../../catalogue/flags.js";
import { InputError, messageOf, within } from "../../core/errors.js";
import { Match } from "../../core/match.js";
import { chanceStream } from "../../core/randomness/streams.js";
import { formatReplay } from "../../core/replay.js";
import { inBackground } from "../background/client.js";
import { checkDrawable, type WebGame } from "../games/web-game.js";
import type { SavedGame } from "../store/format.js";
import { store } from "../store/store.js";
import { Observable } from "../ui/observable.js";
import { checkSetup, choicesFor, savedPicks, setupFor } from "./picks.js";
import { Session } from "./session.js";
import { type FlagValues, type Setup, setupFrom } from "./setup.js";

const HUMAN_NAME = "you";

type Origin = Pick<SavedGame, "seed" | "bots" | "level" | "standing">;

/** Starts games, and holds the one in progress of each kind. */
class Dealer extends Observable {
  readonly #sessions = new Map<WebGame, Session>();
  #dealing?: AbortController;

  get busy(): boolean {
    return this.#dealing !== undefined;
  }

  current(webGame: WebGame): Session | undefined {
    return this.#sessions.get(webGame) ?? this.#restore(webGame);
  }

  /** A new board from the player's picks. It alone can count towards the records. */
  async deal(webGame: WebGame, setup: Setup = setupFor(webGame, "play")): Promise<void> {
    checkSetup(webGame, setup);
    await this.#generate(webGame, setup.flags, { ...setup, standing: "open" });
  }

  /** A board from a file, with those of the player's picks that do not shape a board. */
  async dealFile(webGame: WebGame, file: InputFile): Promise<void> {
    const choices = choicesFor(webGame, "play").filter(({ anyBoard }) => anyBoard);
    const { flags, bots, level } = setupFrom(choices, savedPicks(webGame, "play"));
    const label = [file.name, level.label].filter(Boolean).join(" · ");
    const origin = { bots, level: { id: "file", label }, standing: "practice" } as const;
    const supplied = within(file.name, () => webGame.flagsForFile?.(file));
    await this.#generate(
      webGame,
      { ...flags, ...supplied, [webGame.fileFlag]: file.name },
      origin,
      file,
    );
  }

  again(session: Session): void {
    const { webGame, seed, bots, level, boardAsPlayed } = session;
    this.start(webGame, boardAsPlayed, { seed, bots, level, standing: "practice" });
  }

  /** Replaces the game in progress, unless `board` is refused. */
  start(webGame: WebGame, board: unknown, { seed, bots, level, standing }: Origin): void {
    checkDrawable(webGame, webGame.sizeOf(board));
    const chance = chanceStream(seed);
    const match = new Match(webGame.entry.game, board, { chance, soloName: HUMAN_NAME });
    if (match.names.length !== bots.length + 1)
      throw new InputError("the board's seats do not match its players");
    const fresh = { replay: formatReplay(match.replay()), milliseconds: 0, clicks: 0 };
    const session = new Session(webGame, { ...fresh, pencilled: [], seed, bots, level, standing });
    this.cancel();
    this.current(webGame)?.abandon();
    this.#sessions.set(webGame, session);
    session.save();
    this.announceChange();
  }

  cancel(): void {
    this.#dealing?.abort();
  }

  async #generate(
    webGame: WebGame,
    flags: FlagValues,
    origin: Omit<Origin, "seed">,
    file?: InputFile,
  ): Promise<void> {
    this.cancel();
    const dealing = new AbortController();
    this.#dealing = dealing;
    this.announceChange();
    try {
      const seed = String(chooseSeed());
      const names = [HUMAN_NAME, ...origin.bots];
      const request = { game: webGame.entry.game.id, flags, file, seed, names };
      const board = await inBackground("deal", request, dealing.signal);
      within(file?.name ?? "the new board", () => this.start(webGame, board, { ...origin, seed }));
    } finally {
      if (this.#dealing === dealing) this.#dealing = undefined;
      this.announceChange();
    }
  }

  #restore(webGame: WebGame): Session | undefined {
    const { game, title } = webGame.entry;
    const saved = store.data.games[game.id];
    if (!saved) return undefined;
    try {
      this.#sessions.set(webGame, new Session(webGame, saved));
    } catch (error) {
      delete store.data.games[game.id];
      store.reportDamage(`the game of ${title}: ${messageOf(error)}`);
    }
    return this.#sessions.get(webGame);
  }
}

export const dealer = new Dealer();
