import { chooseSeed } from "../../arena/play/seed.js";
import { decodeText } from "../../catalogue/decode.js";
import type { InputFile } from "../../catalogue/flags.js";
import { InputError, messageOf, within } from "../../core/errors.js";
import { Match } from "../../core/match.js";
import { chanceStream } from "../../core/randomness/streams.js";
import { formatReplay, parseReplay } from "../../core/replay.js";
import { playLane } from "../background/client.js";
import { checkDrawable, type WebGame } from "../games/web-game.js";
import type { Level, SavedGame } from "../store/format.js";
import { canCount, unrank } from "../store/records.js";
import { savedGamesOf, shelve, unshelve, updateStandings } from "../store/shelf.js";
import { store } from "../store/store.js";
import { Observable } from "../ui/observable.js";
import { anyBoardChoices, checkSetup, savedPicks, setupFor } from "./picks.js";
import { Session } from "./session.js";
import { type Picks, type Setup, setupFrom } from "./setup.js";

const HUMAN_NAME = "you";

type Origin = Pick<SavedGame, "seed" | "bots" | "level" | "standing">;

const newSeed = (): string => String(chooseSeed());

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

/** A file from Share also holds what a deal leaves to chance: where the minotaur starts, say. */
function wholeBoardIn({ entry: { game } }: WebGame, { bytes }: InputFile): unknown {
  try {
    // A contest's board names its players, who may not be these.
    return game.contest ? undefined : game.checkBoard(JSON.parse(decodeText(bytes)));
  } catch {
    return undefined;
  }
}

/** The seeds of the unfinished ranked games on this very board. */
function rankedOn({ entry: { game } }: WebGame, board: unknown): string[] {
  const spelled = (data: unknown): string => JSON.stringify(game.checkBoard(data));
  return savedGamesOf(store.data, game.id).flatMap((saved) =>
    saved.standing === "open" && spelled(parseReplay(saved.replay).board) === spelled(board)
      ? saved.seed
      : [],
  );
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
  async deal(webGame: WebGame, setup = setupFor(webGame, "play"), seed = newSeed()): Promise<void> {
    checkSetup(webGame, setup);
    const board = await this.#generate(webGame, setup, seed);
    const standing = canCount(store.data, webGame.entry.game.id, seed) ? "open" : "practice";
    within("the new board", () => this.start(webGame, board, { ...setup, seed, standing }));
  }

  /** A board from a file, with those of the player's picks that do not shape a board. */
  async dealFile(webGame: WebGame, file: InputFile): Promise<void> {
    const { flags: picked, bots } = setupFrom(
      anyBoardChoices(webGame),
      savedPicks(webGame, "play"),
    );
    const supplied = within(file.name, () => webGame.flagsForFile?.(file));
    const flags = { ...picked, ...supplied, [webGame.fileFlag]: file.name };
    const seed = newSeed();
    const dealt = await this.#generate(webGame, { flags, bots }, seed, file);
    const board = wholeBoardIn(webGame, file) ?? dealt;
    const level = broughtLevel(webGame, file.name, board, bots);
    within(file.name, () =>
      this.start(webGame, board, { seed, bots, level, standing: "practice" }),
    );
  }

  /** A brought board again, with other `picks` or the same. What a deal leaves to chance is drawn anew. */
  async dealAgain(session: Session, picks?: Picks): Promise<void> {
    const { webGame, boardAsPlayed, level } = session;
    const [name] = level.label.split(" · ");
    const file = {
      name: "board.json",
      bytes: new TextEncoder().encode(JSON.stringify(boardAsPlayed)),
    };
    const { flags, bots } = picks
      ? setupFrom(anyBoardChoices(webGame), picks)
      : { flags: {}, bots: session.bots };
    const seed = newSeed();
    const setup = { flags: { ...flags, [webGame.fileFlag]: file.name }, bots };
    const board = await this.#generate(webGame, setup, seed, file);
    const renamed = broughtLevel(webGame, name, board, bots);
    this.start(webGame, board, { seed, bots, level: renamed, standing: "practice" });
    if (session.underWay) return;
    store.update((data) => unshelve(data, webGame.entry.game.id, session.toSaved()));
  }

  /** The very same game from its start. */
  again({ webGame, seed, bots, level, boardAsPlayed }: Session): void {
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
    const rehearsed = standing === "practice" ? rankedOn(webGame, board) : [];
    this.resume(webGame, { ...fresh, pencilled: [], seed, bots, level, standing });
    if (rehearsed.length === 0) return;
    store.update((data) => {
      unrank(data, match.game.id, rehearsed);
      updateStandings(data, match.game.id);
    });
  }

  /** Makes `saved` the game in progress. An unfinished game that it displaces goes on the shelf. */
  resume(webGame: WebGame, saved: SavedGame): void {
    const { id } = webGame.entry.game;
    const session = new Session(webGame, saved);
    this.cancel();
    const left = this.current(webGame);
    left?.stopwatch.stop();
    store.update((data) => {
      if (left?.worthKeeping && !left.superseded) shelve(data, id, left.toSaved());
      unshelve(data, id, saved);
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
    seed: string,
    file?: InputFile,
  ): Promise<unknown> {
    this.cancel();
    const dealing = new AbortController();
    this.#dealing = dealing;
    this.announceChange();
    try {
      const names = [HUMAN_NAME, ...bots];
      const request = { game: webGame.entry.game.id, flags, file, seed, names };
      return await playLane.run("deal", request, dealing.signal);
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
