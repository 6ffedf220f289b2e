/** A human in the first seat plays any game, on the whole screen. */
import { setTimeout as sleep } from "node:timers/promises";
import { secondsNow } from "../../arena/play/clock.js";
import type { Table } from "../../arena/play/table.js";
import type { Screen } from "../../catalogue/entry.js";
import { COLORS, type KeyHelp, type Line } from "../../catalogue/full-screen.js";
import { minutesAndSeconds } from "../../core/values/text.js";
import { GameClock, HUMAN_SEAT, playHumanMove } from "../human.js";
import type { QuitSignals } from "../quit-signals.js";
import type { Input } from "./input.js";
import { type Frame, Stage, type StageSetup } from "./stage.js";
import type { Page } from "./terminal.js";

/** A wait longer than this is announced, and keys pressed after it are dropped, not stored up. */
const NOTICEABLE_SECONDS = 0.25;
const RESULT_COLORS = { win: COLORS.green, draw: COLORS.gold, loss: COLORS.red };

/** What the player wants after this game. */
export type Sequel = "new" | "same";

const SEQUELS: Readonly<Record<string, { sequel: Sequel; help: KeyHelp }>> = {
  n: { sequel: "new", help: { keys: "n", does: "new game" } },
  r: { sequel: "same", help: { keys: "r", does: "retry", detail: "start this board again" } },
};

export class PlayPage implements Page {
  sequel?: Sequel;
  readonly clock: GameClock;
  readonly #game: Table;
  readonly #stage: Stage;
  readonly #quitting: QuitSignals;
  readonly #sequels: typeof SEQUELS;
  readonly #redraw: () => void;
  /** Input that waits for a turn to end. */
  readonly #queue: Input[] = [];
  #busySince?: number;
  #lastKey = "";
  #remark?: string;
  #ending?: Frame["ending"];
  #failure?: { error: unknown };
  #lastDrawn = "";

  /** With `once`, there is no going on to another game. */
  constructor(setup: StageSetup, game: Table, quitting: QuitSignals, once: boolean) {
    this.#game = game;
    this.#quitting = quitting;
    this.#sequels = once ? {} : SEQUELS;
    this.#stage = new Stage(setup, () => [...this.#gameKeys(), ...this.#sequelKeys()]);
    this.#redraw = () => setup.terminal.redraw();
    this.clock = new GameClock(game.match, this.#stage.words);
    // A bot may have forfeited before the first move.
    if (game.match.over) this.#work(() => this.#finish());
  }

  /** Undefined while the game is unfinished. */
  get ending(): string | undefined {
    return this.#ending?.text;
  }

  draw(screen: Screen): Line[] {
    const { match } = this.#game;
    const waitsForBot = this.#isKeptWaiting() && match.seatsToMove().includes(HUMAN_SEAT);
    this.#lastDrawn = this.#signature();
    return this.#stage.draw(screen, {
      state: match.state,
      playing: true,
      counters: `Turn ${match.state.turn}   ${minutesAndSeconds(this.clock.seconds)}`,
      message: waitsForBot ? "Waiting for a bot..." : this.#remark,
      ending: this.#ending,
      keys: match.over ? this.#sequelKeys() : [...this.#gameKeys(), ...this.#sequelKeys()],
    });
  }

  tick(): boolean {
    if (this.#failure) throw this.#failure.error;
    // A `q` waits for the moves typed before it, but not for a slow bot.
    if (this.#isKeptWaiting() && this.#queue.some(isQuit)) this.#quitting.quit();
    return this.#signature() !== this.#lastDrawn;
  }

  handle(input: Input): void {
    const quits = isQuit(input) && !this.#stage.reader;
    if (quits && (this.#busySince === undefined || this.#isKeptWaiting())) this.#quitting.quit();
    else if (this.#busySince === undefined) this.#act(input);
    else if (!this.#isKeptWaiting()) this.#queue.push(input);
  }

  #act(input: Input): void {
    const { match } = this.#game;
    const { view, reader } = this.#stage;
    const key = input.type === "key" ? input.key : "";
    const mayMove = input.type === "key" && !reader && !match.over;
    const typed = mayMove ? view.type?.(match.state, key) : undefined;
    const move = mayMove ? view.moves.find(({ keys }) => keys.includes(key)) : undefined;
    const repeated = key === this.#lastKey;
    this.#lastKey = key;
    this.#remark = undefined;
    if (typed) this.#play(...typed);
    else if (move) this.#play(move.press(match.state));
    else if (this.#stage.handle(input, match.state) || input.type === "wheel") return;
    else if (input.type === "key") this.#askForSequel(key, repeated);
    else if (!match.over) this.#play(view.point?.(match.state, this.#stage.inPicture(input)));
  }

  /** These keys lie beside the ones that play, so a game in progress takes two presses. */
  #askForSequel(key: string, repeated: boolean): void {
    const { match } = this.#game;
    if (!this.#sequels[key]) return;
    if (repeated || match.over || match.state.turn === 0) {
      this.sequel = this.#sequels[key].sequel;
      this.#quitting.quit();
    } else {
      this.#remark = `Press ${key} again to give this game up.`;
    }
  }

  /** The rest of a typed line is dropped when the game ends. */
  #play(...actions: unknown[]): void {
    if (actions[0] === undefined) return;
    const { match } = this.#game;
    this.#work(async () => {
      for (const action of actions) {
        if (match.over || this.#quitting.left.aborted) return;
        const remark = this.#stage.words.remark?.(match.state, HUMAN_SEAT, action);
        this.#remark = remark?.text ?? this.#remark;
        if (!remark?.pointless) await this.#playTurns(action);
      }
    });
  }

  /** One move, and then any turns on which the human is not asked, at a pace that can be seen. */
  async #playTurns(action: unknown): Promise<void> {
    const { match } = this.#game;
    const signal = this.#quitting.left;
    const observer = (): Promise<void> | undefined =>
      match.over || match.isToMove(HUMAN_SEAT) ? undefined : sleep(this.#stage.words.frameDelayMs);
    await playHumanMove(this.#game, action, { observer, signal });
    this.clock.update();
    if (match.over) await this.#finish();
  }

  async #finish(): Promise<void> {
    const { match } = this.#game;
    await this.#game.finish();
    this.#ending = {
      text: this.#stage.ending(match, this.clock.seconds),
      color: RESULT_COLORS[match.outcome()[HUMAN_SEAT].result],
    };
  }

  /** Holds input back until `job` is done. */
  #work(job: () => Promise<void>): void {
    this.#busySince = secondsNow();
    job()
      .then(() => {
        this.#busySince = undefined;
        while (this.#queue.length > 0 && this.#busySince === undefined) {
          this.handle(this.#queue.splice(0, 1)[0]);
        }
        if (this.#busySince === undefined) this.#redraw();
      })
      .catch((error: unknown) => {
        this.#failure = { error };
      });
  }

  #isKeptWaiting(): boolean {
    return secondsNow() - (this.#busySince ?? Infinity) > NOTICEABLE_SECONDS;
  }

  /** All that can change with no key pressed. */
  #signature(): string {
    const { turn } = this.#game.match.state;
    return [turn, Math.floor(this.clock.seconds), this.#isKeptWaiting()].join();
  }

  #gameKeys(): KeyHelp[] {
    const { moves, aids } = this.#stage.view;
    return [...new Set([...moves, ...aids].map(({ help }) => help))];
  }

  #sequelKeys(): KeyHelp[] {
    return Object.values(this.#sequels).map(({ help }) => help);
  }
}

function isQuit(input: Input): boolean {
  return input.type === "key" && input.key === "q";
}
