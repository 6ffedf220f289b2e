import { chooseSeed } from "../../arena/play/seed.js";
import { decodeText } from "../../catalogue/decode.js";
import type { InputFile } from "../../catalogue/flags.js";
import { InputError, messageOf, within } from "../../core/errors.js";
import { Match } from "../../core/match.js";
import { chanceStream } from "../../core/randomness/streams.js";
import { formatReplay } from "../../core/replay.js";
import { playLane } from "../background/client.js";
import { checkDrawable, type WebGame } from "../games/web-game.js";
import type { Level, SavedGame } from "../store/format.js";
import { shelve } from "../store/shelf.js";
import { store } from "../store/store.js";
import { Observable } from "../ui/observable.js";
import { checkSetup, choicesFor, savedPicks, setupFor } from "./picks.js";
import { Session, sameGame } from "./session.js";
import { type Setup, setupFrom } from "./setup.js";

const HUMAN_NAME = "you";

type Origin = Pick<SavedGame, "seed" | "bots" | "level" | "standing">;

/** The level of a board that was brought from outside. It says what the board holds. */
export function broughtLevel(
  webGame: WebGame,
  name: string,
  board: unknown,
  bots: readonly string[],
): Level {
  const parts = [name, webGame.describeBoard?.(board), ...bots.map((bot) => `against ${bot}`)];
  return { id: "file", label: parts.filter(Boolean).join(" · ") };
}

/** Saved data may also have "link". */
export function wasBrought({ level }: Session): boolean {
  return level.id === "file" || level.id === "link";
}

/** A file from Share also holds what a deal leaves to chance: where the minotaur starts, say. */
function wholeBoardIn({ entry: { game } }: WebGame, { bytes }: InputFile): unknown {
  try {
    // A contest's board names its players, who may not be these.
    return game.contest ? undefined : game.checkBoard(JSON.parse(decodeText(bytes)));
  } catch {
    return undefined;
  }
}

/** Starts games. The store holds the one in progress of each kind, so every tab has the same. */
class Dealer extends Observable {
  readonly #sessions = new Map<WebGame, Session>();
  #dealing?: AbortController;

  get busy(): boolean {
    return this.#dealing !== undefined;
  }

  current(webGame: WebGame): Session | undefined {
    const session = this.#sessions.get(webGame);
    return session && !session.superseded ? session : this.#restore(webGame);
  }

  /** A new board from the player's picks. It alone can count towards the records. */
  async deal(webGame: WebGame, setup: Setup = setupFor(webGame, "play")): Promise<void> {
    checkSetup(webGame, setup);
    const { board, seed } = await this.#generate(webGame, setup);
    within("the new board", () => this.start(webGame, board, { ...setup, seed, standing: "open" }));
  }

  /** A board from a file, with those of the player's picks that do not shape a board. */
  async dealFile(webGame: WebGame, file: InputFile): Promise<void> {
    const choices = choicesFor(webGame, "play").filter(({ anyBoard }) => anyBoard);
    const { flags: picked, bots } = setupFrom(choices, savedPicks(webGame, "play"));
    const supplied = within(file.name, () => webGame.flagsForFile?.(file));
    const flags = { ...picked, ...supplied, [webGame.fileFlag]: file.name };
    const { board: dealt, seed } = await this.#generate(webGame, { flags, bots }, file);
    const board = wholeBoardIn(webGame, file) ?? dealt;
    const level = broughtLevel(webGame, file.name, board, bots);
    within(file.name, () =>
      this.start(webGame, board, { seed, bots, level, standing: "practice" }),
    );
  }

  /** With another `seed`, chance and the bots take another course. */
  again(session: Session, seed = session.seed): void {
    const { webGame, bots, level, boardAsPlayed } = session;
    this.start(webGame, boardAsPlayed, { seed, bots, level, standing: "practice" });
  }

  /** Takes the place of the game in progress, unless `board` is refused. */
  start(webGame: WebGame, board: unknown, { seed, bots, level, standing }: Origin): void {
    checkDrawable(webGame, webGame.sizeOf(board));
    const chance = chanceStream(seed);
    const match = new Match(webGame.entry.game, board, { chance, soloName: HUMAN_NAME });
    if (match.names.length !== bots.length + 1)
      throw new InputError("the board's seats do not match its players");
    const fresh = { replay: formatReplay(match.replay()), milliseconds: 0, clicks: 0 };
    this.resume(webGame, { ...fresh, pencilled: [], seed, bots, level, standing });
  }

  /** Makes `saved` the game in progress. An unfinished game that it displaces goes on the shelf. */
  resume(webGame: WebGame, saved: SavedGame): void {
    const { id } = webGame.entry.game;
    const session = new Session(webGame, saved);
    this.cancel();
    const left = this.current(webGame);
    left?.stopwatch.stop();
    store.update((data) => {
      if (sameGame(data.shelved[id], saved)) delete data.shelved[id];
      if (left?.underWay && !left.superseded) shelve(data, id, left.toSaved());
      data.games[id] = saved;
    });
    this.#sessions.set(webGame, session);
    this.announceChange();
  }

  cancel(): void {
    this.#dealing?.abort();
  }

  async #generate(
    webGame: WebGame,
    { flags, bots }: Omit<Setup, "level">,
    file?: InputFile,
  ): Promise<{ board: unknown; seed: string }> {
    this.cancel();
    const dealing = new AbortController();
    this.#dealing = dealing;
    this.announceChange();
    try {
      const seed = String(chooseSeed());
      const names = [HUMAN_NAME, ...bots];
      const request = { game: webGame.entry.game.id, flags, file, seed, names };
      return { board: await playLane.run("deal", request, dealing.signal), seed };
    } finally {
      if (this.#dealing === dealing) this.#dealing = undefined;
      this.announceChange();
    }
  }

  #restore(webGame: WebGame): Session | undefined {
    const { game, title } = webGame.entry;
    const saved = store.data.games[game.id];
    this.#sessions.delete(webGame);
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
